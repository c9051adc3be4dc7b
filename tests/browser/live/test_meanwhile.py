"""A page says only what its user said, and follows what another screen does meanwhile."""

import time

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, LISTEN, handling_reply, words

LATEST = "#log > :first-child"


def test_an_open_panel_follows_the_table(evening):
    phone = evening.seat("Rouille")
    evening.do("set_difficulty", difficulty_dice=4)
    phone.tap("Intimidation")
    phone.sees("contre 4 dés", "dialog")
    phone.tap("Vrais dés")
    phone.page.fill("#hits", "3")
    evening.do("set_difficulty", difficulty_dice=12)
    phone.sees("contre 12 dés", "dialog")
    phone.tap("Lancer", "dialog footer")
    phone.sees("vrais dés", "#feed")
    phone.sees("Difficulté · 12 dés", "#feed")


def test_a_target_who_falls_is_not_replaced_behind_ones_back(evening):
    phone = evening.seat("Rouille")
    phone.tap("Pistolet lourd")
    phone.tap("Vigile 2")
    phone.sees("→ Vigile 2", "dialog h2")
    evening.do("correct", actor="vigiles-2", status="dead")
    phone.sees("Choisissez une cible", "dialog")
    expect(phone.page.locator("#roll")).to_have_count(0)
    phone.tap("Vigile 3")
    phone.sees("→ Vigile 3", "dialog h2")


def test_a_friend_does_not_resist_and_bare_hands_are_not_a_pistol(evening):
    phone = evening.seat("Sauge")
    evening.do("start_turns", order=["sauge", "rouille"])
    phone.roll("Peau de pierre", "Rouille", hits=1)
    phone.sees("Peau de pierre agit sur Rouille", "#feed")
    phone.sees("1 action", "#turn")
    evening.gm.select("Rouille")
    evening.gm.tap("Mains nues", "#selected")
    evening.gm.sees("Rouille : Mains nues", "dialog h2")


def test_forms_keep_what_others_changed(evening):
    gm = evening.gm
    evening.do("host", id="capitainerie", marks=3, held={"octet": 1})
    gm.tap("Serveur de la capitainerie", "#chips")
    gm.fill("Nom", "Le port")
    evening.do("host", id="capitainerie", held={"octet": 2})
    expect(gm.page.locator("#marks-octet")).to_have_value("2")
    gm.tap("Enregistrer")
    gm.sees("Le port", "#chips")
    expect(gm.page.locator("#chips .pips")).to_have_attribute("aria-label", "2/3")

    gm.tap("Alarme", "#chips")
    gm.fill("Valeur", 2)
    evening.do("counter", id="alarme", add=1)
    gm.sees("1/4", "#chips")
    gm.tap("Enregistrer")
    gm.sees("3/4", "#chips")

    pool = gm.page.locator("#gm-anarchy")
    pool.focus()
    evening.do("spend", actor="rouille", effect="rush")
    expect(pool).to_have_value("2")
    pool.press("ArrowUp")
    pool.press("ArrowUp")
    gm.sees("Anarchy du MJ : 4", LATEST)
    pool.fill("1")
    pool.press("Enter")
    gm.sees("Anarchy du MJ : 1", LATEST)
    gm.tap("Annuler", "#top")
    expect(pool).to_have_value("4")


def test_a_crew_is_seated_at_once_and_an_untouched_form_gives_nothing_away(evening):
    gm = evening.gm
    evening.do("add", id="car", template="van", name="Berline")
    evening.do("control", vehicle="car", mode="manual", actor="vigiles-1")
    gm.select("Berline")
    gm.tap("Équipage", "#selected")
    gm.tap("Vigile 2", "dialog fieldset:last-of-type")
    gm.tap("Enregistrer")
    gm.sees("Vigile 2 embarque", LATEST)
    expect(gm.page.locator("#unit-car")).to_have_class(words("foe"))
    phone = evening.seat("Rouille")
    evening.do("board", actor="rouille", vehicle="fourgon")
    phone.tap("Prendre les commandes")
    gm.sees("Rouille pilote", LATEST)


def test_secret_stays_ticked_and_enter_does_nothing_by_itself(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    gm.page.hover(".say")
    gm.tap("Secret", ".say")
    for line in ("Premier secret", "Second secret"):
        gm.page.fill(".say [name=text]", line)
        gm.page.keyboard.press("Enter")
        gm.sees(line, LATEST)
    last = evening.view()["log"][0]
    gm.tap("Ajouter", "#top")
    gm.fill("Nom", "Johnson")
    gm.page.keyboard.press("Enter")
    gm.page.keyboard.press("Escape")
    gm.tap("Chercher")
    gm.page.keyboard.type("repos")
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator(":focus")).to_have_text("Une nuit de repos")
    assert evening.view()["log"][0] == last
    gm.page.keyboard.press("Enter")
    phone.sees("Une nuit de repos", "#feed")
    assert "secret" not in phone.page.inner_html("#log")


def test_the_top_bar_the_reference_and_the_forecast_do_not_go_stale(evening):
    gm = evening.gm
    evening.do("set_difficulty", difficulty_dice=8)
    rules = gm.page.context.new_page()
    rules.goto(gm.page.url + "rules")
    rules.fill("[data-filter]", "mourant")
    evening.do("set_options", options={"thresholds": True})
    expect(gm.page.locator("#standing option:checked")).to_have_text(words("(3)"))
    rules.evaluate("location.hash = 'test.threshold'")
    expect(rules.locator("[id='test.threshold'] .badge.on")).to_be_visible()
    gm.tap("Menu")
    gm.tap("Prévision")
    held = []  # the question changes while the page is asking how far the forecast has got
    gm.page.evaluate("delete AbortSignal.timeout")  # however long that takes
    gm.page.route(
        gm.page.url + "forecast",
        lambda route: held.append(route) if route.request.method == "GET" else route.continue_(),
    )
    with gm.page.expect_request(lambda sent: sent.method == "GET" and sent.url == gm.page.url + "forecast"):
        gm.tap("Prévoir")
    expect(gm.page.locator("#forecast > *").first).to_be_visible()
    gm.tap("Vigile 1")
    with handling_reply(gm.page, "/forecast"):
        held[0].continue_()
    expect(gm.page.locator("#forecast")).to_be_empty()


