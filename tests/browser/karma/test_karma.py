"""Spending Karma on a phone, and the sheet on paper."""

import re

from playwright.sync_api import expect

from anarchy_table.formats.bundled import library

DEMO = {command.get("id"): command.get("sheet") for command in library.bundled("demo", "fr")["commands"]}


def pick(phone, label, value):
    with phone.page.expect_response(re.compile("chosen=")):
        phone.fill(label, value)


def test_a_player_says_what_an_amp_gives_and_the_gm_agrees(evening):
    gm, rouille = evening.gm, DEMO["rouille"]
    evening.do("edit", actor="rouille", sheet=rouille | {"weapons": [rouille["weapons"][0]] * 2})
    evening.do("award", actor="rouille", karma=16)
    phone = evening.seat("Rouille")
    page = phone.page
    phone.fold_result()
    phone.tap("Karma (20)")

    phone.tap("Armes")
    page.click("#buy-weapon button")  # with nothing picked
    phone.fill("Personnaliser", "Pistolet lourd (2) · Létalité")
    page.click("#buy-upgrade button")
    phone.sees("17 Karma", "#modal-title")
    phone.sees("Pistolet lourd (2), Létalité", "dialog .listing")
    # A second tap finds nothing to buy.
    expect(page.locator("#buy-upgrade select")).to_have_value("")
    assert page.locator("dialog form").evaluate_all("forms => forms.filter(one => one.checkValidity())") == []

    phone.tap("Atouts et traits")
    expect(page.locator("#buy-amp optgroup[label^='Hors des règles']")).to_contain_text("Dard de mana")
    expect(page.locator("#buy-amp select > option").filter(has_text="Dard de mana")).to_have_count(0)
    phone.tap("Yeux de nuit → 3")
    pick(phone, "Ce que cela apporte", "+1 dé")
    pick(phone, "Sur quel jet", "Athlétisme")
    phone.fits()
    phone.tap("Acheter (3)")
    phone.tap("Demander au MJ", "#toast")
    for said in ("Yeux de nuit niveau 3", "+1 dé (Athlétisme)"):
        gm.sees(said, "#inbox")
    gm.tap("Accepter", "#inbox")
    gm.sees("+1 dé (Athlétisme)", "#log")
    # FOR 7, Athlétisme 1, and the new die.
    expect(page.locator("#sheets .offer").filter(has_text="Athlétisme").locator("b").last).to_have_text("9")

    phone.fold_result()
    phone.tap("Karma (14)")
    phone.sees("+1 dé (Athlétisme)", "dialog .listing")
    phone.tap("Atouts et traits")
    phone.tap("Inventer un Atout")
    phone.fill("Nom", "<b>Voix</b>")
    pick(phone, "Type d'Atout", "Sort")
    phone.sees("<b>Voix</b> demande d'être Éveillé", "dialog")
    pick(phone, "Type d'Atout", "Cyberware")
    pick(phone, "Niveau", "2 · 3 Karma")
    pick(phone, "Ce que cela apporte", "Des mots seulement")
    phone.sees("Aucun jet ne changera", "dialog")
    phone.fill("En quelques mots", "Imite les voix")
    phone.tap("Acheter (3)")
    gm.sees("Atout <b>Voix</b> (Cyberware, niveau 2, Essence −1)", "#log")
    gm.sees("Imite les voix", "#log")


def test_all_that_a_mage_plays_with_is_on_the_first_page(evening):
    catalogue = library.bundled("catalogue", "fr")
    mage = DEMO["sauge"] | {
        "amps": [amp for amp in catalogue["amps"] if amp["kind"] == "spell"][:5],
        "traits": catalogue["traits"][3:6],
        "weapons": catalogue["weapons"][:2],
        "cues": ["Tout se négocie, même ce qui ne se vend pas."] * 6,
        "description": "Herboriste le jour, il négocie pour l’équipe. " * 150,
    }
    evening.do("edit", actor="sauge", sheet=mage)
    page = evening.gm.page
    page.goto(page.url + "print?actor=sauge")
    expect(page.locator("main > :last-child")).to_contain_text("Herboriste")
    page.evaluate("document.querySelector('.background').remove()")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
