"""A drone, from the builder to its owner's phone."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_a_typed_drone_is_asked_about_and_comes_with_the_ready_made_ones(evening):
    gm, phone = evening.gm, evening.screen(PHONE, evening.invite())
    page = phone.page
    page.goto(page.url + "runners")
    phone.tap("Rigger")
    phone.tap("Ajuster")
    phone.tap("Atouts", "#parts")
    page.fill("#typed-amps", "Drone Libellule : Furtivité +3")
    page.locator("#adder-amps .pick", has_text="Drone espion").click()
    phone.sees("Blindage 3", "#adder-amps .understood")
    phone.fits()
    page.locator("#take-amps").click()
    row = page.locator(".item:has([name='amps.4.line'])")
    row.locator(".pick", has_text="Drone de combat").click()
    expect(row.locator(".understood")).to_contain_text("Blindage 9")
    row.locator("summary").click()
    page.fill('[name="amps.4.vehicle.plating"]', "4")
    expect(row.locator("fieldset")).to_have_count(0)
    phone.tap("Envoyer au MJ")
    gm.tap("Accepter", "#inbox")
    for name in ("Contrôleur", "Drone Libellule", "Minibus réformé"):
        phone.sees(name, "#sheets")
