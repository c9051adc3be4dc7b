"""The drones and vehicles that a sheet lists, and the sheets that they have as actors."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from hashlib import sha256
from itertools import count
from typing import TypeVar

from .names import fold
from .sheet import Amp, Item, Sheet, Vehicle

MAX_VEHICLES = 20  # on one sheet
_FIGURES = tuple(field.name for field in fields(Vehicle) if field.name not in ("effects", "count", "id"))
Row = TypeVar("Row", Amp, Item)


@dataclass(frozen=True, slots=True)
class Listed:
    """One drone or vehicle, as its owner's sheet has it."""

    name: str
    vehicle: Vehicle


def rows_of(sheet: Sheet) -> list[Amp | Item]:
    """The row of each one. A row that has several comes that many times."""
    rows: tuple[Amp | Item, ...] = (*sheet.amps, *sheet.gear)
    return [row for row in rows if row.vehicle for _ in range(row.vehicle.count)]


def listed(row: Amp | Item) -> Listed:
    vehicle = row.vehicle or Vehicle()
    drone = vehicle.drone or (isinstance(row, Amp) and row.kind == "drone")
    return Listed(row.name, replace(vehicle, drone=drone, count=1))


def ids_of(sheet: Sheet) -> list[str]:
    """One for each of `rows_of`."""
    return [row.vehicle.id for row in rows_of(sheet) if row.vehicle]


def identified(sheet: Sheet, ids: Sequence[str] | None = None) -> Sheet:
    """With these ids for its `rows_of`, or else its own. A row with none, or with another's, gets a new one.

    A new id is drawn from the name, so that a contract's sheet gets the same in its editor and at the table.
    """
    wanted = ids_of(sheet) if ids is None else ids
    given: set[str] = set()
    place = 0

    def with_id(row: Row) -> Row:
        nonlocal place
        if not row.vehicle:
            return row
        id, place = wanted[place], place + row.vehicle.count
        if not id or id in given:
            drawn = (sha256(ascii((fold(row.name), n)).encode()).hexdigest()[:8] for n in count())
            id = next(new for one in drawn if (new := f"v{one}") not in given and new not in wanted)
        given.add(id)
        return replace(row, vehicle=replace(row.vehicle, id=id))

    amps = tuple(with_id(amp) for amp in sheet.amps)
    return replace(sheet, amps=amps, gear=tuple(with_id(item) for item in sheet.gear))


def identified_like(sheet: Sheet, other: Sheet) -> Sheet:
    """A row with no id takes that of its namesake on the other sheet."""
    theirs = {fold(row.name): row.vehicle.id for row in reversed(rows_of(other)) if row.vehicle}
    rows = zip(rows_of(sheet), ids_of(sheet), strict=True)
    return identified(sheet, [id or theirs.get(fold(row.name), "") for row, id in rows])


def _built_in(sheet: Sheet) -> Amp | None:
    """The amp that holds the effects which came from the owner's sheet."""
    return next((amp for amp in sheet.amps if amp.kind == "drone"), None)


def sheet_of(one: Listed) -> Sheet:
    return updated(Sheet(one.name, "vehicle"), Vehicle(), one.vehicle)


def updated(sheet: Sheet, old: Vehicle, new: Vehicle) -> Sheet:
    """A vehicle's own sheet, with only what changed on its owner's."""
    changes = {name: getattr(new, name) for name in _FIGURES if getattr(new, name) != getattr(old, name)}
    if old.effects != new.effects:
        amp = _built_in(sheet)
        fitted = [replace(amp or Amp(sheet.name, "drone", 0), effects=new.effects)] if new.effects else []
        changes["amps"] = (*fitted, *(other for other in sheet.amps if other is not amp))
    return replace(sheet, **changes)


def vehicle_of(sheet: Sheet) -> Vehicle:
    amp = _built_in(sheet)
    return Vehicle(**{name: getattr(sheet, name) for name in _FIGURES}, effects=amp.effects if amp else ())


def with_figures(owner: Sheet, row: Amp | Item, sheet: Sheet) -> Sheet:
    """The owner's sheet, where this row now has the figures of the vehicle's own."""
    vehicle = replace(vehicle_of(sheet), id=row.vehicle.id if row.vehicle else "")
    if isinstance(row, Item):
        gear = (replace(one, vehicle=vehicle) if one is row else one for one in owner.gear)
        return replace(owner, gear=tuple(gear))
    vehicle = replace(vehicle, drone=vehicle.drone and row.kind != "drone")
    amps = (replace(one, vehicle=vehicle) if one is row else one for one in owner.amps)
    return replace(owner, amps=tuple(amps))
