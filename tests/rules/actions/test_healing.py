import pytest

from anarchy_table.rules.actions import healing
from anarchy_table.rules.damage_code import Damage
from anarchy_table.rules.sheet import Amp, Cyberdeck, Effect
from tests.rules.actors import actor, ic, playing_by, refusals, vehicle


@pytest.mark.parametrize(
    ("amp", "heals"),
    [
        (Amp("Balm", "spell", spell="healing"), True),
        (Amp("Sort de soins", "spell"), True),
        (Amp("Balm", "spell"), False),
        (Amp("Healing", "bioware"), False),
        (Amp("Healing fire", "spell", damage=Damage(6)), False),
        (Amp("Healing aura", "spell", effects=(Effect(dice=1),)), False),
    ],
)
def test_a_healing_spell_is_known_by_its_kind_or_its_name(amp, heals):
    assert healing.is_healing_spell(amp) == heals


@pytest.mark.parametrize(
    ("method", "decker", "van"),
    [
        ("medkit", {"physical", "stun"}, set()),
        ("spell", {"physical", "stun"}, set()),
        ("deck", {"matrix"}, set()),
        ("repair", {"armor"}, {"physical", "armor"}),
    ],
)
def test_what_each_method_mends(method, decker, van):
    patients = actor("decker"), vehicle(cyberdeck=Cyberdeck("Deck")), ic()
    assert [set(healing.treatable(patient, method)) for patient in patients] == [decker, van, set()]


def test_the_spells_options_and_astral_space_leave_a_medkit_alone():
    mage = actor("mage", amps=[{"name": "Heal", "kind": "spell", "level": 3}])

    def roll(healer, method):
        healer = playing_by(healer, healing_spell_willpower=True, drain=True)
        attempt = healing.heal(healer, actor("sam"), method, "physical")
        return attempt.check.skill, *attempt.check.attributes, sum(part.drain_dice for part in attempt.parts)

    assert roll(mage, "spell") == ("sorcery", "willpower", 3)
    assert roll(actor("mage"), "spell") == ("sorcery", "willpower", 1)
    assert roll(mage.changed(astral=True), "spell") == ("astral_combat", "willpower", 3)
    assert roll(mage.changed(astral=True), "medkit") == ("biotech", "logic", 0)


def test_a_wreck_can_be_repaired_but_the_dead_are_past_help():
    rigger, wreck, body = actor("rigger"), vehicle().changed(physical=12), actor("sam").changed(dead=True)
    assert wreck.status == "gone"
    assert refusals(healing.heal(rigger, wreck, "repair", "physical")) == []
    assert refusals(healing.heal(rigger, body, "medkit", "physical")) == ["past_help"]


def test_a_patients_essence_hinders_healing_but_not_repairs():
    def extras(method):
        parts = healing.heal(actor("mage"), actor("sam", essence=3), method, "physical").parts
        return [(part.dice, part.drain_dice) for part in parts]

    assert [extras(method) for method in ("medkit", "spell", "repair")] == [[(-2, 0)], [(-2, 0)], []]
