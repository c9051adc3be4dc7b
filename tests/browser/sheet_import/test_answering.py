"""A preview's questions and lines, on each way in."""

from playwright.sync_api import expect

from anarchy_table.formats.sheet_import.actor_files import read_file
from tests.browser.screens import PHONE

TEXT = """Lou, elfe
FOR 3 AGI 4 VOL 5 LOG 2 CHA 6 CHC 1
Armes à feu 3, Furtivité 2
Équipement : Lunettes (+2 dés en Perception), Corde, Ares Predator 6P
Contacts : Bob
Jamais sans mon café
Moto volée"""


def line(screen, start):
    return screen.page.locator(".read-lines li", has=screen.page.locator(f"> span:text('{start}')"))


def make(screen, start, role):
    line(screen, start).locator("select").select_option(role)
    expect(line(screen, start).locator("option[selected]")).to_have_count(int(bool(role)))


def correct(screen):
    pools = screen.page.locator(".preview .pools")
    expect(pools).to_contain_text("Perception 7")
    screen.sees("1 question sans réponse")
    screen.tap("Atout", ".question")
    expect(pools).to_contain_text("Perception 9")
    make(screen, "Jamais", "cue")


def assert_corrected(evening):
    id = next(id for id, one in evening.view()["actors"].items() if one["name"] == "Lou")
    file = evening.server.client.get(evening.api.replace("/api/tables/", "/t/") + f"sheet.yaml?actor={id}")
    sheet = read_file(file.content).found[0].sheet
    assert (sheet.amps[0].effects[0].dice, sheet.cues) == (2, ("Jamais sans mon café",))
    assert [contact.name for contact in sheet.contacts] == ["Bob", "Moto volée"]


def test_a_player_answers_slips_and_edits_and_the_gm_sees_the_same_pools(evening):
    phone = evening.screen(PHONE, evening.invite())
    phone.tap("Coller une fiche")
    phone.page.wait_for_url("**/paste*")
    phone.page.fill("#pasted", TEXT)
    phone.tap("Lire le texte")
    correct(phone)
    phone.fits()
    make(phone, "Moto", "actor")
    expect(phone.page.locator(".preview h3")).to_have_text(["Lou", "Moto volée"])
    make(phone, "Moto", "")
    line(phone, "FOR 3").locator("select").select_option("nothing")
    phone.sees("Rien n’a changé", "#toast")
    expect(line(phone, "FOR 3").locator("select")).to_have_value("")

    phone.page.fill("#pasted", TEXT.replace("Contacts", "Armure 9\nContacts"))
    phone.tap("Lire le texte")
    expect(phone.page.locator(".told > span")).to_have_text(["Jamais sans mon café"])
    phone.tap("Envoyer au MJ")
    expect(evening.gm.page.locator("#inbox .pools")).to_contain_text("Perception 9")
    evening.gm.tap("Accepter", "#inbox")
    phone.sees("Lou", "#sheets")
    assert_corrected(evening)


def test_the_gms_choices_outlast_an_answer_in_the_dialog(evening, tmp_path):
    gm = evening.gm
    (file := tmp_path / "lou.txt").write_text(TEXT, "utf-8")
    gm.tap("Ajouter")
    gm.page.set_input_files("[data-upload='import/preview']", file)
    gm.page.locator(".preview .page-head .pick").first.click()
    correct(gm)
    gm.page.click(".preview .primary")
    expect(gm.page.locator(".preview")).to_have_count(0)
    assert_corrected(evening)
    assert next(one for one in evening.view()["actors"].values() if one["name"] == "Lou")["player"]


def test_answers_come_back_with_a_declined_text_and_reach_no_other(evening):
    phone = evening.screen(PHONE, evening.invite())
    phone.tap("Coller une fiche")
    phone.page.wait_for_url("**/paste*")
    phone.page.fill("#pasted", TEXT)
    phone.tap("Lire le texte")
    correct(phone)
    phone.tap("Envoyer au MJ")
    evening.gm.tap("Refuser", "#inbox")
    phone.tap("Reprendre ma fiche")
    phone.page.wait_for_url("**/paste?returned*")
    phone.tap("Lire le texte")
    expect(phone.page.locator(".told > span")).to_have_text(["Jamais sans mon café"])
    phone.page.fill("#pasted", TEXT.replace("Lou", "Max"))
    phone.tap("Lire le texte")
    phone.sees("1 question sans réponse")
    expect(phone.page.locator(".told")).to_have_count(0)
