import pytest

from anarchy_table.rules.actions import magic
from anarchy_table.rules.damage import Blow
from anarchy_table.rules.damage_code import Damage
from anarchy_table.rules.sheet import Amp, Effect
from tests.rules.actors import actor, ic, playing_by, refusals, spirit, vehicle


@pytest.mark.parametrize(
    ("spell", "amount", "defense"),
    [
        (Amp("Bolt", "spell", spell="direct"), 6, ("strength", "willpower")),
        (Amp("Flame", "spell", spell="indirect", damage=Damage(9)), 9, ("agility", "logic")),
        (Amp("Spark", "spell", damage=Damage(4)), 4, ("agility", "logic")),
    ],
)
def test_a_combat_spell_has_a_kind_or_a_damage(spell, amount, defense):
    attempt = magic.cast(actor("mage"), spell)
    assert (attempt.blow, attempt.defense.attributes) == (Blow(amount, magical=True), defense)
    assert attempt.offensive


@pytest.mark.parametrize("option", [False, True])
@pytest.mark.parametrize("willing", [False, True])
def test_an_effect_spell_is_resisted_only_by_the_unwilling_under_its_option(option, willing):
    charm = Amp("Charm", "spell", spell="social")
    attempt = magic.cast(playing_by(actor("mage"), effect_resistance=option), charm, willing=willing)
    resistance = ("charisma", "willpower") if option and not willing else None
    assert (attempt.defense and attempt.defense.attributes, attempt.offensive) == (resistance, not willing)


@pytest.mark.parametrize("effect", [Effect(dice=-1), Effect(complication_dice=1), Effect(forced_rerolls=1)])
def test_one_hindrance_makes_a_spell_hostile(effect):
    assert magic.is_hostile(Amp("Curse", effects=(Effect(armor=1), effect)))
    assert not magic.is_hostile(Amp("Boon", effects=(Effect(armor=1), Effect(dice=1))))


def test_blows_against_spirits_and_auras():
    mage, sam = actor("mage"), actor("sam")
    attempts = magic.banish(mage), magic.astral_combat(mage), magic.attack_of_will(sam)
    assert [attempt.blow for attempt in attempts] == [
        Blow(6, "stun", ignores_armor=True, magical=True),
        Blow(3, "stun", ignores_armor=True, magical=True),
        Blow(4, "stun", magical=True),
    ]
    assert all(attempt.offensive for attempt in (*attempts, magic.dispel(mage, "Shell")))


def test_an_attack_of_will_is_for_characters_who_are_no_magicians():
    for skill in ("sorcery", "conjuring"):
        assert refusals(magic.attack_of_will(actor("mage", skills={skill: 1}))) == ["magician"]
        assert refusals(magic.attack_of_will(actor("sam", skills={skill: 1}))) == []
    assert refusals(magic.attack_of_will(actor("mage", skills={}))) == []
    assert refusals(magic.attack_of_will(spirit())) == ["magician"]


def test_one_wrong_target_is_enough_to_object():
    mage, guard = actor("mage"), actor("guard")
    assert refusals(magic.astral_combat(mage, [guard, spirit()])) == []
    assert refusals(magic.astral_combat(mage, [guard, vehicle()])) == ["no_aura"]
    assert refusals(magic.banish(mage, [spirit(), guard])) == ["not_a_spirit"]
    assert refusals(magic.cast(mage, mage.sheet.amps[0], [guard, ic()])) == ["no_body"]
