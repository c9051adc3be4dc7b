"""A word that a file's reader does not know costs its field, and not the whole actor."""

from typing import Any

from ...rules.notes import note
from ...table.engine.spelling import FEW
from ..sheets.shapes import Name, shown
from ..stat_blocks.draft import StatBlockDraft

# The fields that hold one word of a list, each with the labels of those words.
FAMILIES = {
    "kind": "amp_kind",
    "spell": "spell_kind",
    "provides": "rigger_gear",
    "grade": "grade",
    "skill": "skill",
    "defense": "test",
    "metatype": "metatype",
    "talent": "talent",
    "level": "level",
}
_LIKELY = {
    "kind": ("spell", "complex_form", "adept_power", "cyberware", "gear", "other"),
    "skill": ("close_combat", "firearms", "projectile_weapons", "heavy_weapons", "vehicle_weapons"),
}


def settled(draft: StatBlockDraft, name: str, id: str, key: str, shape: Name, value: Any) -> str | None:
    """What its user says that the word means. `key` is the field as the file spells it."""
    word, known = shown(value), shape.known
    near = known.find(known.nearest(word) or "")
    ids = dict.fromkeys(filter(None, (near, *_LIKELY.get(id, known.ids[:FEW]))))
    choices = {one: note(f"label.{FAMILIES[id]}.{one}") for one in ids}
    question = note("unknown.word", name=name, key=key, value=word)
    return draft.ask(f"word-{id}", f"{name} {word}", question, choices)
