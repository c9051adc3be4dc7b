"""Players on paper, and those who prefer their own dice: the table knows, or it asks."""

import random

import pytest

from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.pages.gm.paper_player import PaperPlayer
from anarchy_table.probability.forecast import Arena, Fight
from anarchy_table.rules.creatures import quick_npc
from anarchy_table.rules.sheet import PAPER_TRAITS
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.table.views.actor_view import sheet_view
from anarchy_table.table.views.prompts import prompts
from anarchy_table.text import LANGUAGES, tell, translate
from tests.game import Game, seat

SAM = seat("sam")


@pytest.fixture(params=["new", "as formats 1 and 2 stored him"])
def game(request):
    """Pat has 10 and 10 boxes, 3 of armour and no Edge. Nobody has the Anarchy to step in for him."""
    game = Game().add("sam", "mage", "guard", "guard2")
    for id in ("sam", "mage"):
        game.do("correct", actor=id, anarchy=0)
    if request.param == "new":
        for command in PaperPlayer(name="Pat", armor=3, edge=0).commands("en", "pat"):
            game.do(**command)
    else:
        stored = write_sheet(quick_npc("Pat", "trained", str))
        stored |= {"armor": 3, "traits": [{"name": "Fiche sur papier"}]}
        game.do("add", id="pat", sheet=stored, player=True)
        game.do("set_role", actor="pat", presence="paper")
    return game


def still_open(game):
    return [action.id for action in Sight(game.table.state, GM).actions()]


def test_the_trait_that_marks_him_is_known_in_each_language():
    assert tuple(translate(lang, "runners.paper.title") for lang in LANGUAGES) == PAPER_TRAITS


def test_no_pool_is_shown_and_any_hits_are_possible(game):
    sheet = sheet_view(Sight(game.table.state, GM), "pat")
    assert (sheet["offers"], sheet["defenses"]) == ([], {})
    result = game.do("test", actor="pat", hits=15, target="guard", against_hits=2)
    assert (result["dice"], result["net_hits"]) == (None, 13)
    assert "Pat: 15 hits" in game.text()
    for raw in ({"do": "test", "actor": "pat", "difficulty_dice": 8}, {"do": "attack", "actor": "pat"}):
        assert game.table.preview(GM, raw).roll.chances is None
    assert game.table.preview(GM, {"do": "attack", "actor": "guard", "target": ["pat"]}).roll.chances is None


def test_the_table_rolls_for_him_only_with_a_pool_that_it_is_given(game):
    assert game.fails("test", actor="pat", skill="stealth") == "invalid"
    assert game.fails("test", actor="pat", force=True) == "invalid"
    assert game.fails("hazard", target="pat", kind="fall") == "invalid"
    assert game.fails("test", actor="sam", skill="athletics", helpers=[{"actor": "pat"}]) == "invalid"
    game.do("correct", actor="pat", stun_damage=3)
    result = game.do("test", actor="pat", pool=7)
    assert (result["dice"], result["complication_dice"]) == (6, 1)
    assert game.fails("test", actor="sam", skill="athletics", pool=7) == "invalid"


def test_his_attack_needs_its_damage_which_his_panel_remembers(game):
    panel = {"do": "attack", "actor": "pat"}
    assert "damage" not in game.table.preview(GM, panel).command
    assert game.fails("attack", actor="pat", target="guard", hits=4, force=True) == "invalid"
    game.do("attack", actor="pat", target="guard", hits=4, against_hits=1, damage=5, damage_type="stun")
    assert game.hurt("guard") == (0, 2, 0)  # 5 + 3, less 6 of armour
    opening = game.table.preview(GM, panel).command
    assert (opening["damage"], opening["damage_type"]) == (5, "stun")
    assert game.fails("attack", actor="pat", target="guard", hits=4) == "invalid"
    assert game.fails("attack", by=SAM, actor="sam", target="guard", damage=20) == "invalid"


@pytest.mark.parametrize("hold", [False, "auto"])
@pytest.mark.parametrize(
    "attack",
    [
        {"do": "attack", "actor": "guard", "target": "pat", "hits": 3},
        {"do": "attack", "actor": "guard", "target": ["guard2", "pat"], "hits": 3},
        {"do": "cast", "actor": "mage", "spell": "Flame", "target": "pat", "hits": 3},
        {
            "do": "group_attack",
            "targets": {"guard": "pat", "guard2": "pat"},
            "hits": {"guard": 3, "guard2": 0},
        },
    ],
)
def test_his_defence_waits_for_his_hits_whatever_happens(game, attack, hold):
    game.do(**attack, hold=hold)
    waiting = still_open(game)
    game.do("pass_turn")
    game.do("pass", action=waiting[0])
    assert game.fails("apply", action=waiting[0]) == "invalid"
    assert game.fails("defend", action=waiting[0], actor="pat") == "invalid"
    assert (still_open(game), game.hurt("pat")) == (waiting, (0, 0, 3))
    for id in waiting:
        game.do("defend", action=id, actor="pat", hits=1)
    game.do("pass_turn")
    assert (still_open(game), game.hurt("pat")) == ([], (5, 0, 0))  # 6 + 2, less 3 of armour


