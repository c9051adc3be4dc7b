"""Recognising a sheet sent with the invite as that of a character who is already at the table."""

from dataclasses import dataclass
from typing import Any

from ...rules.names import fold
from ...rules.sheet import Sheet
from ...table.commands.sheets.edits import Edit
from ...table.engine.command import RawCommand
from ...table.engine.validation import validated
from ...table.model.lineage import owner_of
from ...table.model.records import ROLE
from ...table.model.state import State
from .submissions import Revision


@dataclass(frozen=True)
class Returning:
    actor: str
    marked: bool  # matched by its mark, and not only by name
    revision: Revision


def update(actor: str, sheet: Any) -> RawCommand:
    return {"do": "edit", "actor": actor, "sheet": sheet, "keep_bought": True}


def likely(state: State, sheet: Sheet) -> Returning | None:
    namesakes = (
        id
        for id, role in state.all(ROLE).items()
        if role.player and state.sheet(id).kind == sheet.kind and fold(state.name(id)) == fold(sheet.name)
    )
    owner = owner_of(state, sheet)
    if (actor := owner or next(namesakes, None)) is None:
        return None
    return Returning(actor, owner is not None, Revision.of(state, validated(Edit, update(actor, sheet))))
