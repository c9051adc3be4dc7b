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
    line(screen, "Moto").scroll_into_view_if_needed()
    screen.tap("1 question sans réponse")
    expect(screen.page.locator(".question.open")).to_be_in_viewport()
    screen.tap("Atout", ".question")
    expect(pools).to_contain_text("Perception 9")
    screen.click(line(screen, "Jamais").get_by_role("button", name="Réplique"))
    expect(line(screen, "Jamais").locator("option[selected]")).to_have_text("Réplique")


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
    make(phone, "FOR 3", "nothing")
    expect(phone.page.locator(".blanks input")).to_have_count(6)
    phone.click(line(phone, "FOR 3").get_by_role("button", name="Annuler"))
    expect(phone.page.locator(".blanks")).to_have_count(0)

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
    phone.page.wait_for_selector('a.primary[href="returned"]')  # the page has reloaded with the refusal
    phone.tap("Reprendre ma fiche")
    phone.page.wait_for_url("**/paste?returned*")
    phone.tap("Lire le texte")
    expect(phone.page.locator(".told > span")).to_have_text(["Jamais sans mon café"])
    phone.page.fill("#pasted", TEXT.replace("Lou", "Max"))
    phone.tap("Lire le texte")
    phone.sees("1 question sans réponse")
    expect(phone.page.locator(".told")).to_have_count(0)


def test_a_text_with_no_attributes_is_asked_for_their_line(evening):
    phone = evening.screen(PHONE, evening.invite())
    phone.tap("Coller une fiche")
    phone.page.wait_for_url("**/paste*")
    phone.page.fill("#pasted", "Lou\nProfil 3/4/5/2/6/1\nArmes à feu 3")
    phone.tap("Lire le texte")
    phone.tap("Envoyer au MJ")
    phone.sees("Il manque à Lou", "#toast")
    phone.fits()
    phone.tap("Profil 3/4/5/2/6/1", ".blanks")
    expect(phone.page.locator(".preview .pools")).to_contain_text("Armes à feu 7")
    phone.tap("Envoyer au MJ")
    expect(evening.gm.page.locator("#inbox .pools")).to_contain_text("Armes à feu 7")


def test_typed_attributes_show_their_pools_before_sending_and_outlast_a_reload(evening):
    gm, page = evening.gm, evening.gm.page
    page.goto(page.url + "paste")
    page.fill("#pasted", "Lou\nArmes à feu 3")
    gm.tap("Lire le texte")
    fields = page.locator(".blanks input")
    for place, rating in enumerate("3452"):
        fields.nth(place).fill(rating)
    gm.tap("Compléter")
    expect(fields.nth(1)).to_have_attribute("value", "4")
    expect(page.locator(".preview .pools")).to_have_count(0)
    gm.tap("Importer", "#preview")
    gm.sees("Il manque à Lou : Charisme", "#toast")
    page.reload()
    expect(fields.nth(1)).to_have_value("4")
    fields.nth(4).fill("6")
    gm.tap("Importer", "#preview")
    expect(page.locator(".preview .pools")).to_contain_text("Armes à feu 7")
    gm.tap("Importer", "#preview")
    page.wait_for_selector("body[data-connected]")
    assert [one["name"] for one in evening.view()["actors"].values()].count("Lou") == 1


def test_typed_attributes_outlast_a_corrected_name(evening):
    gm, page = evening.gm, evening.gm.page
    page.goto(page.url + "paste")
    page.fill("#pasted", "Lou\nArmes à feu 3")
    gm.tap("Lire le texte")
    for place, rating in enumerate("34526"):
        page.locator(".blanks input").nth(place).fill(rating)
    page.fill("#pasted", "Louve\nArmes à feu 3")
    gm.tap("Lire le texte")
    expect(page.locator(".preview h3")).to_have_text("Louve")
    expect(page.locator(".preview .pools")).to_contain_text("Armes à feu 7")
