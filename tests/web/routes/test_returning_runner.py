"""A runner who comes back by the invite is the character whom the table has, not a second one."""

from dataclasses import replace

import pytest

from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.service.seats import seating
from anarchy_table.table.model.lineage import marked, owner_of
from tests.hosting import HOST_KEY, Web


class Door(Web):
    def __init__(self, game):
        super().__init__(game)
        self.table = game.table
        game.add("sam", player=True)
        self.old_key = seating.grant(self.table, "sam")
        self.copy = replace(marked(self.table.state, "sam"), cues=("Back again",))
        self.karma = self.copy.karma
        game.do("award", actor="sam", karma=6)

    def knock(self, sheet):
        sent = {"sheets": [{"sheet": write_sheet(sheet)}]}
        self.key = next(iter(self.post(self.table.row.invite, "paste", sent).cookies.values()))
        return self.get(HOST_KEY, "?lang=en").text

    def answer(self, **fields):
        return self.post(HOST_KEY, "admin", {"task": "confirm", "seat": self.table.seats[-1].id, **fields})

    def named(self, name):
        return [id for id in self.table.state.players() if self.table.state.name(id) == name]


@pytest.fixture
def door(game):
    return Door(game)


@pytest.mark.parametrize("has_mark", [True, False])
def test_the_sheet_is_merged_and_the_seat_changes_hands(door, has_mark):
    page = door.knock(door.copy if has_mark else replace(door.copy, mark=None, ledger=()))
    assert ("is back, with their sheet" in page, "Is this the same one?" in page) == (has_mark, not has_mark)
    assert door.answer(actor="sam").status_code == 200
    sheet = door.table.state.sheet("sam")
    assert (door.named(sheet.name), sheet.cues, sheet.karma) == (["sam"], ("Back again",), door.karma + 6)
    assert [(seat.own, seat.pending) for seat in door.table.seats] == [("sam", False)]
    assert door.get(door.key, "rank").json()["rank"] == "seated"
    assert door.get(door.old_key, "rank").json().get("rank") != "seated"


def test_a_renamed_copy_is_known_by_its_mark(door):
    before = len(door.table.state.players())
    door.knock(replace(door.copy, name="Someone new"))
    door.answer(actor="sam")
    assert (door.named("Someone new"), len(door.table.state.players())) == (["sam"], before)


def test_a_friend_may_start_from_the_copy_and_their_later_copies_are_theirs(door):
    door.knock(replace(door.copy, name="Friend"))
    assert door.answer(another=True).status_code == 200
    state, (friend,) = door.table.state, door.named("Friend")
    assert friend != "sam" and "Back again" not in state.sheet("sam").cues
    assert [seat.own for seat in door.table.seats] == ["sam", friend]
    assert [owner_of(state, marked(state, id)) for id in (friend, "sam")] == [friend, "sam"]


def test_a_yes_that_did_not_see_the_question_is_no_answer(door):
    door.knock(door.copy)
    assert door.answer().json()["error"] == "stale"
    assert door.answer(actor="mage").json()["error"] == "stale"
    assert door.table.seats[-1].pending


def test_undoing_the_yes_takes_the_character_back_and_the_request_waits_again(game, door):
    door.knock(replace(door.copy, mark=None, ledger=()))
    door.answer(actor="sam")
    game.do("undo")
    (seat,) = door.table.registry.seats(door.table.row.id)
    assert (seat.pending, seat.actors, seat.sheet["cues"]) == (True, (), ["Back again"])
    assert door.get(door.key, "rank").json()["rank"] != "seated"
    assert door.answer(another=True).status_code == 200
    assert door.table.seats[0].own not in ("", "sam")
