"""A built program, unpacked and started as a double-click would, but on loopback."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import suppress

import httpx
from playwright.sync_api import sync_playwright

from scripts import browser as chromium
from tests.browser.conftest import FLAGS
from tests.browser.screens import Evening


def unpack(archive, folder):
    shutil.unpack_archive(archive, folder)
    (program,) = (folder / "Anarchy Table").glob("Anarchy Table*")
    return program


class Started:
    """It has what `Evening` needs of a server."""

    def __init__(self, command, environment, *flags):
        self.process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--lang", "fr", *flags],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        self.said, link = "", None
        for line in self.process.stdout:
            self.said += line
            if link := re.search(r"http://127.0.0.1:(\d+)(/host\S+)", line):
                break
        assert link, self.said
        self.port, self.host_link = int(link[1]), link[2]
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=60)
        self.client.get(self.host_link)

    def ended(self):
        self.said += self.process.communicate(timeout=60)[0]
        assert "Traceback" not in self.said, self.said
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)


def play_then_quit(started):
    """A phone's roll reaches the GM, a forecast runs in a second copy of the program, and the GM quits."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS)
        with Evening(browser, started) as evening:
            gm, phone = evening.gm, evening.seat("Rouille")
            evening.do("next_scene", name="Le quai 9")
            evening.do("move", actor="rouille", to="La grille")  # within range of the guards
            phone.roll("Pistolet lourd")
            gm.sees("Pistolet lourd", "#feed")
            gm.tap("Menu")
            gm.tap("Prévision de combat")
            gm.tap("Prévoir")
            gm.page.get_by_text("Risque de tomber").wait_for(timeout=120_000)
            gm.tap("Fermer")
            gm.tap("Menu")
            gm.tap("Quitter")
            gm.sees("La table est fermée")
    assert started.ended() == 0
