"""From a tap to the roll panel painted, and from Lancer to the result painted, on a phone 4 times slower."""

import statistics
import tempfile
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from scripts import browser as chromium
from tests.browser.conftest import FLAGS
from tests.browser.screens import Evening
from tests.hosting import Server

RUNS = 20
# From the click's own time to the end of the first frame that has the change.
WATCH = """(selector) => { window.painted = new Promise((resolve) => {
  const known = new Set(document.querySelectorAll(selector));
  let start;
  addEventListener("click", (event) => { start = event.timeStamp; }, { capture: true, once: true });
  const watcher = new MutationObserver(() => {
    if ([...document.querySelectorAll(selector)].every((element) => known.has(element))) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["open"] });
}); }"""
BARE = """() => {
  const [button, dialog] = ["button", "dialog"].map((name) => document.createElement(name));
  document.body.replaceChildren(button, dialog);
  button.onclick = async () => {
    dialog.textContent = await (await fetch("/healthz")).text();
    dialog.showModal();
  };
}"""


def timed(page, control, selector):
    page.wait_for_timeout(600)  # the last tap's guard and animations are over
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    page.evaluate(WATCH, selector)
    # A locator's own click would run its checks inside the time that is measured.
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return page.evaluate("painted")


def floor(page):
    """The least that any page could do: fetch a few bytes, and show them in a modal dialog."""
    page.goto(urljoin(page.url, "/healthz"))
    page.evaluate(BARE)
    for _ in range(RUNS):
        yield timed(page, page.locator("button"), "dialog[open]")
        page.evaluate("document.querySelector('dialog').close()")


def measure(evening):
    phone = evening.seat("Rouille")
    page, times = phone.page, {"tap to panel": [], "Lancer to result": []}
    evening.gm.page.close()  # it would share the cores
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for _ in range(RUNS):
        phone.fold_result()
        pool = page.locator("#sheets [data-panel]", has_text="Perception").locator("visible=true").first
        times["tap to panel"].append(timed(page, pool, "dialog[open] #panel"))
        roll = page.locator("dialog footer button", has_text="Lancer").first
        times["Lancer to result"].append(timed(page, roll, "#log > *, #open > *"))
    return times | {"the floor": list(floor(page))}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS)
        with Server(Path(scratch) / "data", "--pier") as server, Evening(browser, server) as evening:
            for name, times in measure(evening).items():
                print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
