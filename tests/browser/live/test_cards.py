"""What a card shows first, what it folds away, and what moves."""

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP

LATEST = "#log > :first-child"
RECORD = """() => {
  window.moved = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    moved.push([".dice", ".boxes", ".spark"].find((kind) => this.closest(kind)));
    return animate.apply(this, given);
  };
}"""


def moved(screen):
    return [kind for kind in screen.page.evaluate("moved.splice(0)") if kind]


def shoot(evening, **more):
    evening.do("attack", actor="vigiles-1", target="octet", force=True, **{"hold": False, **more})


def test_a_card_leads_with_its_verdict_and_keeps_its_arithmetic_open_through_pushes(evening):
    gm = evening.gm
    shoot(evening, hits=5, against_hits=0)
    gm.sees("Octet encaisse 6 + 5 = 11P", LATEST)
    card = gm.page.locator("#" + gm.page.locator(LATEST).get_attribute("id"))
    pieces = [card.locator(".verdict"), card.get_by_text("2 cases"), card.locator(".side").first]
    tops = [piece.bounding_box()["y"] for piece in pieces]
    assert tops == sorted(tops)
    expect(card.get_by_text("6 + 5")).to_be_hidden()
    gm.tap("Calcul", LATEST)
    # Its author's new emblem draws the card again.
    before = card.locator(".face").get_attribute("class")
    evening.do("set_role", actor="vigiles-1", stance="neutral")
    expect(card.locator(".face")).not_to_have_class(before)
    expect(card.get_by_text("6 + 5")).to_be_visible()


def test_the_quiet_menu_by_keyboard_through_a_push_and_by_a_tap_outside(evening):
    gm, page = evening.gm, evening.gm.page
    shoot(evening, hits=5, against_hits=0)
    gm.sees("11P", LATEST)
    card = page.locator("#" + page.locator(LATEST).get_attribute("id"))
    button, undo = card.get_by_label("Autres actions"), card.get_by_role("button", name="Annuler")
    expect(undo).to_be_hidden()
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(2, 2),
        lambda: gm.click(button),
    ):
        gm.click(button)
        expect(undo).to_be_in_viewport(ratio=1)
        close()
        expect(undo).to_be_hidden()
    button.press("Enter")
    page.keyboard.press("ArrowDown")
    evening.do("set_role", actor="vigiles-1", stance="neutral")
    expect(card.locator(".face-neutral")).to_be_visible()
    expect(undo).to_be_focused()
    page.keyboard.press("Enter")
    expect(card.get_by_role("button", name="Rétablir")).to_be_visible()
    expect(page.locator(":popover-open")).to_have_count(0)


def test_only_what_is_new_moves(evening):
    gm = evening.gm
    gm.page.emulate_media(reduced_motion="no-preference")
    evening.do("roll", dice=3)
    gm.page.add_init_script(f"({RECORD})()")
    gm.page.reload()
    gm.page.wait_for_selector("body[data-connected]")
    assert moved(gm) == []

    shoot(evening, hold=True)
    gm.sees("Octet", "#open")
    assert moved(gm) == [".dice"] * gm.page.locator("#open .dice i").count()
    gm.tap("Appliquer", "#open")
    gm.sees("Octet", LATEST)
    assert ".dice" not in moved(gm)

    evening.do("correct", actor="sauge", stun_damage=1)  # which brings out his monitors
    expect(gm.page.locator("#cast [data-actor=sauge] .on")).to_have_count(1)
    evening.do("correct", actor="sauge", stun_damage=3)
    expect(gm.page.locator("#cast [data-actor=sauge] .on")).to_have_count(3)
    assert moved(gm) == [".boxes"] * 2

    evening.do("start_turns")
    evening.do("give_narration", actor="durite")
    gm.sees("Durite", "#turn [aria-current]")
    assert moved(gm) == [".spark"]

    gm.page.emulate_media(reduced_motion="reduce")
    evening.do("roll", dice=17)
    gm.sees("17 dés", LATEST)
    assert moved(gm) == []


def test_a_run_stays_unfolded_as_it_grows_and_any_of_its_entries_is_undone(evening):
    gm, page = evening.gm, evening.gm.page
    evening.do("say", text="Il pleut")
    for name in ("Sirène", "Bruit"):
        evening.do("counter", name=name)
    gm.sees("Bruit", LATEST)
    siren = page.locator("#log article", has_text="Sirène")
    expect(siren).to_be_hidden()
    gm.tap("1 ligne de plus", LATEST)
    evening.do("counter", name="Chaleur")
    gm.sees("Chaleur", LATEST)
    menu = siren.get_by_label("Autres actions")
    expect(menu).to_have_css("opacity", "0")
    siren.hover()
    expect(menu).to_have_css("opacity", "1")
    gm.choose("Annuler", "#log article:has-text('Sirène')")
    expect(siren.get_by_role("button", name="Rétablir")).to_be_visible()
    assert {"Sirène", "Bruit"} & {counter["name"] for counter in evening.view()["counters"]} == {"Bruit"}


def test_a_finger_opens_a_cards_menu_by_a_tap_on_the_card(evening):
    for text in ("Il pleut", "Il vente", "Il neige"):
        evening.do("say", text=text)
    tablet = evening.screen(LAPTOP | {"has_touch": True}, evening.base + evening.server.host_link)
    page = tablet.page
    page.wait_for_selector("body[data-connected]")
    page.locator("#log").get_by_text("Il pleut").tap()
    expect(page.locator("#log article:has(:popover-open)")).to_contain_text("Il pleut")
    page.locator("#log").get_by_text("Il neige").tap(position={"x": 2, "y": 2})
    expect(page.locator(":popover-open")).to_have_count(0)
