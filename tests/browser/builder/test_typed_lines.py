"""An amp as one line, in the builder and in the Karma dialog."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.game import sheet


def test_a_ready_made_runner_is_adjusted_in_typed_lines(evening):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    page = phone.page
    page.goto(page.url + "runners")
    phone.tap("Samouraï")
    phone.tap("Ajuster")
    phone.sees("10/10", ".budgets")
    phone.tap("Atouts", "#parts")
    line = page.locator("#typed-amps")
    line.fill("Œil de verre (cyberware, niveau 2) : +2 dés en Perception, brille la nuit")
    page.reload()
    for said in ("Essence −1", "+2 dés en Perception", "brille la nuit"):
        phone.sees(said, "#adder-amps .understood")
    expect(page.locator(".budgets")).to_be_in_viewport()
    phone.tap("Envoyer au MJ")
    phone.sees("n'est pas sur la fiche", "#toast")
    line.press("Enter")
    phone.sees("12/10", ".budgets")
    expect(line).to_have_value("")

    line.fill("cybereyes")
    phone.tap("niveau 3", "#adder-amps")
    phone.sees("15/10", ".budgets")
    expect(line).to_have_value("")
    phone.fits()

    # A row's line and its fields follow one another.
    page.fill('[name="amps.3.line"]', "Œil de verre (cyberware, niveau 1) : +3 dés en Athlétisme")
    phone.sees("Athlétisme 10 dés", "#review")  # Force 6, the skill at 1, and the eye
    phone.tap("Détails", ".item:has([name='amps.3.line'])")
    page.fill('[name="amps.3.effects.0.amount"]', "1")
    phone.sees("Athlétisme 8 dés", "#review")
    assert "+1" in page.input_value('[name="amps.3.line"]')
    phone.tap("Envoyer au MJ")
    gm.tap("Accepter", "#inbox")
    expect(page.locator("#sheets .offer", has_text="Athlétisme").locator("b").first).to_have_text("8")


def test_karma_buys_an_invented_combat_spell_and_a_listed_level(evening):
    gm = evening.gm
    evening.do("award", actor="sauge", karma=20)
    phone = evening.seat("Sauge")
    page = phone.page

    def open_line():
        phone.fold_result()
        phone.tap("Karma (")
        phone.tap("Atouts et traits")
        phone.tap("Chercher ou écrire un Atout")

    phone.fold_result()
    open_line()
    page.fill("#karma-line", "Grêle (sort indirect, niveau 2, 7P)")
    phone.sees("7P", "dialog .understood")
    phone.tap("Fermer")
    open_line()
    phone.sees("7P", "dialog .understood")
    phone.fits()
    phone.tap("Acheter (3)")
    phone.tap("Demander au MJ", "#toast")
    gm.sees("Dommages 7P", "#inbox")
    gm.tap("Accepter", "#inbox")
    expect(page.locator("#sheets .offer", has_text="Grêle")).to_contain_text("7P")

    open_line()
    page.fill("#karma-line", "invisib")
    expect(page.locator("dialog .entry")).to_have_count(3)
    phone.tap("niveau 3")
    gm.sees("+2 relances (Furtivité)", "#log")


def test_karma_asks_which_roll_a_next_level_helps(evening):
    charm = {"name": "Gri-gri", "effects": [{"dice": 1, "applies_to": ["survival"]}]}
    evening.do("award", actor="sauge", karma=20)
    evening.do("advance", actor="sauge", buy="amp", item=charm)
    phone = evening.seat("Sauge")
    phone.fold_result()
    phone.tap("Karma (")
    phone.tap("Atouts et traits")
    phone.tap("Gri-gri")
    phone.tap("Écrire l'effet en une ligne")
    phone.page.fill("#karma-line", "+1 dé")
    expect(phone.page.locator("#line-form fieldset")).to_contain_text("Survie")
    expect(phone.page.locator("#buy-line")).to_have_count(0)
    phone.tap("Survie")
    phone.sees("+1 dé en Survie", "dialog .understood")
    expect(phone.page.locator("#buy-line")).to_be_visible()


def test_a_drone_retyped_in_the_builder_is_the_same_actor(evening):
    gnat = {"name": "Moustique", "kind": "drone", "vehicle": {"autopilot": 5, "plating": 4}}
    evening.do("add", id="rigger", player=True, sheet=sheet("rigger", amps=[gnat]))
    (id,) = (id for id, one in evening.view()["actors"].items() if one["name"] == "Moustique")
    gm = evening.gm
    gm.page.goto(gm.page.url + "builder?actor=rigger")
    gm.page.locator("#list-amps .item [data-line]").fill("Bzz (drone, Blindage 9, Autopilote 3)")
    gm.sees("Blindage 9", "#list-amps .understood")
    gm.tap("Enregistrer")
    gm.sees("Bzz", "#cast")
    assert evening.view()["actors"][id]["name"] == "Bzz"
