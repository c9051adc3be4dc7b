"""What only the browser edition draws: a player's own character, and the reminder to save a copy."""

from collections.abc import Iterator
from typing import TypedDict

from ...rules.errors import NotFound
from ...service import copies, home_trip
from ...service.characters import ACTOR, is_character
from ...service.tables.views import UndoButton, step
from ...storage.database import Database
from ...storage.registry import Registry
from ...storage.summaries import summary
from ...table.model.sight import GM
from ...table.views.actor_view import SheetView, sheet_view
from ..rendering.context import Context, Part
from ..rendering.reader import Reader
from ..rendering.region import Region

# They need a second device or a second window.
CLOSED_DIALOGS = ("join", "tv")


class Unsaved(TypedDict):
    name: str
    table: str  # its address, from the site's root
    file: str  # its copy's, from there


def unsaved(database: Database) -> list[Unsaved]:
    """Each table or character that has something in no copy, the newest first."""
    registry, found = Registry(database), list[Unsaved]()
    for row in reversed(registry.tables()):
        if not copies.is_behind(database, row.id):
            continue
        if not is_character(registry, row.id):
            found.append(Unsaved(name=row.name, table=f"t/{row.id}/", file="export"))
        elif players := summary(database, row.id, public=False).players:
            found.append(Unsaved(name=players[0], table=f"t/{row.id}/", file=f"sheet.yaml?actor={ACTOR}"))
    return found


def reminder(reader: Reader) -> Iterator[Region]:
    table = reader.table
    if reader.look.in_browser and copies.due(table.database, table.row.id, table.fate.now()):
        yield Region("inbox", "copy-due", CopyReminder(character=reader.look.at_home))


class CopyReminder(Part, template="edition/edition_parts.html", macro="reminder"):
    character: bool


class ArrivalPage(Context, template="edition/arrival.html"): ...


class CharacterHead(Part, template="edition/character_parts.html", macro="head"):
    me: SheetView
    undo: UndoButton | None
    redo: UndoButton | None


class Errands(Part, template="edition/character_parts.html", macro="errands"):
    me: SheetView
    link_back: str | None


class OwnSheet(Part, template="edition/character_parts.html", macro="whole"):
    me: SheetView


def character(reader: Reader) -> Iterator[Region]:
    if not reader.table.state.exists(ACTOR):
        raise NotFound("error.unknown_page")
    me = sheet_view(reader.sight, ACTOR)
    # Undoing the first entry would leave no character, and no page to redo it from.
    last = reader.table.log.last_live()
    undo = step(last, GM) if last and last.do != "add" else None
    redo = step(reader.table.log.last_undone(), GM)
    yield Region("top", "top-bar", CharacterHead(me=me, undo=undo, redo=redo))
    yield from reminder(reader)
    yield Region("scene", "errands", Errands(me=me, link_back=home_trip.link_back(reader.table)))
    yield Region("sheets", "own-sheet", OwnSheet(me=me))
