"""The editor shows an outline, and one part at a time."""

import pytest
from playwright.sync_api import expect

from tests.browser.contracts.test_writing_contracts import saved, turn_to
from tests.browser.screens import LAPTOP, PHONE

NAMES = ["Le bar", "La rue", "La clinique", "La fuite", "La paie"]


def opened(evening, size=LAPTOP):
    scenes = [{"name": name, "cast": [{"template": "guard", "count": 2}]} for name in NAMES]
    path = evening.gm.page.url.removeprefix(evening.base) + "contracts/import?name=sang.json"
    url = evening.server.client.post(path, json={"contract": "Le sang", "scenes": scenes}).json()["next"]
    screen = evening.screen(size, evening.base + evening.server.host_link)
    screen.page.goto(evening.base + url)
    return screen


def field(page, label):
    return page.get_by_label(label).locator("visible=true")


def shows(page, name):
    expect(field(page, "Nom de la scène")).to_have_value(name)
    expect(page.locator("#outline [aria-current]")).to_contain_text(name or "Scène sans nom")


def lists(page, names):
    expect(page.locator("#outline li a > span")).to_have_text(["Accroche et objectifs", *names])


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_one_part_is_shown_through_a_save_another_tab_and_a_reload(evening, size):
    gm = opened(evening, size)
    page = gm.page
    lists(page, NAMES)
    expect(field(page, "Nom de la scène")).to_have_count(0)
    field(page, "Accroche, pour").fill("Un flacon.")
    turn_to(page, "La clinique")
    expect(field(page, "Accroche, pour")).to_have_count(0)
    field(page, "À lire").fill("Verre fumé.")
    gm.tap("Suite : 4. La fuite")
    saved(page)
    shows(page, "La fuite")
    gm.fits()

    other = page.context.new_page()
    other.goto(page.url)
    expect(field(other, "Accroche, pour")).to_have_value("Un flacon.")
    turn_to(other, "Le bar")
    other.get_by_role("button", name="Retirer").first.click()
    lists(other, NAMES[1:])
    field(page, "À lire").fill("Des sirènes.")
    lists(page, NAMES[1:])
    shows(page, "La fuite")
    expect(field(page, "À lire")).to_be_focused()
    page.reload()
    shows(page, "La fuite")
    turn_to(page, "La clinique")
    expect(field(page, "À lire")).to_have_value("Verre fumé.")


def test_scenes_are_added_moved_removed_and_brought_back_by_keyboard(evening):
    page = opened(evening).page
    page.get_by_role("button", name="+ Scène").press("Enter")
    shows(page, "")
    page.keyboard.type("Le toit")
    lists(page, [*NAMES, "Le toit"])
    page.get_by_role("button", name="Monter").press("Enter")
    lists(page, [*NAMES[:4], "Le toit", "La paie"])
    page.keyboard.press("Enter")
    lists(page, [*NAMES[:3], "Le toit", *NAMES[3:]])
    shows(page, "Le toit")
    page.get_by_role("button", name="Retirer").press("Enter")
    shows(page, "La clinique")
    page.get_by_role("button", name="↺ Le toit").press("Enter")
    shows(page, "Le toit")

    page.locator("#outline a", has_text="La rue").press("Enter")
    shows(page, "La rue")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Monter")).to_be_focused()


def test_a_fault_in_another_scene_is_marked_and_leads_there(evening):
    gm = opened(evening, PHONE)
    page = gm.page
    turn_to(page, "La fuite")
    field(page, "Nombre").fill("beaucoup")
    turn_to(page, "Le bar")
    marked = page.locator("#outline li", has_text="À corriger")
    expect(marked).to_contain_text("La fuite")
    for way in ("À corriger", "1 point à corriger"):
        turn_to(page, "Le bar")
        gm.tap(way, "#outline")
        shows(page, "La fuite")
        expect(page.locator(".entry .warning", has_text="beaucoup")).to_be_in_viewport()
    field(page, "Nombre").fill("3")
    expect(marked).to_have_count(0)
