"""A character goes back and forth between the GM's program and their player's browser.

The expected Karma is counted apart: all that was won, less all that was spent, each once.
A sheet travels always as a file or always as text: a text has no ledger, so a mix cannot be told apart.
"""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from anarchy_table.formats.sheets import write_sheet
from anarchy_table.service import characters
from anarchy_table.table.model.sight import GM
from tests.game import Game
from tests.hosting import HOST_KEY, Web

# Where a session's Karma is written, where some is then spent, and whether the sheet is sent without need.
SESSIONS = st.tuples(
    st.integers(1, 6),
    st.sampled_from(["table", "home", "both"]),
    st.sampled_from([None, "table", "home"]),
    st.booleans(),
)


class Place:
    def __init__(self, web, table, actor):
        self.web, self.table, self.actor = web, table, actor

    @property
    def sheet(self):
        return self.table.state.actor(self.actor).sheet

    def do(self, do, **fields):
        return self.table.submit(GM, {"do": do, "actor": self.actor, **fields})

    def sends(self, way):
        return self.sheet if way == "file" else replace(self.sheet, ledger=())

    def takes(self, sheet):
        pick = {"sheet": write_sheet(sheet), "actor": self.actor, "with_karma": True}
        url = f"/t/{self.table.row.id}/paste?actor={self.actor}"
        assert self.web.post(HOST_KEY, url, {"sheets": [pick]}).json()["ok"]


def two_places(start, way):
    program, edition = Web(Game().add("sam")), Web(Game())
    edition.site.in_browser = True
    table = Place(program, program.game.table, "sam")
    if start:
        table.do("award", karma=start)
    return table, Place(edition, characters.add(edition.game.tables, "en", table.sends(way)), "me")


@settings(max_examples=40)
@given(st.integers(0, 9), st.sampled_from(["file", "text"]), st.lists(SESSIONS, min_size=1, max_size=5))
def test_karma_is_counted_once_wherever_it_was_written(start, way, sessions):
    table, home = two_places(start, way)
    karma = start
    for number, (won, written, spent, sent) in enumerate(sessions):
        karma += won
        if written != "home":
            table.do("award", karma=won)
        if written != "table":
            home.do("award", karma=won, noted=True)
        else:
            home.takes(table.sends(way))
        if spent == "home" and home.sheet.karma >= 4:
            karma -= home.do("advance", buy="contact", name=f"Contact {number}")["price"]
        assert home.sheet.karma == karma
        if sent or written != "both" or spent:
            table.takes(home.sends(way))
        assert table.sheet.karma == karma
        if spent == "table" and karma >= 4:
            karma -= table.do("advance", buy="contact", name=f"Contact {number}")["price"]
            home.takes(table.sends(way))
            assert home.sheet.karma == karma
