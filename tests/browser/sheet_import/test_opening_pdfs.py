from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.formats.pdf_files import pdf, typeset

BLOCK = "Fanal\nFOR 3 AGI 4 VOL 5 LOG 3 CHA 2 CHC 2\nCompétences : Furtivité 4, Survie 2"


def test_a_pdfs_text_goes_into_the_box_and_a_refused_one_leaves_it_alone(evening):
    phone = evening.screen(PHONE, evening.invite())
    phone.tap("Coller une fiche")
    phone.page.wait_for_url("**/paste*")

    def choose(data):
        phone.page.set_input_files("#brought", {"name": "a.pdf", "mimeType": "", "buffer": data})

    choose(pdf(typeset(BLOCK)))
    expect(phone.page.locator(".preview .pools")).to_contain_text("Furtivité 8")
    choose(pdf(b"0 0 500 800 re f"))
    phone.sees("sans doute un scan")
    choose(pdf(typeset(BLOCK)) + b" " * 1_000_000)
    phone.sees("Ce PDF dépasse 1 Mo")
    assert phone.page.input_value("#pasted").strip() == BLOCK
    phone.page.fill("#pasted", BLOCK.replace("Furtivité 4", "Furtivité 5"))
    phone.tap("Lire le texte")
    expect(phone.page.locator(".preview .pools")).to_contain_text("Furtivité 9")
