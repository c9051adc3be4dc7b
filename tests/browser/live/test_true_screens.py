"""A tap does what it seems to, and nothing on a screen hides or mislabels its neighbour."""

from playwright.sync_api import expect

from tests.browser.tv.test_tv_screen import OUT_OF_SIGHT, switch_on

RUNNERS = ["rouille", "sauge", "octet", "durite", "sillage"]
# The tiles where the cover button lies over a player's points, or touches them.
COVERED_POINTS = """() => [...cast.querySelectorAll(".tile:has(.cover):has(.points)")].filter((tile) => {
  const cover = tile.querySelector(".cover").getBoundingClientRect();
  return [...tile.querySelectorAll(".points")].map((one) => one.getBoundingClientRect()).some((box) =>
    box.right + 3 > cover.left && box.left < cover.right && box.bottom > cover.top && box.top < cover.bottom);
}).map((tile) => tile.querySelector(".name").ariaLabel)"""


def street(evening, gangers=4):
    evening.do("next_scene", name="Ailleurs")
    evening.do("add_places", names="Rue - Hall")
    evening.do("set_role", actor=RUNNERS, place="Rue")
    evening.do("add", id="gang", template="ganger", name="Garde de la Renraku", count=gangers, place="Rue")


def test_a_double_tap_on_a_box_ticks_it_once(evening):
    page = evening.gm.page
    evening.do("correct", actor="rouille", physical_damage=1)
    evening.gm.sees("Rouille", "#log > :first-child")
    boxes = page.locator("#cast [data-actor=rouille] .physical i")
    spot = boxes.nth(3).bounding_box()
    # The second tap comes once the first has been drawn, but as quickly as a finger's.
    page.evaluate("""() => {
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0 });
      window.heard = 0;
      document.addEventListener("click", () => window.heard++);
    }""")
    boxes.nth(3).click()
    expect(boxes.and_(page.locator(".on"))).to_have_count(4)
    page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    assert page.evaluate("heard") == 1
    assert evening.view()["actors"]["rouille"]["physical_damage"] == 4


def test_the_strip_shows_no_verdict_but_its_own_cards(evening):
    phone = evening.seat("Rouille")
    evening.do("call_test", actor=["sauge", "octet"], test="perception", threshold=1)
    evening.do("roll_calls")
    expect(phone.page.locator("#log > :first-child .verdict")).to_have_count(2)
    phone.fold_result()
    expect(phone.page.locator("#log .verdict:visible")).to_have_count(0)
    evening.do("test", actor="sauge", skill="con", hits=3, threshold=2)
    expect(phone.page.locator("#log .verdict:visible")).to_have_count(1)


def test_cover_hides_no_points(evening):
    street(evening)
    page = evening.gm.page
    for id in RUNNERS:
        evening.do("correct", actor=id, scene_anarchy=2)
        evening.do("take_cover", actor=id, covered=True)
    expect(page.locator("#cast .cover[aria-pressed=true]")).to_have_count(5)
    assert page.evaluate(COVERED_POINTS) == []
    evening.do("start_turns")
    evening.gm.sees("Tour 1", "#turn")
    for crowd in (0, 12):
        for _ in range(crowd):
            evening.do("add", template="ganger", place="Hall")
        page.wait_for_function(f"() => cast.querySelectorAll('.unit').length > {5 + crowd}")
        for width in (1920, 1024, 360, 1366):
            page.set_viewport_size({"width": width, "height": 768})
            assert page.evaluate(COVERED_POINTS) == []


def test_the_tv_names_each_target_of_a_volley_beside_a_plan(evening):
    street(evening)
    tv = switch_on(evening)
    evening.do("start_turns")
    targets = {f"gang-{n}": id for n, id in enumerate(RUNNERS[:4], 1)}
    evening.do("group_attack", targets=targets, force=True)
    names = tv.page.locator(".with-plan .results .duel > :last-child")
    expect(names).to_have_text(["→ Rouille", "→ Sauge", "→ Octet", "→ Durite"])
    assert names.evaluate_all("all => all.filter((one) => one.scrollWidth > one.clientWidth).length") == 0
    assert tv.page.evaluate(OUT_OF_SIGHT) == []
