"""The notebook's two typed texts: one shared by the table, and a private one for each player."""

from ..formats.exports.export_file import Extra
from ..rules.errors import Forbidden, Invalid, Limit
from ..table.engine.text_merge import merge_text
from ..table.model.asides import opened_in
from ..table.model.prose import too_elaborate
from ..table.model.sight import Viewer
from .tables.live_table import LiveTable

MAX_CHARACTERS = 50_000
MAX_LINES = 2_000  # which bounds the time that a merge takes
SHARED, PRIVATE = "shared_note", "private_note"


def writer(viewer: Viewer) -> str | None:
    """The character whose private notes this viewer writes. A loan gives no access to them."""
    return viewer.own or None


def may_write(viewer: Viewer) -> bool:
    return viewer.gm or bool(viewer.actors)


def shared(table: LiveTable) -> str:
    return _read(table, SHARED, "")


def private(table: LiveTable, viewer: Viewer) -> str:
    actor = writer(viewer)
    return _read(table, PRIVATE, actor) if actor else ""


def save(table: LiveTable, viewer: Viewer, text: str, base: str, actor: str | None = None) -> str:
    """Merge into the shared notes, or into this character's private ones, and return them as they stand."""
    if not may_write(viewer) or actor not in (None, writer(viewer)):
        raise Forbidden("book.notes.not_yours")
    kind, id = (PRIVATE, actor) if actor else (SHARED, "")
    current = _read(table, kind, id)
    _check_size(text)
    # Everyone edits this same text, so it cannot hold an aside for the GM alone.
    if viewer.gm and opened_in(text) > opened_in(base):
        raise Invalid("book.notes.no_asides")
    if base != current:  # an imported text may be too long, and must be able to shrink
        _check_size(base)
    merged = merge_text(base, text, current)
    _check_size(merged)
    # Notes that were stored that way can still be edited.
    if too_elaborate(merged) and not too_elaborate(current):
        raise Limit("error.too_elaborate")
    if merged != current:
        table.registry.put_extra(table.row.id, Extra(kind, id, merged or None))
        table.publish()
    return merged


def _check_size(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise Limit("keeping.text.too_long", high=MAX_CHARACTERS)
    if text.count("\n") >= MAX_LINES:
        raise Limit("book.notes.too_many_lines", high=MAX_LINES)


def _read(table: LiveTable, kind: str, id: str) -> str:
    return str(table.registry.extra(table.row.id, kind, id) or "")
