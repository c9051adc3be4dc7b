"""Things under a heading that we do not know, which the character may not have: “Wishlist:”."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ....rules.gear_kinds import is_vehicle
from ..amps import only_details
from ..items import is_weapon_row, items
from ..letters import normalized
from ..lines import Line
from ..names import SKILL
from ..vehicles import has_vehicle_figures
from ..weapons import like
from .shapes import is_amp

_LABELLED = re.compile(r"(?P<label>[^\W\d][^\d:().,]{1,30}?) ?(?::(?P<rest>.*))?")
_CARRIED = re.compile(
    r"(?:armes? )?(?:a |de )?(?:ranged|melee|distance|tir|jet|thrown|guns?|primary|secondary|sidearm|backup"
    r"|principale|secondaire|blanches|carried|sur (?:lui|elle|soi)|loadout)(?: weapons?)?"
)
_NOT_OWNED = re.compile(
    r"wish ?list|shopping list|to buy|planned|sold|lost|(?:a|pour) (?:acheter|plus tard)|liste de courses"
    r"|souhaits|envies|achats (?:prevus|futurs)|(?:vendu|perdu)e?s?"
)


def labelled(lines: list[Line], described: bool) -> Iterator[tuple[Line | None, list[Line]]]:
    """Runs of lines, each with its unknown heading if it has one.

    Where rows are `described`, a word and a colon is usually a row's own name.
    """
    place = done = 0
    while place < len(lines):
        line, start = lines[place], place
        place += 1
        if line.bullet or not (found := _LABELLED.fullmatch(line.text)):
            continue
        label, rest = found["label"], (found["rest"] or "").strip()
        under = [replace(line, text=rest)] if rest else lines[place : place + 1]
        if not under or not (
            _NOT_OWNED.fullmatch(normalized(label))
            or (found["rest"] is not None and not (described and rest) and _heads(label, under[0]))
        ):
            continue
        if not rest:
            place += 1
            while place < len(lines) and _is_next(under[0], lines[place]):
                place += 1
            under = lines[start + 1 : place]
        yield None, lines[done:start]
        yield replace(line, text=label), under
        done = place
    yield None, lines[done:]


def _is_next(first: Line, line: Line) -> bool:
    return not line.apart and line.bullet == first.bullet and not line.text.endswith(":")


def is_carried(label: str) -> bool:
    """It only sorts what the character has: “Ranged:”."""
    return bool(_CARRIED.fullmatch(normalized(label)))


def is_rated_amp(row: str) -> bool:
    """With its level after its name, or without."""
    return is_amp(re.sub(r" \d$", "", row))


def _heads(label: str, first: Line) -> bool:
    if has_vehicle_figures(first.text) or is_vehicle(label) or is_amp(label) or only_details(label):
        return False
    if ((like(label) or SKILL.find(label)) and not is_carried(label)) or len(label.split()) > 4:
        return False
    rows = items(first, "amps")
    return any(
        is_weapon_row(Line(first.number, row[:1].upper() + row[1:])) or is_rated_amp(row) for row in rows
    )
