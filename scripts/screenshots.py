"""Redraw the README's pictures. From the root, with the test environment: python -m scripts.screenshots"""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from anarchy_table.formats.bundled import library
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


def split_heist(evening, server):
    """The demo's team at a table of its own, on both sides of the heist's pier. Gives its TV."""
    table = server.client.post("/api/tables", json={"name": "Le quai 9", "lang": "fr"}).json()["id"]
    evening.gm.page.goto(f"{evening.base}/t/{table}/")
    for command in library.bundled("demo", "fr")["commands"]:
        if command["do"] == "add":
            evening.do(**command)
    play = {"task": "play", "shelf": "shipped", "id": "heist"}
    server.client.post(f"/t/{table}/contracts", json=play).raise_for_status()
    evening.do("next_scene", name="Le quai 9")
    evening.do("set_role", actor=["rouille", "sauge"], place="grue")
    evening.do("set_role", actor="sillage", place="bureau")
    evening.do("move", actor="vigiles-3", to="grille")
    evening.do("take_cover", actor="rouille")
    evening.do("connect", actor="octet", mode="vr")
    evening.do("start_turns")
    evening.do("attack", actor="rouille", target="vigiles-1", edge_before=True)
    key = server.client.post(evening.api + "seats", json={"spectator": True}).json()["key"]
    return evening.screen(TV, f"{evening.gm.page.url}enter?key={key}")


with (
    tempfile.TemporaryDirectory() as scratch,
    Server(Path(scratch) / "data", "--pier") as server,
    sync_playwright() as playwright,
):
    evening = Evening(playwright.chromium.launch(executable_path=chromium.find(), args=FLAGS), server)
    phone = evening.seat("Rouille")
    evening.gm.page.set_viewport_size({"width": 1600, "height": 900})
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
    phone.page.goto(phone.page.url + "builder?actor=rouille")
    snap(phone, "builder")
    snap(split_heist(evening, server), "tv")
