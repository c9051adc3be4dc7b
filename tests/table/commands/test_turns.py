import pytest

from tests.game import Game, seat

MISS = {"actor": "sam", "target": "guard", "hits": 0}


def now(game, by=None):
    turn = (game.view(by) if by else game.view())["turn"]
    return turn["number"], turn["current"]


@pytest.fixture
def fight(game):
    game.add("sam", "mage", "guard").do("start_turns", order=["sam", "mage", "guard"])
    return game


def test_one_action_and_one_move(fight):
    assert fight.fails("attack", actor="guard", target="sam") == "combat.narration"
    fight.do("attack", **MISS)
    assert fight.fails("attack", **MISS) == "combat.narration"
    fight.do("move", actor="sam")
    assert fight.fails("move", actor="sam") == "combat.narration"
    fight.do("spend", actor="sam", effect="rush")
    assert fight.do("move", actor="sam")["ok"]


def test_two_moves_give_up_the_action(fight):
    fight.do("move", actor="sam")
    fight.do("move", actor="sam")
    assert fight.fails("attack", **MISS) == "combat.narration"


def test_extra_actions_and_free_play(game):
    game.add("sam", amps=[{"name": "Wired", "effects": [{"extra_actions": 1}]}]).add("guard")
    for _ in range(3):
        game.do("attack", **MISS)
    game.do("start_turns")
    game.do("attack", **MISS)
    game.do("attack", **MISS)
    assert game.fails("attack", **MISS) == "combat.narration"


def test_a_second_tap_does_not_skip_someone(fight):
    fight.do("end_narration", seat("sam"), actor="sam")
    assert fight.fails("end_narration", seat("sam"), actor="sam") == "stale"
    assert fight.fails("end_narration", seat("sam")) == "forbidden"
    assert now(fight) == (1, "mage")


def test_removing_the_acting_character_moves_forward(fight):
    fight.do("end_narration")
    fight.do("remove", actor="mage")
    assert now(fight) == (1, "guard")
    fight.do("remove", actor="guard")
    assert now(fight) == (2, "sam")


def test_rearranging_and_overruling_mid_turn(fight):
    fight.add("decker").do("end_narration")
    fight.do("set_order", order=["decker", "guard", "mage", "sam"])
    assert now(fight) == (1, "mage")
    fight.do("give_narration", actor="guard")
    went = []
    for _ in range(4):
        went.append(now(fight))
        fight.do("end_narration")
    assert went == [(1, "guard"), (1, "mage"), (1, "decker"), (2, "decker")]


def test_the_fallen_and_the_absent_are_skipped(fight):
    fight.do("correct", actor="guard", status="knocked_out")
    fight.do("set_role", actor="mage", presence="away")
    fight.do("end_narration")
    assert now(fight) == (2, "sam")


def test_a_group_has_one_narration(game):
    game.add("sam").do("add", id="mob", template="ganger", count=2)
    game.do("start_turns", order=["mob", "sam"])
    game.do("group_attack", targets={"mob-1": "sam", "mob-2": "sam"})
    game.do("end_narration")
    assert now(game) == (1, "sam")


def test_players_never_wait_on_a_hidden_actor(fight):
    fight.do("set_role", actor="guard", hidden=True)
    fight.do("end_narration")
    fight.do("end_narration")
    assert (now(fight), now(fight, seat("sam"))) == ((2, "guard"), (2, "sam"))


def test_a_scene_shelves_its_npcs_and_brings_on_those_prepared(fight):
    fight.do("add", id="boss", template="gang_boss", scene="Ambush")
    fight.do("next_scene", name="Ambush")
    assert list(fight.view(seat("sam"))["actors"]) == ["sam", "mage", "boss"]
    assert (fight.view()["turn"], fight["guard"]["scene"]) == (None, "Scene 1.1")


def test_a_session_resets_points_and_a_latecomer_does_not(fight):
    fight.do("test", actor="sam", skill="con", edge_before=True, spend=["well_disposed"])
    fight.do("set_role", actor="sam", presence="away")
    fight.do("set_role", actor="sam", presence="present")
    assert (fight["sam"]["anarchy"], fight["sam"]["edge_left"], fight.view()["gm_anarchy"]) == (2, 1, 2)
    fight.do("start_session")
    assert (fight["sam"]["anarchy"], fight["sam"]["edge_left"], fight.view()["gm_anarchy"]) == (3, 2, 1)


def test_counters(game):
    game.add("sam").do("counter", id="alarm", name="Alarm", maximum=3, hidden=True)
    assert game.do("counter", id="alarm", add=5)["value"] == 3
    assert game.view(seat("sam"))["counters"] == []
    game.do("counter", id="alarm", hidden=False)
    assert game.view(seat("sam"))["counters"][0]["value"] == 3


def test_naming_a_shelved_npc_brings_them_on(fight):
    fight.do("next_scene")
    fight.do("start_turns", order=["sam", "guard"])
    fight.do("end_narration")
    assert now(fight, seat("sam")) == (1, "guard")


def test_an_ambusher_owed_a_narration_has_an_action_in_each(game):
    game.add("sam").do("add", id="spy", template="guard", hidden=True)
    game.do("start_turns", order=["sam", "spy"])
    game.do("end_narration")
    game.do("attack", actor="spy", target="sam", hits=0)
    game.do("set_role", actor="spy", hidden=False)
    game.do("end_narration")
    game.do("end_narration")
    assert game.do("attack", actor="spy", target="sam", hits=0)["ok"]


def test_a_new_order_keeps_whoever_joined_since_its_sender_looked():
    game = Game().add("sam", "guard")
    game.do("start_turns")
    game.do("add", id="late", template="ganger", join_order=True)
    game.do("set_order", order=["guard"], known_order=["sam", "guard"])
    assert [unit["id"] for unit in game.view()["turn"]["order"]] == ["guard", "late"]
