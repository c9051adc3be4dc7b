"""What only the browser edition draws: a player's own character, and the reminder to save a copy."""

from collections.abc import Iterator
from typing import TypedDict

from ..rules.errors import NotFound
from ..service import copies
from ..service.characters import ACTOR, is_character
from ..service.views import step
from ..storage.database import Database
from ..storage.registry import Registry
from ..storage.summaries import summary
from ..table.model.sight import GM
from ..table.views.actor_view import sheet_view
from .reader import Reader
from .region import Region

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
        yield Region("inbox", "copy-due", "edition_parts.html", "reminder", (reader.look.at_home,))


def character(reader: Reader) -> Iterator[Region]:
    if not reader.table.state.exists(ACTOR):
        raise NotFound("error.unknown_page")
    me = sheet_view(reader.sight, ACTOR)
    # Undoing the first entry would leave no character, and no page to redo it from.
    last = reader.table.log.last_live()
    undo = step(last, GM) if last and last.do != "add" else None
    redo = step(reader.table.log.last_undone(), GM)
    yield Region("top", "top-bar", "character_parts.html", "head", (me, undo, redo))
    yield from reminder(reader)
    yield Region("scene", "errands", "character_parts.html", "errands", (me,))
    yield Region("sheets", "own-sheet", "character_parts.html", "whole", (me,))
