from playwright.sync_api import expect

from tests.browser.screens import Evening
from tests.hosting import Server

LATEST = "#log > :first-child"


def settle(screen, title):
    """Apply the last roll, if a Chance point keeps it waiting."""
    screen.sees(title, "#feed")
    if screen.page.locator("#open .card").count():
        screen.tap("Appliquer", "#open")


def test_a_firefight_an_undo_and_a_restart(browser, tmp_path):
    with Server(tmp_path / "data", "--pier") as server, Evening(browser, server) as evening:
        gm = evening.gm
        gm.page.wait_for_selector("body[data-connected]")
        rouille, octet = evening.seat("Rouille"), evening.seat("Octet")
        everyone = (gm, rouille, octet)
        assert not rouille.page.evaluate("isSecureContext")

        octet.taps = 0
        octet.tap("Furtivité")
        octet.sees("7 dés", "#pool")
        octet.sees("Succès en moyenne 2,3", "dialog")  # 7 / 3
        octet.tap("Lancer")
        assert octet.taps == 2
        settle(octet, "Octet : Furtivité")
        for screen in everyone:
            screen.sees("Furtivité 3 Agilité +4", LATEST)
            expect(screen.page.locator(f"{LATEST} .dice i")).to_have_count(7)

        evening.do("correct", actor="vigiles-2", status="knocked_out")
        rouille.taps = 0
        rouille.roll("Pistolet lourd", "Vigile 2")
        settle(rouille, "Pistolet lourd → Vigile 2")
        assert rouille.taps <= 4
        for screen in everyone:
            screen.sees("Pistolet lourd → Vigile 2", LATEST)

        gm.select("Vigile 1")
        gm.roll("Pistolet lourd", "Octet", within="#selected", hits=5, against_hits=0)
        octet.sees("Relancer", "#open")
        gm.tap("Appliquer", "#open")
        for screen in everyone:
            screen.sees("Octet encaisse 6 + 5 = 11P", LATEST)
        expect(octet.page.locator("#sheets .boxes.physical .on")).to_have_count(2)
        gm.choose("Annuler", LATEST)
        expect(octet.page.locator("#sheets .boxes.physical .on")).to_have_count(0)
        assert "sécurité" not in rouille.page.content()

        before = evening.view()
        server.kill()
        expect(rouille.page.locator("#offline")).to_be_visible()
        with Server(tmp_path / "data", port=server.port):
            assert evening.view() == before
            for screen in everyone:
                expect(screen.page.locator("#offline")).to_be_hidden()
            rouille.fold_result()
            rouille.tap("Restez derrière moi")
            gm.tap("+1 Anarchy", LATEST)
            octet.sees("+1 Anarchy", LATEST)

        with Server(tmp_path / "data") as moved, Evening(browser, moved, "nextweek.test") as later:
            later.gm.tap("Nuit blanche aux docks")
            rouille.page.goto(later.invite())
            rouille.taps = later.gm.taps = 0
            later.seat("Rouille", rouille)
            assert (rouille.taps, later.gm.taps) == (1, 1)
            rouille.sees("4", "#sheets .purse.anarchy")


def test_a_half_filled_panel_keeps_its_values_and_focus(evening):
    phone = evening.seat("Rouille")
    phone.tap("Pistolet lourd")
    for switch in ("Vigile 3", "Intermédiaire", "Chance", "Vrais dés"):
        phone.tap(switch)
    phone.page.fill("#hits", "4")
    phone.sees("10 dés", "#pool")
    evening.do("test", actor="octet", skill="hacking")
    evening.do("damage", target="rouille", amount="3E", ignore_armor=True)
    phone.sees("Rouille subit 3E", LATEST)
    expect(phone.page.locator("#hits")).to_be_focused()
    expect(phone.page.locator("#hits")).to_have_value("4")
    expect(phone.page.locator("#edge-before")).to_be_checked()
    phone.tap("Chance")
    phone.sees("9 dés", "#pool")
    phone.tap("Lancer")
    phone.sees("Pistolet lourd → Vigile 3", "#feed")
    assert evening.view()["actors"]["rouille"]["edge_left"] == 3


def test_a_phone_that_was_offline_catches_up(evening):
    phone = evening.seat("Sauge")
    phone.page.context.set_offline(True)
    expect(phone.page.locator("#offline")).to_be_visible()
    evening.do("damage", target="sauge", amount="10P")
    phone.page.context.set_offline(False)
    expect(phone.page.locator("#sheets .boxes.physical .on")).to_have_count(4)
    expect(phone.page.locator("#offline")).to_be_hidden()


def test_eight_gangers_attack_in_twelve_taps_and_twenty_actors_fit(evening):
    gm = evening.gm
    gm.tap("Ajouter")
    gm.fill("Combien", 8)
    gm.tap("Ganger")
    evening.do("add", template="trooper")
    evening.do("start_turns")
    gm.sees("Tour 1", "#turn")
    expect(gm.page.locator("#cast .tile")).to_have_count(20)
    assert gm.page.evaluate(
        "cast.getBoundingClientRect().bottom <= innerHeight && document.body.scrollHeight <= innerHeight"
    )
    gm.taps = 0
    gm.tap("Ganger ×8", "#turn")
    gm.tap("Attaquer", ".unit.now.group")
    with gm.page.expect_response("**/dialog/volley*"):
        gm.tap("Durite", "#volley li:first-child")
    gm.tap("Tout lancer")
    settle(gm, "Pistolet léger → Durite")
    expect(gm.page.locator(f"{LATEST} h3")).to_have_count(8)
    gm.sees("Ganger 1 : Pistolet léger → Durite", LATEST)
    assert gm.taps <= 12


def test_an_attack_by_keyboard_alone(evening):
    gm = evening.gm
    gm.page.wait_for_selector("body[data-connected]")
    gm.page.keyboard.press("/")
    expect(gm.page.locator("[data-filter]")).to_be_focused()
    gm.page.keyboard.type("rouille pistolet lourd\n")
    expect(gm.page.locator("#roll")).to_be_focused()
    second = f"choice-target-{evening.id('vigiles-2')}"
    for _ in range(30):
        if gm.page.evaluate("document.activeElement.id") != second:
            gm.page.keyboard.press("Shift+Tab")
    gm.page.keyboard.press("Space")
    gm.sees("Vigile 2", "#modal-title")
    gm.page.keyboard.press("Enter")
    gm.sees("Pistolet lourd → Vigile 2", "#feed")


def test_refusals_offer_a_way_on(evening):
    gm, phone = evening.gm, evening.seat("Octet")
    phone.tap("Hacker")
    phone.tap("Lancer")
    phone.sees("Il faut d'abord se connecter", "#toast")
    expect(phone.page.locator("#toast-rule")).to_have_attribute("href", "rules#matrix.hack")
    phone.tap("Demander au MJ", "#toast")
    gm.tap("Accepter", "#inbox")
    phone.sees("Octet pirate", "#feed")
    gm.select("Rouille")
    gm.tap("Anarchy", "#selected")
    gm.tap("Riposte")
    gm.tap("Le faire quand même", "#toast")
    gm.sees("passe outre", LATEST)
