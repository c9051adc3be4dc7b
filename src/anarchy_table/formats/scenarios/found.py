"""What reading a GM's notes gives, and what the GM can say back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from ...rules.notes import Note
from ...table.model.contract_ids import same_name
from ...table.model.contracts import Contract
from ...text import tell, translate
from ..sheets.doubts import Doubt, short_id

Role = Literal["scene", "aloud", "secret"]
ROLES: tuple[Role, ...] = get_args(Role)
# `part` is a place, a counter or a host that an export wrote. `layout` has no words of the GM's own.
Became = Literal[
    "title", "scene", "aloud", "secret", "objective", "reward", "cast", "cue", "keyword", "part", "layout"
]
OfferKind = Literal["places", "counter", "host"]
QuestionKind = Literal["scenes", "told", "people", "seen"]
_QUOTED = 200  # characters


@dataclass(frozen=True)
class Said:
    lines: Mapping[int, Role] = field(default_factory=dict)  # by a line's number, from 0
    answers: Mapping[str, str] = field(default_factory=dict)  # by a doubt's id
    accepted: frozenset[str] = frozenset()  # offers' and pieces' ids


NOTHING_SAID = Said()


@dataclass(frozen=True)
class ReadLine:
    number: int  # from 0
    text: str  # as it was typed
    became: Became
    scene: int | None = None  # its place in the contract's scenes
    said: Role | None = None
    gave: tuple[str, ...] = ()  # what was picked up from it, such as `4 Karma` or `Ganger ×3`


def offer_id(kind: OfferKind, scene: str, names: Iterable[str]) -> str:
    """Made of its kind, its scene's name and its own, so that it outlasts edits elsewhere."""
    return short_id(kind, "\n".join(map(same_name, (scene, *(() if kind == "places" else names)))))


@dataclass(frozen=True)
class Offer:
    id: str
    kind: OfferKind
    scene: int
    line: int
    names: tuple[str, ...]  # one, except for places
    label: Note
    accepted: bool = False


@dataclass(frozen=True)
class Piece:
    id: str
    words: str
    accepted: bool = False


@dataclass(frozen=True)
class Question:
    """Are these meant for players? Each is secret until it is accepted."""

    kind: QuestionKind
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Scenario:
    contract: Contract
    lines: tuple[ReadLine, ...] = ()
    offers: tuple[Offer, ...] = ()
    doubts: tuple[tuple[str, Doubt], ...] = ()  # each with the name of whom it is about; answered or not
    warnings: tuple[Note, ...] = ()
    questions: tuple[Question, ...] = ()

    def warnings_in(self, lang: str) -> list[str]:
        """For where nobody can be asked: the open questions, then the notes."""
        questions = (
            translate(lang, "log.about", who=who, text=tell(lang, doubt.question))
            for who, doubt in self.doubts
            if doubt.answer is None
        )
        withheld = (
            translate(lang, f"scenario.withheld.{question.kind}", words=piece.words[:_QUOTED])
            for question in self.questions
            for piece in question.pieces
            if not piece.accepted
        )
        return [
            *withheld,
            *(translate(lang, "preview.unanswered", question=question) for question in questions),
            *(tell(lang, warning) for warning in self.warnings),
        ]
