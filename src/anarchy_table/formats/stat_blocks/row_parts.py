"""What the readers of one typed line share."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from ...rules.notes import Note, note
from ...rules.sheet import FULL_ESSENCE
from ...table.engine.fields import MAX_NAME, MAX_TEXT
from ..sheets.doubts import NOTHING_SAID, Doubt, Doubts, Said
from .effects import Settle, Understood, first_effect, read_effects
from .letters import groups, is_quoted, masked, trimmed, unquoted
from .lines import tidy

Row = TypeVar("Row")
_NAME_END = re.compile(r"[(\[:;]| - | = |, |\. ")
_AFTER_WORDS = re.compile(r"[\w.] ?$")
_LONG_NAME = 60


@dataclass(frozen=True)
class Read(Generic[Row]):
    value: Row | None  # None when the line gives nothing usable
    warnings: tuple[Note, ...] = ()
    unread: tuple[str, ...] = ()  # retained in the value's text
    doubts: tuple[Doubt, ...] = ()  # answered or not


@dataclass(frozen=True)
class Around:
    """What is known beyond one line: its user's answers, and the sheet so far."""

    said: Said = NOTHING_SAID
    whose: str = ""
    skills: Mapping[str, int] | None = None  # None when they are not known
    essence: float = FULL_ESSENCE  # what the amps above leave
    final_essence: float | None = None  # as the sheet prints it
    counts_down: bool = False  # an amp above gave the Essence that it leaves

    def doubts(self) -> Doubts:
        return Doubts(self.said, self.whose)

    @property
    def best_skills(self) -> tuple[str, ...]:
        skills = self.skills or {}
        return tuple(sorted(skills, key=lambda skill: -skills[skill]))


ALONE = Around()


def one_line(line: str) -> str:
    return " ".join(tidy(line[:MAX_TEXT]).split())


def name_and_rest(
    line: str, known: Callable[[str], object] = lambda name: None, *, effects: bool = True
) -> tuple[str, str]:
    """Brackets are part of a name that is `known` with them. With `effects`, the first one ends it."""
    spans = groups(line)
    if spans and spans[0][0] == 0 and is_quoted(line[: spans[0][1]]):
        return unquoted(line[: spans[0][1]])[:MAX_NAME], line[spans[0][1] :]
    stop = _NAME_END.search(masked(line), 1)
    end = stop.start() if stop else len(line)
    if bracket_end := next((last for first, last in spans if first == end and known(line[:last])), None):
        end = bracket_end
    elif effects and not known(line[:end]) and (effect := first_effect(line[:end])):
        end = effect
    name = trimmed(line[:end]).rstrip(".")
    if len(name) > MAX_NAME:
        return name[:_LONG_NAME].rsplit(" ", 1)[0] + "…", line
    return name, line[end:]


def _parts(rest: str) -> list[str]:
    """The brackets that follow a name, then the description, then a final remark in brackets."""
    parts, place = [], 0
    for start, end in groups(rest):
        if rest[start] not in "([" or trimmed(rest[place:start]):
            break
        parts.append(rest[start + 1 : end - 1])
        place = end
    return [*parts, trimmed(rest[place:]).removeprefix(". ")]


def read_rest(
    rest: str,
    detail: Callable[[str], bool],
    on_target: bool = False,
    settle: Settle = lambda effect, unsure, words: effect,
) -> Understood:
    """Everything after a name. `detail` takes what is no effect, such as a level."""
    for start, end in reversed(groups(rest)[-3:]):
        # In “+1 die (Essence −1)”, the bracket is a remark, and not the effect's condition.
        if rest[start] == "(" and _AFTER_WORDS.search(masked(rest[:start])):
            inside = rest[start + 1 : end - 1].split(", ")
            if all(detail(piece) for piece in inside):
                rest = rest[:start].rstrip() + rest[end:]
    found = [read_effects(part, on_target=on_target, detail=detail, settle=settle) for part in _parts(rest)]
    return Understood(
        tuple(effect for one in found for effect in one.effects),
        tuple(piece for one in found for piece in one.unread if any(map(str.isalnum, piece))),
        tuple(piece for one in found for piece in one.quoted),
    )


def text_of(understood: Understood) -> str:
    pieces = [*understood.quoted, *understood.unread]
    ended = (piece if piece[-1:] in ".!?…" else f"{piece} ;" for piece in pieces[:-1])
    return " ".join((*ended, *pieces[-1:]))[:MAX_TEXT]


def unread_notes(name: str, understood: Understood) -> list[Note]:
    return [note("typed.partly_text", name=name, text=piece) for piece in understood.unread]
