"""Nothing outlives its reason, and a point that bought nothing comes back."""

import pytest

from anarchy_table.table.views.actor_view import gm_sheet
from anarchy_table.text import tell
from tests.game import PISTOL, Game, seat, sheet

SAM = seat("sam")


def tags(game, id):
    return [tell("en", tag["label"]) for tag in game[id]["tags"]]


def daze(game, *targets):
    game.do("cast", actor="mage", spell="Daze", target=list(targets), hits=3, against_hits=0)


@pytest.fixture
def game():
    return Game(sustaining=True).add("sam", "mage", "guard", "guard2")


@pytest.mark.parametrize(("blow", "left"), [("2P", 12), ("3P", 12), ("5P", 10)])
def test_a_spells_armour_is_lost_first_and_leaves_with_it(blow, left):
    game = Game().add("mage").add("sam", armor=12)
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=2)
    game.do("damage", target="sam", amount=blow)
    game.do("release", actor="mage")
    assert game["sam"]["armor_left"] == left


def test_armour_lost_before_the_spell_stays_lost(game):
    game.do("damage", target="sam", amount="4P")
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=2)
    game.do("damage", target="sam", amount="2P")
    game.do("cast", actor="mage", spell="Shell", target="sam", hits=2)
    assert game["sam"]["armor_left"] == 9 - 4 + 3
    game.do("release", actor="mage")
    assert game["sam"]["armor_left"] == 9 - 4


@pytest.mark.parametrize(
    "end",
    [{"do": "correct", "status": "dead"}, {"do": "set_role", "scene": "Later"}, {"do": "remove"}],
)
def test_a_spell_ends_with_its_last_target(game, end):
    daze(game, "guard", "guard2")
    game.do(actor="guard", **end)
    assert tags(game, "mage") == ["Sustains Daze → Guard2 (3 free turns)"]
    game.do(actor="guard2", **end)
    assert tags(game, "mage") == []
    assert "Daze ends" in game.text(SAM)


def test_a_night_ends_spells_and_sends_spirits_home(game):
    daze(game, "guard")
    game.do("summon", actor="mage", type="fire", id="flame", hits=5, against_hits=0)
    game.do("rest")
    assert (tags(game, "mage"), game["flame"]["status"]) == ([], "gone")


def test_two_castings_and_two_weapons_are_told_apart(game):
    daze(game, "guard")
    daze(game, "guard2")
    assert len(set(tags(game, "mage"))) == 2
    game.do("edit", actor="sam", sheet=sheet("sam", weapons=[PISTOL, {**PISTOL, "damage": "8P"}]))
    second = [offer for offer in gm_sheet(game.table.state, "sam")["offers"] if offer.blow][1]
    game.do(**second.command, target="guard", hits=1, against_hits=1)
    assert game.hurt("guard") == (8 - 6, 0, 0)


def test_a_dead_mage_keeps_no_spirit_and_the_next_is_not_numbered(game):
    call = {"actor": "mage", "type": "fire", "hits": 5, "against_hits": 0}
    game.do("summon", id="first", **call)
    game.do("dismiss", actor="mage")
    game.do("summon", id="second", **call)
    assert game["second"]["number"] == 0
    game.do("correct", actor="mage", status="dead")
    assert game["second"]["status"] == "gone"


def test_a_vanished_sprite_loses_its_marks():
    game = Game(marks=True).add("techno")
    game.do("compile", actor="techno", type="cracker", id="sprite", hits=5, against_hits=0)
    game.do("host", id="bank", difficulty_dice=6, marks=3, held={"sprite": 2, "techno": 1})
    game.do("dismiss", actor="techno")
    assert [held["actor"] for held in game.view()["hosts"][0]["held"]] == ["techno"]


def test_a_wreck_has_nothing_to_roll():
    game = Game().add("rigger")
    game.do("add", id="drone", template="combat_drone", owner="rigger")
    game.do("damage", target="drone", amount="60P")
    wreck = gm_sheet(game.table.state, "drone")
    assert (wreck["offers"], wreck["defenses"], wreck["modes"]) == ([], {}, [])


class TestARiposte:
    @pytest.fixture
    def game(self, game):
        game.do("start_turns", order=["mage", "sam"])
        for guard in ("guard", "guard2"):
            game.do("attack", actor=guard, target="sam", hits=0)
        return game

    def points(self, game):
        return game["sam"]["anarchy"], game.view()["gm_anarchy"]

    def test_outlasts_the_turn_against_the_chosen_attacker(self, game):
        game.do("spend", SAM, actor="sam", effect="counterattack", target="guard")
        game.do("pass_turn")
        assert game.fails("attack", SAM, actor="sam", target="guard2") == "combat.narration"
        game.do("attack", SAM, actor="sam", target="guard")
        game.do("next_scene")
        assert self.points(game) == (2, 2)

    @pytest.mark.parametrize(
        "end",
        [
            {"do": "correct", "actor": "guard2", "status": "dead"},
            {"do": "remove", "actor": "guard2"},
            {"do": "correct", "actor": "sam", "status": "knocked_out"},
            {"do": "drop_riposte", "actor": "sam", "by": SAM},
            {"do": "stop_turns"},
            {"do": "next_scene"},
        ],
    )
    def test_gives_its_point_back_when_it_lapses(self, game, end):
        game.do("spend", SAM, actor="sam", effect="counterattack")
        assert self.points(game) == (2, 2)
        game.do(**end)
        assert (self.points(game), game.view(SAM)["prompts"]) == ((3, 1), [])

    def test_of_a_mage_is_a_spell_at_the_right_foe(self, game):
        game.do("attack", actor="guard2", target="mage", hits=0, force=True)
        game.do("spend", actor="mage", effect="counterattack")
        assert game.view(seat("mage"))["prompts"][0]["command"]["spell"] == "Bolt"
        panel = game.table.preview(seat("mage"), {"do": "cast", "actor": "mage", "spell": "Flame"})
        assert panel.command["target"] == ["guard2"]

    def test_is_not_sold_against_the_dead_nor_twice(self, game):
        game.do("correct", actor="guard2", status="dead")
        assert (
            game.fails("spend", actor="sam", effect="counterattack", target="guard2")
            == "anarchy.counterattack"
        )
        game.do("spend", actor="sam", effect="counterattack")
        assert tags(game, "sam") == ["Counterattack → Guard"]
        game.do("pass_turn")
        game.do("attack", actor="guard", target="sam", hits=0)
        assert game.fails("spend", actor="sam", effect="counterattack") == "anarchy.counterattack"


def test_rush_is_sold_only_while_there_is_a_narration_to_use_it_in(game):
    game.do("spend", actor="sam", effect="rush")
    game.do("start_turns", order=["sam", "mage"])
    game.do("end_narration")
    assert game.fails("spend", actor="sam", effect="rush") == "anarchy.rush"
    game.do("spend", actor="mage", effect="rush")


def test_a_risk_paid_ahead_comes_back_if_the_table_bans_it(game):
    game.do("spend", actor="sam", effect="take_risk")
    game.options(quality=True)
    assert (game["sam"]["anarchy"], game.view()["gm_anarchy"]) == (3, 1)
