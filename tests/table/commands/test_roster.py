"""Who comes on, under what number, and in what place of the order."""

import pytest

from anarchy_table.table.model.sight import GM
from tests.game import Game, seat


@pytest.fixture
def game():
    game = Game().add("sam")
    game.do("add", id="mob", template="ganger", count=8)
    return game


def order(game):
    return [unit["id"] for unit in game.view()["turn"]["order"]]


def test_someone_who_hides_comes_back_under_the_same_number(game):
    game.do("set_role", actor=["mob-5", "mob-8"], hidden=True)
    game.do("add", id="new", template="ganger")
    game.do("set_role", actor="mob", hidden=False)
    assert [game[id]["number"] for id in ("mob-5", "mob-8", "new")] == [5, 8, 9]


def test_a_hidden_newcomer_is_not_in_the_wings(game):
    game.do("add", adversary="extra", name="Spy", hidden=True)
    game.do("add", adversary="extra", name="Boss", scene="Later")
    assert game.text().split("\n")[:2] == ["Boss waits in the wings", "Spy is there, out of sight"]


def test_newcomers_join_the_order_when_asked_to(game):
    game.do("add", id="late", template="guard", scene="Later", join_order=True)
    game.do("start_turns")
    game.do("add", id="extra", template="guard")
    game.do("add", id="pair", template="guard", count=2, join_order=True)
    game.do("add", id="pet", template="combat_drone", owner="sam", join_order=True)
    game.do("reveal", scene="Later", join_order=True)
    assert order(game) == ["sam", "mob", "pair", "late"]
    seen = game.view(seat("sam"))
    game.do("add", id="spy", template="guard", hidden=True, join_order=True)
    assert (order(game)[-1], game.view(seat("sam"))) == ("spy", seen)


def test_a_group_is_shown_through_a_member_who_stands(game):
    game.do("correct", actor="mob-1", status="staggered")
    game.do("start_turns", order=["sam", "mob"])
    game.do("give_narration", actor="mob")
    assert game.view()["turn"]["order"][1]["actor"] == "mob-2"
    assert game.text().startswith("The Narration goes to Ganger 2")


def test_a_correction_by_difference_keeps_what_came_between(game):
    game.do("spend", actor="sam", effect="rush")
    game.table.submit(
        GM, {"do": "correct", "actor": "sam", "by": {"gm_anarchy": 1, "anarchy": 9, "edge_left": -1}}
    )
    assert (game.view()["gm_anarchy"], game["sam"]["anarchy"], game["sam"]["edge_left"]) == (3, 6, 1)
