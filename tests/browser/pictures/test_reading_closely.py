"""A large plan and a long screenshot, from the GM's file to a phone, a laptop and the TV."""

import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pictures.test_pictures import accessible, choose, drawn, fetched
from tests.browser.tv.test_tv_screen import switch_on
from tests.pictures import lettered, likeness, opened, plain, saved

IMAGE, FRAME = "dialog .measured img", "dialog .measured > div"
DOWN = "parseFloat(it.style.getPropertyValue('--down'))"
# Safari on an iPhone draws nothing on a larger canvas.
AS_AN_IPHONE = """() => {
  const get = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...asked) {
    return this.width * this.height > 4096 * 4096 ? null : get.apply(this, asked);
  };
}"""


def uploaded(evening, data):
    return evening.server.client.post(evening.api + "pictures", content=data).json()["id"]


def show(evening, data):
    evening.do("show", title="Le plan", picture=uploaded(evening, data))


def enlarge(screen, button="Agrandir : Le plan"):
    screen.tap(button)
    expect(screen.page.locator(FRAME)).to_have_css("touch-action", "pan-x pan-y")  # its styles have come


def box(screen, selector=IMAGE):
    return screen.page.locator(selector).bounding_box()


def under(screen, x, y):
    """The point of the picture at this point of the screen, in shares of its sides."""
    image = box(screen)
    return (x - image["x"]) / image["width"], (y - image["y"]) / image["height"]


def spot(screen, across, down):
    frame = box(screen, FRAME)
    return round(frame["x"] + across * frame["width"]), round(frame["y"] + down * frame["height"])


def slide(screen, *steps):
    """Each step is where the fingers are."""
    touch = screen.page.context.new_cdp_session(screen.page)
    for number, fingers in enumerate((*steps, ())):
        kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
        points = [{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(fingers)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.page.evaluate("new Promise(requestAnimationFrame)")


def wait_until(screen, selector, condition):
    check = f"(selector) => (it => {condition})(document.querySelector(selector))"
    screen.page.wait_for_function(check, arg=selector)


def test_the_page_sends_a_handout_with_its_small_print_and_within_its_bounds(evening):
    gm, plan, long = evening.gm, lettered((7000, 5000), 24, lines=6), lettered((1170, 7600), 24, lines=6)
    noise = Image.frombytes("RGB", (3000, 3000), random.Random(1).randbytes(27_000_000))
    gm.page.evaluate(AS_AN_IPHONE)
    gm.tap("Montrer…")

    def sent(data):
        with gm.page.expect_response("**/pictures?*", timeout=60_000) as reply:
            choose(gm, data)
        return fetched(evening, reply.value.json()["id"])

    for page, size in ((plan, (4732, 3380)), (long, (1170, 7600))):
        kept = sent(saved(page, "PNG"))
        assert opened(kept).size == size
        assert likeness(page, kept) > 0.75
    assert 1_500_000 < len(sent(saved(noise, "JPEG", quality=90))) <= 3_000_000


def test_a_thumb_zooms_and_moves_about_a_plan_and_two_fingers_pinch(evening):
    phone = evening.seat("Rouille")
    evening.do("add_places", names="Hall - Labo")
    evening.do("set_plan", picture=uploaded(evening, plain(size=(2800, 2000))))
    phone.tap("Scène", "nav")
    enlarge(phone, "Agrandir le plan")
    whole, (x, y) = box(phone)["width"], spot(phone, 0.6, 0.7)
    aimed = under(phone, x, y)
    phone.page.touchscreen.tap(x, y)
    wait_until(phone, IMAGE, f"it.width > {3.9 * whole}")
    assert under(phone, x, y) == pytest.approx(aimed, abs=0.01)
    accessible(phone)

    (x, y), left = spot(phone, 0.5, 0.5), box(phone)["x"]
    slide(phone, *([(x + shift, y)] for shift in (0, 30, 60, 90, 90, 90)))
    wait_until(phone, IMAGE, f"it.getBoundingClientRect().x > {left + 40}")
    slide(phone, *([(x - spread, y), (x + spread, y)] for spread in (40, 60, 80)))
    wait_until(phone, IMAGE, f"Math.abs(it.width / {whole} - 8) < 0.1")
    assert phone.page.evaluate("visualViewport.scale") == 1

    with phone.page.expect_response("**/dialog/picture?*"):
        evening.do("say", text="Pendant ce temps")
    phone.tap("Zoom arrière")
    wait_until(phone, IMAGE, f"Math.abs(it.width / {whole} - 5) < 0.1")
    phone.tap("Ajuster")
    assert box(phone)["width"] == pytest.approx(whole)
    evening.do("set_plan", picture="")
    expect(phone.page.locator("dialog")).to_be_hidden()


def test_a_mouse_and_the_keys_do_the_same(evening):
    gm, mouse = evening.gm, evening.gm.page.mouse
    show(evening, plain(size=(2800, 2000)))
    gm.page.goto(gm.page.url + "notebook")
    enlarge(gm)
    whole, (x, y) = box(gm)["width"], spot(gm, 0.5, 0.5)
    mouse.dblclick(x, y)
    assert box(gm)["width"] == pytest.approx(2800, abs=1)
    left = box(gm)["x"]
    mouse.down()
    mouse.move(x + 100, y, steps=4)
    mouse.up()
    assert (box(gm)["x"], box(gm)["width"]) == pytest.approx((left + 100, 2800), abs=1)
    gm.page.keyboard.down("Control")
    mouse.wheel(0, 200)
    gm.page.keyboard.up("Control")
    wait_until(gm, IMAGE, "Math.abs(it.width - 1400) < 2")
    gm.page.get_by_role("button", name="Ajuster").press("Enter")
    gm.page.get_by_role("button", name="Zoom avant").press("Enter")
    assert box(gm)["width"] == pytest.approx(1.6 * whole, abs=1)
    gm.page.locator(FRAME).press("End")
    wait_until(gm, FRAME, "it.scrollTop + it.clientHeight > it.scrollHeight - 2")


def test_a_long_one_opens_wide_on_a_phone_and_turns_its_pages_on_the_tv(evening):
    phone, tv = evening.seat("Rouille"), switch_on(evening)
    tv.page.clock.set_fixed_time(0)
    show(evening, plain(size=(1170, 3000)))
    enlarge(phone)
    assert box(phone)["width"] > 320
    x, y = spot(phone, 0.5, 0.9)
    slide(phone, *([(x, y - shift)] for shift in range(0, 450, 50)))
    wait_until(phone, FRAME, "it.scrollTop + it.clientHeight > it.scrollHeight - 2")

    drawn(tv, ".pictured img.long", 1170)
    shown = box(tv, ".pictured img")
    assert shown["width"] > 1280 / 2
    assert shown["y"] + shown["height"] < 720
    # Every line is seen: no page starts below the end of the last.
    hidden, tops = shown["width"] * 3000 / 1170 - shown["height"], [0]
    while tops[-1] < 100:
        tv.page.clock.set_fixed_time(8 * len(tops))
        wait_until(tv, ".pictured img", f"{DOWN} > {tops[-1]}")
        tops.append(tv.page.locator(".pictured img").evaluate(f"it => {DOWN}"))
        assert (tops[-1] - tops[-2]) / 100 * hidden < shown["height"]
    expect(tv.page.locator(".pictured img")).to_have_css("object-position", "50% 100%")
    tv.page.clock.set_fixed_time(8 * len(tops))
    expect(tv.page.locator(".pictured img")).to_have_css("object-position", "50% 0%")
