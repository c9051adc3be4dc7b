"""What the log holds. Like the records, these are stored."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from typing_extensions import TypedDict

from ...rules.damage import Blow
from ...rules.dice import Die, Pool
from ...rules.notes import Note, Value
from ...rules.outcome import Quality, Verdict
from ...rules.pools import Part, Pressure
from ...rules.skills import TestName
from .records import Line
from .state import Change

StandIn = Literal["interpose", "counterspell"]


@dataclass(frozen=True, slots=True)
class ShownSide:
    """One side of a roll as its readers may see it. The outcome is that of the action against this side."""

    actor: str | None = None
    name: str | None = ""  # empty for a difficulty, None for someone unseen
    target: str | None = None
    stand_in: StandIn | None = None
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
    edge: bool = False  # Chance was spent before a roll whose pool is unknown

    @property
    def with_edge(self) -> bool:
        return self.pool.edge if self.pool else self.edge


@dataclass(frozen=True, slots=True)
class Unopposed:
    """What is needed to oppose a roll afterwards, beyond what its card shows."""

    test: TestName | None = None
    pressure: Pressure = field(default_factory=Pressure)
    details: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Card:
    title: Note
    lines: tuple[Line, ...] = ()
    actors: tuple[str, ...] = ()
    side: ShownSide | None = None
    against: tuple[ShownSide, ...] = ()
    blow: Blow | None = None
    opposable: bool = False  # the GM may still give it a difficulty
    unopposed: Unopposed = field(default_factory=Unopposed)
    tallied: bool = False  # only its hits are shown, with no verdict
    batch: str | None = None  # the entry that called for this roll


@dataclass(frozen=True, slots=True)
class Entry:
    """One command's outcome. `cards` is for the GM; players get `public`, and no entry where it is empty.

    The players of its `readers` also get `private`.
    """

    id: str
    at: str
    do: str
    session: int
    cards: tuple[Card, ...]
    public: tuple[Card, ...] = ()
    changes: tuple[Change, ...] = ()
    seat: str | None = None
    thread: str | None = None  # shared by the steps of one action
    interim: bool = False  # a step that the displayed log leaves out, such as a held roll or an undo
    final: bool = False  # dice were rolled or a secret was learnt, so no player can undo it
    undoes: str | None = None
    redoes: str | None = None
    replaces: str | None = None  # an entry that the displayed log leaves out, unless this one is undone
    undone: bool = False
    private: tuple[Card, ...] = ()
    readers: tuple[str, ...] = ()  # character ids

    def private_for(self, actors: Collection[str]) -> tuple[Card, ...]:
        return self.private if any(reader in actors for reader in self.readers) else ()


class Marks(TypedDict, total=False):
    """The fields of an entry that a command may set."""

    thread: str
    interim: bool
    final: bool
    undoes: str
    redoes: str
    replaces: str
    private: tuple[Card, ...]
    readers: tuple[str, ...]


class Log(Protocol):
    """What a decision may read from the log. Undos and redos are never `live`.

    The two `last_` methods leave out the entry's changes.
    """

    def entry(self, id: str) -> Entry | None: ...

    def is_shown(self, id: str) -> bool:
        """Whether the displayed log lists it: it is not an interim step, and nothing replaces it."""

    def last_live(self, *, public: bool = False) -> Entry | None: ...

    def last_undone(self) -> Entry | None:
        """The next entry to redo, unless play has moved on since."""

    def live_after(self, id: str, limit: int) -> list[Entry]:
        """Latest first."""

    def thread(self, thread: str) -> list[Entry]:
        """Latest first."""
