"""The attributes that a sheet cannot do without. Chance is never one: without it, it is 1."""

from collections.abc import Mapping
from dataclasses import replace

from .errors import Invalid
from .notes import Note, note
from .sheet import MATRIX_KINDS, Sheet
from .skills import ATTRIBUTES, Attribute


def needed(kind: object, *, quick: bool) -> tuple[Attribute, ...]:
    """A vehicle has figures of its own, and a quick NPC or a player on paper one pool for everything."""
    if quick or kind == "vehicle":
        return ()
    return ("logic",) if kind in MATRIX_KINDS else tuple(name for name in ATTRIBUTES if name != "edge")


def gaps(sheet: Sheet) -> tuple[Attribute, ...]:
    wanted = needed(sheet.kind, quick=bool(sheet.adversary))
    return tuple(name for name in wanted if name not in sheet.attributes)


def gap_note(sheet: Sheet, name: str = "") -> Note | None:
    """A note cannot hold a list, so each attribute is a separate value."""
    if not (lacking := gaps(sheet)):
        return None
    listed = dict(zip(("first", "second", "third", "fourth", "fifth"), lacking, strict=False))
    return note("gaps.lacks", name=name or sheet.name, attributes=f"gaps.list.{len(lacking)}", **listed)


def check_no_gap(sheet: Sheet) -> None:
    if found := gap_note(sheet):
        raise Invalid(found.key, **found.values)


def filled(sheet: Sheet, ratings: Mapping[Attribute, int]) -> Sheet:
    """Fill in the missing attributes from these ratings. The others are unchanged."""
    given = {name: ratings[name] for name in gaps(sheet) if name in ratings}
    return replace(sheet, attributes={**sheet.attributes, **given})
