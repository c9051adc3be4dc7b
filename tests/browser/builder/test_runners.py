"""A ready-made runner, and a player on paper."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_a_ready_made_runner_is_seated_within_six_taps(evening):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    page = phone.page
    phone.click(page.locator("a[href=runners]"))
    phone.taps += 1
    phone.tap("Monte-en-l'air")
    page.locator("[name=name]:visible").tap()
    phone.taps += 1
    page.keyboard.type("<b>Givre</b>")
    phone.fits()
    phone.tap("Jouer ce runner")
    gm.sees("<b>Givre</b>", "#inbox")
    gm.tap("Accepter", "#inbox")
    page.wait_for_selector("body[data-connected]")
    assert phone.taps == 4
    phone.sees("Personne ne verrouille le ciel.", "#sheets")
    # Furtivité 5, Agilité 6, and 1 from the tendons.
    expect(page.locator("#sheets .offer", has_text="Furtivité").locator("b").first).to_have_text("12")


def test_the_gm_adds_a_runner_and_a_paper_player(evening):
    gm, table = evening.gm, evening.gm.page.url
    gm.page.goto(table + "runners")
    gm.tap("Decker")
    gm.fill("Nom", "Virgule")
    gm.page.reload()
    gm.tap("Decker")
    gm.tap("Ajouter comme PNJ")
    gm.sees("Virgule", "#cast")

    gm.tap("Ajouter")
    gm.click(gm.page.locator("[data-dialog^='dialog/paper']"))
    gm.sees("Fiche sur papier", "#modal-title")
    gm.fill("Nom", "Crayon")
    gm.fill("Cases physiques", "12")
    gm.fill("Cases étourdissantes", "9")
    gm.tap("Ajouter comme PJ")
    gm.sees("Crayon", "#selected h2")
    for monitor, boxes in (("physical", 12), ("stun", 9)):
        expect(gm.page.locator(f"#selected .boxes.{monitor}").first.locator("i")).to_have_count(boxes)
    added = list(evening.view()["actors"].values())[-2:]
    assert [(one["name"], one["player"]) for one in added] == [("Virgule", False), ("Crayon", True)]
