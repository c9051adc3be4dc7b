"""One command being decided: the draft state, who may touch what, and the cards being written."""

import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol, Unpack, get_args

from ...rules.actor import Actor, settled
from ...rules.advancement.amp_levels import Ladder
from ...rules.condition import ConditionChange
from ...rules.errors import Limit, Refused
from ...rules.notes import Note, Value, note
from ...rules.ruleset import Ruleset
from ...rules.sheet import MAX_ITEMS, Amp, Purchase, Sheet, Weapon
from ...text import translate
from ..model.entries import Card, Entry, Log, Marks
from ..model.records import CONDITION, SCENE, SHEET, Line
from ..model.sight import Sight, Viewer
from ..model.state import State
from .results import Result

ForTheGm = Literal[
    "refusal.gm_must_agree", "refusal.gm_says_willing", "refusal.self_revival", "refusal.survival_not_due"
]
_CLASH = "keeping.clash.request"
# These leave a choice to the GM, whose yes breaks no rule.
_NEEDS_A_YES = frozenset((*get_args(ForTheGm), "purchase.must_agree", "purchase.low_level", _CLASH))


class Runnable(Protocol):
    """The interface through which one command runs another."""

    def prepare(self, play: "Play") -> None: ...

    def run(self, play: "Play") -> None: ...


@dataclass(frozen=True)
class World:
    """Everything from outside the state that a decision needs."""

    rng: random.Random
    new_id: Callable[[], str]
    now: str
    log: Log
    lang: str  # for the names of what the rules create
    catalogue: Callable[[Purchase, str], Amp | Weapon | None]  # looks up a purchase by name
    parse: Callable[[Mapping[str, Any], Viewer], Runnable]
    afterwards: Callable[["Play", State], None]  # settles what became due; given the earlier state
    amp_levels: Callable[[str, str], Ladder | None] = lambda name, lang: None  # from the catalogue
    gear_uses: Callable[[str], int] = lambda name: 0  # from the catalogue
    at_home: Callable[[], bool] = lambda: False  # the table exists only to hold a player's own character


@dataclass
class _OpenCard:
    card: Card
    public: Card | None


