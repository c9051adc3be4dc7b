"""Pages whose WebSocket hangs, fails or is missing; phones that do not come in; a chime that needs a tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_network import BadNetwork
from tests.browser.screens import LAPTOP, PHONE, Screen

POLLING = "body[data-connected=polling]"
# As on iOS: sound starts only if it is asked for during a tap.
STRICT_AUDIO = """
window.tones = 0;
window.AudioContext = class extends AudioContext {
  allowed = false;
  waiting = [];
  constructor() { super(); window.audio = this; }
  get state() { return this.allowed ? "running" : "suspended"; }
  resume() {
    if (["touchend", "click"].includes(window.event?.type)) this.allowed = true;
    const resumed = new Promise((resolve) => this.waiting.push(resolve));
    if (this.allowed) for (const resolve of this.waiting) resolve();
    return resumed;
  }
  createOscillator() { window.tones += this.allowed; return super.createOscillator(); }
};"""


def opened(evening, size, url, script):
    screen = evening.screen(size, "about:blank")
    screen.page.context.add_init_script(script)
    screen.page.goto(url)
    return screen


def link_for(evening, **seat):
    key = evening.server.client.post(evening.api + "seats", json=seat).json()["key"]
    return f"{evening.gm.page.url}enter?key={key}"


@pytest.mark.parametrize("hangs", [True, False])
def test_a_phone_plays_though_its_socket_does_not(evening, hangs):
    with BadNetwork(evening.server.port, hangs=hangs) as network:
        phone = evening.seat("Rouille", evening.screen(PHONE, network.link(evening.invite())))
        expect(phone.page.locator(POLLING)).to_be_attached()
        phone.roll("Pistolet lourd")
        phone.sees("Pistolet lourd", "#feed")
        expect(phone.page.locator("#offline")).to_be_hidden()

        phone.page.reload()
        phone.page.wait_for_selector(POLLING)
        # One that fails at once costs nothing to try again.
        assert network.sockets == 1 if hangs else network.sockets > 1

        evening.gm.tap("Inviter")
        evening.gm.sees("Connecté", "dialog .badge.on")
        evening.gm.tap("Libérer")
        expect(phone.page.locator("#feed")).to_have_count(0)


def test_a_socket_that_opens_then_says_nothing_is_given_up(evening):
    phone = evening.screen(PHONE, "about:blank")
    phone.page.clock.install()
    phone.page.route_web_socket("**/live*", lambda socket: socket.send("{}"))
    phone.page.goto(link_for(evening, actor="rouille"))
    phone.page.wait_for_selector("body[data-connected=socket]")
    evening.do("say", text="Il pleut")
    phone.page.clock.fast_forward(21_000)
    phone.sees("Il pleut", "#feed")


def test_the_gm_and_the_tv_need_no_websocket_even_in_more_tabs_than_connections(evening):
    gm = opened(evening, LAPTOP, evening.base + evening.server.host_link, "delete window.WebSocket")
    tabs = [gm]
    for url in [gm.page.url] * 5 + [link_for(evening, spectator=True)]:
        tabs.append(Screen(gm.page.context.new_page()))
        tabs[-1].page.goto(url)
        tabs[-1].page.wait_for_selector(POLLING)
    held = gm.page.evaluate("fetch('rank', {signal: AbortSignal.timeout(8000)}).then((reply) => reply.ok)")
    assert held
    evening.do("next_scene", name="Les égouts")
    for tab in tabs:
        tab.sees("Les égouts")

    gm.page.context.set_offline(True)
    expect(gm.page.locator("#offline")).to_be_visible()
    evening.do("next_scene", name="Les toits")
    gm.page.context.set_offline(False)
    gm.sees("Les toits")
    expect(gm.page.locator("#offline")).to_be_hidden()


def test_any_tap_lets_the_chime_sound_later(evening):
    link = link_for(evening, actor="rouille")
    phone = opened(evening, PHONE, link, f"localStorage.chime = 'on'; {STRICT_AUDIO}")
    phone.page.wait_for_selector("body[data-connected]")
    for heard in (1, 2):
        phone.page.locator("[data-show]").first.tap()
        evening.do("call_test", actor="rouille", test="perception")
        phone.page.wait_for_function("(heard) => window.tones === heard", arg=heard)
        phone.page.evaluate("window.audio.allowed = false")  # the phone is locked


def test_the_gm_is_told_why_no_phone_comes_in_until_one_does(evening):
    gm = evening.gm
    gm.page.clock.install()
    gm.tap("Inviter")
    expect(gm.page.locator("#unreached")).to_have_count(0)
    gm.page.clock.fast_forward(41_000)
    gm.sees("Pare-feu", "#unreached")
    gm.tap("Essayer l'adresse")
    gm.page.wait_for_selector("#patience", state="attached")
    assert gm.page.input_value("#invite").startswith("http://127.0.0.1")
    gm.page.clock.fast_forward(41_000)
    expect(gm.page.locator("#unreached button")).to_have_count(0)
    gm.sees("Aucun téléphone", "#unreached")
    evening.screen(PHONE, gm.page.input_value("#invite").replace("127.0.0.1", "table.test")).tap("Rouille")
    expect(gm.page.locator("#unreached")).to_have_count(0)
