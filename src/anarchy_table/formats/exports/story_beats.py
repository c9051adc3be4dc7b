"""What one card adds to a story."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal

from ...rules.notes import Note
from ...table.model.entries import Card
from ...table.model.records import Line
from ...text import tell, translate

BeatKind = Literal[
    "recap", "scene", "brief", "people", "handout", "fact", "goal", "fall", "pay", "deed", "chase", "line"
]
_TOLD: dict[str, BeatKind] = {
    "log.scene": "scene",
    "log.scene_named": "scene",
    "story.briefed": "brief",
    "story.renamed": "people",
    "story.shown": "handout",
    "story.shown_to": "handout",
    "private.shown": "handout",
    "book.pass_on.done": "handout",
    "log.new_element": "fact",
    "story.goal_done": "goal",
    "story.goal_revealed": "goal",
    "story.goal_reopened": "goal",
    "story.paid": "pay",
}
_DETAILS = ("story.text", "story.goal", "story.reason")  # the lines of those cards that are told too
_FALLS = ("staggered", "knocked_out", "dying", "dead", "gone")
_SUMS = ("money.each", "money.log.gains")  # the lines of the pay's card that give its nuyen
_CHASES = ("round.log.chase", "round.log.caught", "round.log.escaped", "machines.log.chase_ends")
_DEEDS = {f"label.skill.{skill}": skill for skill in ("negotiation", "con", "intimidation", "hacking")}
_RECOVERIES = ("log.rest", "log.restored")
_OTHER_SIGNS = ("new_element", "log.enters", "log.dies", "log.status", "log.action.hack")
# An entry whose stored text contains none of these adds nothing to the story.
SIGNS = tuple(f'"{word}"' for word in (*_TOLD, *_CHASES, *_DEEDS, *_RECOVERIES, *_OTHER_SIGNS))


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened."""

    kind: BeatKind
    words: str
    text: str = ""  # what was read aloud or handed out, in Markdown
    secret: bool = False  # players did not see it, or not in full
    phrase: str = ""  # a message's key; beats with the same one and `by` share a line, which lists `names`
    by: str = ""
    names: tuple[str, ...] = ()
    # Who each of `names` is, whatever they are called by then. Each audience numbers people in its own way.
    people: tuple[int, ...] = field(default=(), compare=False)
    finishes: bool = field(default=False, compare=False)  # the fall of someone who was staggered already
    entries: tuple[str, ...] = ()  # the ids of those that it is made from
    moment: bool = False
    struck: bool = False
    asides: tuple[str, ...] = ()


def listing(lang: str, phrase: str, names: Sequence[str], by: str) -> str:
    return translate(lang, phrase, names=", ".join(names), n=len(names), actor=by)


def _headline(lang: str, card: Card) -> str:
    sums = (line.note.values["n"] for line in card.lines if line.note.key in _SUMS)
    if card.title.key == "story.paid" and (nuyen := next(sums, 0)):
        values = card.title.values
        return translate(lang, "tale.paid", name=values["name"], karma=values["karma"], n=nuyen)
    return tell(lang, card.title)


def _details(lang: str, card: Card) -> str:
    return "\n\n".join(tell(lang, line.note) for line in card.lines if line.note.key in _DETAILS)


def as_moment(lang: str, card: Card) -> Beat:
    """A card that the story would not tell by itself."""
    words = tell(lang, card.title)
    verdicts = {side.verdict for side in card.against}
    if len(verdicts) == 1 and (verdict := verdicts.pop()):
        words = translate(lang, "tale.outcome", words=words, verdict=verdict)
    return Beat("line", words, _details(lang, card))


class Teller:
    """Reads one audience's cards in order.

    Players are told an NPC's state at every blow, so it remembers who is down already. Cards give only
    names, so it follows each person through their changes of name.
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._people: defaultdict[str, int] = defaultdict(count().__next__)  # by their present name
        self._statuses: dict[int, object] = {}

    def told(self, cards: Sequence[Card]) -> list[Beat]:
        found = [beat for card in cards for beat in self._beats(card)]
        return [beat for place, beat in enumerate(found) if beat not in found[:place]]

    def _who(self, said: Note) -> str:
        return str(said.values.get("actor") or translate(self.lang, "label.someone"))

    def _about(self, kind: BeatKind, *names: str, phrase: str, by: str = "") -> Beat:
        words, people = listing(self.lang, phrase, names, by), tuple(self._people[name] for name in names)
        return Beat(kind, words, phrase=phrase, by=by, names=names, people=people)

    def _beats(self, card: Card) -> Iterator[Beat]:
        lang, lines = self.lang, (Line(card.title), *card.lines)
        if kind := _TOLD.get(card.title.key):
            yield Beat(kind, _headline(lang, card), _details(lang, card))
        if card.title.key == "story.renamed" and (old := str(card.title.values["old"])) in self._people:
            self._people[self._who(card.title)] = self._people.pop(old)
        if kind == "scene" or card.title.key in _RECOVERIES:
            self._statuses.clear()
        yield from self._deed(card)
        for line in lines:
            key, values = line.note.key, line.note.values
            if key == "log.enters":
                along = (self._who(other.note) for other in lines if other.note.key == "log.along")
                yield self._about("people", self._who(line.note), *along, phrase="book.story.enter")
            elif key == "log.dies":
                yield from self._fall(card, self._who(line.note), "dead")
            elif key == "log.status":
                yield from self._fall(card, line.who, values["status"])
            elif key in _CHASES:
                yield Beat("chase", tell(lang, line.note))
            elif key == "log.text" and values["text"] and card.title.values.get("effect") == "new_element":
                # The GM spent the point, so there was no request to accept.
                actor = self._who(card.title)
                yield Beat("fact", translate(lang, "log.new_element", actor=actor, text=values["text"]))

    def _fall(self, card: Card, name: str, status: object) -> Iterator[Beat]:
        person = self._people[name]
        before, self._statuses[person] = self._statuses.get(person), status
        comes_round = status == "staggered" and before in _FALLS
        if status == before or status not in _FALLS or comes_round:
            return
        if any(line.note.key == "log.blow" and line.note.values["target"] == name for line in card.lines):
            beat = self._about("fall", name, phrase=f"tale.felled.{status}", by=self._who(card.title))
        else:
            beat = self._about("fall", name, phrase=f"tale.fall.{status}")
        yield replace(beat, finishes=before == "staggered")

    def _deed(self, card: Card) -> Iterator[Beat]:
        """Talking someone round, or hacking."""
        title, keys = card.title, {line.note.key for line in card.lines}
        deeds = {"log.action.hack": "hacking", "log.action.test": _DEEDS.get(str(title.values.get("what")))}
        if not (deed := deeds.get(title.key)) or "log.cancelled" in keys:
            return
        host = title.values.get("subject") if title.values.get("what") == "log.subject" else ""
        target = host or ", ".join(side.name for side in card.against if side.name)
        if not card.against:
            outcome = "tried"
        elif "log.marks" in keys and "log.inside" not in keys:
            outcome = "mark"
        else:
            outcome = "won" if any(side.success for side in card.against) else "lost"
        outcome += "_at" if target else ""
        key = f"tale.{deed}.{outcome}"
        yield Beat("deed", translate(self.lang, key, actor=self._who(title), target=target))
