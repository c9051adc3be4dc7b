"""The TV's page in Chromium 77, from its code to a crowded fight. It leaves its screenshots in build/old-tv.

It installs Qt 5.14 from PyPI there, and needs Linux on x86-64 with the libraries that Chromium needs.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.browser.conftest import browser, evening  # noqa: F401
from tests.browser.tv.test_tv_screen import LONG, OUT_OF_SIGHT
from tests.pictures import photo

FOLDER = Path("build/old-tv").resolve()
QT = ("PyQt5==5.14.2", "PyQtWebEngine==5.14.0")


class OldTv:
    def __init__(self, process):
        self.process = process

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not self.ask(script=f"Boolean({condition})"):
            assert time.monotonic() < deadline, condition
            time.sleep(0.2)

    def sees(self, text, within="body"):
        self.until(f"document.querySelector('{within}').textContent.includes({json.dumps(text)})")

    def fits(self, name):
        time.sleep(1)  # for what fades in
        self.ask(picture=str(FOLDER / f"{name}.png"))
        self.until(f"({OUT_OF_SIGHT})().length === 0")
        self.until("document.body.offsetWidth === innerWidth && document.body.offsetHeight === innerHeight")


@pytest.fixture
def tv(evening, tmp_path):  # noqa: F811
    python = FOLDER / "qt" / "bin" / "python"
    subprocess.run([sys.executable, "-m", "venv", FOLDER / "qt"], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--only-binary=:all:", *QT], check=True)
    settings = {
        "HOME": str(tmp_path),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        # Its sandbox does not know today's C library. It loads nothing but our pages.
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --no-proxy-server --disable-gpu",
    }
    command = [python, Path(__file__).with_name("old_chromium.py"), f"{evening.server.url}/tv"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | settings, **pipes) as process:
        yield OldTv(process)


def test_it_pairs_follows_the_table_and_is_revoked(evening, tv):  # noqa: F811
    gm = evening.gm
    tv.until("document.readyState === 'complete' && document.querySelector('#code')")
    assert "Chrome/77." in tv.ask(script="navigator.userAgent")
    tv.fits("code")
    tv.ask(script="document.querySelector('[data-theme-switch]').click()")
    assert tv.ask(script="document.documentElement.dataset.theme") == "light"
    tv.ask(script="document.querySelector('[data-theme-switch]').click()")
    gm.tap("Menu", "#top")
    gm.tap("Télé")
    gm.tap("Brancher un autre écran")
    code = json.dumps(gm.page.inner_text("#tv-code"))
    tv.ask(script=f"document.querySelector('#code').value = {code}; document.forms[0].submit()")
    tv.until("document.body.dataset.connected === 'socket'")
    tv.fits("scene")

    evening.do("test", actor="rouille", skill="con", threshold=0)
    tv.sees("Oui", ".tv-verdict")
    tv.fits("roll")
    picture = evening.server.client.post(evening.api + "pictures", content=photo((800, 600))).json()["id"]
    evening.do("show", title="Le plan", text="- Par les *égouts*\n- Par le toit", picture=picture)
    tv.sees("Par les égouts", "#reading")
    tv.fits("handout")

    evening.do("next_scene", name=LONG, text="La pluie tombe sur les conteneurs. " * 200)
    evening.do("add", id="mob", template="ganger", count=13)
    evening.do("counter", name="Alerte", maximum=8, add=3)
    evening.do("damage", target="rouille", amount="16P")
    tv.until("document.querySelector('#reading.paged') && document.querySelector('.prop')")
    tv.fits("long-text")
    evening.do("start_turns")
    evening.do("attack", actor="mob-1", target="rouille", hold=True, force=True)
    tv.until("document.querySelector('.awaited') && document.querySelectorAll('.member').length === 20")
    tv.fits("fight")
    evening.do("face_off", band="long")
    tv.until("document.querySelector('.plan-links[d^=M]')")
    tv.fits("plan")
    evening.do("set_plan", picture=picture)
    for at, place in enumerate(evening.view()["places"]):
        evening.do("place", id=place["id"], pin=[200 + 300 * at, 200 + 300 * at])
    tv.until("document.querySelectorAll('.on-picture [data-pin]').length === 3")
    tv.fits("pinned")

    gm.tap("Révoquer")
    tv.sees("Le MJ a révoqué cet écran")
