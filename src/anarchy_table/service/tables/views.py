"""A table's view, with what only the service knows: its name, and its log."""

from typing import final

from typing_extensions import TypedDict

from ...rules.notes import Note, note
from ...table.model.entries import Card, Entry
from ...table.model.sight import Viewer
from ...table.views.table_view import GmView, PlayerView


class EntryView(TypedDict):
    id: str
    at: str
    undone: bool
    secret: bool
    cards: tuple[Card, ...]


class UndoButton(TypedDict):
    """What the Undo or the Redo button would do."""

    id: str
    title: Note


class History(TypedDict):
    id: str
    name: str
    log: list[EntryView]
    undo: UndoButton | None


@final
class PlayerTable(PlayerView, History):
    pass


@final
class GmTable(GmView, History):
    redo: UndoButton | None


def is_listed(entry: Entry, viewer: Viewer) -> bool:
    """Undone entries leave the players' log, but a roll or a player's public act leaves a blank there."""
    leaves_a_blank = bool(entry.public) and (entry.final or entry.seat is not None)
    return viewer.gm or not entry.undone or leaves_a_blank


def entry_view(entry: Entry, viewer: Viewer) -> EntryView:
    cards = (Card(note("story.taken_back")),) if entry.undone and not viewer.gm else viewer.cards(entry)
    return EntryView(id=entry.id, at=entry.at, undone=entry.undone, secret=not entry.public, cards=cards)


def step(entry: Entry | None, viewer: Viewer) -> UndoButton | None:
    return UndoButton(id=entry.id, title=viewer.cards(entry)[0].title) if entry else None
