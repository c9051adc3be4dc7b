"""A roll with no opposition, and giving it one."""

import pytest

from tests.game import Game, seat

SAM = seat("sam")


@pytest.fixture
def game():
    return Game(hacking_methods=True).add("sam", "decker", "guard")


def bluff(game, hits=2, **more):
    return game.do("test", actor="sam", skill="intimidation", hits=hits, **more)


def verdicts(game, by):
    return [line.split(" · ")[0] for line in game.text(by).split("\n") if line.startswith(("Yes", "No"))]


def test_it_shows_its_hits_and_programs_still_get_success(game):
    assert bluff(game)["success"] is True
    assert (verdicts(game, SAM), "→ 2 hits" in game.text(SAM)) == ([], True)


def test_the_outcome_takes_its_place_until_it_is_undone(game):
    roll = bluff(game, spend=["well_disposed"])["entry"]
    # Resisting intimidation is Charisma 2 + Willpower 3.
    outcome = game.do("oppose", entry=roll, target="guard", against_hits=5, once=True)
    assert (outcome["against_dice"], outcome["net_hits"]) == (5, -3)
    assert roll not in [entry["id"] for entry in game.view(SAM)["log"]]
    assert (verdicts(game, SAM), game.text(SAM).count("spends 1 Anarchy")) == (["No"], 1)
    assert "missed by 3" in game.text(SAM)
    assert game.fails("oppose", entry=roll, difficulty_dice=4, once=True) == "stale"
    game.do("undo", entry=outcome["entry"], whole=True)
    assert (roll in [entry["id"] for entry in game.view(SAM)["log"]], game["sam"]["anarchy"]) == (True, 2)
    game.do("redo")
    assert roll not in [entry["id"] for entry in game.view()["log"]]


def test_a_loser_may_reroll(game):
    held = game.do("oppose", entry=bluff(game, 1)["entry"], difficulty_dice=8, against_hits=2, hold="auto")
    game.load(6, 5)
    assert game.do("reroll", SAM, action=held["action"])["success"] is True
    assert (game["sam"]["edge_left"], verdicts(game, SAM), game.view()["actions"]) == (1, ["Yes"], [])


def test_one_who_has_used_chance_on_it_may_not(game):
    roll = bluff(game, 1, edge_before=True)["entry"]
    assert "action" not in game.do("oppose", entry=roll, threshold=3, hold="auto")


def test_a_roll_that_is_still_open(game):
    action = bluff(game, 0, hold="auto")["action"]
    assert game.do("oppose", action=action, threshold=1, hold="auto")["action"] == action
    assert game.fails("oppose", action=action, threshold=2) == "stale"


def test_a_secret_roll_stays_secret(game):
    before = game.view(SAM)
    game.do("oppose", entry=bluff(game, secret=True)["entry"], target="guard", hold="auto")
    assert game.view(SAM) == before


def test_a_player_names_an_npc_but_not_its_test(game):
    assert game.do("test", SAM, actor="sam", skill="intimidation", target="guard")["against_dice"] == 5
    assert game.fails("test", SAM, actor="sam", skill="con", target="guard", against="lift") == "forbidden"
    assert game.fails("test", SAM, actor="sam", skill="con", target="decker") == "test.opposed"


def test_a_hack_on_something_else_has_its_consequence_once_opposed(game):
    game.do("connect", actor="decker", mode="ar")
    hack = game.do("hack", actor="decker", method="brute_force", hits=0)["entry"]
    assert (verdicts(game, SAM), game["decker"]["matrix_damage"]) == ([], 0)
    game.do("oppose", entry=hack, difficulty_dice=8, against_hits=3)
    assert game["decker"]["matrix_damage"] == 3


def test_an_undone_opposition_cannot_come_back_beside_another(game):
    roll = bluff(game)["entry"]
    first = game.do("oppose", entry=roll, threshold=1, once=True)["entry"]
    game.do("undo", entry=first, whole=True)
    second = game.do("oppose", entry=roll, threshold=3, once=True)["entry"]
    assert (game.fails("redo", entry=first, whole=True), verdicts(game, SAM)) == ("stale", ["No"])
    game.do("undo", entry=second, whole=True)
    game.do("redo", entry=first, whole=True)
    assert game.fails("redo", entry=second, whole=True) == "stale"


def test_an_opposition_never_stands_without_its_roll(game):
    roll = bluff(game)["entry"]
    outcome = game.do("oppose", entry=roll, threshold=1)["entry"]
    assert game.fails("undo", entry=roll) == "stale"
    game.do("undo", entry=outcome)
    game.do("undo", entry=roll)
    assert game.fails("redo", entry=outcome) == "stale"
    game.do("redo")
    assert game.do("redo")["redone"] == outcome
