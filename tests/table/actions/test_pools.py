import pytest

from anarchy_table.table.model.sight import GM
from tests.game import seat


def amp(name="Amp", **effect):
    return {"name": name, "effects": [effect]}


def pool(game, by=GM, **command):
    return game.table.preview(by, command).roll.side.pool


def test_skill_plus_attribute(game):
    game.add("sam")
    assert game.dice("sam", "firearms") == 11
    assert game.dice("sam", "firearms", specialized=True) == 13
    assert game.dice("sam", "firearms", attribute="logic") == 8
    assert game.dice("sam", "stealth") == 6
    assert game.do("test", actor="sam", attributes=["strength", "strength"])["dice"] == 14
    assert game.fails("test", actor="sam", skill="stealth", specialized=True) == "test.skills"
    assert game.fails("test", actor="sam", skill="sorcery") == "test.skills"


@pytest.mark.parametrize(("modifier", "dice"), [(3, 14), (9, 16), (-9, 6)])
def test_the_situation_stays_within_five(game, modifier, dice):
    assert game.add("sam").dice("sam", "firearms", modifier=modifier) == dice


def test_a_pool_stops_at_zero(game):
    assert game.add("sam").dice("sam", "con", modifier=-5) == 0


def test_amps_are_added_then_clamped_and_traits_are_not(game):
    amps = [amp(str(n), dice=dice, rerolls=1, applies_to="firearms") for n, dice in enumerate((2, 2, 1, -1))]
    game.add("sam", amps=amps, traits=[amp(dice=2, rerolls=1, applies_to="firearms")])
    rolled = pool(game, do="test", actor="sam", skill="firearms")
    assert (rolled.dice, rolled.rerolls) == (11 + 3 + 2, 3 + 1)
    assert game.dice("sam", "close_combat") == 10


def test_the_opponents_amps_are_clamped_apart(game):
    game.add("sam", amps=[amp(dice=5, applies_to="firearms"), amp(opponent_dice=-1, applies_to="firearms")])
    game.add(
        "guard",
        amps=[amp(str(n), opponent_dice=-2, opponent_rerolls=2, applies_to="defense") for n in (1, 2)],
    )
    rolled = pool(game, do="attack", actor="sam", target=["guard"])
    assert (rolled.dice, rolled.forced_rerolls) == (11, 3)
    assert game.do("attack", actor="sam", target="guard")["against_dice"] == 5


def test_armor_from_amps_stops_at_nine(game):
    game.add("sam", amps=[amp("a", armor=6), amp("b", armor=6)], traits=[amp(armor=1)])
    assert game["sam"]["armor_left"] == 9 + 9 + 1


def test_a_conditional_amp_needs_its_switch(game):
    game.add("sam", amps=[amp(dice=2, applies_to="perception", when="in the dark")])
    test = {"actor": "sam", "attributes": ["logic", "willpower"]}
    assert game.do("test", **test)["dice"] == 6
    assert game.do("test", **test, switches=["in the dark"])["dice"] == 8


def test_an_attribute_bonus_reaches_all_that_derives_from_it(game):
    game.add("sam", amps=[amp(strength=2, agility=1)]).add("guard", armor=0)
    assert game["sam"]["monitors"]["physical"] == 13
    assert (
        game.do("attack", actor="sam", target="guard", weapon="Knife", hits=1, against_hits=1)["dice"] == 11
    )
    assert game.hurt("guard")[0] == 5 + 1
    assert game.do("attack", actor="guard", target="sam")["against_dice"] == 10


@pytest.mark.parametrize(("ignored", "rows"), [(0, 2), (1, 1), (5, 0)])
def test_wounds(game, ignored, rows):
    game.add("sam", amps=[amp(ignore_wounds=ignored)]).add("guard")
    game.do("correct", actor="sam", physical_damage=4, stun_damage=5)
    result = game.do("test", actor="sam", skill="firearms")
    assert (result["dice"], result["complication_dice"]) == (11 - rows, rows)
    assert game.do("attack", actor="guard", target="sam")["against_dice"] == 9 - rows


@pytest.mark.parametrize(
    ("cost", "penalty"), [(0.5, 0), (0.8, 1), (2.5, 1), (2.8, 2), (4.5, 2), (5, 3), (6, 3)]
)
def test_essence(game, cost, penalty):
    game.add("mage", amps=[{"name": "Chrome", "essence": cost}])
    assert (game.dice("mage", "sorcery"), game.dice("mage", "biotech")) == (11 - penalty, 6)


def test_ties_and_tests_with_no_hit(game):
    game.add("sam", "guard")
    test = {"actor": "sam", "skill": "firearms"}
    assert not game.do("test", **test, hits=0)["success"]
    assert game.do("test", **test, hits=2, threshold=2)["success"]
    assert game.do("test", **test, hits=0, difficulty_dice=4, against_hits=0)["success"]
    assert not game.do("attack", actor="sam", target="guard", hits=0, against_hits=0)["success"]
    game.options(always_needs_hit=True)
    assert not game.do("test", **test, hits=0, difficulty_dice=4, against_hits=0)["success"]


