"""The TV: opened from the GM's page or by its code, and always whole on its screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import Screen

HD = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
LONG = "Wolfgang-Amadeus de la Tour du Pin-Chambly, dit le Magnifique"
# What is cut off or off the screen. Only a box that turns its pages may hold more than it shows.
OUT_OF_SIGHT = """() =>
  [...document.querySelectorAll("[data-fit]:not(.paged), #narration li, .speaking, #join")]
  .filter((box) => {
    const { right, bottom } = box.getBoundingClientRect();
    const cut = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    return cut || right > innerWidth || bottom > innerHeight;
  })
  .map((box) => box.id || box.outerHTML.slice(0, 80))"""


def switch_on(evening, **more):
    key = evening.server.client.post(evening.api + "seats", json={"spectator": True}).json()["key"]
    tv = evening.screen(HD, f"{evening.gm.page.url}enter?key={key}", **more)
    tv.page.wait_for_selector("body[data-connected]")
    return tv


def test_one_tap_opens_a_window_that_is_only_a_spectator(evening):
    gm = evening.gm
    evening.do("add", name="Le traître", hidden=True)
    with gm.page.context.expect_page() as opened:
        gm.tap("Télé", "#top")
    tv = Screen(opened.value)
    tv.page.wait_for_selector("body[data-connected] #join svg")
    evening.do("show", title="Pour Sauge", text="Un secret", to=["sauge"])
    evening.do("show", title="Le plan", text="Par les égouts")
    tv.sees("Par les égouts", "#reading")
    assert [word for word in ("traître", "Un secret") if word in tv.page.content()] == []
    gm.page.reload()
    gm.sees("Le traître", "#cast")
    gm.tap("Ranger", "#on-tv")
    tv.sees("Minuit, quai 9", "#reading")

    evening.do("test", actor="rouille", skill="con", hits=3, threshold=2)
    tv.sees("Oui", ".tv-verdict")
    expect(tv.page.locator("#welcome")).to_be_hidden()
    gm.tap("Télé", "#top")
    gm.tap("QR code d'invitation")
    expect(tv.page.locator("#join svg")).to_be_visible()


def test_a_code_connects_another_screen_until_it_is_revoked(evening):
    gm = evening.gm
    gm.tap("Menu", "#top")
    gm.tap("Télé")
    gm.tap("Brancher un autre écran")
    code = gm.page.inner_text("#tv-code")
    tv = evening.screen(HD, "http://" + gm.page.inner_text("#tv-address"))
    for typed, heading in (("12", "Ce code est faux"), (code, "Le quai 9")):
        tv.page.fill("#code", typed)
        tv.page.keyboard.press("Enter")
        tv.sees(heading)
    gm.sees("allumé", "dialog")
    expect(gm.page.locator("#tv-code")).to_be_hidden()

    tv.page.context.set_offline(True)
    expect(tv.page.locator("#offline")).to_be_visible()
    evening.do("next_scene", name="Les égouts")
    tv.page.context.set_offline(False)
    tv.sees("Les égouts", "h1")

    gm.tap("Révoquer")
    tv.sees("Le MJ a révoqué cet écran")
    assert Axe().run(tv.page).response["violations"] == []


@pytest.mark.parametrize(("theme", "locale"), [("dark", "fr-FR"), ("light", "en-GB")])
def test_a_crowded_table_fits_and_axe_finds_nothing(evening, theme, locale):
    tv = switch_on(evening, locale=locale)
    tv.page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    assert Axe().run(tv.page).response["violations"] == []
    evening.do("next_scene", name=LONG, text="La pluie tombe sur les conteneurs. " * 200)
    evening.do("add", id="mob", template="ganger", name=LONG, count=13)
    for value in range(5):
        evening.do("counter", name=f"{value} {LONG}", maximum=8, add=value)
    evening.do("damage", target="rouille", amount="16P")
    evening.do("start_round")
    evening.do("attack", actor="mob-1", target="rouille", hold=True, force=True)
    tv.page.wait_for_selector("#reading.paged + #rolled .awaited")
    assert tv.page.evaluate(OUT_OF_SIGHT) == []
    assert Axe().run(tv.page).response["violations"] == []

    tv.page.clock.install()
    tv.page.reload()
    tv.page.wait_for_selector("#reading.paged")
    tv.page.clock.fast_forward(60_000)
    tv.page.wait_for_function("() => document.querySelector('#reading').scrollLeft > 0")

    evening.do("start_turns")
    expect(tv.page.locator("#reading")).to_be_hidden()
    for width, height in ((1280, 720), (1024, 768), (3840, 2160)):
        tv.page.set_viewport_size({"width": width, "height": height})
        tv.page.wait_for_function(f"() => ({OUT_OF_SIGHT})().length === 0")
        assert (tv.page.locator(".member").count(), tv.page.locator(".rail.paged").count()) == (20, 0)


def test_no_ordinary_name_is_cut(evening):
    """Even less than a pixel too much ends a name in an ellipsis."""
    cut = """() =>
    [...document.querySelectorAll(".who > span, .plan-token > small")].filter((name) => {
      const text = new Range();
      text.selectNodeContents(name);
      return text.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.05;
    }).map((name) => name.textContent)"""
    tv = switch_on(evening)
    evening.do("remove", actor=["rouille", "sauge"])
    evening.do("add", name="Capitaine Vandenberghe", stance="neutral")
    evening.do("start_round")
    for name in ("Asterisk", "Hammerhead", "Mademoiselle Wu", "Marguerite Delacroix", "Maximilienne"):
        evening.do("add", name=name, template="ganger", player=True)
        tv.sees(name, "#team")
        for width in (3840, 1920, 1280):
            tv.page.set_viewport_size({"width": width, "height": width * 9 // 16})
            tv.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            assert (tv.page.evaluate(cut), tv.page.evaluate(OUT_OF_SIGHT)) == ([], [])
    evening.do("place", id="hall", name="Le hall")
    tv.sees("Marguerite Delacroix", ".plan-tray")
    assert tv.page.evaluate(cut) == []
