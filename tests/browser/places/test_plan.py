"""The plan on a phone, on the TV and in the GM's dialog."""

import re
from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tv.test_tv_screen import OUT_OF_SIGHT, switch_on
from tests.pictures import plain

BOXES = "all => all.map((one) => one.getBoundingClientRect().toJSON())"
NOTE_WALKS = """() => {
  window.walks = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    if (this.dataset.token) window.walks.push([this.dataset.token, given[0][0].transform]);
    return animate.apply(this, given);
  };
}"""


def clear(evening):
    for place in evening.view()["places"]:
        evening.do("place", id=place["id"], remove=True)
    if evening.view()["plan"]:
        evening.do("set_plan", picture="")


@pytest.fixture
def street(evening):
    clear(evening)
    evening.do("add_places", names="Rue - Hall - Labo")
    evening.do("place", name="Cave", next_to=["Labo"], hidden=True)
    evening.do("set_role", actor=["rouille", "sauge"], place="Rue")
    return evening


def spot(screen, name):
    return screen.page.locator(f".plan-place[aria-label^='{name}']")


def face(screen, name, place=None):
    return (spot(screen, place) if place else screen.page).locator(f".plan-token[aria-label^='{name}']")


def offered(screen):
    return screen.page.locator(".plan-place:has(.plan-target:visible) .plan-name")


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(screen, what, to):
    screen.page.mouse.move(*middle(what))
    screen.page.mouse.down()
    screen.page.mouse.move(*to, steps=4)
    screen.page.mouse.up()


def scene_tab(evening):
    phone = evening.seat("Rouille")
    phone.tap("Scène", "#tabs")
    expect(face(phone, "Rouille")).to_be_visible()
    return phone


def places_dialog(evening):
    evening.gm.click(evening.gm.page.locator("[data-dialog^='dialog/places']:visible").first)
    expect(face(evening.gm, "Rouille")).to_have_attribute("aria-pressed", "false")
    return evening.gm


def accessible(screen):
    assert [fault["id"] for fault in Axe().run(screen.page).response["violations"]] == []
    screen.fits()


def test_a_scene_with_no_places_shows_and_fetches_nothing_until_it_has_some(evening):
    clear(evening)
    screens = phone, _ = evening.seat("Rouille"), switch_on(evening)
    for screen in screens:
        fetched = screen.page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
        assert [url for url in fetched if "/places/" in url] == []
        expect(screen.page.locator(".plan:visible, .whereabouts")).to_have_count(0)
    phone.tap("Scène", "#tabs")
    evening.do("face_off", band="long")
    for screen in screens:
        expect(screen.page.locator(".plan-place:visible")).to_have_count(3)
    evening.do("undo")
    for screen in screens:
        expect(screen.page.locator(".plan:visible, .whereabouts")).to_have_count(0)


def test_a_phone_moves_in_two_taps_and_only_where_it_may(street):
    phone = scene_tab(street)
    assert "Cave" not in phone.page.content()
    expect(phone.page.locator("button.plan-token")).to_have_count(1)
    face(phone, "Rouille").tap()
    expect(offered(phone)).to_have_text(["Hall", "Labo"])
    accessible(phone)
    street.do("start_turns", order=["rouille", "sauge"])
    street.do("take_cover", actor="sauge")
    expect(face(phone, "Sauge · À couvert")).to_be_visible()
    expect(face(phone, "Rouille")).to_have_attribute("aria-pressed", "true")
    expect(offered(phone)).to_have_text(["Hall"])
    spot(phone, "Hall").tap()
    expect(face(phone, "Rouille", "Hall")).to_have_attribute("aria-pressed", "false")
    street.do("move", actor="rouille", to="Labo")
    phone.sees("Aucun déplacement possible", ".plan")
    expect(phone.page.locator("button.plan-token")).to_have_count(0)


def test_the_sheet_says_where_takes_cover_in_one_tap_and_moves_in_two(street):
    phone = street.seat("Rouille")
    phone.sees("Rue", "#where")
    for covered in ("true", "false"):
        phone.tap("À couvert", "#where")
        expect(phone.page.locator("#where > * > :last-child")).to_have_attribute("aria-pressed", covered)
        assert street.view()["actors"]["rouille"]["covered"] is (covered == "true")
    phone.tap("Bouger", "#where")
    spot(phone, "Labo").tap()
    phone.sees("Labo", "#where")


