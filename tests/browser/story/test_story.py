"""A contract from its offer to its pay, with two phones."""

import re

from playwright.sync_api import expect

from anarchy_table.formats.bundled import library
from tests.browser.screens import words

PANEL = "#scene-panel"


def test_from_the_offer_to_the_pay(evening):
    gm, sauge, octet = evening.gm, evening.seat("Sauge"), evening.seat("Octet")
    contract = library.contracts("fr")["investigation"]
    offer, second = contract["scenes"][:2]
    gm.choose("Payer l'équipe", PANEL)
    gm.sees("La paie", "#log")
    evening.do("load_contract", contract=contract)
    gm.tap(f"Scène suivante : {offer['name']}", PANEL)
    gm.sees("Pour vous seul", "#stage #scene")
    gm.tap("Briefer", PANEL)
    sauge.tap("Scène", "#tabs")
    sauge.sees(contract["objectives"][0]["text"], PANEL)
    client = next(one for one in contract["cast"] if one.get("alias") and one["id"] in offer["cast"])
    sauge.sees(client["alias"], "#cast")
    assert client["name"] not in sauge.page.content()

    # Notes are written in place, while the table moves.
    gm.select(client["alias"])
    gm.fill("Vos notes", "Ment sur le prix.", "#selected")
    evening.do("award", anarchy=1)
    gm.sees("Récompense", "#log")
    gm.select("Octet")
    gm.sees("notes modifiées", "#log")

    gm.tap("Chuchoter", "#selected")
    gm.fill("Texte", "On vous écoute.")
    gm.page.keyboard.press("Escape")
    gm.tap("Chuchoter", "#selected")
    gm.tap("Chuchoter", "dialog footer")
    octet.sees("On vous écoute.", "#inbox")
    octet.tap("C'est lu", "#inbox")
    expect(octet.page.locator("#inbox .notice")).to_be_hidden()
    octet.page.reload()
    expect(octet.page.locator("#inbox .notice")).to_be_hidden()
    octet.tap("Journal", "#tabs")
    octet.tap("Au MJ", ".say")
    octet.page.fill(".say [name=text]", "Je le suis.")
    octet.page.keyboard.press("Enter")
    gm.sees("Je le suis.", "#inbox")

    gm.tap("Montrer…", PANEL)
    gm.fill("Titre", "Le plan")
    gm.fill("Texte", "**Nord** <b>sud</b>")
    gm.tap("Montrer", "dialog footer")
    sauge.tap("Lire", "#inbox")
    expect(sauge.page.locator("#inbox [data-dialog][data-dismiss]")).to_be_hidden()
    expect(sauge.page.locator("dialog .prose p")).to_have_text("Nord <b>sud</b>")
    sauge.page.keyboard.press("Escape")
    assert not any(secret in sauge.page.content() for secret in ("On vous écoute", "Je le suis", "Ment sur"))

    gm.tap("Qui reste", PANEL)
    gm.tap(client["alias"], f"{PANEL} form")
    gm.tap("Scène suivante", PANEL)
    sauge.sees(second["name"], "#set")
    sauge.sees(client["alias"], "#cast")
    gm.choose("Scènes…", "#turn")
    gm.tap(f"Y aller · {contract['scenes'][-1]['name']}")
    expect(sauge.page.locator("#cast")).not_to_contain_text(words("Vigile"))

    karma = evening.view()["actors"]["sauge"]["karma"]
    first = contract["objectives"][0]
    gm.tap(first["text"], PANEL)
    expect(sauge.page.locator(f"{PANEL} .tick").first).to_have_text("✓")
    gm.tap("Payer l'équipe", PANEL)
    sauge.sees(f"La paie de « {contract['contract']} »", "#log")
    assert evening.view()["actors"]["sauge"]["karma"] == karma + first["karma"] + contract["reward"]["karma"]
    sauge.fits()


def test_what_is_undone_leaves_an_open_search(evening):
    phone = evening.seat("Rouille")
    evening.do("say", text="Le dragon est Durite")
    phone.tap("Chercher", "#top")
    phone.page.keyboard.type("dragon")
    phone.sees("est Durite", "table-search")
    evening.do("undo")
    expect(phone.page.locator("table-search")).not_to_contain_text("est Durite")


def test_a_name_alone_finds_the_person_and_a_skill_finds_their_roll(evening):
    gm = evening.gm
    evening.do("add", template="guard", name="Sean Connor", alias="O'Malley")
    gm.sees("O'Malley")
    gm.page.keyboard.press("/")
    box, found = gm.page.locator("[data-filter]"), gm.page.locator(".finder > :is(a, button):visible")
    for name in ("omalley", "o'mal", "sean connor"):
        box.fill(name)
        expect(found.first).to_have_attribute("data-select", re.compile(".+"))
        expect(found.filter(has_text="·")).to_have_count(0)
    box.fill("omalley armes a feu")
    expect(found.first).to_contain_text("Malley · Armes à feu")