def double_tap(page, control):
    """The taps are 0.1 s apart by their own clock. The page hears of the second long after its reply."""
    # A tap elsewhere, on nothing, ends any earlier one.
    page.evaluate("document.body.dispatchEvent(new MouseEvent('click', { detail: 1, clientX: -99 }))")
    control.hover()
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session, start = page.context.new_cdp_session(page), time.time()

    def tap(at):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": at}
            session.send("Input.dispatchMouseEvent", event | spot)

    with handling_reply(page, "/commands"):
        tap(start)
    page.evaluate("() => { const later = performance.now() + 60_000; performance.now = () => later; }")
    page.evaluate(LISTEN)
    tap(start + 0.1)
    assert page.evaluate("tapIgnored")
    page.evaluate("delete performance.now")


def test_a_second_tap_repeats_a_stepper_and_nothing_else(evening):
    gm, phone = evening.gm, evening.seat("Rouille")
    evening.do("counter", id="alarme", maximum=9)
    gm.sees("0/9", "#chips")
    gm.page.get_by_label("Alarme +1").click(click_count=5)
    gm.sees("5/9", "#chips")

    phone.tap("Athlétisme")
    double_tap(phone.page, phone.page.locator("#roll"))
    gm.sees("Athlétisme", "#feed")
    expect(phone.page.locator("main")).to_have_attribute("data-tab", "sheet")

    evening.do("start_turns", order=["rouille", "sauge", "octet"])
    double_tap(gm.page, gm.page.get_by_role("button", name="Suivant", exact=True))
    gm.sees("Sauge", "#turn .now")
    assert evening.view()["turn"]["current"] == "sauge"


def test_two_tabs_pass_one_turn(evening):
    other = evening.screen(LAPTOP, evening.base + evening.server.host_link)
    other.page.route_web_socket("**/live", lambda socket: None)
    other.page.route("**/poll", lambda request: request.abort())
    other.page.goto(evening.gm.page.url)
    evening.gm.choose("Un tour passe", "#turn")
    evening.gm.sees("Un tour passe", LATEST)
    other.choose("Un tour passe", "#turn")
    other.sees("Rien n'a été fait deux fois", "#toast")
    assert [entry["text"] for entry in evening.view()["log"]].count("Un tour passe") == 1


def typing_notes_on_a_guard(evening):
    gm = evening.gm
    evening.do("start_turns", order=["rouille", "sauge", "octet"])
    gm.sees("Rouille", "#selected h2")
    evening.do("add", id="flic", template="police", name="Flic")
    gm.select("Flic")
    gm.tap("Nom, alias", "#selected")
    gm.page.locator("#selected textarea").first.focus()
    gm.page.keyboard.type("il veut ")
    return gm


def test_the_sheet_being_written_on_stays_when_the_narration_passes(evening):
    gm = typing_notes_on_a_guard(evening)
    evening.do("end_narration", actor="rouille")
    expect(gm.page.locator("#turn-bar")).to_have_attribute("data-current", "sauge")
    gm.page.keyboard.type("un nom")
    expect(gm.page.locator("#selected textarea").first).to_have_value("il veut un nom")
    gm.tap("Suivant", "#turn")
    gm.sees("Octet", "#selected h2")


def test_words_whose_field_has_gone_are_not_shortcuts(evening):
    evening.gm.page.clock.set_fixed_time(1000)
    gm = typing_notes_on_a_guard(evening)
    evening.do("remove", actor="flic")
    expect(gm.page.locator("#selected textarea")).to_have_count(0)
    sent = []
    gm.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    gm.page.keyboard.type("un nom")
    gm.page.clock.set_fixed_time(1010)
    gm.page.keyboard.press("n")
    gm.sees("Sauge", "#selected h2")
    assert (len([body for body in sent if "notes" not in body]), gm.page.locator("dialog[open]").count()) == (
        1,
        0,
    )


def test_who_stays_follows_a_new_name_and_keeps_its_ticks(evening):
    gm, guard = evening.gm, "#scene-panel form label.pick:has(:checked)"
    evening.do("add", id="flic", template="police", name="Flic")
    gm.tap("Qui reste", "#scene-panel")
    gm.sees("Flic", "#scene-panel form:has(details)")
    gm.tap("Flic", "#scene-panel form")
    evening.do("set_role", actor="flic", alias="Ombre grise")
    gm.sees("Ombre grise", guard)


def test_the_drawer_can_still_be_folded_under_an_entry_of_one_line(evening):
    phone = evening.seat("Rouille")
    phone.roll("Intimidation")
    for action in evening.view()["actions"]:  # some dice leave it open, under a tall card
        evening.do("apply", action=action["id"])
    evening.do("correct", actor="rouille", stun_damage=3)
    phone.sees("correction", LATEST)
    expect(phone.page.locator("#open > *")).to_have_count(0)
    arrow, tabs = (phone.page.locator(one).bounding_box() for one in ("#peek[aria-expanded=true]", "#tabs"))
    assert arrow["y"] + arrow["height"] <= tabs["y"]
