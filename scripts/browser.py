"""Finding a Chromium for the browser tests."""

import os
import shutil

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find():
    """None leaves the choice to Playwright, which then uses its own download."""
    return os.environ.get("ANARCHY_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)
