"""Sheets that go from one table to another, by the pages' own routes."""

import html
import re
from html.parser import HTMLParser
from json import loads

from anarchy_table.service import characters
from anarchy_table.table.model.sight import GM
from tests.game import Game
from tests.hosting import HOST_KEY, Web, bearer


class Preview(HTMLParser):
    """What its form would send untouched, and the other answers that it offers."""

    def __init__(self, page):
        super().__init__()
        self.page, self.sent, self.offered = page, {}, {}
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        field = dict(attrs)
        if tag == "input" and field.get("type") in ("radio", "hidden"):
            self.offered.setdefault(field["name"], []).append(loads(field["value"]))
            if field["type"] == "hidden" or "checked" in field:
                self.sent[field["name"]] = loads(field["value"])

    @property
    def words(self):
        return " ".join(html.unescape(re.sub("<[^>]+>", " ", self.page)).split())

    def form(self, **answers):
        sent = self.sent | answers
        return {"sheets": [sent["sheets.0"]], "with_karma": [sent.get("with_karma.0")]}


class Place:
    """A table, or a player's browser, with one character."""

    def __init__(self, web, table, actor):
        self.web, self.table, self.actor = web, table, actor

    @classmethod
    def table_of(cls, game, actor="sam"):
        return cls(Web(game), game.table, actor)

    @classmethod
    def empty_browser(cls):
        web = Web(Game())
        web.site.in_browser = True
        return cls(web, characters.vacant(web.game.tables, "en"), "")

    @classmethod
    def home_of(cls, copy):
        home = cls.empty_browser()
        home.takes(copy)
        home.actor = characters.ACTOR
        return home

    @property
    def sheet(self):
        return self.table.state.sheet(self.actor)

    @property
    def page(self):
        return f"/t/{self.table.row.id}/"

    def do(self, do, **fields):
        return self.table.submit(GM, {"do": do, "actor": self.actor, **fields})

    def undo(self):
        self.table.submit(GM, {"do": "undo"})

    def file(self):
        return self.web.get(HOST_KEY, f"{self.page}sheet.yaml?actor={self.actor}").text

    def text(self):
        dialog = self.web.get(HOST_KEY, f"{self.page}dialog/text?actor={self.actor}&lang=en").text
        return html.unescape(re.search("<textarea.*?>(.*)</textarea>", dialog, re.DOTALL)[1])

    def reads(self, copy, key=HOST_KEY):
        url = f"{self.page}paste/read?actor={self.actor}&lang=en"
        return Preview(self.web.client.post(url, content=copy, headers=bearer(key)).raise_for_status().text)

    def takes(self, copy, key=HOST_KEY, force=False, **answers):
        form = self.reads(copy, key).form(**answers) | {"force": force}
        return self.web.post(key, f"{self.page}paste?actor={self.actor}&lang=en", form).json()
