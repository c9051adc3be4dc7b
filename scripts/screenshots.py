"""Redraw the README's pictures. From the root, with the test environment: python -m scripts.screenshots"""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts import browser as chromium
from tests.browser.conftest import FLAGS
from tests.browser.screens import Evening
from tests.hosting import Server

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
TV = {"viewport": {"width": 1280, "height": 720}}


def snap(screen, name):
    screen.page.wait_for_timeout(1500)
    picture = Image.open(BytesIO(screen.page.screenshot()))
    picture.save(IMAGES / f"{name}.webp", quality=88)


with (
    tempfile.TemporaryDirectory() as scratch,
    Server(Path(scratch) / "data", "--demo") as server,
    sync_playwright() as playwright,
):
    evening = Evening(playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS), server)
    phone = evening.seat("Rouille")
    key = server.client.post(evening.api + "seats", json={"spectator": True}).json()["key"]
    tv = evening.screen(TV, f"{evening.gm.page.url}enter?key={key}")
    evening.gm.page.set_viewport_size({"width": 1600, "height": 900})
    evening.gm.click(evening.gm.page.locator("[data-dismiss]").first)
    evening.do("reveal", scene="L’embuscade")
    evening.do("connect", actor="octet", mode="vr")
    evening.do("hack", actor="octet", host="capitainerie", against_hits=0)
    evening.do("summon", actor="sauge", type="fire", tier="normal", against_hits=0)
    evening.do("damage", target="rouille", amount="16P")
    evening.do("cast", actor="sauge", spell="Dard de mana", target="chef", edge_before=True)
    snap(phone, "sheet")
    evening.do("start_turns")
    phone.tap("Pistolet lourd")
    phone.tap("Bien disposé")
    snap(phone, "panel")
    phone.tap("Lancer")
    snap(phone, "result")
    snap(evening.gm, "gm")
    snap(tv, "tv")
    phone.page.goto(phone.page.url + "builder?actor=rouille")
    snap(phone, "builder")
