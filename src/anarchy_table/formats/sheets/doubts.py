"""What a reader asks about a text, and what its user has said back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, get_args

from ...rules.notes import Note

# What a user can make of a line. `actor` is the name that starts another one.
Role = Literal[
    "weapon",
    "amp",
    "gear",
    "skill",
    "trait",
    "contact",
    "cue",
    "description",
    "attributes",
    "actor",
    "continued",
    "nothing",
]
ROLES: tuple[Role, ...] = get_args(Role)
# Takes a kind of doubt, the words that it is about, a question and its choices. Gives the answer, if any.
Ask = Callable[[str, str, Note, Mapping[str, Note]], str | None]


@dataclass(frozen=True)
class Said:
    lines: Mapping[str, Role] = field(default_factory=dict)  # by a line's id
    answers: Mapping[str, str] = field(default_factory=dict)  # by a doubt's id, or a blank's
    in_preview: bool = False  # where a text with no attributes can be given some

    @classmethod
    def in_query(cls, query: Mapping[str, str]) -> "Said":
        """From a preview's `said.ID=value` parameters."""
        said = {key.removeprefix("said."): value for key, value in query.items() if key.startswith("said.")}
        return cls({id: role for id, value in said.items() for role in ROLES if role == value}, said, True)


NOTHING_SAID = Said()


def short_id(kind: str, words: str) -> str:
    return f"{kind}-{sha256(words.encode(errors='replace')).hexdigest()[:12]}"


def doubt_id(kind: str, whose: str, about: str) -> str:
    return short_id(kind, f"{whose}\n{about}")


@dataclass(frozen=True)
class Doubt:
    """Until it is answered, the doubtful reading takes no effect."""

    id: str
    kind: str
    about: str  # in the text's own words
    question: Note
    choices: Mapping[str, Note]
    answer: str | None = None


class Doubts:
    """One actor's. An id comes from words and not from places, so no edit moves an answer elsewhere."""

    def __init__(self, said: Said = NOTHING_SAID, whose: str = "") -> None:
        self._answers, self._whose = said.answers, whose
        self._asked: dict[str, Doubt] = {}

    def ask(self, kind: str, about: str, question: Note, choices: Mapping[str, Note]) -> str | None:
        id = doubt_id(kind, self._whose, about)
        answer = self._answers.get(id)
        answer = answer if answer in choices else None
        self._asked.setdefault(id, Doubt(id, kind, about, question, choices, answer))
        return answer

    @property
    def asked(self) -> tuple[Doubt, ...]:
        return tuple(self._asked.values())
