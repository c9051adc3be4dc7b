"""From a GM's own notes to a contract in play, and the same notes again."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.places.test_plan import accessible
from tests.browser.screens import PHONE, words
from tests.browser.sheet_import.test_sheet_import import paste

FILE = Path(__file__).parents[2] / "formats/scenarios/notes/notes.md"
NOTES = FILE.read_text("utf-8")


def make(gm, line, role):
    row = gm.page.locator(".note-lines > li", has_text=line)
    gm.click(row.get_by_role("button", name=role))


def for_players(gm):
    return gm.page.locator(".for-players")


def test_notes_are_in_play_within_six_taps_and_pasting_them_again_updates_the_game(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    table, gm.taps = gm.page.url, 0
    gm.choose("Contrats", "#story")
    gm.tap("Coller un scénario")
    paste(gm, NOTES)
    gm.sees("5 scènes · 3 objectifs · 6 PNJ", "#reading")
    assert "Aztechnology" not in " ".join(for_players(gm).all_inner_texts())
    gm.tap("Jouer ce contrat")
    gm.page.wait_for_selector("body[data-connected]")
    assert gm.taps <= 6
    gm.sees("Le Sang du Dragon de papier", "#story")
    evening.do("next_scene", name="Le Banshee")
    phone.sees("chien mouillé")

    gm.page.goto(table + "contracts/paste")
    expect(gm.page.locator("#pasted")).to_have_value("")
    paste(gm, NOTES.replace("chien mouillé", "tabac froid"))
    gm.tap("Mettre à jour la partie")
    gm.sees("Le Banshee", "dialog .noticed")
    assert "tabac froid" not in phone.page.content()
    gm.tap("Mettre à jour la partie", "dialog")
    phone.sees("tabac froid")
    assert "Aztechnology" not in phone.page.content()
    gm.page.wait_for_selector("body[data-connected]")
    gm.page.goto(table + "contracts")
    expect(gm.page.locator("#draft .listing > li")).to_have_count(1)


def test_a_file_is_corrected_on_a_phone_through_a_reload_and_a_refusal(evening):
    gm = evening.screen(PHONE, evening.base + evening.server.host_link)
    page = gm.page
    page.goto(evening.gm.page.url + "contracts")
    page.locator("[data-upload]").set_input_files(FILE)
    expect(page.locator("#pasted")).to_have_value(NOTES)
    make(gm, "Doc Vasquez", "À lire aux joueurs")
    expect(for_players(gm).nth(2)).to_contain_text("Doc Vasquez")
    make(gm, "Doc Vasquez", "À lire aux joueurs")
    expect(for_players(gm).nth(2)).not_to_contain_text("Doc Vasquez")
    make(gm, "Les sirènes", "Secret")
    expect(for_players(gm).nth(4)).not_to_contain_text("sirènes")
    make(gm, "Une voiture de Knight", "Titre de scène")
    gm.sees("6 scènes", "#reading")
    gm.tap("Tout ajouter")
    expect(page.locator("#offers [aria-pressed=true]")).to_have_count(3)
    gm.fits()
    accessible(gm)

    page.locator("#brought").set_input_files({"name": "a.md", "mimeType": "", "buffer": b"\0\1\2"})
    gm.sees("a.md", "#unreadable")
    page.route("**/contracts/paste", lambda route: route.abort(), times=1)
    gm.tap("Enregistrer et modifier")
    expect(page.locator("#toast")).to_be_visible()
    page.reload()
    expect(page.locator("#pasted")).to_have_value(NOTES)
    gm.tap("Enregistrer et modifier")
    expect(page.locator("#outline li")).to_have_count(1 + 6)
    expect(page.locator(".entry.place")).to_have_count(5)

    page.goto(evening.gm.page.url + "contracts/paste")
    page.locator("#brought").set_input_files(FILE)
    expect(page.locator("#into :checked")).to_have_text(words("Une mise à jour de « Le Sang"))
    gm.sees("6 scènes", "#reading")


def test_a_stat_blocks_question_is_answered_in_a_tap_and_taken_back(evening):
    gm = evening.gm
    gm.page.goto(gm.page.url + "contracts/paste?lang=en")
    block = (
        "Paper Moth\nSTR 2 AGI 5 WIL 3 LOG 4 CHA 5 EDG 3\nQUALITIES\nCombat Paralysis: Act last on first turn"
    )
    paste(gm, f"# Moths\n\n## Scene 1: The attic\n\n{block}\n")
    question = gm.page.locator(".question", has_text="Combat Paralysis")
    expect(question).to_contain_text("Paper Moth")
    for pressed in ("true", "false"):
        gm.click(question.get_by_role("button").first)
        expect(question.get_by_role("button").first).to_have_attribute("aria-pressed", pressed)


def test_doubtful_headings_and_a_count_are_answered_on_a_phone(evening):
    gm = evening.screen(PHONE, evening.base + evening.server.host_link)
    gm.page.goto(evening.gm.page.url + "contracts/paste")
    paste(
        gm, "# Run\n\n## Pieds mouillés\n> Il pleut.\n\nIl y a 2-3 gardes.\n\n## Au printemps\n> Zork a tué."
    )
    gm.sees("0 scène", "#reading")
    gm.tap("Oui pour tout")
    gm.sees("2 scènes", "#reading")
    gm.tap("Au printemps", "#questions")
    gm.tap("3", "#questions")
    gm.sees("1 scène · 0 objectif · 3 PNJ", "#reading")
    assert "Zork" not in " ".join(for_players(gm).all_inner_texts())
    gm.fits()
    accessible(gm)


def test_a_true_name_reaches_no_phone_from_notes_or_from_a_pasted_sheet(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    table = gm.page.url
    gm.page.goto(table + "contracts/paste")
    paste(gm, "# Essai\n## Scène 1 : Le toit\n> Du vent.\n\nPNJ : Le Comptable alias Victor Albatros")
    expect(for_players(gm).last).to_contain_text("Quelqu’un")
    gm.tap("Le Comptable", "#questions")
    expect(for_players(gm).last).to_contain_text("Le Comptable")
    gm.tap("Jouer ce contrat")
    gm.page.wait_for_selector("body[data-connected]")
    evening.do("next_scene", name="Le toit")
    phone.sees("Le Comptable")

    gm.page.goto(table + "paste")
    paste(gm, "Hugo Tapir, ork\nAlias : le Notaire\nFOR 6 AGI 4 VOL 3 LOG 3 CHA 3 CHC 2\nArmure 9")
    expect(gm.page.get_by_label("Alias, pour les joueurs")).to_have_value("Le Notaire")
    gm.click(gm.page.locator("form.preview button.primary"))
    phone.sees("Le Notaire")
    assert [name for name in ("Albatros", "Tapir") if name in phone.page.content()] == []
