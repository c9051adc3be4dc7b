"""The dialog of the GM's own notes."""

from .context import Context
from .reader import Query, Reader


class NotesDialog(Context, template="dialogs/notes.html"):
    notes: str


def dialog(reader: Reader, query: Query) -> NotesDialog:
    return NotesDialog(notes=reader.table.notes())
