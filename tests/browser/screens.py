"""A laptop and some phones round one server, in French."""

import re
from contextlib import contextmanager, nullcontext
from pathlib import Path

from playwright.sync_api import Error, expect

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
WORD_BREAKS = Path(__file__).with_name("word_breaks.js").read_text("utf-8")
CLOSERS = "dialog :is(button[data-command], form:not([data-into], [data-to-panel]) button:not([type]))"
LISTEN = """() => {
  window.tapIgnored = true;
  document.addEventListener("click", () => { window.tapIgnored = false; }, { capture: true, once: true });
}"""
# So that an earlier refusal is not taken for the answer to this tap.
FORGET_TOAST = "document.getElementById('toast-text').replaceChildren()"
# The timer fires only after all that the page does at once with the reply.
WATCH_REPLY = """(ending) => {
  window.replyHandled = false;
  for (const name of ["json", "text"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = async function () {
      const body = await read.call(this);
      if (this.url.endsWith(ending)) setTimeout(() => { window.replyHandled = true; });
      return body;
    };
  }
}"""


@contextmanager
def handling_reply(page, ending):
    """Ends once the page has dealt with a reply from this address, even if it chose to do nothing."""
    page.evaluate(WATCH_REPLY, ending)
    yield
    page.wait_for_function("() => window.replyHandled")


def words(text):
    """Matches whatever spaces and apostrophes French typography has put in."""
    return re.compile(re.escape(text).replace(r"\ ", r"\s*").replace("'", "['’]"))


class Screen:
    def __init__(self, page):
        self.page = page
        self.taps = 0

    def within(self, selector):
        try:
            is_open = self.page.locator("dialog[open]").count()
        except Error:
            is_open = False  # another page is taking this one's place
        return self.page.locator(selector or ("dialog" if is_open else "body"))

    def tap(self, text, within=None):
        """A button, a link, a fold or a switch, by its words."""
        controls = self.within(within).locator("button, a:not(.mention), summary, label.pick")
        labelled = self.within(within).get_by_label(words(text)).and_(controls)
        control = controls.filter(has_text=words(text)).or_(labelled).locator("visible=true").first
        opens = control.evaluate("control => control.matches('[data-panel], [data-dialog]')")
        closes = control.evaluate(
            f"control => control.matches('{CLOSERS}') && !control.closest('[data-stay]')"
        )
        self.taps += 1
        if closes and not opens:
            self.page.evaluate(FORGET_TOAST)
        if opens:
            with self.page.expect_response(re.compile("/panel|/dialog/(?!sheet)")):
                self.click(control)
            expect(self.page.locator("dialog[open]")).to_be_visible()
        else:
            self.click(control)
        if closes and not opens:
            expect(self.page.locator("dialog:not([open]), #toast-text:not(:empty)").first).to_be_attached()

    def choose(self, text, within=None):
        """One of the rare actions, from the first quiet menu that has it."""
        menu = self.within(within).locator(".quiet-menu", has_text=words(text)).locator("visible=true").first
        self.click(menu.locator("> button"))
        self.taps += 1
        self.tap(text, ":popover-open")

    def click(self, control):
        """The page ignores a tap that falls at once where the last one did, so it is made again."""
        for _ in range(20):
            control.evaluate(LISTEN)  # which waits for it, if it is on a page still to come
            control.click()
            try:
                if not self.page.evaluate("window.tapIgnored"):
                    return
            except Error:
                return  # the tap has led to another page
            self.page.wait_for_timeout(150)
        raise AssertionError("The page ignores every tap.")

    def fill(self, label, value, within=None):
        field = self.within(within).get_by_label(words(label)).locator("visible=true")
        field = field.and_(self.page.locator("input, select, textarea")).first
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(
                field.locator("option").filter(has_text=words(value)).first.get_attribute("value")
            )
        else:
            field.fill(str(value))

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(words(text))
        self.page.wait_for_load_state("domcontentloaded")  # the rest of a new page may still be on its way

    def roll(self, pool, *switches, within=None, **typed):
        """Open a pool, flip some switches, type some real dice, and roll."""
        self.tap(pool, within)
        for switch in switches:
            # "Plusieurs" only changes how the targets respond to a tap.
            with nullcontext() if switch == "Plusieurs" else self.page.expect_response("**/panel"):
                self.tap(switch)
        if typed:
            self.tap("Vrais dés")
            for name, value in typed.items():
                self.page.fill(f"#{name}", str(value))
        self.tap("Lancer", "dialog footer")
        expect(self.page.locator("dialog")).to_be_hidden()

    def fold_result(self):
        if (peek := self.page.locator("#peek[aria-expanded=true]")).is_visible():
            self.click(peek)

    def select(self, name):
        tile = self.page.locator("#cast").get_by_role("button", name=name, exact=True, include_hidden=True)
        if tile.evaluate("tile => tile.matches('#idle:not([open]) *')"):
            self.tap("En retrait", "#cast")
        self.click(tile)
        self.sees(name, "#selected h2")

    def fits(self):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]


class Evening:
    def __init__(self, browser, server, host="table.test"):
        self.browser, self.server, self.errors, self.contexts = browser, server, [], []
        self.base = f"http://{host}:{server.port}"
        self.gm = self.screen(LAPTOP, self.base + server.host_link)

    def screen(self, size, url, **more):
        context = self.browser.new_context(**{"locale": "fr-FR", **size, **more})
        context.set_default_timeout(15_000)
        self.contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text)
        )
        page.on("dialog", lambda question: question.accept())
        page.goto(url)
        return Screen(page)

    @property
    def api(self):
        return f"/api/tables/{self.gm.page.url.split('/')[4]}/"

    def do(self, do, **fields):
        result = self.server.client.post(self.api + "commands", json={"do": do, **fields}).json()
        assert result["ok"], result
        return result

    def view(self):
        return self.server.client.get(self.api + "view").json()

    def id(self, written):
        """The table's id for a contract's."""
        return self.view()["cast"][written]

    def invite(self):
        if self.gm.page.locator("#top [data-key=i][hidden]").count():
            self.gm.tap("Menu")
        self.gm.tap("Inviter")
        link = self.gm.page.input_value("#invite")
        self.gm.page.keyboard.press("Escape")
        return link

    def seat(self, name, phone=None):
        phone = phone or self.screen(PHONE, self.invite())
        phone.tap(name)
        self.gm.sees(name, "#inbox")
        self.gm.tap("Accepter", "#inbox")
        phone.page.wait_for_selector("body[data-connected]")
        return phone

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self.contexts:
            context.close()
        assert self.errors == []
