"""A vehicle's own stat block, below that of someone who could be its owner."""

from dataclasses import replace

from ....rules.names import fold
from ....rules.notes import note
from ....rules.sheet import MAX_ITEMS, Amp, Item, Sheet
from ....rules.skills import PILOTING
from ....rules.vehicles import MAX_VEHICLES, vehicle_of
from ....table.engine.fields import MAX_TEXT
from ...sheets.doubts import Doubts, Said
from ...sheets.found import Found, Reading


def with_owners(reading: Reading, said: Said) -> Reading:
    """It stays an actor of its own until its user says whose it is."""
    found: list[Found] = []
    owner = None  # the place of the last actor that is no vehicle
    for one in reading.found:
        if one.sheet.kind != "vehicle":
            owner = len(found)
        elif owner is not None and _could_own(found[owner].sheet, one.sheet):
            person, name = found[owner], one.sheet.name
            doubts = Doubts(said, person.sheet.name)
            choices = {"theirs": note("vehicles.theirs"), "apart": note("vehicles.apart")}
            question = note("vehicles.whose", name=name, owner=person.sheet.name)
            answer = doubts.ask("owner", name, question, choices)
            asked = (
                doubt for doubt in person.doubts if (doubt.kind, fold(doubt.about)) != ("vehicle", fold(name))
            )
            found[owner] = replace(person, doubts=(*asked, *doubts.asked))
            if answer == "theirs":
                found[owner] = _joined(found[owner], one)
                continue
        found.append(one)
    return replace(reading, found=tuple(found))


def _row_for(person: Sheet, vehicle: Sheet) -> Amp | Item | None:
    rows: tuple[Amp | Item, ...] = (*person.amps, *person.gear)
    return next((row for row in rows if fold(row.name) == fold(vehicle.name)), None)


def _could_own(person: Sheet, vehicle: Sheet) -> bool:
    drives = not person.skills.keys().isdisjoint((*PILOTING, "vehicle_weapons"))
    return (
        person.kind == "character"
        and len(person.gear) < MAX_ITEMS
        and bool(drives or _row_for(person, vehicle))
    )


def _joined(person: Found, below: Found) -> Found:
    sheet, own = person.sheet, below.sheet
    effects = tuple(effect for rows in (own.amps, own.traits) for row in rows for effect in row.effects)
    vehicle = replace(vehicle_of(own), effects=effects, count=min(below.count, MAX_VEHICLES))
    row = _row_for(sheet, own)
    fitted = [one.name for rows in (own.amps, own.traits, own.gear) for one in rows]
    text = " ; ".join(filter(None, (row.text if row else "", *fitted, own.description)))[:MAX_TEXT]
    if isinstance(row, Amp):
        amp = replace(row, text=text, vehicle=replace(vehicle, drone=vehicle.drone and row.kind != "drone"))
        sheet = replace(sheet, amps=tuple(amp if one is row else one for one in sheet.amps))
    else:
        gear = (one for one in sheet.gear if one is not row)
        sheet = replace(sheet, gear=(*gear, Item(own.name, text, vehicle=vehicle)))
    return replace(
        person,
        sheet=sheet,
        source=f"{person.source}\n\n{below.source}",
        warnings=(*person.warnings, *below.warnings),
        doubts=(*person.doubts, *below.doubts),
        lines=(*person.lines, *below.lines),
    )
