import pytest

from anarchy_table.rules.actions import combat
from anarchy_table.rules.attempt import blow_of, line_up, survival
from anarchy_table.rules.damage_code import parse_damage
from tests.rules.actors import actor, ic, refusals, spirit, with_amp


def shot(shooter, *targets):
    return line_up(shooter, combat.attack(shooter, shooter.sheet.weapons[0], targets), targets)


def test_one_roll_bears_the_worst_that_any_defender_does_to_it():
    blurred = with_amp("guard", opponent_dice=-2, opponent_rerolls=1)
    lucky = with_amp("guard", opponent_dice=-1, opponent_rerolls=3)
    pool = shot(actor("sam"), actor("guard"), blurred, lucky).breakdown.pool
    assert (pool.dice, pool.forced_rerolls) == (11 - 2, 3)


def test_an_unconscious_defender_hinders_nobody():
    asleep = with_amp("guard", opponent_dice=-2).changed(stun=10, knocked_out=True)
    contest = shot(actor("sam"), asleep)
    assert (contest.breakdown.pool.dice, contest.defenses[0].pool.dice) == (11, 0)


@pytest.mark.parametrize(("bonus", "amount"), [(2, 8), (-6, 0), (-9, 0)])
def test_amps_change_the_damage_but_never_below_zero(bonus, amount):
    blow = shot(with_amp("sam", damage=bonus), actor("guard")).blow
    assert (blow.amount, blow.armor_damage) == (amount, 0)


@pytest.mark.parametrize(("code", "amount"), [("6P", 6), ("FOR/2+1P", 5), ("FOR/2-5P", 0)])
def test_a_blow_adds_half_an_attribute_rounded_up(code, amount):
    assert blow_of(actor("sam"), parse_damage(code)).amount == amount


def test_only_the_dying_roll_to_survive():
    assert refusals(survival(actor("sam"))) == ["not_dying"]


def test_close_combat_takes_willpower_only_when_every_target_is_a_spirit():
    sam = actor("sam")
    pistol, knife = sam.sheet.weapons

    def attribute(weapon, *targets):
        return combat.attack(sam, weapon, targets).check.attributes[0]

    assert attribute(knife, spirit()) == "willpower"
    assert attribute(knife) == attribute(knife, spirit(), actor("guard")) == "agility"
    assert attribute(pistol, spirit()) == "agility"


def test_a_weapon_needs_a_body_at_both_ends():
    sam, water = actor("sam"), spirit().changed(astral=True)
    pistol = sam.sheet.weapons[0]
    assert refusals(combat.attack(sam, pistol, [ic()])) == ["no_body"]
    assert refusals(combat.attack(sam.changed(astral=True), pistol)) == ["astral_weapon"]
    assert refusals(combat.attack(water, water.sheet.weapons[0])) == []