def test_a_player_moves_with_a_thumb_or_with_keys(street):
    phone = scene_tab(street)
    touch = phone.page.context.new_cdp_session(phone.page)
    (x, y), (to_x, to_y) = middle(face(phone, "Rouille")), middle(spot(phone, "Hall"))
    for kind, at in (("Start", (x, y)), ("Move", (x + 30, y)), ("Move", (to_x, to_y)), ("End", None)):
        points = [{"x": at[0], "y": at[1]}] if at else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(face(phone, "Rouille", "Hall")).to_have_attribute("aria-pressed", "false")
    face(phone, "Rouille").focus()
    for key in ("Enter", "ArrowLeft", "Escape"):
        phone.page.keyboard.press(key)
    expect(offered(phone)).to_have_count(0)
    for key in ("Enter", "ArrowRight", "Enter"):
        phone.page.keyboard.press(key)
    expect(face(phone, "Rouille", "Labo")).to_be_focused()


def test_the_gm_puts_a_face_a_group_or_the_team_anywhere(street):
    street.do("add", name="Rat", template="ganger", count=3)
    gm = places_dialog(street)
    drag(gm, face(gm, "Rouille"), middle(spot(gm, "Labo")))
    expect(face(gm, "Rouille", "Labo")).to_be_visible()
    gm.tap("Rat ×3", ".plan")
    street.do("place", name="Toit")
    expect(offered(gm)).to_have_count(5)
    accessible(gm)
    gm.click(spot(gm, "Toit").locator(".plan-target"))
    expect(face(gm, "Rat", "Toit")).to_have_count(3)
    gm.tap("L'équipe", ".plan")
    gm.click(spot(gm, "Hall").locator(".plan-target"))
    expect(face(gm, "Sauge", "Hall")).to_be_visible()
    expect(face(gm, "Rouille", "Hall")).to_be_visible()
    gm.click(face(gm, "Sauge"))
    gm.page.keyboard.press("Escape")
    expect(offered(gm)).to_have_count(0)
    drag(gm, face(gm, "Sauge"), middle(gm.page.locator(".plan-tray .plan-name")))
    expect(gm.page.locator(".plan-tray")).to_contain_text("Sauge")
    assert street.view()["actors"]["sauge"]["place"] is None


def test_the_gm_is_asked_before_hiding_a_players_character(street):
    street.do("add", name="Rat", template="ganger", place="Hall")
    gm = places_dialog(street)
    gm.page.evaluate("() => { window.asked = []; window.confirm = (text) => asked.push(text) > 1; }")
    for name, place, questions in (("Rat", "Cave", 0), ("Rouille", "Rue", 1), ("Rouille", "Cave", 2)):
        drag(gm, face(gm, name), middle(spot(gm, "Cave").locator(".plan-name")))
        expect(face(gm, name, place)).to_be_visible()
        assert gm.page.evaluate("asked.length") == questions
    assert "Cave" in gm.page.evaluate("asked[0]")


