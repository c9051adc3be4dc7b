"""What each of Foundry's figures becomes. The character has Strength 7, Charisma 2 and armour 9."""

import pytest

from anarchy_table.formats.foundry import reading
from anarchy_table.rules.actor import Actor
from anarchy_table.rules.damage import Blow, suffer
from anarchy_table.table.views.offers import offers
from anarchy_table.text import tell
from tests.formats.foundry.foundry_actors import (
    amp,
    character,
    deck,
    dice,
    in_the_matrix,
    item,
    modifier,
    one,
    skill,
    vehicle,
    warnings,
    weapon,
)

SHIELD = [
    modifier("monitor", "armor", 3, "max"),
    modifier("attribute", "agility", -1),
    dice("closeCombat"),
    modifier("other", "damageArmor", 2),
]


def test_an_ordinary_character_needs_no_warning():
    found = one(character(skill("Arme à projectiles", "projectileWeapons", "agility", 2), weapon("Fusil")))
    assert (found.warnings, found.sheet.skill_attributes) == ((), {})


def test_a_skill_keeps_its_own_attribute():
    found = one(character(skill("Intimidation", "intimidation", "strength", 3)))
    assert (found.sheet.skill_attributes, found.warnings) == ({"intimidation": "strength"}, ())


def test_the_better_of_two_skills_brings_its_attribute():
    weak = skill("Intimidation", "intimidation", "strength", 1, specialization="Carrure")
    strong = skill("Intimidation", "intimidation", "charisma", 4, specialization="Chantage")
    found = one(character(weak, strong))
    assert (found.sheet.skills, found.sheet.skill_attributes) == ({"intimidation": 4}, {})
    assert "specialisation (Carrure)" in warnings(found)


def test_a_weapons_armour_and_attributes_count():
    sheet = one(character(weapon("Bouclier", skill="closeCombat", modifiers=SHIELD))).sheet
    assert (Actor("", sheet).armor, Actor("", sheet).attribute("agility")) == (12, 3)
    assert [(effect.dice, effect.armor_damage) for effect in sheet.weapons[0].effects] == [(1, 0), (0, 2)]


@pytest.mark.parametrize("modifiers", [[], SHIELD])
def test_an_inactive_weapon_is_named_and_gives_nothing(modifiers):
    found = one(character(weapon("Bouclier", inactive=True, modifiers=modifiers)))
    assert (Actor("", found.sheet).armor, found.sheet.weapons[0].effects) == (9, ())
    assert warnings(found).count("Bouclier: inactive") == 1 + bool(modifiers)


@pytest.mark.parametrize("kind", ["ic", "sprite", "device", "deck"])
def test_matrix_resistance_softens_a_blow(kind):
    if kind == "deck":
        actor = character(deck("Boîte", resistance=2))
    else:
        actor = in_the_matrix(kind)
        actor["system"]["monitors"]["matrix"]["resistance"] = 2
    assert suffer(Actor("", one(actor).sheet), Blow(5, "stun", matrix=True)).boxes == 3


def test_damage_from_autopilot():
    found = one(vehicle(weapon("Bélier", damage=3, damageAttribute="autopilot")))
    assert found.sheet.weapons[0].damage.code() == "7P"  # 3 + 7/2, rounded up
    assert "3 + Autopilot/2, is fixed at 7" in warnings(found)


def test_damage_from_an_attribute_that_the_actor_lacks():
    found = one(vehicle(weapon("Bélier", damage=3, damageAttribute="strength")))
    assert (found.sheet.weapons[0].damage.code(), "stays at 3" in warnings(found)) == ("3P", True)


def test_a_vehicles_damage_and_figures_are_named():
    actor = vehicle()
    actor["system"]["monitors"]["structure"]["value"] = 4
    found = one(actor)
    assert "(structure, 4 boxes)" in warnings(found)
    assert "moves 2, attacks 1, stealth 0, seats 4, System 6" in warnings(found)
    assert found.sheet.firewall == 2


