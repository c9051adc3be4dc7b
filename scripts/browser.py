"""Finding a Chromium for the browser tests, and installing one if there is none."""

import os
import shutil
import subprocess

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


def install(python):
    if find():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"], env=environment)
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"], env=environment)
    if not find():
        subprocess.call([str(python), "-m", "playwright", "install", "chromium"])