def test_the_gm_chooses_a_picture_and_pins_places_on_it(street):
    phone, gm = scene_tab(street), places_dialog(street)
    gm.tap("que tout le monde verra")
    gm.page.evaluate("import('/static/pictures/picture_field.js').then(() => {})")
    file = {"name": "plan.png", "mimeType": "image/png", "buffer": plain(size=(900, 600))}
    gm.page.locator("#plan-choice .frame input").set_input_files(file)

    def on_picture(screen, x, y):
        screen.page.locator(".plan-picture").scroll_into_view_if_needed()
        box = screen.page.locator(".plan-picture").bounding_box()
        return box["x"] + box["width"] * x, box["y"] + box["height"] * y

    def pinned(name, x, y):
        expect(spot(phone, name)).to_have_attribute("data-pin", re.compile("."))
        (pin,) = (place["pin"] for place in street.view()["places"] if place["name"] == name)
        assert pin == pytest.approx([1000 * x, 1000 * y], abs=5)
        assert middle(spot(phone, name)) == pytest.approx(on_picture(phone, x, y), abs=4)

    expect(gm.page.locator(".plan-picture")).to_be_visible()
    gm.tap("Épingler : Rue", ".plan")
    gm.page.mouse.click(*on_picture(gm, 0.2, 0.3))
    pinned("Rue", 0.2, 0.3)
    expect(spot(gm, "Rue")).to_have_attribute("data-pin", re.compile("."))
    drag(gm, spot(gm, "Hall").locator(".plan-name"), on_picture(gm, 0.8, 0.75))
    pinned("Hall", 0.8, 0.75)

    face(phone, "Rouille").tap()
    spot(phone, "Labo").tap()
    expect(face(gm, "Rouille", "Labo")).to_be_visible()

    spot(gm, "Labo").locator(".plan-name").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowUp"):
        gm.page.keyboard.press(key)
    expect(spot(phone, "Labo")).to_have_attribute("data-pin", "[540,480]")
    accessible(gm)
    gm.tap("Détacher", ".plan")
    expect(phone.page.locator("[data-pin]")).to_have_count(2)
    gm.click(gm.page.locator("#plan-choice .remove"))
    expect(phone.page.locator(".plan-picture")).to_have_count(0)
    tops = {box["top"] for box in phone.page.locator(".plan-place").evaluate_all(BOXES)}
    assert len(tops) == 1  # the three are a row again


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_tv_shows_a_move_beside_the_last_roll(street, motion):
    tv = switch_on(street, reduced_motion=motion)
    street.do("test", actor="rouille", skill="con", hits=3, threshold=2)
    tv.sees("Oui", ".tv-verdict")
    expect(face(tv, "Rouille", "Rue")).to_be_visible()
    plan, roll = (tv.page.locator(part).bounding_box() for part in (".plan", "#rolled"))
    assert 1280 / 2 < plan["width"] < roll["x"] - plan["x"]
    tv.page.evaluate(NOTE_WALKS)
    street.do("take_cover", actor="sauge")
    street.do("move", actor="rouille", to="Labo")
    expect(face(tv, "Rouille", "Labo")).to_be_visible()
    walks = [(who, start.startswith("translate(-")) for who, start in tv.page.evaluate("walks")]
    assert walks == ([] if motion == "reduce" else [("rouille", True)])
    assert tv.page.evaluate(OUT_OF_SIGHT) == []
    assert "Cave" not in tv.page.content()
    expect(tv.page.locator(".plan button")).to_have_count(0)
    street.do("show", title="Un mot", text="Par les égouts")
    expect(tv.page.locator(".plan")).to_be_hidden()


@pytest.mark.parametrize("pictured", [False, True])
def test_fifty_places_and_a_hundred_people_fit_a_phone_and_the_tv(street, pictured):
    street.do("add_places", names="\n".join(f"Salle {n // 3} - Salle {n}" for n in range(1, 46)))
    for n in range(9):
        street.do("add", template="ganger", count=10, place=f"Salle {n // 2 * 7}")
    if pictured:
        sent = street.server.client.post(street.api + "pictures", content=plain(size=(900, 600)))
        street.do("set_plan", picture=sent.json()["id"])
        for n in range(40):
            street.do("place", id=f"Salle {n}", pin=[60 + n % 8 * 125, 100 + n // 8 * 200])
    phone, tv = scene_tab(street), switch_on(street)
    for screen in (phone, tv):
        expect(screen.page.locator(".on-picture" if pictured else ".plan-board")).to_be_visible()
        places = screen.page.locator(".plan-place").evaluate_all(BOXES)
        assert len(places) == 49
        for a, b in combinations(places, 2):
            gaps = (
                a["left"] - b["right"],
                b["left"] - a["right"],
                a["top"] - b["bottom"],
                b["top"] - a["bottom"],
            )
            assert max(gaps) > -1
        screen.fits()
    view = tv.page.locator(".plan-view").evaluate_all(BOXES)[0]
    assert all(view["top"] - 1 <= box["top"] and box["bottom"] <= view["bottom"] + 1 for box in places)
    assert all(view["left"] - 1 <= box["left"] and box["right"] <= view["right"] + 1 for box in places)