def test_a_mistyped_defence_is_undone_and_asked_again(game):
    action = game.do("attack", actor="guard", target="pat", hits=3)["action"]
    game.do("defend", action=action, hits=0)
    assert game.hurt("pat") == (6, 0, 0)
    game.do("undo")
    assert (still_open(game), game.hurt("pat")) == ([action], (0, 0, 3))
    game.do("defend", action=action, hits=12)
    assert (still_open(game), game.hurt("pat")) == ([], (0, 0, 3))


def test_the_question_goes_with_an_attacker_who_falls(game):
    game.do("attack", actor="guard", target="pat", hits=3)
    game.do("correct", actor="guard", status="dead")
    game.do("pass_turn")
    assert (still_open(game), game.hurt("pat")) == ([], (0, 0, 3))


def test_a_roll_that_is_opposed_afterwards_asks_him_too(game):
    entry = game.do("test", actor="guard", skill="stealth", hits=2)["entry"]
    action = game.do("oppose", entry=entry, target="pat")["action"]
    result = game.do("defend", action=action, hits=3)
    assert (result["success"], result["against_dice"]) == (False, None)


def test_his_reroll_takes_real_dice(game):
    for command in PaperPlayer(name="Lou", edge=1).commands("en", "lou"):
        game.do(**command)
    action = game.do("test", actor="lou", hits=1, threshold=3, hold="auto")["action"]
    assert game.fails("reroll", action=action) == "invalid"
    assert game.do("reroll", action=action, hits=14)["success"]
    assert game["lou"]["edge_left"] == 0


def test_chance_spent_before_his_roll_leaves_him_no_reroll(game):
    for command in PaperPlayer(name="Lou", edge=2).commands("en", "lou"):
        game.do(**command)
    entry = game.do("test", actor="lou", hits=1, edge_before=True)["entry"]
    assert "action" not in game.do("oppose", entry=entry, threshold=3, hold="auto")


def test_rolling_for_everyone_leaves_his_called_test(game):
    calls = game.do("call_test", test="perception", threshold=2)["calls"]
    assert set(game.do("roll_calls")["tests"]) == {"sam", "mage"}
    (prompt,) = prompts(Sight(game.table.state, GM), ["pat"])
    assert (prompt["key"], prompt["asks"]) == (calls["pat"], ["hits"])
    assert game.fails("roll_calls") == "invalid"
    assert game.do(**prompt["command"], hits=2)["success"]


def test_his_survival_test_is_asked_for(game):
    game.do("correct", actor="pat", status="dying")
    game.do("pass_turn")
    (prompt,) = prompts(Sight(game.table.state, GM), ["pat"])
    assert game.fails(**prompt["command"]) == "invalid"
    game.do(**prompt["command"], hits=9, against_hits=1)
    assert game["pat"]["status"] == "dying"


def test_a_forecast_says_how_it_counts_him(game):
    state = game.table.state
    fight = Fight.between([state.actor("pat")], [state.actor("guard")], spend=False)
    (guess,) = fight.guesses
    assert "assumes 10 dice on every roll and a 7P attack" in tell("en", guess)
    assert Arena(fight).play(200, random.Random(1)).win > 0.5


def test_a_full_sheet_on_paper_keeps_its_numbers_and_is_asked():
    game = Game().add("sam", "guard")
    game.do("set_role", actor="sam", presence="paper")
    game.do("attack", actor="sam", target="guard", hits=2, against_hits=1)
    assert game.hurt("guard") == (1, 0, 0)
    assert game.fails("test", actor="sam", skill="firearms", hits=12) == "test.pool"
    result = game.do("attack", actor="guard", target="sam", hits=0, force=True)
    assert (result["against_dice"], result["against_hits"]) == (9, None)
    game.load(*[5] * 9)
    assert game.do("defend", action=result["action"])["against_hits"] == 9


def test_a_player_says_once_that_they_prefer_their_own_dice():
    game = Game().add("sam", "guard")

    def asked():
        return game.do("attack", actor="guard", target="sam", hits=0, hold="auto")["against_hits"] is None

    game.do("own_dice", by=SAM)
    assert asked()
    game.options(real_dice=False)
    assert not asked()
    assert game.fails("own_dice", by=SAM) == "forbidden"
    game.options(real_dice=True)
    game.do("own_dice", by=SAM, always=False)
    assert not asked()
    assert game.fails("own_dice", by=seat("guard"), actor="sam") == "forbidden"
