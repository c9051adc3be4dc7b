"""A seat knows which character is its own, whatever it is lent and whatever is taken from it."""

import re
import shutil
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.service import notebook
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME
from tests.game import Game, sheet
from tests.hosting import HOST_KEY, Web
from tests.storage.test_storage import FIXTURES

NOTES = {"sam": "diamond of Sam", "mage": "diamond of Mage"}


class Seats(Web):
    """Sam and Mage each have a seat and private notes. Nobody plays Rigger."""

    def __init__(self):
        super().__init__(Game())
        self.game.add("sam", "mage", "rigger")
        self.table = self.game.table
        self.sam, self.mage = self.seat("sam"), self.seat("mage")
        for key, actor in ((self.sam, "sam"), (self.mage, "mage")):
            self.post(key, "notebook", {"actor": actor, "notes": NOTES[actor]}).raise_for_status()

    def of(self, key):
        return self.game.tables.access(self.table.row.id, [key]).seat

    def admin(self, task, key, actor=""):
        sent = {"task": task, "seat": self.of(key).id, "actor": actor}
        return self.post(self.game.gm_key, "admin", sent).status_code

    def notes(self, key):
        """Whose private notes it finds, in any of the places that have some."""
        pages = "".join(self.get(key, at).text for at in ("notebook", "search?q=diamond", "take-home.html"))
        return [actor for actor, text in NOTES.items() if text in pages]

    def sheets(self, key):
        return re.findall(r'<section id="sheet-(\w+)"', self.get(key, "").text)

    def claim(self, actor):
        key = seating.claim(self.table, actor)
        self.admin("confirm", key)
        return key


@pytest.fixture
def seats():
    return Seats()


def test_a_borrower_who_loses_their_own_character_reads_no_private_notes(seats):
    seats.admin("lend", seats.mage, "sam")
    seats.admin("take_back", seats.mage, "mage")
    assert (seats.notes(seats.mage), seats.notes(seats.sam)) == ([], ["sam"])
    for actor in NOTES:
        assert seats.post(seats.mage, "notebook", {"actor": actor}).status_code == 403
    assert seats.post(seats.mage, "notebook", {"notes": "For the team"}).status_code == 200


def test_given_back_it_is_their_own_again_and_comes_first(seats):
    seats.admin("lend", seats.mage, "sam")
    assert seats.sheets(seats.mage) == ["mage", "sam"]
    seats.admin("take_back", seats.mage, "mage")
    assert seats.sheets(seats.mage) == ["sam"]
    seats.admin("lend", seats.mage, "mage")
    assert (seats.notes(seats.mage), seats.sheets(seats.mage)) == (["mage"], ["mage", "sam"])
    for command in ({"do": "say", "text": "Hello"}, {"do": "roll", "dice": 2}):
        seats.send(seats.mage, command).raise_for_status()
        assert seats.table.log.last_live().cards[0].actors == ("mage",)
    kept = seats.get(seats.mage, "take-home.html").text
    assert re.findall(r'download="(Sam|Mage)\b', kept)[0] == "Mage"
    assert seats.table.registry.seats(seats.table.row.id) == seats.table.seats


def test_only_giving_for_good_hands_over_a_character_who_is_nobodys(seats):
    seats.admin("lend", seats.mage, "sam")
    seats.admin("take_back", seats.mage, "mage")
    assert seats.admin("make_own", seats.mage, "sam") == 409  # Sam's player has them
    seats.admin("take_back", seats.sam, "sam")
    assert seats.notes(seats.mage) == []
    assert "Give Sam for good" in seats.get(seats.game.gm_key, "dialog/join?lang=en").text
    assert [seats.admin("make_own", seats.mage, "sam") for _ in range(2)] == [200, 409]
    seats.admin("lend", seats.sam, "sam")
    assert (seats.notes(seats.mage), seats.notes(seats.sam)) == (["sam"], [])


def test_a_seat_has_one_character_of_its_own_at_most(seats):
    seats.admin("lend", seats.mage, "rigger")
    assert seats.admin("make_own", seats.mage, "rigger") == 409
    seats.game.do("remove", actor="mage")
    assert seats.admin("make_own", seats.mage, "rigger") == 200


