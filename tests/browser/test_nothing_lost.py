"""From the pages: unread whispers, an undone yes, a finished contract and a missing attribute."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.story.test_audience import id_of
from tests.game import leave_gaps, sheet


def test_whispers_wait_until_they_are_read(evening):
    gm, phone, octet = evening.gm, evening.seat("Octet"), id_of(evening, "Octet")
    evening.do("say", text="Sauge te ment depuis le début.", to=[octet])
    evening.do("show", title="Lettre", text="La clé est sous le paillasson.", to=[octet])
    evening.do("next_scene")
    phone.page.reload()
    phone.sees("Sauge te ment", "#inbox")
    phone.fits()
    preview = gm.page.context.new_page()
    preview.goto(f"{gm.page.url}as/{octet.encode().hex()}/")
    with preview.expect_response("**/read") as refused:
        preview.locator("#inbox [data-reads]").click()
    assert refused.value.status == 403
    phone.tap("Lire", "#inbox")
    phone.sees("paillasson", "dialog")
    expect(phone.page.locator("#inbox .notice")).to_have_count(1)
    phone.page.keyboard.press("Escape")
    phone.tap("C'est lu", "#inbox")
    expect(phone.page.locator("#inbox .notice")).to_have_count(0)
    phone.tap("Journal", "#tabs")
    phone.sees("Le MJ vous chuchote", "#log")


def test_a_correction_crosses_the_yes_and_the_yes_is_undone(evening):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    phone.tap("Créer mon personnage")
    phone.fill("Nom", "Brume")
    phone.tap("Envoyer au MJ")
    gm.tap("Accepter", "#inbox")
    phone.page.wait_for_selector("body[data-connected]")
    evening.do("undo")
    phone.sees("revenu sur son accord")
    phone.tap("Reprendre ma fiche")
    phone.fill("Nom", "Brume grise")
    gm.tap("Accepter", "#inbox")
    gm.sees("Brume", "#cast")
    phone.page.reload()
    expect(phone.page.locator('[name="name"]')).to_have_value("Brume grise")
    phone.tap("Envoyer au MJ")
    gm.sees("Brume veut modifier sa fiche", "#inbox")
    gm.tap("Accepter", "#inbox")
    phone.sees("Brume grise", "#sheets")


def test_a_contract_is_finished_reopened_and_played_again(evening):
    gm, table = evening.gm, evening.gm.page.url
    name = gm.page.locator("#story h3").text_content()
    evening.do("pay")
    gm.sees("Terminer ce contrat", "#story")
    gm.tap("Terminer ce contrat", "#story")
    gm.sees("Aucun contrat en cours", "#story")
    gm.page.goto(table + "notebook")
    gm.tap("Rouvrir ce contrat")
    gm.sees("Le plan change", "dialog")  # the pier plays the heist without its plan
    gm.click(gm.page.locator("dialog .primary"))
    gm.sees(name, "#story")
    gm.tap("Terminer ce contrat", "#story")
    gm.tap("Contrats", "#story")
    gm.page.locator("#shipped li", has_text=name).get_by_role("button", name="Jouer").click()
    gm.sees("a déjà été joué", "dialog")
    gm.tap("Le rejouer du début")
    gm.sees("Payer l'équipe", "#story")


def test_the_gm_fills_in_a_missing_attribute(evening):
    gm, lacking = evening.gm, {"strength": 4, "willpower": 3, "charisma": 2}
    evening.do("add", id="brute", sheet=sheet("guard", name="Brute"))
    leave_gaps(evening, "brute", sheet("guard", name="Brute", attributes=lacking))
    kept = {"task": "keep_template", "actor": "brute"}
    evening.server.client.post(evening.api.replace("api/tables", "t") + "admin", json=kept).raise_for_status()
    gm.tap("Compléter", "#inbox")
    for place in ("#selected", "dialog"):
        gm.fill("AGI", 4, place)
        gm.fill("LOG", 2, place)
        gm.tap("Compléter", place)
        expect(gm.page.locator(place)).not_to_contain_text("Il manque")
        if place == "#selected":
            expect(gm.page.locator("#inbox")).not_to_contain_text("Il manque")
            gm.tap("Ajouter")
