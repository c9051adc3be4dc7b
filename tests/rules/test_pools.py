from dataclasses import replace

import pytest

from anarchy_table.rules import pools
from anarchy_table.rules.condition import Modifier, Sustained
from anarchy_table.rules.ruleset import SCREEN
from anarchy_table.rules.sheet import Effect
from tests.rules.actors import actor, playing_by, vehicle, with_amp


def dice(who, test, **options):
    return pools.build(playing_by(who, **options), pools.named_check(test)).pool.dice


def spell(*effects, kind="spell", free_turns=0):
    return Sustained("id", "Spell", kind, "mage", (), effects, free_turns)


@pytest.mark.parametrize(("lasts", "defense"), [("roll", 9), ("turn", 11), ("scene", 11)])
def test_a_modifier_for_one_roll_is_not_for_a_defence(lasts, defense):
    sam = actor("sam").changed(modifiers=(Modifier("Aim", 2, lasts),))
    assert (dice(sam, "firearms"), dice(sam, "defense")) == (13, defense)


def test_a_pilot_brings_their_amps_and_modifiers_to_a_vehicle():
    rigger = with_amp("rigger", dice=2).changed(modifiers=(Modifier("Smoke", -1, "scene"),))
    assert dice(vehicle(rigger, "remote"), "vehicle_weapons") == 9 + 2 - 1


def test_jumping_in_helps_only_to_pilot_and_to_fire():
    van = vehicle(actor("rigger"), "jumped_in", mobility=2)
    tests = ("piloting_ground", "vehicle_weapons", "defense")
    assert [dice(van, test) for test in tests] == [8 + 1, 9 + 1, 9]
    assert [dice(van, test, vehicle_mobility=True) for test in tests] == [8 + 1 + 2, 9 + 1, 9 + 2]


@pytest.mark.parametrize(
    ("amp", "spells", "change"), [(5, [-1], 2), (5, [-5], 0), (3, [1], 3), (-3, [-2, -2], -6), (-2, [4], 2)]
)
def test_hostile_spells_are_capped_apart_from_amps(amp, spells, change):
    sam = replace(with_amp("sam", dice=amp), spells=tuple(spell(Effect(dice=n)) for n in spells))
    assert dice(sam, "firearms") == 11 + change


def test_traits_hinder_an_opponent_beyond_the_caps():
    effect = {"effects": [{"opponent_dice": -4, "opponent_rerolls": 4}]}
    sam = actor("sam", amps=[{"name": "Amp", **effect}], traits=[{"name": "Trait", **effect}])
    assert pools.pressure(sam.sources, SCREEN) == pools.Pressure(-3 - 4, 3 + 4)


def test_only_spells_past_their_free_turns_cost_dice_and_never_in_defence():
    kept = (spell(), spell(), spell(free_turns=1), spell(kind="complex_form"))
    mage = replace(actor("mage"), sustaining=kept)
    assert dice(mage, "sorcery") == 11
    assert (dice(mage, "sorcery", sustaining=True), dice(mage, "defense", sustaining=True)) == (11 - 4, 7)


def test_the_parts_add_up_to_zero_when_penalties_go_further():
    check = pools.skill_check("con")
    parts = pools.build(actor("sam"), check, pools.Choices(modifier=-5)).parts
    assert [(part.rule, part.dice) for part in parts] == [
        ("test.skills", 0),
        ("test.pool", 2),
        ("modifier.situation", -5),
        ("test.pool", 3),
    ]


@pytest.mark.parametrize(("test", "cap"), [("firearms", 5), ("con", 0), ("resist_torture", 7)])
def test_teamwork_is_capped_by_the_skill_or_the_first_attribute(test, cap):
    assert pools.teamwork_cap(actor("sam"), pools.named_check(test)) == cap


def test_an_amp_for_defence_helps_to_defend_a_vehicle_but_not_to_perceive():
    sam = with_amp("sam", dice=2, applies_to=["defense"])
    assert (dice(sam, "vehicle_defense"), dice(sam, "perception")) == (9 + 2, 6)


def test_two_attributes_count_as_the_named_test_that_uses_them():
    assert pools.attributes_check("strength", "strength").tags == ("lift",)
    assert pools.attributes_check("strength", "charisma").tags == ()


def test_a_specialisation_is_named_in_the_arithmetic():
    chosen = pools.Choices(specialized=True)
    last = pools.build(actor("sam"), pools.skill_check("firearms"), chosen).parts[-1]
    assert (last.name, last.dice) == ("Pistols", 2)
