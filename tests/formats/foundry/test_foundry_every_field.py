"""Whatever is changed in a Foundry actor shows, on its sheet or in its warnings."""

import copy
import re

import pytest

from anarchy_table.rules.errors import Problem
from anarchy_table.text import LANGUAGES
from tests.formats.foundry import foundry_actors as make
from tests.formats.foundry.foundry_actors import (
    amp,
    character,
    deck,
    dice,
    item,
    one,
    skill,
    warnings,
    weapon,
)

ACTORS = {
    "character": character(),
    "vehicle": make.vehicle(weapon("Tourelle", skill="vehicleWeapons", damageAttribute="autopilot")),
    **{kind: make.in_the_matrix(kind) for kind in ("device", "sprite", "ic")},
}
ITEMS = {
    "skill": [skill("Intimidation", "intimidation", "charisma", 3)],
    "knowledge": [skill("Gangs", "", "knowledge", 0)],
    "metatype": [item("metatype", "Ork", modifiers=[dice("con")])],
    "quality": [item("quality", "Tenace", positive=True, modifiers=[dice("con")])],
    "amp": [amp("Bras", "cyberware", essence=1, modifiers=[make.modifier("attribute", "strength", 1)])],
    "weapon": [weapon("Fusil", modifiers=[dice("firearms"), make.modifier("monitor", "armor", 2, "max")])],
    "spell": [weapon("Trait", skill="sorcery", drain=2)],
    "twin spell": [amp("Trait", "spell"), weapon("Trait", skill="sorcery", drain=2)],
    "complex form": [weapon("Pic", skill="tasking", defense="matrixDefense", drain=2)],
    "deck": [deck("Boîte", modifiers=[dice("electronics")])],
    "twin deck": [amp("Boîte", "cyberdeck"), deck("Boîte")],
    "gear": [item("gear", "Corde"), item("contact", "Ortie")],
}
# The list that docs/sheets.md gives.
PASSED_OVER = re.compile(
    r"(^|\.)(_?id|equiped|isSocial|canMark|favorites)$|items\.\d\.system\.(capacity|strength)$"
    r"|^system\.(monitors\.(physical|stun|matrix)\.max|counters\.(essence\.value|social\.\w+\.max))$"
)
OTHER_CODES = {
    "attribute": ("strength", "autopilot"),
    "damageAttribute": ("logic", "edge", "firewall"),
    "defense": ("", "socialDefense", "physicalResistance"),
    "monitor": ("stun", "matrix", "marks"),
    "max": ("short", "medium"),
    "area": ("cone",),
    "connectionMode": ("virtual",),
    "skill": ("pilotingOther",),
    "category": ("boat",),
}


def leaves(value, path=()):
    if value and isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def other_values(key, value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 2, value - 3, value + 0.5, "beaucoup"]
    return [[{"name": "Autre"}]] if value == [] else ["Autre", *OTHER_CODES.get(key, ())]


def changed(actor, path, value):
    actor = holder = copy.deepcopy(actor)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return actor


def outcome(actor):
    try:
        found = one(actor)
    except Problem as problem:
        return problem.note
    return found.sheet, found.player, [warnings(found, lang) for lang in LANGUAGES]


def silent_changes(actor, fields):
    before = outcome(actor)
    assert isinstance(before, tuple)
    return [
        (name, other)
        for path, value in fields
        if not PASSED_OVER.search(name := ".".join(map(str, path)))
        for other in other_values(path[-1], value)
        if outcome(changed(actor, path, other)) == before
    ]


@pytest.mark.parametrize("kind", ACTORS)
def test_each_field_of_an_actor(kind):
    actor = ACTORS[kind]
    # Only a character can be a player's.
    fields = [leaf for leaf in leaves(actor) if kind == "character" or leaf[0][0] != "prototypeToken"]
    assert silent_changes(actor, fields) == []


@pytest.mark.parametrize("kind", ITEMS)
def test_each_field_of_an_item(kind):
    actor = character(*ITEMS[kind])
    # A modifier's empty category is one that its group has no use for.
    unused = (("category", ""), ("subCategory", ""))
    fields = leaves(actor["items"], ("items",))
    assert silent_changes(actor, [leaf for leaf in fields if (leaf[0][-1], leaf[1]) not in unused]) == []


@pytest.mark.parametrize("kind", ITEMS)
def test_a_field_that_a_module_adds_is_named(kind):
    actor = changed(character(*ITEMS[kind]), ("items", 0, "system", "ammo"), {"clips": 3})
    assert "ammo.clips = 3" in warnings(one(actor))


@pytest.mark.parametrize("kind", ITEMS)
def test_no_usual_field_is_called_unknown(kind):
    for actor in (*ACTORS.values(), character(*ITEMS[kind])):
        assert "unknown" not in warnings(one(actor))


def test_each_text_that_is_cut_is_named():
    actor = character(*ITEMS["skill"], *ITEMS["weapon"], *ITEMS["twin spell"], *ITEMS["gear"])
    texts = ("name", "description", "word", "specialization", "condition", "label", "sourceReference")
    paths = [path for path, _ in leaves(actor) if path[-1] in texts]
    assert len(paths) > 20
    assert [path for path in paths if "is cut" not in warnings(one(changed(actor, path, "a" * 10_001)))] == []
