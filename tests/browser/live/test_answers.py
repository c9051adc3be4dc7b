"""What needs an answer is in sight, and takes few taps."""

from playwright.sync_api import expect

LATEST = "#log > :first-child"


def test_a_social_roll_is_opposed_in_one_tap_and_can_be_rerolled(evening):
    gm, phone = evening.gm, evening.seat("Sauge")
    evening.do("add", id="johnson", adversary="expert", name="Johnson")
    phone.tap("Négociation")
    phone.sees("Succès en moyenne 3", "dialog")
    expect(phone.page.locator("#chance")).to_have_count(0)
    phone.page.keyboard.press("Escape")
    phone.roll("Négociation", hits=1)
    expect(phone.page.locator(f"{LATEST} .verdict")).to_have_text("1 succès")
    gm.tap("Johnson", LATEST)
    gm.sees("Johnson · 12 dés", "#feed")
    expect(phone.page.locator("#feed .tally")).to_have_count(0)

    phone.fold_result()
    phone.roll("Négociation", hits=1)
    gm.tap("Opposer", LATEST)
    gm.fill("Cible", "Johnson")
    gm.fill("Succès adverses", 5)
    gm.tap("Lancer")
    phone.sees("raté de 4", "#open")
    phone.page.fill("#open [name=hits]", "6")
    phone.tap("Relancer", "#open")
    expect(phone.page.locator(f"{LATEST} .verdict strong")).to_have_text("Oui")

    phone.fold_result()
    phone.tap("Négociation", "#own")
    phone.tap("Johnson")
    phone.sees("contre 12 dés", "dialog")


def test_a_called_test_is_rolled_for_all_and_summed_up(evening):
    gm = evening.gm
    evening.do("correct", actor="octet", status="dying")
    gm.sees("Mourant", "#unit-octet")
    gm.tap("Test", "#top")
    gm.fill("Difficulté", "Moyenne")
    gm.tap("Demander")
    expect(gm.page.locator("#inbox .row button")).to_have_text(["Rouille", "Sauge", "Durite", "Sillage"])
    gm.tap("Sauge", "#inbox")
    gm.tap("Triviale")
    gm.sees("contre 4 dés", "dialog")
    gm.page.keyboard.press("Escape")
    gm.tap("Tout lancer", "#inbox")
    gm.sees("Bilan : Perception", LATEST)


def test_a_volley_with_real_dice_and_a_chosen_riposte(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    evening.do("start_turns", order=["vigiles", "rouille"])
    evening.do("attack", actor="vigiles-3", target="octet", hits=0)
    gm.tap("Attaquer", f"#unit-{evening.id('vigiles')}")
    gm.sees("a déjà agi", "dialog li:last-child")
    with gm.page.expect_response("**/dialog/volley*"):
        gm.tap("Rouille", "dialog li:nth-child(2)")
    gm.tap("Vrais dés")
    first, second = evening.id("vigiles-1"), evening.id("vigiles-2")
    for field, hits in {f"hits-{first}": 3, f"against_hits-{first}": 0, f"hits-{second}": 0}.items():
        with gm.page.expect_response("**/dialog/volley*"):
            gm.page.fill(f"#{field}", str(hits))
    gm.tap("Tout lancer")
    phone.sees("Vigile 1", "#open > :first-child")
    phone.tap("Laisser faire", "#open")
    gm.tap("Suivant")
    expect(phone.page.locator("#open > *")).to_have_count(0)
    phone.sees("Rouille encaisse", LATEST)

    phone.fold_result()
    phone.tap("Anarchy", "#own")
    phone.fill("Cible", "Vigile 1", "#spend-counterattack")
    phone.tap("Riposte", "#spend-counterattack")
    phone.sees("riposte contre Vigile 1", "#inbox")
    phone.roll("Lancer", "Croc de docker", within="#inbox", hits=9)
    gm.sees("Rouille : Croc de docker → Vigile 1", LATEST)


def test_the_panel_starts_from_the_last_host_and_specialisation(evening):
    gm = evening.gm
    evening.do("host", id="banque", name="Banque", difficulty_dice=6)
    evening.do("connect", actor="octet", mode="ar")
    gm.select("Octet")
    gm.roll("Hacker", "Banque", within="#selected", hits=9)
    gm.tap("Hacker", "#selected")
    gm.sees("Banque", "dialog h2")
    evening.do("host", id="banque", remove=True)
    gm.sees("Hacking", "dialog h2")
    gm.page.keyboard.press("Escape")
    gm.select("Rouille")
    gm.roll("Pistolet lourd", "Pistolets +2", within="#selected", hits=9)
    gm.tap("Pistolet lourd", "#selected")
    expect(gm.page.locator("[name=specialized]")).to_be_checked()


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height"))
    )


def test_requests_statuses_and_messages_stay_in_sight(evening):
    gm, page = evening.gm, evening.gm.page
    page.set_viewport_size({"width": 1280, "height": 720})
    evening.do("call_test", test="lift", actor="rouille")
    evening.do("correct", actor="vigiles-1", status="knocked_out")
    gm.select("Sauge")
    gm.tap("Corrections du MJ", "#selected")
    assert page.evaluate("selected.scrollTop") > 0
    expect(page.locator("#inbox .notice")).to_be_in_viewport(ratio=1)
    gm.select("Rouille")
    expect(page.locator("#selected h2")).to_be_in_viewport()
    expect(page.locator(".members .badge.alarm")).to_be_in_viewport(ratio=1)
    assert not overlap(page.locator(".members .badge.alarm"), page.locator(".members .down .out"))

    evening.do("start_turns", order=["sauge", "rouille"])
    gm.sees("Sauge", "#selected h2")
    gm.select("Rouille")
    gm.tap("Pistolet lourd", "#selected")
    gm.tap("Lancer", "dialog footer")
    expect(page.locator("#toast")).to_be_visible()
    assert not any(
        overlap(page.locator("#toast"), page.locator(control)) for control in ("[data-close]", "#roll")
    )
    evening.do("end_narration")
    expect(page.locator("#toast")).to_be_hidden()