def test_coming_back_unseats_no_borrower_and_robs_no_lender(seats):
    seats.admin("lend", seats.sam, "mage")
    seats.admin("lend", seats.mage, "sam")
    seats.admin("lend", seats.mage, "rigger")
    seats.admin("take_back", seats.mage, "mage")
    seats.admin("lend", seats.mage, "mage")
    back = seats.claim("sam")
    assert seats.get(seats.sam, "rank").status_code == 401
    assert (seats.sheets(back), seats.notes(back)) == (["sam", "mage"], ["sam"])
    assert (seats.sheets(seats.mage), seats.notes(seats.mage)) == (["mage", "rigger"], ["mage"])


def test_a_character_that_another_player_has_claimed_comes_back_as_a_loan(seats):
    seats.admin("take_back", seats.sam, "sam")
    newcomer = seats.claim("sam")
    seats.admin("lend", seats.sam, "sam")
    assert (seats.notes(newcomer), seats.notes(seats.sam)) == (["sam"], [])


def test_only_the_owners_phone_makes_a_claim_contested(seats):
    seats.admin("take_back", seats.mage, "mage")
    seats.table.screens[lambda: None] = seats.of(seats.mage).id
    seating.propose(seats.table, read_sheet(sheet("decker")))
    seating.claim(seats.table, "sam")

    def contested():
        return [seat["contested"] for seat in seating.overview(seats.table) if seat["pending"]]

    assert contested() == [False, False]
    seats.admin("lend", seats.mage, "sam")
    assert contested() == [False, False]
    seats.table.screens[lambda: None] = seats.of(seats.sam).id
    assert contested() == [False, True]


def test_a_new_character_is_its_proposers_own(seats):
    key = seating.propose(seats.table, read_sheet(sheet("decker")))
    seats.admin("confirm", key)
    assert seats.table.state.name(seats.of(key).own) == "Decker"


def old_database(folder, format, *seats):
    """The released fixture, whose one seat is Sam's, with some more: id, characters, and if it waits."""
    if format == 1:
        shutil.copyfile(FIXTURES / "format-1.sqlite3", folder / FILE_NAME)
    else:
        with ZipFile(FIXTURES / "format-2.backup.zip") as backup:
            backup.extractall(folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
        (table,) = sql.execute("SELECT id FROM tables ORDER BY rowid").fetchone()
        sql.executemany(
            "INSERT INTO seats (id, actors, pending, table_id, key_hash, sheet) "
            "VALUES (?, ?, ?, ?, '', 'null')",
            [(*seat, table) for seat in seats],
        )
    return closing(Database(folder)), table


@pytest.mark.parametrize("format", [1, 2])
def test_an_old_seat_owns_its_first_character(tmp_path, format):
    more = (("both", '["mage","sam"]', 0), ("empty", "[]", 0), ("asking", '["sam"]', 1))
    opened, id = old_database(tmp_path, format, *more)
    with opened as database:
        tables = Tables(database, HOST_KEY)
        sam = tables.access(id, [f"format-{format}-seat"])
        assert [seat.own for seat in sam.table.seats[-3:]] == ["mage", "", "sam"]
        assert sam.viewer.own == "sam"
        assert notebook.private(sam.table, sam.viewer) == {1: "", 2: "Private"}[format]


@pytest.mark.parametrize("format", [1, 2])
def test_of_two_old_seats_that_start_alike_the_gm_says_which_is_the_owner(tmp_path, format):
    opened, id = old_database(tmp_path, format, ("borrower", '["sam"]', 0))
    with opened as database:
        tables = Tables(database, HOST_KEY)
        sam = tables.access(id, [f"format-{format}-seat"])
        assert (sam.viewer.actors, seating.owners(sam.table, "sam")) == (("sam",), [])
        seating.make_own(sam.table, sam.seat.id, "sam")
        assert [seat.id for seat in seating.owners(sam.table, "sam")] == [sam.seat.id]
