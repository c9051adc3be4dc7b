"""A contract's parts while its notes are being read."""

from dataclasses import dataclass, field
from typing import Any

from ...rules.sheet import Sheet
from .aliases import Second
from .found import OfferKind
from .lines import Line
from .people import Person

Data = dict[str, Any]


class Prose:
    """Lines gathered from here and there. Those that were not neighbours become paragraphs."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._last = -1

    def __bool__(self) -> bool:
        return bool(self._lines)

    def add(self, number: int, text: str) -> None:
        if self._lines and self._lines[-1] and number > self._last + 1:
            self._lines.append("")
        self._lines.append(text)
        self._last = number

    def __str__(self) -> str:
        return "\n".join(self._lines).strip()


@dataclass
class Written:
    """The contract itself, a scene, a handout or a cast member: whatever has texts of its own."""

    data: Data = field(default_factory=dict)  # its other keys, as a contract file has them
    text: Prose = field(default_factory=Prose)
    secret: Prose = field(default_factory=Prose)
    line: int = 0


@dataclass
class Member(Written):
    person: Person | None = None  # a name that is still to be looked up
    sheet: Sheet | None = None
    choices: tuple[int, ...] = ()  # of a stat block whose count is left open
    words: str = ""  # of the line that names them
    in_prose: bool = False
    marked: bool = False  # by an export
    called: bool = False  # an export's mention of one of the contract's own cast
    second: Second | None = None  # a name that the notes give beside theirs
    other_name: str = ""  # an alias that a scene's text may call them by

    @property
    def name(self) -> str:
        named = self.person or self.sheet
        return named.name if named else str(self.data.get("name", ""))


@dataclass
class Offered:
    kind: OfferKind
    line: int
    parts: list[Data]


@dataclass
class Part(Written):
    """The contract itself, or a scene."""

    cast: list[Member] = field(default_factory=list)
    handouts: list[Written] = field(default_factory=list)
    offered: list[Offered] = field(default_factory=list)

    def known_as(self, name: str) -> str:
        """In the ids of its questions. An export holds what was said of the notes, so it asks its own."""
        return f"id {self.data['id']}" if self.data.get("id") else name

    def append(self, key: str, value: Any) -> None:
        self.data.setdefault(key, []).append(value)

    def keep(self, line: Line) -> None:
        """As a secret, in its own words."""
        self.secret.add(line.number, f"**{line.words}**" if line.level else line.text)


@dataclass
class Root(Part):
    karma: int = 0
    pay: str = ""  # picked up from a sentence
    reward: Prose = field(default_factory=Prose)  # quoted under its heading
