"""A draft's changes, carried onto a sheet that has moved on."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from anarchy_table.formats.sheets.sheet_file import read_sheet, write_sheet
from anarchy_table.pages.builder import drafts
from anarchy_table.pages.builder.resuming import Work, rebased
from anarchy_table.rules.errors import Refused
from anarchy_table.service.seats import submissions
from anarchy_table.table.commands.sheets.sheet_merge import merge_sheets
from anarchy_table.table.model.records import REQUEST, Request
from anarchy_table.text import tell
from tests.formats.sheets.test_sheets import any_sheet
from tests.game import seat, sheet

GUN = {"name": "Gun", "skill": "firearms", "damage": "6P"}


def made(**fields):
    return read_sheet({"name": "A", "attributes": {}, **fields})


def weapons(*changes):
    return {"weapons": [GUN | change for change in changes]}


@pytest.mark.parametrize(
    ("base", "drafted", "current", "merged", "clashes"),
    [
        ({}, {"skills": {"con": 2}}, {"skills": {"firearms": 1}}, {"skills": {"con": 2, "firearms": 1}}, 0),
        ({"armor": 6}, {"armor": 7}, {"armor": 9}, {"armor": 7}, 1),
        ({"gear": ["a", "b"]}, {"gear": ["b", "c"]}, {"gear": ["a", "b", "d"]}, {"gear": ["b", "c", "d"]}, 0),
        ({"gear": ["a"]}, {"gear": ["b", "c"]}, {"gear": ["d"]}, {"gear": ["b", "c", "d"]}, 0),
        ({"gear": ["a", "a"]}, {"gear": ["a"]}, {"gear": ["a", "a", "b"]}, {"gear": ["a", "b"]}, 0),
        ({}, {"gear": ["a", "b"]}, {"gear": ["a"]}, {"gear": ["a", "b"]}, 0),
        ({"cues": ["a"]}, {"cues": ["a", "b"]}, {"cues": ["a", "c"]}, {"cues": ["a", "b", "c"]}, 0),
        ({"cues": ["a"]}, {"cues": ["b"]}, {"cues": ["c"]}, {"cues": ["b"]}, 1),
        (
            weapons({}),
            weapons({"name": "Betsy"}),
            weapons({"damage": "7P"}),
            weapons({"name": "Betsy", "damage": "7P"}),
            0,
        ),
        (
            weapons({"ranges": [0, -2, -4]}),
            weapons({"ranges": [1, -2, -4]}),
            weapons({"ranges": [0, -1, -4]}),
            weapons({"ranges": [1, -1, -4]}),
            0,
        ),
        (weapons({}), {}, weapons({"damage": "7P"}), {}, 1),
        (weapons({}), weapons({"text": "Old"}), {}, weapons({"text": "Old"}), 1),
    ],
)
def test_merging(base, drafted, current, merged, clashes):
    found, clashing = merge_sheets(made(**base), made(**drafted), made(**current))
    assert (found, len(clashing)) == (made(**merged), clashes)


@settings(max_examples=25)
@given(any_sheet, any_sheet, any_sheet)
def test_any_three_sheets_merge_into_a_sheet_and_every_clash_has_its_words(base, drafted, current):
    assert merge_sheets(base, base, current) == (current, [])
    assert merge_sheets(base, drafted, base) == (replace(drafted, karma=base.karma, ledger=base.ledger), [])
    work = Work(draft=drafts.from_sheet(drafted), base=write_sheet(base))
    resumed = rebased("fr", work, current)
    assert replace(resumed.work.sheet(), ledger=current.ledger) == merge_sheets(base, drafted, current)[0]
    assert all(resumed.clashes)


def ask(game, **fields):
    return game.do("ask", seat("sam"), command={"do": "edit", "actor": "sam", **fields})["request"]


def test_a_waiting_edit_keeps_what_was_bought_meanwhile(game):
    request = ask(game.add("sam", karma=30), sheet=sheet("sam", cues=["Go."]))
    game.do("advance", actor="sam", buy="contact", name="Fixer")
    assert submissions.of_edit(game.table, request) == "waiting"
    game.do("answer", request=request)
    after = game.table.state.actor("sam").sheet
    assert (after.cues, after.contacts[0].name, len(after.ledger)) == (("Go.",), "Fixer", 1)
    assert submissions.of_edit(game.table, request) == "accepted"


def test_an_edit_that_has_waited_since_format_1_is_shown_and_accepted(game):
    stored = {"do": "edit", "actor": "sam", "sheet": sheet("sam", armor=2), "based_on": "89624e6a9395b9c0"}
    state = game.add("sam").table.state
    request = Request(1, "override", "sam", (), json.dumps(stored), "")
    state.put(REQUEST, "old", request)
    assert submissions.revision(state, request).after.armor == 2
    game.do("answer", request="old")
    assert game.table.state.actor("sam").sheet.armor == 2


def test_the_gm_is_told_of_a_clash_and_may_go_on(game):
    request = ask(game.add("sam"), sheet=sheet("sam", armor=1, description="Mine"))
    game.do("edit", actor="sam", sheet=sheet("sam", armor=2, description="Theirs", cues=["Go."]))
    with pytest.raises(Refused) as refusal:
        game.do("answer", request=request)
    assert "Armure et Description." in tell("fr", refusal.value.note)
    game.do("answer", request=request, force=True)
    after = game.table.state.actor("sam").sheet
    assert (after.armor, after.cues) == (1, ("Go.",))


def test_a_refusal_is_for_its_own_player_and_can_be_undone(game):
    request = ask(game.add("sam", "mage"), sheet=sheet("sam", armor=1))
    game.do("answer", request=request, accept=False)
    told = [list(submissions.recent_refusals(game.table, seat(id))) for id in ("sam", "mage")]
    assert (submissions.of_edit(game.table, request), told) == ("declined", [["sam"], []])
    game.do("undo")
    assert submissions.of_edit(game.table, request) == "waiting"
    assert submissions.recent_refusals(game.table, seat("sam")) == {}