def test_a_spell_written_twice_keeps_both_halves():
    reach = {"max": "medium", "short": 0, "medium": -2, "long": 0}
    listed = amp("Trait", "spell", description="Bleu", modifiers=[dice("sorcery")])
    modifiers = [dice("sorcery"), dice("sorcery", 2, "reroll")]
    cast = weapon("trait", skill="sorcery", description="Vif", range=reach, drain=4, modifiers=modifiers)
    found = one(character(listed, cast))
    (spell,) = found.sheet.amps
    assert (spell.name, spell.text, spell.level) == ("Trait", "Bleu\nVif", 2)
    assert [(effect.dice, effect.rerolls) for effect in spell.effects] == [(1, 0), (0, 2)]
    assert "ranges (0/−2/x)" in warnings(found)
    assert "drain of 4" in warnings(found)


def test_two_spells_of_one_name_stay_two():
    spells = [weapon("Trait", skill="sorcery", damage=damage) for damage in (5, 8)]
    assert [spell.damage.base for spell in one(character(*spells)).sheet.amps] == [5, 8]


def test_a_decks_rerolls_add_up_on_one_item_and_count_once_across_them():
    rerolls = [dice("hacking", 1, "reroll"), dice("hacking", 2, "reroll")]
    found = one(character(deck("Boîte", processing=1, modifiers=rerolls)))
    assert (found.sheet.cyberdeck.rerolls, "(1, 3)" in warnings(found)) == (3, True)


def test_an_inactive_amp_lends_its_deck_nothing():
    off = amp("Boîte", "cyberdeck", inactive=True, modifiers=[dice("hacking", 3, "reroll")])
    assert one(character(off, deck("Boîte", processing=1))).sheet.cyberdeck.rerolls == 1


def test_a_lasting_bonus_with_a_condition_is_named():
    rage = item("quality", "Rage", modifiers=[modifier("attribute", "strength", 2, condition="En colère")])
    assert "“En colère” is not counted" in warnings(one(character(rage)))


def fists(name, damage=0):
    figures = {"skill": "closeCombat", "damageAttribute": "strength", "monitor": "stun"}
    return weapon(name, damage=damage, range={"max": "short"}, **figures)


@pytest.mark.parametrize("name", ["Mains Nues", "mains nues", "Unarmed"])
def test_bare_hands_are_offered_once(name):
    actor = Actor("", one(character(fists(name))).sheet)
    attacks = [tell("fr", offer.label) for offer in offers(actor) if offer.section == "weapons"]
    assert attacks == ["Mains nues"]


def test_harder_fists_are_kept():
    found = one(character(fists("Mains Nues", damage=2)))
    attacks = [offer for offer in offers(Actor("", found.sheet)) if offer.section == "weapons"]
    assert (found.sheet.weapons[0].damage.code(), len(attacks)) == ("FOR/2+2E", 1)


@pytest.mark.parametrize(
    ("fields", "player"),
    [
        ({}, False),
        ({"prototypeToken": {"actorLink": True}}, True),
        ({"prototypeToken": {"actorLink": True}, "ownership": {"default": 0}}, True),
        ({"prototypeToken": None, "token": {"actorLink": True}}, True),
        ({"prototypeToken": {"actorLink": True}, "ownership": {"default": 0, "gm": 3}}, False),
        ({"ownership": {"default": 0, "gm": 3, "lea": 3}}, True),
    ],
)
def test_whose_character_it_is(fields, player):
    assert (one(character() | fields).player, one(vehicle() | fields).player) == (player, False)


def test_cells_and_paragraphs_do_not_run_together():
    assert reading.plain("<h4>Prix</h4>bas<table><tr><td>1</td><td>2</td></tr></table>") == "Prix\nbas\n1 2"


def test_lists_that_became_tables_are_read():
    arm = amp("Bras", "cyberware", modifiers={"0": modifier("attribute", "strength", 2)})
    assert Actor("", one(character(arm)).sheet).attribute("strength") == 9


def test_read_gives_all_that_is_known_of_an_actor():
    found = reading.read(character(amp("Gri-gri", "focus")) | {"prototypeToken": {"actorLink": True}})
    assert (found.sheet.karma, found.says_karma, found.player) == (4, True, True)
    assert warnings(found) == "Gri-gri: kept as text, with no automatic effect."
