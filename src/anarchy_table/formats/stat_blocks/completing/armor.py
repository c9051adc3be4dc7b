"""A character whose text gives no armour, though one of its rows could be what they wear."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ....rules.creation import ARMOR_SKILL_POINTS
from ....rules.gear_kinds import is_vehicle
from ....rules.notes import note
from ....rules.sheet import MAX_ITEMS, Amp, Item, Sheet, Trait
from ...bundled import catalogue
from ...sheets.doubts import Ask
from ..items import GARMENT
from ..letters import normalized

_MOST_ASKED = 3
_LONGEST_NAME = 6  # words
_PROTECTS = re.compile(
    r"\b(?:armures?|armou?r(?:ed)?(?!.piercing)|blindee?s?|pare.balles|kevlar|ballistic|lined|renforcee?s?)\b"
)
_ARMOR = re.compile("armure|armou?r", re.IGNORECASE)  # also a spell, and a program
_GARMENT = re.compile(GARMENT)
_FIGURE = re.compile(r"(?<![\w+×-])(?<!\d[.,])([3-9]|1[0-8])(?: cases| boxes)?[)\]]?\.?$")
_ONLY_ARMOR = (9, 12, 15)  # no amp's level and no gear's rating is so high


class _Candidate(NamedTuple):
    name: str
    figure: int | None
    row: object


def _rows(sheet: Sheet) -> Iterator[tuple[str, str, object]]:
    """The name and the other words of each row that acts on no roll."""
    for amp in sheet.amps:
        namesake = amp.kind in ("spell", "program") and amp.level < 3 and _ARMOR.fullmatch(amp.name)
        if not (namesake or amp.effects or amp.damage or amp.vehicle or catalogue.find("amps", amp.name)):
            yield amp.name, amp.text or str(amp.level) * (amp.level > 1), amp
    yield from ((trait.name, trait.text, trait) for trait in sheet.traits if not trait.effects)
    yield from ((one.name, one.text, one) for one in (*sheet.gear, *sheet.contacts) if not one.vehicle)
    lines = (*sheet.knowledge, *sheet.keywords, *sheet.cues, *sheet.description.split("\n"))
    yield from ((line, "", line) for line in lines)


def _candidates(sheet: Sheet) -> Iterator[_Candidate]:
    for name, words, row in _rows(sheet):
        if len(name.split()) > _LONGEST_NAME or is_vehicle(name):
            continue
        low = normalized(name)
        found = _FIGURE.search(normalized(words[-100:])) or _FIGURE.search(low)
        figure = int(found[1]) if found else None
        signs = bool(_PROTECTS.search(low)) + bool(_GARMENT.search(low))
        if isinstance(row, str):  # prose speaks of coats and of numbers, so it takes two signs
            could_be = signs + bool(figure) > 1 or (figure in _ONLY_ARMOR and name[-1] in ")]")
        else:
            could_be = signs > 0 or (figure in _ONLY_ARMOR and len(words.split()) <= 2)
        if could_be:
            yield _Candidate(name, figure, row)


def _wearing(sheet: Sheet, worn: _Candidate, armor: int) -> Sheet:
    """What was taken for an amp, a trait or a contact is gear."""
    row, sheet = worn.row, replace(sheet, armor=armor)
    if not isinstance(row, Amp | Trait | Item) or row in sheet.gear:
        return sheet
    return replace(
        sheet,
        amps=tuple(one for one in sheet.amps if one is not row),
        traits=tuple(one for one in sheet.traits if one is not row),
        contacts=tuple(one for one in sheet.contacts if one is not row),
        gear=(*sheet.gear, Item(row.name, row.text))[:MAX_ITEMS],
    )


def with_worn_armor(sheet: Sheet, ask: Ask) -> Sheet:
    """One question at a time, about the rows that have a figure first."""
    for one in islice(sorted(_candidates(sheet), key=lambda one: one.figure is None), _MOST_ASKED):
        figures = [one.figure] if one.figure else ARMOR_SKILL_POINTS
        choices = {str(n): note("ask.worn_armor", n=n) for n in figures} | {"none": note("ask.not_worn")}
        answer = ask("worn", one.name, note("ask.worn", name=one.name), choices)
        if answer != "none":
            return _wearing(sheet, one, int(answer)) if answer else sheet
    return sheet
