"""What reading a file or a pasted text gives: its actors, and all that was doubtful about them."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from ...rules.errors import Problem
from ...rules.notes import Note
from ...rules.sheet import Effect, Sheet
from ...rules.skills import Attribute
from ...text import tell, translate
from .doubts import Doubt, Role


@dataclass(frozen=True)
class Suggestion:
    """Effects that a row's text seems to describe. A file's text stays text unless its user says so."""

    rows: Literal["amps", "traits", "weapons"]
    place: int
    name: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Became:
    """Something that a line gave."""

    what: str  # a role, or another part of a sheet, such as `figures`
    name: str = ""


@dataclass(frozen=True)
class ReadLine:
    id: str
    text: str
    became: tuple[Became, ...]
    said: Role | None = None


@dataclass(frozen=True)
class Blank:
    """An attribute that the text does not give, and what its user has typed for it."""

    id: str
    attribute: Attribute
    rating: int | None


@dataclass(frozen=True)
class Found:
    sheet: Sheet
    warnings: tuple[Note, ...] = ()  # harmless notes: what could change a roll is a doubt
    player: bool = False
    blank: bool = False  # a bare token, not worth importing
    source: str = ""  # the part of a stat block or a file that this actor came from; none for Foundry
    unread: tuple[str, ...] = ()  # the pieces of a stat block that were only retained as text
    suggestions: tuple[Suggestion, ...] = ()
    count: int = 1  # a block may be a group's: “Ganger (x4)”
    says_karma: bool = False  # otherwise the sheet's 0 Karma means nothing
    doubts: tuple[Doubt, ...] = ()  # answered or not
    lines: tuple[ReadLine, ...] = ()  # a stat block's, blank ones aside
    blanks: tuple[Blank, ...] = ()

    @property
    def unanswered(self) -> tuple[Doubt, ...]:
        return tuple(doubt for doubt in self.doubts if doubt.answer is None)

    def warnings_in(self, lang: str) -> list[str]:
        """For where nobody can be asked: the open questions, then the notes."""
        questions = (tell(lang, doubt.question) for doubt in self.unanswered)
        return [
            *(translate(lang, "preview.unanswered", question=question) for question in questions),
            *(tell(lang, warning) for warning in self.warnings),
        ]

    def taking(self, chosen: Collection[int]) -> Sheet:
        """The sheet, with the suggestions at these places."""
        sheet = self.sheet
        for number, suggestion in enumerate(self.suggestions):
            if number in chosen:
                rows = list(getattr(sheet, suggestion.rows))
                row = rows[suggestion.place]
                rows[suggestion.place] = replace(row, effects=(*row.effects, *suggestion.effects))
                sheet = replace(sheet, **{suggestion.rows: tuple(rows)})  # type: ignore[arg-type]
        return sheet


@dataclass(frozen=True)
class Refused:
    """An actor that could not be read, in a file whose others could."""

    name: str
    problem: Problem


@dataclass(frozen=True)
class Reading:
    found: tuple[Found, ...]  # never empty
    refused: tuple[Refused, ...] = ()


def gather(readers: Iterable[tuple[str, Callable[[], Found]]]) -> Reading:
    """Read each actor, given with its name. A bad actor fails the whole file only if no other can be read."""
    found, refused = [], []
    for name, read in readers:
        try:
            found.append(read())
        except Problem as problem:
            refused.append(Refused(name, problem))
    if not found:
        raise refused[0].problem
    return Reading(tuple(found), tuple(refused))
