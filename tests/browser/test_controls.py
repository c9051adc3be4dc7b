"""Every control that a template can draw carries something that its reader may send.

Starting from each reader's pages, the tour opens every dialog and roll panel that they lead to. Commands are
checked and not played, so the table stays as it was set.
"""

import importlib
import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from jinja2 import DictLoader

from anarchy_table.pages.dialogs import DIALOGS
from anarchy_table.pages.rendering import templates as rendering
from anarchy_table.pages.rendering.assets import PAGES
from anarchy_table.pages.rendering.templates import environment
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.ruleset import OPTIONS
from anarchy_table.service.open_tables import Rank
from anarchy_table.service.seats import seating
from anarchy_table.service.sheet_import import Chosen
from anarchy_table.table.engine.fields import Fields
from anarchy_table.table.engine.validation import validated
from anarchy_table.text import DEFAULT_LANGUAGE
from anarchy_table.web.routes.admin import AdminTask, Sides
from anarchy_table.web.routes.api import NewSeat, NewTable
from anarchy_table.web.routes.pages import BinTask
from tests.game import sheet
from tests.hosting import HOST_KEY, Web
from tests.moves import full_cast

FOLDER = PAGES
SOURCES = {path.relative_to(FOLDER).as_posix(): path.read_text("utf-8") for path in FOLDER.rglob("*.html")}
READER = Path(__file__).with_name("controls.js").read_text("utf-8")
CONTROL = re.compile(
    r"(?:\{\{-? *)?\b(?:sends|rolls|opens)\(|\bdata-(?:command|panel|panels|with|dialog|select)(?![\w-])"
)
NAMED = re.compile(r"""\b(?:do|task)(?:=|["']: )["'](\w+)["']""")
# Each `data-url`: who may post there, and the model that its route reads.
ROUTES = {
    "admin": (Rank.GM, AdminTask),
    "forecast": (Rank.GM, Sides),
    "import": (Rank.GM, Chosen),
    "claim": (Rank.INVITED, NewSeat),
    "/api/tables": (Rank.HOST, NewTable),
    "/bin": (Rank.HOST, BinTask),
    "/demo": (Rank.HOST, Fields),
    "/host/renew": (Rank.HOST, Fields),
}
# Each takes the tour through one more part of the product, with `visit(tour, seats)` and its `ROUTES`.
SIDE_TRIPS = [
    importlib.import_module(f"tests.browser.tours.{path.stem}")
    for path in sorted(Path(__file__).with_name("tours").glob("*.py"))
]
for trip in SIDE_TRIPS:
    ROUTES |= trip.ROUTES


def place(name, control):
    before = control.string[: control.start()].split("\n")
    return f"{name}:{len(before)}:{len(before[-1]) + 1}"


def marked(name):
    """The template, with each control saying where it is written."""

    def mark(control):
        said = f'written-at="{place(name, control)}" '
        is_argument = not control[0].startswith(("{{", "data-"))
        return f"'{said}'|safe + {control[0]}" if is_argument else said + control[0]

    return CONTROL.sub(mark, SOURCES[name])


class Tour:
    def __init__(self, web, page):
        self.web, self.page = web, page
        self.faults, self.places, self.names, self.dialogs = [], set(), set(), set()
        self.panels = set()

    def visit(self, key, *paths):
        self.follow(key, *(self.web.get(key, path).raise_for_status().text for path in paths))

    def follow(self, key, *documents):
        """Check these documents' controls, then those of all that they open."""
        access, checked = self.web.game.tables.access(self.web.game.table.row.id, [key]), set()
        while documents:
            controls, documents = json.loads(self.page.evaluate(READER, documents)), []
            for written_at, url, body in controls:
                self.places.add(written_at)
                if (url, json.dumps(body)) in checked:
                    continue
                checked.add((url, json.dumps(body)))
                if body:
                    self.names.add(body.get("do") or body.get("task"))
                if url == "panel" or body is None:
                    documents += self.open(key, written_at, url, body)
                elif fault := self.fault(access, url, body):
                    self.faults.append(f"{written_at}, for {access.viewer}: {body}: {fault}")

    def open(self, key, written_at, url, body):
        if body is None:
            self.dialogs.add(urlsplit(url).path.removeprefix("dialog/"))
            reply = self.web.get(key, url)
        elif (panel := (key, json.dumps(body))) not in self.panels:
            # Panels are most of the time that this takes, so each is opened at one moment only.
            self.panels.add(panel)
            reply = self.web.post(key, url, body)
        else:
            return []
        if reply.status_code != 200:
            self.faults.append(f"{written_at}: {url} {body or ''}: {reply.status_code} {reply.text}")
            return []
        return [reply.text]

    def fault(self, access, url, body):
        try:
            if url == "commands":
                access.at_least(Rank.SEATED).table.parse(body, access.viewer)
            else:
                rank, model = ROUTES[url.removeprefix(self.web.page)]
                access.at_least(rank)
                validated(model, body)
        except Problem as problem:
            return problem.note
        return None


