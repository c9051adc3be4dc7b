import pytest

from anarchy_table.rules.errors import Invalid
from anarchy_table.table.model.sight import GM
from tests import oracle
from tests.game import PISTOL, seat

CLIMB = {"do": "test", "actor": "sam", "skill": "athletics"}


def options(preview, name):
    return [value for choice in preview.choices if choice.name == name for value, _ in choice.options]


@pytest.fixture
def defence(game):
    """The guard has 3 hits against the mage and Sam, who both still have to defend."""
    game.add("sam", "mage", "guard").do("set_role", actor=["sam", "mage"], prompted=True)
    action = game.do("attack", actor="guard", target=["mage", "sam"], hits=3, hold=True)["action"]
    return {"do": "defend", "actor": "sam", "action": action}


def test_a_defence_must_beat_the_attack_since_a_tie_goes_to_the_attacker(game, defence):
    preview = game.table.preview(seat("sam"), defence)
    roll, chance = preview.roll, oracle.hits(9).probability(">=", 4)
    assert (roll.side.actor, roll.side.pool.dice) == ("sam", 9)
    assert (roll.chances.odds.success, roll.chances.targets) == (chance, [])
    assert roll.chances.with_reroll == 1 - (1 - chance) ** 2
    assert preview.points["edge_before"] == oracle.hits(9, edge=True).probability(">=", 4)


def test_any_defence_holds_against_an_attack_with_no_hit(game):
    game.add("sam", "guard").do("set_role", actor="sam", prompted=True)
    action = game.do("attack", actor="guard", target="sam", hits=0, hold=True)["action"]
    roll = game.table.preview(seat("sam"), {"do": "defend", "actor": "sam", "action": action}).roll
    assert roll.chances.odds.success == 1


def test_a_defence_has_its_odds_even_against_a_blind_attack(game):
    game.add("sam", "guard").do("set_role", actor="sam", prompted=True)
    action = game.do("attack", actor="guard", target="sam", hits=1, blind=True, hold=True)["action"]
    roll = game.table.preview(seat("sam"), {"do": "defend", "actor": "sam", "action": action}).roll
    assert roll.chances.odds.success == oracle.hits(9).probability(">=", 2)


def test_a_reroll_is_counted_only_while_a_chance_point_could_pay_for_it(game):
    game.add("sam")

    def chances(**fields):
        return game.table.preview(GM, CLIMB | {"threshold": 4, **fields}).roll.chances

    assert chances().with_reroll == 1 - oracle.hits(9).probability("<", 4) ** 2
    assert chances(edge_before=True).with_reroll is None
    game.do("correct", actor="sam", edge_left=0)
    assert chances().with_reroll is None


def test_only_points_that_can_be_spent_are_offered(game):
    game.add("sam")

    def points():
        return set(game.table.preview(seat("sam"), CLIMB | {"threshold": 2}).points)

    assert points() == {"edge_before", "well_disposed", "take_risk"}
    game.options(quality=True)
    assert points() == {"edge_before", "well_disposed"}
    game.do("correct", actor="sam", edge_left=0, anarchy=0)
    assert points() == set()


def test_typed_dice_do_not_disturb_the_rehearsal(game):
    game.add("sam")
    assert game.table.preview(GM, CLIMB | {"hits": 50, "expect_dice": 1}).roll.side.pool.dice == 9


def test_the_panel_names_the_specialisation_and_the_switches_that_fit(game):
    effects = [{"dice": 1}, {"dice": 2, "when": "Aiming", "applies_to": ["firearms"]}]
    game.add("sam", amps=[{"name": "Eye", "effects": effects}])
    shot, climb = (game.table.preview(GM, CLIMB | {"skill": skill}) for skill in ("firearms", "athletics"))
    assert (shot.specialization, shot.switches) == ("Pistols", ("Aiming",))
    assert (climb.specialization, climb.switches) == (None, ())


def test_only_the_gm_picks_a_difficulty_from_the_tables_own_scale(game):
    game.add("sam", "mage", "guard")
    summon = {"do": "summon", "actor": "mage", "type": "air"}

    def offered(command, by=GM):
        preview = game.table.preview(by, command)
        return options(preview, "difficulty_dice")[1:], options(preview, "threshold")[1:]

    assert offered(CLIMB) == ([4, 6, 8, 10, 12], [])
    assert offered(CLIMB, seat("sam")) == offered(summon) == ([], [])
    assert offered(CLIMB | {"target": "guard", "against": "perception"}) == ([], [])
    game.options(thresholds=True)
    assert offered(CLIMB) == offered(summon) == ([], [1, 2, 3, 4])
    assert offered({"do": "heal", "actor": "mage", "target": "sam", "method": "medkit"}) == ([], [])


def test_the_panel_keeps_the_chosen_target_and_waits_when_there_is_none(game):
    attack = {"do": "attack", "actor": "sam"}
    assert game.add("sam").table.preview(GM, attack).roll is None
    game.add("guard", "guard2")
    (target,) = game.table.preview(GM, attack | {"target": ["guard2"]}).roll.chances.targets
    assert target.name == "Guard2"


def test_a_resisted_spell_has_odds_but_no_damage(game):
    game.options(effect_resistance=True).add("mage", "guard")
    daze = {"do": "cast", "actor": "mage", "spell": "Daze", "target": ["guard"]}
    (target,) = game.table.preview(GM, daze).roll.chances.targets
    assert (target.success, target.damage) == ((oracle.hits(11) >= oracle.hits(5)).probability(True), None)


def test_a_command_with_no_dice_has_no_panel(game):
    game.add("sam")
    with pytest.raises(Invalid):
        game.table.preview(GM, {"do": "move", "actor": "sam"})
    with pytest.raises(Invalid):
        game.table.preview(GM, {"do": "spend", "actor": "sam", "effect": "new_element", "text": "A door"})


def test_a_weapons_own_switch_is_on_the_panel(game):
    game.add("sam", "guard", weapons=[PISTOL | {"effects": [{"dice": 1, "when": "Laser"}]}])
    assert game.table.preview(GM, {"do": "attack", "actor": "sam"}).switches == ("Laser",)


def test_each_defender_gets_their_own_pool(game, defence):
    roll = game.table.preview(seat("mage"), defence | {"actor": "mage"}).roll
    assert (roll.side.pool.dice, roll.chances.odds.success) == (7, oracle.hits(7).probability(">=", 4))


def test_a_difficulty_is_no_target_and_a_threshold_of_zero_is_always_reached(game):
    chances = game.add("sam").table.preview(GM, CLIMB | {"threshold": 0}).roll.chances
    assert (chances.odds.success, chances.targets) == (1, [])


def test_a_chosen_point_stays_on_the_panel_when_it_cannot_be_paid(game):
    game.add("sam").do("correct", actor="sam", edge_left=0, anarchy=0)
    chosen = {"threshold": 2, "edge_before": True, "spend": ["well_disposed"]}
    assert set(game.table.preview(GM, CLIMB | chosen).points) == {"edge_before", "well_disposed"}
