import pytest

from anarchy_table.rules import creatures
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.sheet import Effect
from tests.rules.actors import ic, quick_npc, spirit


@pytest.mark.parametrize(
    ("tier", "logic", "edge", "monitor", "power"),
    [("minor", 3, 1, 9, 2), ("normal", 5, 2, 10, 3), ("major", 7, 2, 11, 4)],
)
def test_sprites_by_tier(tier, logic, edge, monitor, power):
    courier, machine = (Actor("", creatures.sprite(family, tier, str)) for family in ("courier", "machine"))
    assert (courier.firewall, courier.edge, courier.monitors) == (logic, edge, {"matrix": monitor})
    assert [source.effect for source in courier.sources] == [Effect(rerolls=power, applies_to=("tracking",))]
    (shield,) = machine.sheet.amps
    assert (shield.level, shield.effects) == (0, (Effect(matrix_damage_reduction=power),))
    assert (machine.sources, courier.sheet.amps) == ((), ())


@pytest.mark.parametrize(
    ("element", "damage", "armor", "burns"),
    [("air", "6P/CA", 0, 0), ("fire", "6P", 0, 2), ("earth", "8P", 6, 0), ("man", "FOR/2E", 0, 0)],
)
def test_a_normal_spirits_attack_and_armour(element, damage, armor, burns):
    sheet = spirit(element, "normal").sheet
    (weapon,) = sheet.weapons
    assert (weapon.damage.code(), sheet.armor, weapon.magical) == (damage, armor, True)
    assert sum(effect.armor_damage for effect in weapon.effects) == burns


@pytest.mark.parametrize(("tier", "dice"), [("minor", 1), ("normal", 3), ("major", 5)])
def test_only_a_spirit_of_man_sways_people(tier, dice):
    (power,) = spirit("man", tier).sources
    assert power.effect == Effect(dice=dice, applies_to=("intimidation", "negotiation"))
    assert (spirit("air", tier).sources, "negotiation" in spirit("air", tier).sheet.skills) == ((), False)


def test_a_quick_npc_has_no_chance_and_no_range_penalty():
    thug = quick_npc()
    assert (thug.edge, thug.attribute("strength"), thug.sheet.weapons[0].ranges) == (0, 4, (0, 0, 0))


def test_a_tracer_ic_has_two_more_dice_to_track():
    assert [source.effect for source in ic("tracer").sources] == [Effect(dice=2, applies_to=("tracking",))]