@pytest.mark.parametrize(("dice", "threshold"), [(4, 1), (6, 2), (8, 3), (10, 3), (12, 4)])
def test_thresholds_replace_fixed_pools(game, dice, threshold):
    result = (
        game.add("sam")
        .options(thresholds=True)
        .do("test", actor="sam", skill="firearms", difficulty_dice=dice, hits=3)
    )
    assert (result["threshold"], result["net_hits"]) == (threshold, 3 - threshold)


def test_quality_grades_and_forbids_risks(game):
    game.add("sam").options(quality=True)
    assert game.do("test", actor="sam", skill="firearms", hits=2, threshold=2)["verdict"] == "yes_but"
    assert game.fails("test", actor="sam", skill="firearms", spend=["take_risk"]) == "test.quality"


def test_typed_dice_must_be_possible(game):
    game.add("sam")
    test = {"actor": "sam", "skill": "firearms"}
    assert game.fails("test", **test, hits=12) == "test.pool"
    assert game.fails("test", **test, hits=1, complication_ones=1) == "test.pool"
    assert game.fails("test", **test, hits=1, difficulty_dice=4, against_hits=5) == "test.pool"
    assert game.fails("test", **test, hits=1, spend=["take_risk"]) == "invalid"
    assert game.fails("test", **test, hits=0, spend=["take_risk"], risk_face=6) == "test.pool"
    assert game.do("test", **test, hits=12, spend=["take_risk"], risk_face=5)["exploit"]
    game.options(real_dice=False)
    assert game.fails("test", seat("sam"), **test, hits=1) == "forbidden"


def test_teamwork_is_capped_by_the_leaders_rating(game):
    game.add("sam", "guard", "mage")
    helpers = [{"actor": "guard", "hits": 4}, {"actor": "mage", "hits": 3}]
    assert game.dice("sam", "firearms", helpers=helpers) == 11 + 5
    assert game.dice("sam", "stealth", helpers=helpers) == 6
    assert game.do("test", actor="sam", attributes=["logic", "willpower"], helpers=helpers)["dice"] == 6 + 3


def test_partners_help_from_their_own_seats(game):
    game.add("sam", "mage")
    game.do("ask_help", seat("sam"), actor="sam", test="firearms")
    (prompt,) = game.view(seat("mage"))["prompts"]
    game.do(by=seat("mage"), **prompt["command"], hits=2)
    assert game.fails("assist", seat("mage"), actor="mage", target="sam") == "test.teamwork"
    assert [game.dice("sam", skill) for skill in ("close_combat", "firearms", "firearms")] == [10, 13, 11]


def test_the_gm_calls_for_a_test(game):
    game.add("sam", "mage", "decker").do("set_role", actor="decker", presence="away")
    calls = game.do("call_test", test="perception", difficulty_dice=10)["calls"]
    assert list(calls) == ["sam", "mage"]
    result = game.do("test", seat("mage"), actor="mage", call=calls["mage"])
    assert (result["dice"], result["against_dice"]) == (10, 10)
    assert (game.view(seat("mage"))["prompts"], len(game.view()["prompts"])) == ([], 1)


def test_standing_difficulty_two_actors_and_opposing_afterwards(game):
    game.add("sam", "guard")
    test = {"actor": "sam", "skill": "stealth"}
    assert game.do("test", **test, target="guard", against="perception")["against_dice"] == 5
    entry = game.do("test", **test, hits=2)["entry"]
    assert (
        game.do("oppose", entry=entry, target="guard", against="perception", against_hits=3)["net_hits"] == -1
    )
    game.do("set_difficulty", difficulty_dice=8)
    assert game.do("test", seat("sam"), **test)["against_dice"] == 8


def test_named_modifiers_last_as_long_as_they_say(game):
    game.add("sam")
    for lasts in ("roll", "turn", "scene"):
        game.do("add_modifier", target="sam", name=lasts, dice=-1, lasts=lasts)
    pools = [game.dice("sam", "firearms"), game.dice("sam", "firearms")]
    for passing in ("pass_turn", "next_scene"):
        game.do(passing)
        pools.append(game.dice("sam", "firearms"))
    assert pools == [8, 9, 10, 11]


def test_a_roll_is_refused_when_its_pool_is_not_the_one_shown(game):
    game.add("sam").do("correct", actor="sam", stun_damage=3)
    assert game.fails("test", actor="sam", skill="firearms", expect_dice=11, edge_before=True) == "stale"


def test_a_player_cannot_set_the_standing_difficulty_aside(game):
    game.add("sam").do("set_difficulty", difficulty_dice=12)
    assert game.fails("test", seat("sam"), actor="sam", skill="con", threshold=0) == "forbidden"


def test_amps_weigh_on_a_difficulty_pool(game):
    game.add("sam", amps=[amp(opponent_dice=-2, applies_to="stealth")])
    assert game.do("test", actor="sam", skill="stealth", difficulty_dice=8)["against_dice"] == 6


def test_a_risk_paid_ahead_lapses_under_quality(game):
    game.add("sam").do("spend", actor="sam", effect="take_risk")
    assert game.options(quality=True).dice("sam", "firearms") == 11
