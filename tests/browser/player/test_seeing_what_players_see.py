"""The GM looks at the players' page, in the browser that holds the GM's key."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.pictures import plain


def test_the_gm_reads_a_phone_and_changes_nothing(evening):
    gm = evening.screen(PHONE, evening.base + evening.server.host_link)
    gm.fits()
    octet = next(id for id, actor in evening.view()["actors"].items() if actor["name"] == "Octet")
    gm.tap("Menu")
    gm.tap("Voir ce que voient les joueurs")
    gm.page.wait_for_selector("body.player[data-connected]")
    evening.do("show", title="Le plan", text="Au nord", to=[octet])
    evening.do("say", text="Il pleut")
    gm.sees("Il pleut", "#log")
    assert "Le plan" not in gm.page.content()

    gm.tap("Qui ?")
    gm.tap("Ce que voit Octet", ":popover-open")
    gm.sees("Octet", "#sheets")
    gm.fits()
    before = evening.view()
    gm.tap("Lire", "#inbox")
    gm.sees("Au nord", "dialog")
    gm.page.keyboard.press("Escape")
    gm.click(gm.page.locator("#sheets [data-panel]").locator("visible=true").first)
    gm.tap("Lancer", "dialog footer")
    gm.sees("rien ne se modifie", "#toast")
    expect(gm.page.locator("#toast-override")).to_be_hidden()
    gm.page.keyboard.press("Escape")
    gm.click(gm.page.locator(".portrait-door").first)
    file = {"name": "face.png", "mimeType": "image/png", "buffer": plain()}
    gm.page.wait_for_load_state("networkidle")
    gm.page.locator("dialog [type=file]").first.set_input_files(file)
    gm.sees("rien ne se modifie", "dialog .picture-field")
    gm.page.keyboard.press("Escape")
    gm.tap("Journal", "#tabs")
    gm.page.fill(".say [name=text]", "Bonjour")
    gm.page.keyboard.press("Enter")
    gm.sees("rien ne se modifie", "#toast")
    assert evening.view() == before

    gm.tap("Menu", "#top")
    gm.tap("Carnet")
    gm.sees("Au nord", "main.book")
    gm.tap("Revenir à la page du MJ")
    gm.page.wait_for_selector("body.gm")
    assert "Bonjour" not in gm.page.content()
