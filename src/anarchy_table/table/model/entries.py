"""What the log holds. Like the records, these are stored."""

from dataclasses import dataclass
from typing import Literal, Protocol

from typing_extensions import TypedDict

from ...rules.damage import Blow
from ...rules.dice import Die, Pool
from ...rules.notes import Note
from ...rules.outcome import Quality, Verdict
from ...rules.pools import Part
from .state import Change


@dataclass(frozen=True, slots=True)
class Line:
    note: Note
    who: str = ""  # whom it is about, when the note does not say


@dataclass(frozen=True, slots=True)
class ShownSide:
    """One side of a roll as its readers may see it. The outcome is that of the action against this side."""

    actor: str | None = None
    name: str | None = ""  # empty for a difficulty, None for someone unseen
    target: str | None = None
    stand_in: Literal["interpose", "counterspell"] | None = None
    parts: tuple[Part, ...] = ()
    pool: Pool | None = None
    threshold: int | None = None
    blind: bool = False
    dice: tuple[Die, ...] = ()
    hits: int | None = None
    first_hits: int | None = None
    typed: bool = False
    complication: bool = False
    exploit: bool = False
    drain: int = 0
    net_hits: int | None = None
    success: bool | None = None
    verdict: Verdict | None = None
    quality: Quality | None = None


@dataclass(frozen=True, slots=True)
class Card:
    title: Note
    lines: tuple[Line, ...] = ()
    actors: tuple[str, ...] = ()
    side: ShownSide | None = None
    against: tuple[ShownSide, ...] = ()
    blow: Blow | None = None
    opposable: bool = False  # the GM may still give it a difficulty


@dataclass(frozen=True, slots=True)
class Entry:
    """One command's outcome. `cards` is for the GM; players get `public`, and no entry where it is empty."""

    id: str
    at: str
    do: str
    session: int
    cards: tuple[Card, ...]
    public: tuple[Card, ...] = ()
    changes: tuple[Change, ...] = ()
    seat: str | None = None
    thread: str | None = None  # shared by the steps of one action
    interim: bool = False  # a step that the log's pages leave out, such as a held roll or an undo
    final: bool = False  # dice were rolled or a secret was learnt: no player can take it back
    undoes: str | None = None
    redoes: str | None = None
    undone: bool = False


class Marks(TypedDict, total=False):
    """The fields of an entry that a command may set."""

    thread: str
    interim: bool
    final: bool
    undoes: str
    redoes: str


class Log(Protocol):
    """The little that a decision may ask of the past. Undos and redos are never `live`.

    The two `last_` methods leave out the entry's changes.
    """

    def entry(self, id: str) -> Entry | None: ...

    def last_live(self, *, public: bool = False) -> Entry | None: ...

    def last_undone(self) -> Entry | None:
        """The next entry to redo, unless play has moved on since."""

    def live_after(self, id: str, limit: int) -> list[Entry]:
        """Latest first."""

    def thread(self, thread: str) -> list[Entry]:
        """Latest first."""
