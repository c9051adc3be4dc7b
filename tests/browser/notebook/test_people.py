"""A contact is called, and their page is written from two screens."""

from playwright.sync_api import expect

from tests.game import sheet


def test_a_contact_is_called_and_gets_a_page(evening):
    evening.do("add", player=True, sheet=sheet("sam", contacts=[{"name": "Rosa", "text": "fixer"}]))
    evening.do("dossier", kind="faction", title="Le Cercle")
    gm, phone = evening.gm, evening.seat("Sam")
    phone.page.locator("summary", has_text="Contacts").click()
    phone.tap("Appeler Rosa")
    gm.sees("Rosa (fixer)", "#inbox")
    gm.tap("Accepter", "#inbox")
    gm.sees("Rosa répond à Sam", "#log")

    table = gm.page.url.split("?")[0].split("#")[0]
    for screen in (gm, phone):
        screen.page.goto(table + "notebook")
        screen.page.locator("#people a", has_text="Rosa").click()
        screen.sees("Contact de Sam", "#person")
    phone.fill("Une note", "Elle nous doit un service")
    gm.tap("Modifier")
    gm.fill("Ce que savent les joueurs", "Tient le bar. %% Indic. %%")
    gm.page.select_option("dialog select", label="Le Cercle")
    gm.page.get_by_text("Les joueurs savent sa faction").click()
    gm.tap("Enregistrer")
    expect(gm.page.locator("dialog")).to_be_hidden()
    gm.sees("Indic.", "#person-about .aside")
    phone.sees("Le Cercle", "#person-about")
    expect(phone.page.locator("#person")).not_to_contain_text("Indic.")
    phone.tap("Ajouter la note")
    gm.sees("Elle nous doit un service", "#person-notes")
    expect(phone.page.locator("#new-note textarea")).to_have_value("")
    phone.fits()

    evening.do("next_scene", name="Les quais")
    gm.tap("Faire entrer en scène")
    phone.sees("Les quais", "#person-scenes")
