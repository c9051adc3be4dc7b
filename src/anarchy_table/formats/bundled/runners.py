"""The ready-made runners."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ...rules.sheet import Sheet
from ..sheets.sheet_file import AMP, DECK, TRAIT, WEAPON, read_sheet
from . import bundle, catalogue

_SHAPES = {"amps": AMP, "traits": TRAIT, "weapons": WEAPON, "decks": DECK}
_LISTS: tuple[catalogue.Rows, ...] = ("amps", "traits", "weapons")


@dataclass(frozen=True, slots=True)
class Runner:
    role: str
    sheet: Sheet


def _written_out(rows: catalogue.Rows, row: Any, lang: str) -> Any:
    if isinstance(row, dict):
        return row
    name, level = row if isinstance(row, list) else (row, None)
    return _SHAPES[rows].write(catalogue.find(rows, name, level, lang=lang))


@cache
def runners(lang: str) -> dict[str, Runner]:
    found = {}
    for id, data in bundle.read("runners", lang).items():
        role = data.pop("role")
        data |= {rows: [_written_out(rows, row, lang) for row in data[rows]] for rows in _LISTS}
        if "cyberdeck" in data:
            data["cyberdeck"] = _written_out("decks", data["cyberdeck"], lang)
        data["description"] = f"{role}. {data['description']}"
        found[id] = Runner(role, read_sheet(data))
    return found
