"""The dialog of the GM's own notes."""

from ..rendering.context import Context
from ..rendering.reader import Query, Reader


class NotesDialog(Context, template="gm/notes_dialog.html"):
    notes: str


def dialog(reader: Reader, query: Query) -> NotesDialog:
    return NotesDialog(notes=reader.table.notes())
