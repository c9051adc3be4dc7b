"""What a Narration allows, drones' orders, and the price of changing the order."""

import pytest

from anarchy_table.table.model.records import GM_POOL
from tests.game import PISTOL, seat, sheet

NARRATION = "combat.narration"
SHELL = {"actor": "mage", "spell": "Shell", "hits": 1}
FLAME = {"actor": "mage", "spell": "Flame", "target": "guard", "hits": 0}
FIRE = {"actor": "drone", "target": "guard", "hits": 0}
RIGGER = seat("rigger")


def current(game):
    return next(unit for unit in game.view()["turn"]["order"] if unit["current"])


def test_a_hack_takes_the_action(game):
    game.add("decker", weapons=[PISTOL]).add("guard").do("connect", actor="decker", mode="ar")
    for _ in range(2):
        game.do("hack", actor="decker", hits=1)
    game.do("start_turns", order=["decker", "guard"])
    game.do("hack", actor="decker", hits=1)
    assert current(game)["left"]["actions"] == 0
    assert game.fails("hack", actor="decker") == NARRATION
    assert game.fails("attack", actor="decker", target="guard") == NARRATION
    game.do("undo")
    game.do("attack", actor="decker", target="guard", hits=0)


@pytest.mark.parametrize(
    ("actor", "do", "type"), [("mage", "summon", "fire"), ("techno", "compile", "machine")]
)
def test_calling_a_servant_takes_the_action_even_if_it_fails(game, actor, do, type):
    game.add(actor).do("start_turns")
    game.do(do, actor=actor, type=type, hits=0, against_hits=3)
    assert game.fails(do, actor=actor, type=type) == NARRATION


def test_one_harmless_spell_is_free_and_a_second_takes_the_action(game):
    game.add("mage", "guard").do("start_turns")
    budgets = [(current(game)["free_spell"], current(game)["left"]["actions"])]
    for _ in range(2):
        game.do("cast", **SHELL)
        budgets.append((current(game)["free_spell"], current(game)["left"]["actions"]))
    assert budgets == [(True, 1), (False, 1), (False, 0)]
    assert game.fails("cast", **SHELL) == game.fails("cast", **FLAME) == NARRATION
    game.do("end_narration")
    game.do("give_narration", actor="mage")
    game.do("cast", **FLAME)
    game.do("cast", **SHELL)
    assert game.fails("heal", actor="mage", method="spell") == NARRATION


def test_a_spell_that_hinders_is_never_the_free_one(game):
    game.add("mage", "sam").do("start_turns")
    game.do("cast", actor="mage", spell="Daze", target="sam", willing=True, hits=1)
    assert (current(game)["free_spell"], current(game)["left"]["actions"]) == (True, 0)


def test_a_harmless_form_counts_as_a_spell(game):
    game.add("techno", amps=[{"name": "Veil", "kind": "complex_form", "level": 1}]).do("start_turns")
    for _ in range(2):
        game.do("cast", actor="techno", spell="Veil", hits=1)
    assert game.fails("cast", actor="techno", spell="Veil") == NARRATION


@pytest.fixture
def rigged(game):
    game.add("rigger", "guard").do("add", id="drone", template="combat_drone", owner="rigger")
    return game


def test_an_autonomous_drone_attacks_once_it_has_an_order_for_the_scene(rigged):
    game = rigged
    game.do("attack", RIGGER, **FIRE)
    game.do("start_turns")
    assert game.fails("attack", RIGGER, **FIRE) == "rigging.control"
    game.do("order_drones", RIGGER, actor="rigger")
    assert current(game)["left"]["actions"] == 0
    game.do("undo")
    assert game.fails("attack", RIGGER, **FIRE) == "rigging.control"
    game.do("order_drones", RIGGER, actor="rigger")
    game.do("attack", RIGGER, **FIRE)
    game.do("pass_turn")
    game.do("attack", RIGGER, **FIRE)
    assert current(game)["left"]["actions"] == 1
    game.do("next_scene", stay=["guard"])
    game.do("start_turns")
    assert game.fails("attack", RIGGER, **FIRE) == "rigging.control"


def test_a_drone_in_the_order_shows_no_action_until_it_is_ordered(rigged):
    rigged.do("start_turns", order=["drone", "guard"])
    assert current(rigged)["left"]["actions"] == 0
    rigged.do("order_drones", RIGGER, actor="rigger")
    assert current(rigged)["left"]["actions"] == 1


def test_an_npcs_drone_needs_no_order(game):
    game.add("sam", "guard").do("add", id="drone", template="combat_drone", owner="guard")
    game.do("start_turns", order=["guard", "sam"])
    assert game.do("attack", actor="drone", target="sam", hits=0)["dice"] == 6


def points(game):
    return game.table.state.of(GM_POOL).anarchy


CHANGES = [("set_order", {"order": ["sam", "guard", "mage"]}), ("give_narration", {"actor": "guard"})]


@pytest.mark.parametrize(("do", "change"), CHANGES)
def test_changing_the_order_costs_a_point_only_when_paid(game, do, change):
    game.add("sam", "mage", "guard").do("start_turns")
    game.do(do, **change)
    assert points(game) == 1
    game.do(do, **change, pay=True)  # nothing is left to change
    assert points(game) == 1
    game.do("start_turns")
    game.do(do, **change, pay=True)
    assert points(game) == 0
    assert "The GM spends 1 Anarchy" in game.text(seat("sam"))
    game.do("undo")
    assert points(game) == 1
    game.do("redo")
    assert game.fails("give_narration", actor="mage", pay=True) == "anarchy.gm"


def test_a_paid_change_counts_towards_the_gms_limit(game):
    game.add("sam", "guard").do("spend", actor="sam", effect="well_disposed")
    game.do("start_turns")
    game.do("give_narration", actor="guard", pay=True)
    assert points(game) == 1
    assert game.fails("give_narration", actor="sam", pay=True) == "anarchy.gm-limit"


@pytest.mark.parametrize(
    ("do", "change"),
    [
        ("set_order", {"order": ["ghost", "sam", "ghost2", "guard"]}),
        ("give_narration", {"actor": "ghost2"}),
        ("give_narration", {"actor": "sam"}),
    ],
)
def test_a_point_that_moves_nobody_in_sight_is_secret(game, do, change):
    game.add("sam", "guard")
    for id in ("ghost", "ghost2"):
        game.do("add", id=id, sheet=sheet("guard", name=id), hidden=True)
    game.do("start_turns", order=["ghost", "sam", "guard", "ghost2"])
    game.do(do, **change, pay=True)
    assert points(game) == 0
    assert "The GM spends" in game.text()
    assert "The GM spends" not in game.text(seat("sam"))
