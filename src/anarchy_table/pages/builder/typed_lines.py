"""An amp, a trait, a weapon or a piece of gear as one typed line, and what was understood of it."""

import re
from dataclasses import dataclass, replace
from typing import Any

from ...formats.bundled import catalogue
from ...formats.sheets.doubts import Doubt, Said
from ...formats.sheets.shapes import Record
from ...formats.sheets.sheet_file import AMP, ITEM, TRAIT, WEAPON, BadSheet, read_as
from ...formats.stat_blocks import rows
from ...formats.stat_blocks.row_parts import Around
from ...formats.stat_blocks.vehicles import read_vehicle
from ...formats.stat_blocks.weapons import damage_in, like
from ...formats.stat_blocks.wording import effects_in_words, vehicle_in_words
from ...rules.creation import USUAL_ESSENCE
from ...rules.names import fold
from ...rules.notes import Note
from ...rules.sheet import Amp, Item, Trait, Weapon
from ...table.engine.fields import MAX_TEXT
from ...text import number, signed, tell, translate

Row = Amp | Trait | Weapon | Item
SHAPES: dict[catalogue.Rows, Record] = {"amps": AMP, "traits": TRAIT, "weapons": WEAPON, "gear": ITEM}
_LEVEL = re.compile(r"(.+?)(?: niveau| niv| level| lvl| indice| rating)? (\d)")


@dataclass(frozen=True, slots=True)
class Reading:
    value: Row | None
    warnings: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()  # answered or not

    @property
    def settled(self) -> bool:
        return all(doubt.answer for doubt in self.doubts)


def one_line(text: object) -> str:
    return " ".join(text.split()) if isinstance(text, str) else ""


def as_row(name: catalogue.Rows, mapping: object) -> Row | None:
    """None if a sheet could not hold it."""
    try:
        row: Row = read_as(SHAPES[name], mapping)
    except BadSheet:
        return None
    return row


def _essence_unsaid(warning: Note) -> bool:
    return warning.key == "typed.essence_unsaid"


def answers_in(sent: object) -> dict[str, str]:
    """What a form says of a line's questions, by their ids."""
    pairs = sent.items() if isinstance(sent, dict) else ()
    return {id: answer for id, answer in pairs if isinstance(answer, str)}


def _read(name: catalogue.Rows, line: str, answers: object) -> rows.Read[Any]:
    around = Around(Said(answers=answers_in(answers)))
    if name in ("amps", "gear") and (vehicle := read_vehicle(line, name, around=around)):
        return vehicle
    if name == "amps":
        return rows.read_amp(line, around=around)
    if name == "traits":
        return rows.read_trait(line, around=around)
    return rows.read_weapon(line, around=around) if name == "weapons" else rows.read_gear(line)


def value(name: catalogue.Rows, line: str, answers: object = None) -> Row | None:
    """A new implant costs the usual Essence, unless its line says otherwise."""
    found = _read(name, line, answers) if 0 < len(line) <= MAX_TEXT else None
    if not found or not (row := found.value):
        return None
    if any(map(_essence_unsaid, found.warnings)):
        row = replace(row, essence=USUAL_ESSENCE[row.kind])
    return as_row(name, written(name, row))


def written(name: catalogue.Rows, row: object) -> dict[str, Any]:
    data = SHAPES[name].write(row)
    return {"name": data} if isinstance(data, str) else dict(data)


def read(lang: str, name: catalogue.Rows, line: str, answers: object = None) -> Reading:
    if not line:
        return Reading(None)
    found, usable = _read(name, line[:MAX_TEXT], answers), value(name, line, answers)
    warnings = [tell(lang, warning) for warning in found.warnings if not _essence_unsaid(warning)]
    if usable is None:
        warnings.append(translate(lang, f"builder.unusable.{name}"))
    return Reading(usable, tuple(warnings), found.doubts)


def is_only_a_name(reading: Reading, line: str) -> bool:
    """If the catalogue has matches for it, such a line is a search, and not yet a faulty row."""
    return reading.value is None or fold(reading.value.name) == fold(line)


def facts(lang: str, row: object) -> str:
    """What the table will act on, without the name and the free text."""

    def word(key: str) -> str:
        return translate(lang, key)

    parts: list[object] = []
    if isinstance(row, Amp):
        parts = [
            word(f"label.amp_kind.{row.kind}"),
            translate(lang, "builder.fact.level", n=row.level),
            row.essence and f"{word('label.part.essence')} {number(lang, -row.essence)}",
            row.spell and word(f"label.spell_kind.{row.spell}"),
            row.damage and row.damage.code(lang),
            row.provides and word(f"label.rigger_gear.{row.provides}"),
            not row.active and word("builder.fact.inactive"),
        ]
    elif isinstance(row, Weapon):
        ranges = "/".join("x" if dice is None else signed(dice) for dice in row.ranges)
        parts = [translate(lang, "purchase.weapon", skill=row.skill, ranges=ranges), row.damage.code(lang)]
    elif isinstance(row, Trait):
        parts = [word("builder.field.flaw" if row.flaw else "builder.fact.advantage")]
    elif isinstance(row, Item) and row.uses:
        parts = [translate(lang, "builder.fact.uses", n=row.uses)]
    if isinstance(row, Amp | Item) and row.vehicle:
        parts.append(vehicle_in_words(lang, row.vehicle))
    if isinstance(row, Amp | Trait | Weapon) and row.effects:
        parts.append(effects_in_words(lang, row.effects))
    return " · ".join(str(part) for part in parts if part)


def search(lang: str, name: catalogue.Rows, line: str) -> list[catalogue.Entry]:
    """The entries that have every word: first in their name, then in another name, then in what they do."""
    # The 2 of “Cyberarm 2” is a level, and not the 2 of “2 rerolls”.
    graded = _LEVEL.fullmatch(fold(line[:200])) if name == "amps" else None
    words = (graded[1] if graded else fold(line[:200])).split()

    def has_all(text: str) -> bool:
        folded = fold(text)
        return all(word in folded for word in words)

    entries = catalogue.entries(name, lang)
    found = [entry for entry in entries if has_all(f"{entry.search} {entry.like} {facts(lang, entry.value)}")]
    if graded:
        found = [one for one in found if isinstance(one.value, Amp) and one.value.level == int(graded[2])]
    if name == "weapons" and not found and not damage_in(line) and (model := like(line[:200])):
        found = [entry for entry in entries if model.name in entry.search.split(" · ")]
    return sorted(found, key=lambda entry: (not has_all(entry.value.name), not has_all(entry.search)))