def set_the_stage(game):
    """Free play, with some of everything that a table can hold."""
    trait = {"name": "Keen", "effects": [{"dice": 1, "when": "in the dark"}]}
    flaw = {"name": "Debts", "flaw": True}
    game.do("edit", actor="sam", sheet=sheet("sam", karma=30, traits=[trait, flaw]))
    game.do("add", id="thug", adversary="capable")
    game.do("add", id="lurkers", template="ganger", count=2, hidden=True)
    game.do("add", id="late", template="guard", scene="Later")
    game.do("correct", actor="thug", status="knocked_out")
    game.do("counter", id="alarm", name="Alarm", maximum=6)
    game.do("host", id="bank", ic=["acid"], held={"decker": 1})
    game.do("correct", actor="decker", surveillance=99)
    game.do("connect", actor="techno", mode="offline")
    game.do("summon", actor="mage", type="fire", tier="minor", hits=5, against_hits=0)
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=4)
    game.do("board", actor="sam", vehicle="van")
    game.do("hazard", target="guard", kind="fire")
    game.do("add_modifier", target="sam", name="Dazzled", dice=-1)
    game.do("advance", actor="sam", buy="contact", name="Fixer")
    game.do("call_test", test="perception")
    game.do("ask_help", actor="sam", test="athletics")
    game.do("roll", dice=6)
    game.do("test", actor="decker", skill="con")
    game.do("call_test", test="lift", actor="sam")
    game.table.save_template(game.table.state.actor("guard").sheet)


def start_a_fight(game, sam):
    """A running turn, actions open to every reaction, and an undone entry."""
    game.do("spend", by=sam, actor="sam", effect="new_element", text="A door")
    game.do("set_difficulty", difficulty_dice=8)
    game.do("add", id="witch", sheet=sheet("mage", name="Witch"))
    game.do("start_turns", order=["sam", "mob", "mage", "guard"])
    held = {"hold": True, "force": True}
    game.do("attack", actor="guard", target="mage", hits=5, **held)
    game.do("attack", actor="guard", target="decker", hits=6, **held)
    game.do("cast", actor="witch", spell="Bolt", target="sam", hits=9, **held)
    game.do("attack", actor="sam", target="guard", hits=0, **held)
    game.do("attack", actor="mob-1", target="techno", hits=0, force=True)
    game.do("attack", actor="mob-2", target="sam", hits=0, force=True)
    game.do("spend", actor="sam", effect="counterattack")
    game.do("roll", dice=2)
    game.do("undo")


def go_round(tour):
    web, game = tour.web, tour.web.game
    set_the_stage(game)
    seats = {actor: web.seat(actor) for actor in ("sam", "mage", "decker", "techno", "rigger")}
    sam = game.tables.access(game.table.row.id, [seats["sam"]]).viewer
    game.do("say", by=sam, actor="sam", text="Stay behind me.", cue=True)
    waiting = seating.claim(game.table, "sam")
    seating.propose(game.table, game.table.state.actor("mage").sheet)
    seating.propose(game.table, replace(game.table.state.actor("mage").sheet, name="Newcomer"))

    def everyone():
        for key in (game.gm_key, *seats.values()):
            tour.visit(key, "", "log")

    game.tables.delete(game.tables.create("Old", "en")[0].row.id)
    tour.visit(HOST_KEY, "/")
    tour.visit(game.table.row.invite, "")
    tour.visit(waiting, "")
    upload = web.post(game.gm_key, "import/preview?name=sam.json", sheet("sam"))
    tour.follow(game.gm_key, upload.raise_for_status().text)
    everyone()

    game.options(thresholds=True)
    start_a_fight(game, sam)
    everyone()

    # A turn that runs with nobody left to narrate.
    game.do("set_order", order=["witch"])
    game.do("remove", actor="witch")
    tour.visit(game.gm_key, "")

    for trip in SIDE_TRIPS:
        game.do("stop_turns")
        trip.visit(tour, seats)


@pytest.fixture(scope="module")
def tour(browser):
    web = Web(full_cast(**{name: name not in ("thresholds", "quality") for name in OPTIONS}))

    def serve(route):
        reply = web.client.get(urlsplit(route.request.url).path)
        route.fulfill(
            status=reply.status_code, content_type=reply.headers["content-type"], body=reply.content
        )

    with pytest.MonkeyPatch.context() as patch, web.client, browser.new_context() as context:
        # Macros loaded by earlier tests have no marks, and later tests must not get ours.
        patch.setattr(rendering, "_macro", cache(rendering._macro.__wrapped__))
        for in_browser in (False, True):
            templates = environment(DEFAULT_LANGUAGE, in_browser)
            patch.setattr(templates, "loader", DictLoader({name: marked(name) for name in SOURCES}))
            patch.setattr(templates, "cache", {})
        page = context.new_page()
        page.route("**/*", serve)
        # Any page will do: it is there to run the scripts.
        page.goto("http://table.test/odds")
        tour = Tour(web, page)
        go_round(tour)
    return tour


def test_every_control_carries_what_its_reader_may_send(tour):
    assert not tour.faults, "\n".join(tour.faults[:20])


def test_no_control_was_left_out(tour):
    """A new control fails here until the tour's table is rich enough to draw it."""
    written = {
        place(name, control) for name, source in SOURCES.items() for control in CONTROL.finditer(source)
    }
    assert not written - tour.places, "\n".join(sorted(written - tour.places))
    assert {name for source in SOURCES.values() for name in NAMED.findall(source)} - tour.names == set()
    assert tour.dialogs == set(DIALOGS)
