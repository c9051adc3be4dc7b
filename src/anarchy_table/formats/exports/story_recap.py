"""A séance as a story: its scenes, people, discoveries, falls and pay, with no dice."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from ...rules.notes import Note
from ...table.model.entries import Card, Entry
from ...table.model.records import Line
from ...text import tell, translate
from .recaps import escaped, opening

BeatKind = Literal["scene", "brief", "people", "handout", "fact", "goal", "fall", "pay"]
_TOLD: dict[str, BeatKind] = {
    "log.scene": "scene",
    "log.scene_named": "scene",
    "story.briefed": "brief",
    "story.renamed": "people",
    "story.shown": "handout",
    "story.shown_to": "handout",
    "private.shown": "handout",
    "log.new_element": "fact",
    "story.goal_done": "goal",
    "story.goal_revealed": "goal",
    "story.goal_reopened": "goal",
    "story.paid": "pay",
}
_DETAILS = ("story.text", "story.goal", "story.reason")  # the lines of those cards that are told too
_FALLS = ("knocked_out", "dying", "dead", "gone")
# An entry whose stored text contains none of these adds nothing to the story.
SIGNS = tuple(f'"{word}"' for word in (*_TOLD, *_FALLS, "new_element", "log.enters", "log.dies"))


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened."""

    kind: BeatKind
    words: str
    text: str = ""  # what was read aloud or handed out, in Markdown
    secret: bool = False  # players did not see it, or not in full
    entering: tuple[str, ...] = ()


def beats(lang: str, entry: Entry, *, secret: bool, readers: Sequence[str] = ()) -> list[Beat]:
    """What an entry adds to the story of these characters' player, or with `secret` to the GM's."""
    whole, public = _told(lang, entry.cards), _told(lang, entry.public)
    if secret:
        return [replace(beat, secret=beat not in public) for beat in whole]
    # Players are told an NPC's state at every blow. The GM's card has it only when it changes.
    told = [beat for beat in public if beat.kind != "fall" or beat in whole]
    return told + [replace(beat, secret=True) for beat in _told(lang, entry.private_for(readers))]


def _told(lang: str, cards: Sequence[Card]) -> list[Beat]:
    return list(dict.fromkeys(beat for card in cards for beat in _card_beats(lang, card)))


def _card_beats(lang: str, card: Card) -> Iterator[Beat]:
    def who(note: Note) -> str:
        return str(note.values.get("actor") or translate(lang, "label.someone"))

    if kind := _TOLD.get(card.title.key):
        details = (tell(lang, line.note) for line in card.lines if line.note.key in _DETAILS)
        yield Beat(kind, tell(lang, card.title), "\n\n".join(details))
    lines = (Line(card.title), *card.lines)
    for line in lines:
        key, values = line.note.key, line.note.values
        if key == "log.enters":
            names = [who(line.note), *(who(other.note) for other in lines if other.note.key == "log.along")]
            yield _entrance(lang, names)
        elif key == "log.dies":
            yield Beat("fall", translate(lang, "book.story.fall.dead", name=who(line.note)))
        elif key == "log.status" and values["status"] in _FALLS:
            yield Beat("fall", translate(lang, f"book.story.fall.{values['status']}", name=line.who))
        elif key == "log.text" and values["text"] and card.title.values.get("effect") == "new_element":
            # The GM spent the point, so there was no request to accept.
            yield Beat("fact", translate(lang, "log.new_element", actor=who(card.title), text=values["text"]))


def _entrance(lang: str, names: Sequence[str], *, secret: bool = False) -> Beat:
    words = translate(lang, "book.story.enter", names=", ".join(names), n=len(names))
    return Beat("people", words, secret=secret, entering=tuple(names))


def gathered(lang: str, story: Iterable[Beat]) -> Iterator[Beat]:
    """Those who come on one after another share a line."""
    for (entering, secret), run in groupby(story, lambda beat: (bool(beat.entering), beat.secret)):
        if entering:
            yield _entrance(lang, [name for beat in run for name in beat.entering], secret=secret)
        else:
            yield from run


def as_markdown(lang: str, name: str, session: int, story: Sequence[Beat], *, secret: bool) -> Iterator[str]:
    yield from opening(lang, name, session, secret=secret)
    for beat in story:
        mark = f"{translate(lang, 'keeping.recap.mark')} " if beat.secret else ""
        words = mark + escaped(beat.words)
        yield f"\n## {words}\n\n" if beat.kind == "scene" else f"- {words}\n"
        indent = "" if beat.kind == "scene" else "  "
        for line in beat.text.splitlines():
            yield f"{indent}> {_inert(line)}\n"
        if beat.text:
            yield "\n"
    if not story:
        yield f"{translate(lang, 'book.story.empty')}\n"


def _inert(line: str) -> str:
    """Escape a user's Markdown: emphasis and lists work, but no tag, link, picture or heading."""
    return re.sub(r"([\\\[\]#])", r"\\\1", line).replace("&", "&amp;").replace("<", "&lt;")
