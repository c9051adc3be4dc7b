"""A ledger knows an amp or a weapon by its name, so its lines follow when that changes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from ..names import labels
from ..sheet import Amp, LedgerLine, Sheet, Weapon

Rows = Literal["amps", "weapons"]
Renames = Mapping[tuple[Rows, str], str]  # the new name, by the old
ROWS_OF: dict[str, Rows] = {"amp": "amps", "weapon": "weapons", "customization": "weapons"}


def _figures(row: Amp | Weapon) -> object:
    return replace(row, name="", text="")


def between(before: Sheet, after: Sheet) -> Renames:
    """A row has been renamed if it has gone, and exactly one new row has its figures."""
    found: dict[tuple[Rows, str], str] = {}
    for rows in ("amps", "weapons"):
        both = getattr(before, rows), getattr(after, rows)
        old, new = (dict(zip(labels(some), some, strict=True)) for some in both)
        arrived = {label: _figures(row) for label, row in new.items() if label not in old}
        for label, row in old.items():
            alike = [] if label in new else [name for name, its in arrived.items() if its == _figures(row)]
            if len(alike) == 1:
                found[rows, label] = alike[0]
                del arrived[alike[0]]
    return found


def in_ledger(ledger: tuple[LedgerLine, ...], renames: Renames) -> tuple[LedgerLine, ...]:
    def follow(line: LedgerLine) -> LedgerLine:
        name = renames.get((ROWS_OF[line.buy], line.name)) if line.buy in ROWS_OF else None
        if name is None:
            return line
        return replace(
            line,
            name=name,
            amp=line.amp and replace(line.amp, name=name),
            replaced=line.replaced and replace(line.replaced, name=name),
            weapon=line.weapon and replace(line.weapon, name=name),
        )

    return tuple(map(follow, ledger))


def on_sheet(sheet: Sheet, renames: Renames) -> Sheet:
    return replace(
        sheet,
        amps=tuple(replace(one, name=renames.get(("amps", one.name), one.name)) for one in sheet.amps),
        weapons=tuple(
            replace(one, name=renames.get(("weapons", one.name), one.name)) for one in sheet.weapons
        ),
        ledger=in_ledger(sheet.ledger, renames),
    )
