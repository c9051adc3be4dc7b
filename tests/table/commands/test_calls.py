"""Tests that the GM calls for, and the difficulty that they meet."""

import re

import pytest

from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.sight import GM
from tests.game import Game, seat
from tests.regions import draw

SAM = seat("sam")


@pytest.fixture
def game():
    return Game().add("sam", "mage", "decker")


def test_the_gm_may_pick_another_difficulty_and_a_player_may_not(game):
    calls = game.do("call_test", test="lift", difficulty_dice=8)["calls"]
    assert game.do("test", actor="mage", call=calls["mage"], difficulty_dice=4)["against_dice"] == 4
    assert game.do("test", SAM, actor="sam", call=calls["sam"], difficulty_dice=4)["against_dice"] == 8


def test_hidden_dice_hold_at_the_standing_difficulty(game):
    game.do("set_difficulty", difficulty_dice=10)
    command = {
        "do": "test",
        "actor": "sam",
        "call": game.do("call_test", test="lift", blind=True)["calls"]["sam"],
    }
    roll = game.table.preview(SAM, command).roll
    assert (roll.opposition, roll.chances) == ([None], None)
    assert game.do(**command, by=SAM)["against_dice"] is None


def test_the_rest_are_rolled_at_once_and_summed_up_without_the_dying(game):
    game.do("correct", actor="decker", status="dying")
    called = game.do("call_test", test="perception", threshold=1)
    assert list(called["calls"]) == ["sam", "mage"]
    game.do("test", actor="sam", call=called["calls"]["sam"], hits=0)
    game.load(*[6] * 10)
    assert list(game.do("roll_calls", call=called["entry"])["tests"]) == ["mage"]
    assert "Summary: Perception\nSam: No (0 hits)\nMage: Yes (10 hits)" in game.text(SAM)
    assert game.fails("roll_calls") == "stale"


def test_the_summary_waits_for_a_reroll_and_keeps_a_secret_roll_out(game):
    calls = game.do("call_test", test="perception", threshold=1)["calls"]
    held = game.do("test", actor="sam", call=calls["sam"], hits=0, hold="auto")
    game.do("test", actor="mage", call=calls["mage"], hits=1)
    game.do("test", actor="decker", call=calls["decker"], hits=2, secret=True)
    assert "Summary" not in game.text()
    game.do("reroll", action=held["action"], hits=3)
    assert "Summary: Perception\nMage: Yes (1 hit)\nSam: Yes (3 hits)\n" in game.text(SAM)
    assert "Decker: Yes (2 hits)" in game.text()


def test_a_threshold_goes_with_its_option(game):
    game.options(thresholds=True).do("set_difficulty", threshold=3)
    game.do("host", id="bank", threshold=4)
    game.options(thresholds=False)
    roll = game.do("test", actor="sam", skill="athletics")
    assert (roll["threshold"], roll["against_dice"], game.view()["hosts"][0]["difficulty"].dice) == (
        None,
        8,
        12,
    )


def test_rolling_them_all_leaves_a_reroll_to_those_with_a_phone(game):
    game.do("call_test", test="lift", threshold=1)
    game.load(*[1] * 30)
    tests = game.do("roll_calls", hold_for=["mage"])["tests"]
    assert [id for id, result in tests.items() if "action" in result] == ["mage"]
    assert ("Sam: Lift" in game.text(), "Summary" in game.text()) == (True, False)
    game.do("pass", seat("mage"), action=tests["mage"]["action"])
    assert "Summary" in game.text()


def test_a_phone_shows_its_own_roll_first_and_the_gm_the_summary(game):
    game.do("call_test", test="perception", threshold=1)
    game.do("roll_calls")

    def titles(viewer):
        latest = next(iter(draw(Reader(game.table, viewer, Look("en")))["log"].values()))
        return re.findall(r">(\w+): Perception<", latest)[:2]

    assert (titles(seat("decker")), titles(GM)) == (["Decker", "Summary"], ["Summary", "Sam"])
