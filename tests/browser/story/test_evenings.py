"""One evening ends and the next begins, from the pages, while another screen changes the table."""

from playwright.sync_api import expect

from tests.moves import CONTRACT


def test_an_evening_ends_and_the_next_begins(evening):
    gm, phone = evening.gm, evening.seat("Sauge")
    goals = [{"text": "Take it", "karma": 2}, {"id": "bearer_known", "text": "Know the bearer", "karma": 1}]
    evening.do("load_contract", contract=CONTRACT | {"objectives": goals})
    evening.do("brief")
    evening.do("next_scene", name="Aboard")
    evening.do("counter", name="Dette", value=2)
    evening.do("recap", text="Il pleuvait.")
    gm.sees("Dette", "#chips")
    gm.tap("Menu", "#top")
    gm.tap("Fin de soirée")
    gm.tap("Take it")
    gm.tap("Tout payer")
    gm.fill("Dette · 2", "dossier : Dette")
    recap = gm.page.locator("dialog textarea[name=text]")
    recap.fill("Il pleuvait.\n\nSauge a couru.")

    evening.do("recap", text="Il neigeait.")
    evening.do("objective", objective="bearer_known", done=True)
    expect(gm.page.locator("dialog").get_by_label("Know the bearer")).to_be_checked()
    expect(gm.page.locator("dialog").get_by_label("Take it")).to_be_checked()
    gm.tap("Terminer la séance 1")
    expect(gm.page.locator("dialog")).to_be_hidden()
    phone.sees("Tout emporter", "#inbox")
    phone.fits()
    expect(gm.page.locator("#scene-panel .goals .badge")).to_have_count(2)  # both are paid
    phone.tap("Dépenser du Karma", "#inbox")
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator("dialog")).to_be_hidden()

    gm.tap("Nouvelle séance", "#inbox")
    gm.tap("Sauge")
    gm.tap("Oui, au moins une nuit")
    gm.tap("Commencer la séance 2")
    phone.sees("Précédemment", "#inbox")
    phone.tap("Lire", "#inbox")
    for words in ("Il neigeait.", "Sauge a couru.", "Dette"):
        phone.sees(words, "dialog")
    expect(phone.page.locator("#unit-sauge")).to_have_count(0)
