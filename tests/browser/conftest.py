import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import browser as chromium
from tests.browser.screens import Evening
from tests.hosting import Server

# localhost is a secure context, and a table's phones never have one.
FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND",
    *("--no-proxy-server", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
]
expect.set_options(timeout=15_000)


# Not for the session: while Playwright is up, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS)


@pytest.fixture
def evening(browser, tmp_path):
    """The GM has opened the table of `tests/pier.py`."""
    with Server(tmp_path / "data", "--pier") as server, Evening(browser, server) as evening:
        yield evening
