"""A ledger knows an amp, a weapon or a skill that is not on the screen by its name, and follows a rename."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from ..names import labels
from ..own_skills import respelt
from ..sheet import LedgerLine, Sheet

Rows = Literal["amps", "weapons", "skills"]
Renames = Mapping[tuple[Rows, str], str]  # the new name, by the old
ROWS_OF: dict[str, Rows] = {
    "amp": "amps",
    "weapon": "weapons",
    "customization": "weapons",
    "skill": "skills",
    "specialization": "skills",
}


def figures(sheet: Sheet, rows: Rows) -> dict[str, object]:
    """All that each row is besides its words, by its label."""
    if rows == "skills":
        return {name: (sheet.skills.get(name), attribute) for name, attribute in sheet.own_skills.items()}
    some = getattr(sheet, rows)
    return {label: replace(row, name="", text="") for label, row in zip(labels(some), some, strict=True)}


def between(before: Sheet, after: Sheet) -> Renames:
    """A row has been renamed if it has gone, and exactly one new row has its figures."""
    found: dict[tuple[Rows, str], str] = {}
    for rows in ("amps", "weapons", "skills"):
        old, new = figures(before, rows), figures(after, rows)
        arrived = {label: row for label, row in new.items() if label not in old}
        for label, row in old.items():
            alike = [] if label in new else [name for name, its in arrived.items() if its == row]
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
    sheet = respelt(sheet, {old: new for (rows, old), new in renames.items() if rows == "skills"})
    return replace(
        sheet,
        amps=tuple(replace(one, name=renames.get(("amps", one.name), one.name)) for one in sheet.amps),
        weapons=tuple(
            replace(one, name=renames.get(("weapons", one.name), one.name)) for one in sheet.weapons
        ),
        ledger=in_ledger(sheet.ledger, renames),
    )
