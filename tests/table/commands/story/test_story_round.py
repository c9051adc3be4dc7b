import pytest

from anarchy_table.table.model.rounds import teller, told
from tests.game import seat

SAM, MAGE = seat("sam"), seat("mage")


@pytest.fixture
def game(game):
    game.add("sam", "guard", "mage", "decker").do("start_round")
    return game


def now(game):
    return teller(game.table.state) or "GM"


def passes(game, count):
    seen = []
    for _ in range(count):
        game.do("pass_round")
        seen.append(now(game))
    return seen


def test_it_goes_from_the_gm_through_the_players_and_leaves_out_npcs(game):
    assert [now(game), *passes(game, 5)] == ["GM", "sam", "mage", "decker", "GM", "sam"]
    assert game.fails("give_round", actor="guard") == "invalid"
    assert game.fails("give_round", actor="nobody") == "not_found"


def test_it_has_no_action_budget(game):
    for _ in range(2):
        game.do("attack", SAM, actor="sam", target="guard")
        game.do("heal", actor="mage", target="guard", force=True)
    assert (game.view()["turn"], now(game)) == (None, "GM")


def test_a_player_passes_only_their_own_and_a_second_tap_is_harmless(game):
    assert game.fails("pass_round", SAM, actor="") == "forbidden"
    game.do("pass_round", actor="")
    assert game.fails("pass_round", actor="") == "stale"
    assert game.fails("pass_round", MAGE) == game.fails("pass_round", MAGE, actor="sam") == "forbidden"
    both = seat("sam", "mage")
    game.do("pass_round", both, actor="sam")
    assert game.fails("pass_round", both, actor="sam") == "stale"
    assert now(game) == "mage"


def test_it_goes_on_from_whoever_is_given_it(game):
    game.do("give_round", actor="mage")
    assert game.fails("give_round", actor="mage") == "stale"
    assert passes(game, 1) == ["decker"]
    game.do("give_round")
    assert now(game) == "GM"


def test_it_follows_arrivals_and_absences(game):
    game.do("pass_round")
    game.do("set_role", actor="sam", presence="away")
    assert now(game) == "mage"
    game.do("set_role", actor="sam", presence="present")
    assert now(game) == "mage"
    game.add("techno").do("remove", actor="mage")
    assert [now(game), *passes(game, 3)] == ["decker", "techno", "GM", "sam"]


def test_it_outlasts_a_scene_and_waits_during_a_fight(game):
    game.do("give_round", actor="mage")
    game.do("next_scene")
    game.do("start_turns")
    assert game.fails("pass_round", MAGE) == game.fails("give_round", actor="sam") == "stale"
    game.do("stop_turns")
    game.do("pass_round", MAGE)
    assert now(game) == "decker"


def test_narrations_are_counted_for_the_seance(game):
    passes(game, 2)
    game.do("stop_round")
    assert game.fails("pass_round") == game.fails("stop_round") == "stale"
    game.do("start_round")
    assert game.fails("start_round") == "stale"
    passes(game, 1)
    assert told(game.table.state) == {"": 2, "sam": 2, "mage": 1}
    game.do("start_session")
    passes(game, 1)
    assert told(game.table.state) == {"mage": 1}


def test_a_player_takes_back_their_pass(game):
    game.do("pass_round")
    game.do("pass_round", SAM, actor="sam")
    game.do("undo", SAM)
    assert (now(game), told(game.table.state)) == ("sam", {"": 1, "sam": 1})
    assert game.table.log.load_state().records["round"] == game.table.state.records["round"]
