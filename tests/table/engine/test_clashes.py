"""Undoing an entry that is not the last."""

import pytest

from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.rules.errors import Stale
from tests.game import Game


@pytest.fixture
def game():
    return Game().add("sam", "mage", "guard", "guard2")


def shoot(game, target="guard"):
    """6P and 2 net hits: 6 of armour and 2 boxes."""
    return game.do("attack", actor="sam", target=target, hits=2, against_hits=0)["entry"]


def test_last_turns_attack_on_someone_whom_nobody_has_touched(game):
    game.do("start_turns", order=["sam", "guard"])
    first = shoot(game)
    game.do("pass_turn")
    shoot(game, "guard2")
    game.do("undo", entry=first)
    assert (game.hurt("guard"), game.hurt("guard2")) == ((0, 0, 6), (2, 0, 0))
    # This turn's action stays spent.
    assert game.fails("attack", actor="sam", target="guard") == "combat.narration"
    game.do("redo", entry=first)
    assert game.hurt("guard") == (2, 0, 0)


def test_damage_to_someone_who_then_spent_chance(game):
    blow = game.do("damage", target="mage", amount="3P")["entry"]
    game.do("test", actor="mage", skill="biotech", edge_before=True)
    game.do("undo", entry=blow)
    assert (game.hurt("mage"), game["mage"]["edge_left"]) == ((0, 0, 0), 1)


@pytest.mark.parametrize("turns", [False, True])
def test_one_players_spend_after_anothers(game, turns):
    if turns:
        game.do("start_turns")
    first = game.do("spend", actor="sam", effect="rush")["entry"]
    game.do("spend", actor="mage", effect="rush")
    game.do("undo", entry=first)
    assert (game["sam"]["anarchy"], game["mage"]["anarchy"], game.view()["gm_anarchy"]) == (3, 2, 2)


def test_last_weeks_spend_gives_nothing_back(game):
    spend = game.do("spend", actor="sam", effect="rush")["entry"]
    game.do("start_session")
    game.do("undo", entry=spend)
    assert (game["sam"]["anarchy"], game.view()["gm_anarchy"]) == (3, 1)


def test_a_spell_that_has_been_kept_up_since(game):
    cast = game.do("cast", actor="mage", spell="Shell", target="sam", hits=3)["entry"]
    game.do("pass_turn")
    game.do("undo", entry=cast)
    assert game["sam"]["armor"] == 9


def refusal(game, entry):
    with pytest.raises(Stale) as failure:
        game.do("undo", entry=entry)
    return explain("en", failure.value)


def test_the_refusal_names_the_entry_in_the_way(game):
    first = shoot(game)
    game.do("damage", target="guard", amount="1S")
    game.do("test", actor="guard", skill="firearms", edge_before=True)
    assert "“Guard takes 1S”" in refusal(game, first)


def test_a_point_that_the_gm_has_spent_since(game):
    game.do("correct", gm_anarchy=0)
    spend = game.do("spend", actor="sam", effect="rush")["entry"]
    game.do("spend", actor="guard", effect="rush")
    assert "The GM spends 1 Anarchy for Guard" in refusal(game, spend)


def test_someone_who_has_been_hurt_since_they_came(game):
    added = game.do("add", id="late", adversary="extra", name="Late")["entry"]
    game.do("damage", target="late", amount="2P")
    assert "Late takes 2P" in refusal(game, added)
