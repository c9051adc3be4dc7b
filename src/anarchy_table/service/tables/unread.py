"""The whispers and private handouts that have not been read yet.

Reading is stored outside the log: it cannot be undone, and shows on nobody else's screen.
"""

from ...formats.exports.export_file import READ, Extra
from ...rules.errors import NotFound
from ...table.model.sight import Sight, Viewer
from ...table.model.story import NotebookItem
from ...table.views.memoized import memoized
from .live_table import LiveTable


def is_awaited(item: NotebookItem, viewer: Viewer) -> bool:
    """Whether this viewer, who can see the item, is one of those that it was sent to."""
    return item.awaits_reading and item.from_player == viewer.gm


@memoized
def _awaited(sight: Sight) -> dict[str, NotebookItem]:
    return {id: item for id, item in sight.notebook_items().items() if is_awaited(item, sight.viewer)}


def _reader(viewer: Viewer) -> str:
    """A player is identified by their own character, which follows them to another phone."""
    return "gm" if viewer.gm else _player_of(viewer.own) if viewer.own else f"seat {viewer.seat}"


def _player_of(actor: str) -> str:
    return f"player {actor}"


def unread(table: LiveTable, viewer: Viewer) -> dict[str, NotebookItem]:
    """Oldest first. For a borrowed character, only what their own player has not read."""

    def has_read(reader: str, id: str) -> bool:
        return id in table.read_items.get(reader, ())

    reader = _reader(viewer)
    return {
        id: item
        for id, item in _awaited(Sight(table.state, viewer)).items()
        if not has_read(reader, id)
        and (viewer.gm or not all(has_read(_player_of(actor), id) for actor in item.to or ()))
    }


def mark_read(table: LiveTable, viewer: Viewer, id: str) -> None:
    if id not in _awaited(Sight(table.state, viewer)):
        raise NotFound("private.gone")
    reader = _reader(viewer)
    read = table.read_items.get(reader, frozenset()) | {id}
    table.registry.put_extra(table.row.id, Extra(READ, reader, sorted(read)))
    # Replace it, never mutate it: a snapshot shares it.
    table.read_items = table.read_items | {reader: read}
    table.publish()
