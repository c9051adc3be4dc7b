"""A skill that is not on the screen, from the pages."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_it_is_bought_rolled_and_called_for(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    phone.tap("Karma (4)")
    phone.page.click("#buy-skills summary")
    phone.fill("Autre compétence", "Déguisement")
    phone.page.select_option("#buy-own-skill select", label="Charisme")
    phone.fits()
    phone.page.click("#buy-own-skill button")
    phone.sees("Déguisement → 2", "#buy-skills")
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator("dialog")).to_be_hidden()
    phone.click(phone.page.locator("[data-panel]", has_text="Déguisement"))
    phone.tap("Lancer", "dialog footer")
    gm.sees("Rouille : Déguisement")
    gm.click(gm.page.locator("[data-dialog*=call]").first)
    gm.page.select_option("dialog select[name=test]", label="Déguisement")
    gm.page.click("dialog footer button")
    phone.sees("test demandé : Déguisement")
    gm.sees("Test demandé : Déguisement")


def test_it_is_added_in_the_builder(evening):
    phone = evening.screen(PHONE, evening.invite())
    phone.tap("Créer mon personnage")
    phone.fill("Nom", "Ana")
    phone.tap("Compétences", "#parts")
    phone.fill("Choisir une compétence", "Autre compétence…")
    phone.sees("Cette compétence a besoin d'un nom", "#review")
    phone.fill("Nom de la compétence", "Déguisement")
    phone.page.select_option('[name="skills.0.attribute"]', label="CHA")
    phone.sees("Déguisement", "#review")
    expect(phone.page.locator("#review")).not_to_contain_text("a besoin")
    phone.fits()
