import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite(
    "tests.editor", "tests.game", "tests.hosting", "tests.polling", "tests.browser.screens"
)

from tests.game import Game  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture
def game():
    return Game()
