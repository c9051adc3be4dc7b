"""A séance as a story: its scenes, people, discoveries, falls and pay, with no dice."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..table.model.entries import Card, Entry
from ..table.model.records import Line
from ..table.views.card_text import line_text
from ..text import tell, translate
from .recaps import escaped, opening

BeatKind = Literal["scene", "brief", "people", "handout", "fact", "goal", "fall", "pay"]
_TOLD: dict[str, BeatKind] = {
    "log.scene": "scene",
    "log.scene_named": "scene",
    "story.briefed": "brief",
    "story.shown": "handout",
    "log.new_element": "fact",
    "story.goal_done": "goal",
    "story.goal_revealed": "goal",
    "story.paid": "pay",
}
_FALLS = ("knocked_out", "dying", "dead", "gone")
# An entry whose stored text has none of these adds nothing to the story.
SIGNS = tuple(f'"{word}"' for word in (*_TOLD, "log.enters", "log.dies", "log.status"))


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened."""

    kind: BeatKind
    words: str
    text: str = ""  # what was read aloud or handed out, in Markdown
    secret: bool = False  # players did not see it, or not in full


def beats(lang: str, entries: Iterable[Entry], *, secret: bool) -> Iterator[Beat]:
    """The players' story, or with `secret` the GM's. The entries come oldest first."""
    public_teller, gm_teller = _Teller(lang), _Teller(lang)
    for entry in entries:
        public = public_teller.tell(entry.public)
        if secret:
            yield from (replace(beat, secret=beat not in public) for beat in gm_teller.tell(entry.cards))
        else:
            yield from public


class _Teller:
    """It remembers who is down, since a card repeats that at each further blow."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.statuses: dict[str, object] = {}

    def tell(self, cards: Sequence[Card]) -> list[Beat]:
        return [beat for card in cards for beat in self._card(card)]

    def _card(self, card: Card) -> Iterator[Beat]:
        lines = (Line(card.title), *card.lines)
        for place, line in enumerate(lines):
            if kind := _TOLD.get(line.note.key):
                yield Beat(kind, tell(self.lang, line.note), "" if place else self._text(card))
            elif line.note.key == "log.enters":
                yield self._entrance(line, lines[place + 1 :])
            elif line.note.key == "log.dies":
                yield from self._status(self._who(line), "dead")
            elif line.note.key == "log.status" and line.who:
                yield from self._status(line.who, line.note.values["status"])

    def _who(self, line: Line) -> str:
        return str(line.note.values["actor"] or translate(self.lang, "label.someone"))

    def _text(self, card: Card) -> str:
        return "\n\n".join(line_text(self.lang, line) for line in card.lines if line.note.key == "log.text")

    def _entrance(self, first: Line, rest: Sequence[Line]) -> Beat:
        names = [self._who(line) for line in (first, *rest) if line is first or line.note.key == "log.along"]
        return Beat("people", translate(self.lang, "book.story.enter", names=", ".join(names), n=len(names)))

    def _status(self, name: str, status: object) -> Iterator[Beat]:
        if status in _FALLS and self.statuses.get(name) != status:
            yield Beat("fall", translate(self.lang, f"book.story.fall.{status}", name=name))
        self.statuses[name] = status


def as_markdown(lang: str, name: str, session: int, story: Sequence[Beat], *, secret: bool) -> Iterator[str]:
    yield from opening(lang, name, session, secret=secret)
    for beat in story:
        mark = f"{translate(lang, 'keeping.recap.mark')} " if beat.secret else ""
        words = mark + escaped(beat.words)
        yield f"\n## {words}\n\n" if beat.kind == "scene" else f"- {words}\n"
        indent = "" if beat.kind == "scene" else "  "
        for line in beat.text.splitlines():
            yield f"{indent}> {escaped(line)}\n"
        if beat.text:
            yield "\n"
    if not story:
        yield f"{translate(lang, 'book.story.empty')}\n"