@dataclass
class Play:
    before: State
    viewer: Viewer
    world: World
    force: bool = False
    rehearsing: bool = False  # real dice and a paper sheet's damage may still be missing
    asides: list[str] = field(default_factory=list)  # taken out of the GM's texts
    overridden: list[Note] = field(default_factory=list)
    result: Result = field(default_factory=lambda: Result())
    marks: Marks = field(default_factory=lambda: Marks())
    entries: list[Entry] = field(default_factory=list)
    _open_cards: list[_OpenCard] = field(default_factory=list)
    _overrides_written: int = 0

    def __post_init__(self) -> None:
        self.state = self.before.copy()
        # Drawn first, so that it does not depend on how many ids a secret step used.
        self.entry_id = self.world.new_id()

    def rehearsal(self) -> "Play":
        """A copy to try a command on, with throwaway dice. It collects refusals instead of raising them."""
        world = replace(self.world, rng=random.Random(0), new_id=lambda: "rehearsal")
        return Play(self.state, self.viewer, world, force=True, rehearsing=True)

    @property
    def rules(self) -> Ruleset:
        return self.state.rules

    @property
    def sight(self) -> Sight:
        """The table as the viewer who acts knows it."""
        return Sight(self.state, self.viewer)

    @property
    def public(self) -> Sight:
        return Sight(self.state)

    @property
    def by_gm(self) -> bool:
        """Use this for what only the GM may do. For what someone may know, ask `sight`."""
        return self.viewer.gm

    def word(self, key: str) -> str:
        return translate(self.world.lang, key)

    def find(self, id: str) -> Actor:
        return self.sight.find(id)

    def find_all(self, ids: str | Iterable[str] | None) -> list[Actor]:
        """Each actor once. For the GM, a group stands for its members."""
        given = [ids] if isinstance(ids, str) else list(ids or ())
        members = (member for id in given for member in self.sight.named(id))
        return [self.find(id) for id in dict.fromkeys(members)]

    def mine(self, id: str) -> Actor:
        return self.sight.played(id)

    def fresh(self, actor: Actor) -> Actor:
        return self.state.actor(actor.id)

    def save(self, actor: Actor) -> None:
        self.state.put(CONDITION, actor.id, settled(actor).condition)

    def write_sheet(self, actor: Actor, sheet: Sheet) -> None:
        """Write a sheet, checking that it still fits the limits of a sheet file."""
        lists = ("amps", "traits", "weapons", "gear", "contacts")
        if any(len(getattr(sheet, n)) > max(MAX_ITEMS, len(getattr(actor.sheet, n))) for n in lists):
            raise Limit("error.too_many", what="items", high=MAX_ITEMS)
        self.state.put(SHEET, actor.id, sheet)

    def change(self, actor: Actor, **changes: Unpack[ConditionChange]) -> None:
        self.save(self.fresh(actor).changed(**changes))

    def enforce(self, *objections: Note) -> None:
        """Refuse for the first of these, unless the GM overrides them."""
        for objection in objections:
            if not self.force:
                raise Refused(objection.key, objection.rule, **objection.values)
            if all((o.key, o.values) != (objection.key, objection.values) for o in self.overridden):
                self.overridden.append(objection)

    def refuse(self, key: str, rule: str | None = None, /, **values: Value) -> None:
        self.enforce(Note(key, rule, values))

    def refuse_players(self, key: ForTheGm, rule: str | None = None) -> None:
        """Refuse a player, who must ask the GM. The GM is let through."""
        if not self.by_gm:
            self.refuse(key, rule)

    def _notes(
        self, key: str, rule: str | None, values: Mapping[str, Value | Actor]
    ) -> tuple[Note, Note | None]:
        """The GM's note, and the players', where a hidden actor is "someone".

        If all of its actors are hidden, the note is secret.
        """
        state = self.state
        full = {k: state.name(v.id) if isinstance(v, Actor) else v for k, v in values.items()}
        seen = {k: state.visible(v.id) for k, v in values.items() if isinstance(v, Actor)}
        masked = {k: v if seen.get(k, True) else None for k, v in full.items()}
        return Note(key, rule, full), Note(key, rule, masked) if not seen or any(seen.values()) else None

    def card(
        self, key: str, rule: str | None = None, /, *, secret: bool = False, **values: Value | Actor
    ) -> None:
        """Start a card. The lines that follow go on it."""
        full, masked = self._notes(key, rule, values)
        ids = tuple(dict.fromkeys(v.id for v in values.values() if isinstance(v, Actor)))
        public = Card(masked, actors=tuple(filter(self.state.visible, ids))) if masked else None
        self.add(Card(full, actors=ids), None if secret else public)

    def add(self, card: Card, public: Card | None) -> None:
        self._open_cards.append(_OpenCard(card, public))

    def line(
        self, key: str, rule: str | None = None, /, *, secret: bool = False, **values: Value | Actor
    ) -> None:
        full, masked = self._notes(key, rule, values)
        about = [value.id for value in values.values() if isinstance(value, Actor)]
        self._write(Line(full), None if secret or not masked else Line(masked), about)

    def report(self, actor: Actor, *notes: Note, in_words: Note | None = None) -> None:
        """Figures about an actor. Of an NPC, players get only `in_words`."""
        name, visible = self.state.name(actor.id), self.state.visible(actor.id)
        open_book = self.public.reads_sheet(actor.id)
        for figure in notes:
            self._write(Line(figure, name), Line(figure, name) if open_book else None, [actor.id])
        if in_words and visible and not open_book:
            self._write(None, Line(in_words, name), [actor.id])

    def _write(self, line: Line | None, public: Line | None, about: list[str]) -> None:
        def extended(card: Card, line: Line, ids: Iterable[str]) -> Card:
            return replace(card, lines=(*card.lines, line), actors=tuple(dict.fromkeys((*card.actors, *ids))))

        current = self._open_cards[-1]
        if line:
            current.card = extended(current.card, line, about)
        if public and current.public:
            current.public = extended(current.public, public, filter(self.state.visible, about))

    def revise(self, card: Card, public: Card | None) -> None:
        """Replace the current card, retaining the lines written so far."""
        current = self._open_cards[-1]
        current.card = replace(card, lines=current.card.lines)
        current.public = public and current.public and replace(public, lines=current.public.lines)

    def drop_cards(self) -> None:
        self._open_cards = []

    def own_copy(self, card: Card, public: Card | None) -> Card:
        """The version of a card that the viewer who acts gets."""
        return card if self.by_gm or public is None else public

    @property
    def first_card(self) -> Card:
        return self.own_copy(self._open_cards[0].card, self._open_cards[0].public)

    @property
    def has_cards(self) -> bool:
        return bool(self._open_cards)

    @property
    def open_cards(self) -> list[tuple[Card, Card | None]]:
        """The cards of the entry being written, each with the players' copy."""
        return [(current.card, current.public) for current in self._open_cards]

    def write_overrides(self) -> None:
        """Add to the current card the overrides and agreements that no card mentions yet."""
        lifted = self.overridden[self._overrides_written :]
        if any(objection.key in _NEEDS_A_YES for objection in lifted):
            agreed = Line(note("log.gm_agrees"))
            self._write(agreed, agreed, [])
        for objection in lifted:
            if objection.key == _CLASH:
                self._write(Line(objection), None, [])
            if objection.key in _NEEDS_A_YES:
                continue
            # The refusal may reveal an NPC's sheet, so players learn only that there was an override.
            override = Line(note("log.override", objection.rule))
            self._write(override, override, [])
            self._write(Line(objection), None, [])
        self._overrides_written = len(self.overridden)

    def close_entry(self, do: str) -> None:
        """Turn what has happened so far into an entry. A command may make several."""
        public = tuple(current.public for current in self._open_cards if current.public)
        marks: Marks = {"final": any(card.side for card in public), **self.marks}
        entry = Entry(
            id=self.entry_id,
            at=self.world.now,
            do=do,
            session=self.state.of(SCENE).session,
            cards=tuple(current.card for current in self._open_cards),
            public=public,
            changes=tuple(self.state.changes_since(self.before)),
            seat=self.viewer.seat,
            **marks,
        )
        self.entries.append(entry)
        self.entry_id = self.world.new_id()
        self.before = self.state.copy()
        self._open_cards, self.overridden, self.marks = [], [], {}
        self._overrides_written = 0
