"""Whom a panel opens on."""

import pytest

from anarchy_table.table.model.sight import GM
from tests.game import seat

SAM, MISS = seat("sam"), {"hits": 0, "against_hits": 1}


def opens_on(game, do="attack", actor="sam", by=GM, field="target", **fields):
    return game.table.preview(by, {"do": do, "actor": actor, **fields}).command.get(field)


@pytest.fixture
def fight(game):
    game.add("sam", "mage", "guard", "guard2", "guard3")
    game.do("attack", actor="sam", target="guard2", **MISS)
    return game


def test_the_last_target_comes_first_turn_after_turn_until_undone(fight):
    assert opens_on(fight, by=SAM) == opens_on(fight) == ["guard2"]
    assert opens_on(fight, "cast", "mage", spell="Bolt") == ["guard"]
    fight.do("start_turns")
    assert opens_on(fight, by=SAM) == ["guard2"]
    fight.do("attack", actor="sam", target="guard3", force=True, **MISS)
    assert opens_on(fight, by=SAM) == ["guard3"]
    fight.do("undo")
    assert opens_on(fight, by=SAM) == ["guard2"]


def test_an_older_attack_is_undone_without_losing_the_latest_target(fight):
    older = fight.view()["log"][0]["id"]
    fight.do("attack", actor="sam", target="guard3", **MISS)
    fight.do("undo", entry=older)
    assert opens_on(fight) == ["guard3"]


@pytest.mark.parametrize(
    "change",
    [
        *({"do": "correct", "status": status} for status in ("staggered", "knocked_out", "dead")),
        {"do": "set_role", "hidden": True},
        {"do": "set_role", "stance": "neutral"},
        {"do": "remove"},
    ],
)
def test_a_last_target_who_is_out_of_the_fight_gives_way(fight, change):
    fight.do(actor="guard2", **change)
    assert opens_on(fight, by=SAM) == opens_on(fight) == ["guard"]


def test_a_last_target_out_of_reach_gives_way_but_not_one_who_is_only_further(fight):
    fight.do("add_places", names="Street - Hall")
    fight.do("set_role", actor=["sam", "guard3"], place="Street")
    fight.do("set_role", actor=["guard", "guard2"], place="Hall")
    assert (opens_on(fight, weapon="Pistol"), opens_on(fight, weapon="Knife")) == (["guard2"], ["guard3"])


def test_a_secret_attack_moves_no_players_panel(fight):
    fight.do("attack", actor="sam", target="guard3", secret=True, **MISS)
    fight.do("set_role", actor="guard", hidden=True)
    fight.do("attack", actor="sam", target="guard", **MISS)
    fight.do("set_role", actor="guard", hidden=False)
    assert opens_on(fight, by=SAM) == ["guard2"]


def test_the_unconscious_can_be_attacked_but_not_by_default(game):
    game.add("sam", "guard").do("correct", actor="guard", status="dying")
    assert (opens_on(game), opens_on(game, target=["guard"])) == (None, ["guard"])


def test_a_hack_opens_on_the_last_host_and_then_on_one_that_is_left(game):
    game.add("decker").do("connect", actor="decker", mode="vr")
    for id in ("vault", "bank", "shop"):
        game.do("host", id=id, name=id, difficulty_dice=6, marks=3, hidden=id == "vault")
    assert opens_on(game, "hack", "decker", field="host") == "bank"
    game.do("hack", actor="decker", host="shop", **MISS)
    game.do("hack", actor="decker", hits=0)
    assert opens_on(game, "hack", "decker", seat("decker"), "host") == "shop"
    game.do("host", id="shop", remove=True)
    assert opens_on(game, "hack", "decker", seat("decker"), "host") == "bank"


def test_care_goes_to_a_friend_whom_it_can_still_help(game):
    game.add("sam", "decker", "rigger", "mage", "guard", "guard2")
    game.do("correct", actor="sam", physical_damage=12, status="dead")
    for id in ("decker", "rigger", "guard2"):
        game.do("correct", actor=id, physical_damage=3)
    assert (opens_on(game, "heal", "mage"), opens_on(game, "heal", "guard")) == ("decker", "guard2")
    game.do("heal", actor="mage", target="decker", hits=1)
    assert opens_on(game, "heal", "mage") == "rigger"


def test_a_helpful_spell_shows_the_caster_on_whom_it_would_fall(game):
    game.add("sam", "mage")
    assert opens_on(game, "cast", "mage", spell="Shell") == ["mage"]
    game.do("cast", actor="mage", spell="Shell", hits=3, against_hits=0)
    assert (game["mage"]["armor"], game["sam"]["armor"]) == (3, 9)


@pytest.mark.parametrize("status", ["gone", "dead", "knocked_out"])
@pytest.mark.parametrize("rushed", [False, True])
def test_a_drone_that_the_gm_took_out_is_proposed_and_repaired(game, status, rushed):
    game.add("rigger", karma=1).do("add", id="drone", template="combat_drone", owner="rigger")
    game.do("correct", actor="drone", status=status)
    assert opens_on(game, "heal", "rigger", seat("rigger"), method="repair") == "drone"
    repair = {"actor": "rigger", "target": "drone", "method": "repair"}
    if rushed:
        game.do("rush_job", seat("rigger"), actor="rigger", target="drone")
    else:
        game.do("heal", hits=0, **repair)
        assert game["drone"]["status"] == status
        game.do("undo")
        game.do("heal", hits=1, **repair)
    assert game["drone"]["status"] == "ok"
