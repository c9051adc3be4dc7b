"""Real dice: a player on paper at the GM's page, and whoever says that they prefer their own."""

import pytest
from playwright.sync_api import expect

from anarchy_table.pages.gm.paper_player import PaperPlayer
from tests.game import sheet


@pytest.fixture
def gm(evening):
    """Crayon has 3 of armour and no Edge. The guard's pistol does 6P, and he has 6 of armour."""
    table = evening.server.client.post("/api/tables", json={"name": "Papier", "lang": "fr"}).json()
    evening.gm.page.goto(f"{evening.base}/t/{table['id']}/")
    evening.gm.page.wait_for_selector("body[data-connected]")
    for command in PaperPlayer(name="Crayon", armor=3, edge=0).commands("fr", "crayon"):
        evening.do(**command)
    evening.do("add", id="guard", sheet=sheet("guard", name="Vigile"))
    evening.gm.sees("Vigile", "#cast")
    evening.gm.taps = 0
    return evening.gm


def types(screen, hits):
    """Into the field that the panel has opened on."""
    expect(screen.page.locator("#hits")).to_be_focused()
    screen.page.keyboard.type(str(hits))


def closed(screen):
    expect(screen.page.locator("dialog")).to_be_hidden()


@pytest.mark.parametrize(
    ("opposition", "shown"), [("Vigile", "Vigile · 5 dés"), ("(8)", "Difficulté · 8 dés")]
)
def test_a_paper_players_opposed_roll_is_two_taps_and_a_number(evening, gm, opposition, shown):
    gm.tap("Jet de Crayon", "#cast")
    expect(gm.page.locator("#chance")).to_have_count(0)
    types(gm, 14)
    gm.tap(opposition, "#opposers")
    closed(gm)
    assert gm.taps == 2
    gm.sees(shown, "#log")
    gm.sees("Crayon · vrais dés 14 succès", "#log")


def test_his_attack_asks_for_its_damage_and_remembers_it(evening, gm):
    gm.select("Crayon")
    expect(gm.page.locator("#selected .offer")).to_have_count(0)
    gm.tap("Attaque", "#selected")
    types(gm, 9)
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator("#damage")).to_be_focused()
    gm.page.keyboard.type("4")
    gm.tap("Étourdissant")
    gm.sees("4E", ".headline")
    gm.tap("Valider")
    closed(gm)
    gm.sees("4E", "#log")
    gm.tap("Attaque", "#selected")
    expect(gm.page.locator("#damage")).to_have_value("4")
    expect(gm.page.get_by_label("Étourdissant").and_(gm.page.locator("input"))).to_be_checked()


def test_the_card_asks_for_his_defence_through_a_change_and_a_slip(evening, gm):
    evening.do("attack", actor="guard", target="crayon", hits=3, hold="auto")
    evening.do("call_test", test="perception", threshold=2)
    field = gm.page.locator(".card.open [name=hits]")
    field.fill("0")
    evening.do("set_role", actor="guard", known_as="Cerbère")
    gm.sees("Cerbère", ".card.open")
    expect(field).to_have_value("0")
    gm.tap("Se défendre", ".card.open")
    expect(field).to_have_count(0)
    assert evening.view()["actors"]["crayon"]["physical_damage"] == 6  # 6 + 3, less 3 of armour
    gm.click(gm.page.locator("#undo"))
    field.fill("2")
    field.press("Enter")
    expect(field).to_have_count(0)
    assert evening.view()["actors"]["crayon"]["physical_damage"] == 4

    gm.page.locator("#inbox [name=hits]").fill("5")
    gm.page.locator("#inbox [name=complication_ones]").fill("1")
    gm.tap("Valider", "#inbox")
    gm.sees("Crayon : Perception", "#log")
    gm.sees("Crayon · vrais dés 5 succès", "#log")
    gm.sees("complication", "#log")


def test_the_table_rolls_his_defence_with_a_pool_that_the_gm_gives(evening, gm):
    evening.do("attack", actor="guard", target="crayon", hits=3, hold="auto")
    gm.tap("Autres réglages", ".card.open")
    gm.tap("Autres réglages")
    gm.fill("Réserve sur sa fiche", 7)
    gm.sees("7 dés", "#pool")
    gm.tap("Laisser la table lancer")
    gm.sees("Crayon · 7 dés", "#log")


def test_a_player_says_once_that_they_prefer_their_own_dice(evening, gm):
    evening.do("add", id="sam", player=True, sheet=sheet("sam"))
    phone = evening.seat("Sam")
    phone.tap("Pistol")
    phone.tap("Vrais dés")
    phone.tap("Toujours mes propres dés")
    expect(phone.page.locator("#own-dice")).to_have_attribute("aria-pressed", "true")
    phone.page.reload()
    phone.tap("Pistol")
    phone.sees("11 dés", "#pool")
    expect(phone.page.locator("#hits")).to_have_attribute("inputmode", "numeric")
    # The panel follows the table while its number is still missing.
    evening.do("add_modifier", target="sam", name="Fumée", dice=-1)
    phone.sees("10 dés", "#pool")
    types(phone, 7)
    phone.fits()
    phone.tap("Valider")
    closed(phone)
    gm.sees("Sam · 10 dés · vrais dés 7 succès", "#log")

    evening.do("attack", actor="guard", target="sam", hits=0, hold="auto", force=True)
    phone.tap("Se défendre")
    types(phone, 1)
    phone.tap("Laisser la table lancer")
    closed(phone)
    # Agilité 6 and Logique 3, less 1 for the smoke.
    expect(gm.page.locator("#log .side", has_text="Sam · 8").locator(".dice i")).to_have_count(8)

    phone.fold_result()
    phone.tap("Athlétisme")
    phone.tap("Toujours mes propres dés")
    phone.sees("Lancer", "dialog footer")


def test_so_does_the_gm(evening, gm):
    gm.select("Vigile")
    gm.tap("Armes à feu", "#selected")
    gm.tap("Vrais dés")
    gm.tap("Toujours mes propres dés")
    expect(gm.page.locator("#own-dice")).to_have_attribute("aria-pressed", "true")
    gm.page.reload()
    gm.tap("Pistol", "#selected")
    types(gm, 2)
    gm.page.keyboard.press("Enter")
    gm.sees("2 succès", ".card.open")
