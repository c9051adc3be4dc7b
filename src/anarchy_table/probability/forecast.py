"""Playing a fight many times.

Tactics: the first side acts, then the second, each in the order given. Everyone uses every action on their
best attack against a foe picked at random among those standing. Whoever has a full monitor is down. With
`spend`, the first side's characters put Chance on each attack, and Bien disposé on one attack a turn, for
as long as they have the points. A player's autonomous drone first takes one action of its master's, as
its order.
"""

import random
from array import array
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from math import sqrt
from typing import Any

from ..rules.actions import rigging
from ..rules.actor import Actor
from ..rules.attempt import Attempt, line_up
from ..rules.creatures import QUICK_DAMAGE, stand_in
from ..rules.damage import Blow
from ..rules.dice import Pool
from ..rules.errors import Invalid
from ..rules.gaps import check_no_gap
from ..rules.notes import Note, note
from ..rules.pools import Choices
from ..rules.sheet import MATRIX_KINDS
from ..rules.skills import ADVERSARIES
from .outcome_tables import NO_ATTACK, UNDECIDED, Exchange, Standing, Tables

MAX_TURNS = 30
MAX_FIGHTS = 1_000_000
MAX_FIGHTERS = 100
DEFAULT_FIGHTS = 10_000
PROGRESS_STEPS = 20
Z_95 = 1.96


def _counted(actor: Actor) -> Actor:
    if not actor.roller.sheet.on_paper:
        return actor
    return replace(actor, sheet=stand_in(actor.sheet), pilot=actor.pilot and _counted(actor.pilot))


def guesses(fighters: Sequence[Actor]) -> list[Note]:
    """How each sheet on paper is counted."""
    return [
        note("forecast.on_paper", name=one.sheet.name, n=ADVERSARIES[level], damage=QUICK_DAMAGE[level])
        for one in fighters
        if (level := one.sheet.adversary) and one.sheet.on_paper
    ]


@dataclass(frozen=True)
class Fight:
    first: tuple[Actor, ...]
    second: tuple[Actor, ...]
    spend: bool = False
    # The ids of each vehicle that needs an order to attack on its Autopilote, and of its master.
    unordered: tuple[tuple[str, str], ...] = ()

    @classmethod
    def between(
        cls,
        first: Sequence[Actor],
        second: Sequence[Actor],
        spend: bool,
        masters: Mapping[str, Actor] | None = None,
    ) -> "Fight":
        """Leave out whoever is already down or has no body. `masters` is by vehicle that lacks an order."""
        sides = [
            tuple(a for a in side if a.status == "ok" and a.sheet.kind not in MATRIX_KINDS)
            for side in (first, second)
        ]
        if not all(0 < len(side) <= MAX_FIGHTERS for side in sides):
            raise Invalid("error.forecast_sides", high=MAX_FIGHTERS)
        for fighter in (*sides[0], *sides[1]):
            check_no_gap(fighter.sheet)
        fighting = {fighter.id for side in sides for fighter in side}
        # An able master who stays out of the fight gives the order at no cost to it.
        unordered = tuple(
            (id, master.id)
            for id, master in (masters or {}).items()
            if master.id in fighting or master.status != "ok"
        )
        return cls(sides[0], sides[1], spend, unordered)

    @property
    def guesses(self) -> list[Note]:
        return guesses((*self.first, *self.second))

    def variants(self) -> "dict[str, Fight]":
        """This fight, then the same with its last foe taken away and doubled."""
        fewer = {"fewer": replace(self, second=self.second[:-1])} if len(self.second) > 1 else {}
        more = replace(self, second=(*self.second, replace(self.second[-1], id="")))
        return {"as_is": self, **fewer, "more": more}


@dataclass
class Tally:
    fights: int = 0
    wins: int = 0
    turns: Counter[int] = field(default_factory=Counter)
    downs: Counter[int] = field(default_factory=Counter)  # by place in the first side

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.wins += other.wins
        self.turns += other.turns
        self.downs += other.downs

    @property
    def win(self) -> float:
        return self.wins / self.fights

    @property
    def margin(self) -> float:
        """Half the 95% Wilson interval, which stays honest near 0 and 1."""
        n, share = self.fights, self.win
        return Z_95 * sqrt(share * (1 - share) / n + Z_95**2 / (4 * n * n)) / (1 + Z_95**2 / n)

    @property
    def usual_turns(self) -> int:
        """The median."""
        return sorted(self.turns.elements())[self.fights // 2]

    def down(self, place: int) -> float:
        return self.downs[place] / self.fights


class _Dice:
    """Random numbers drawn in bulk, since one call for each would take much of a fight's time."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.rolls = chain.from_iterable(map(rng.randbytes, repeat(4096)))
        self.picks = chain.from_iterable(array("H", rng.randbytes(4096)) for _ in repeat(None))


@dataclass
class _Purse:
    """The points that each fighter has left, by place."""

    edge: list[int]
    anarchy: list[int]
    well_disposed: dict[int, int] = field(default_factory=dict)  # the last turn in which each was

    def spend(self, place: int, turn: int) -> int:
        """1 for Chance, plus 2 for Bien disposé."""
        spent = 0
        if self.edge[place]:
            self.edge[place] -= 1
            spent = 1
        if self.anarchy[place] and self.well_disposed.get(place) != turn:
            self.anarchy[place] -= 1
            self.well_disposed[place] = turn
            spent += 2
        return spent


class Arena:
    """One fight, ready to be played again and again. Fighters go by their place in `actors`."""

    def __init__(self, fight: Fight, tables: Tables | None = None) -> None:
        """`tables` holds what other fights have worked out."""
        self.actors = actors = tuple(map(_counted, (*fight.first, *fight.second)))
        # The tables for a piloted vehicle are valid for one fight only, so they are not shared.
        self.tables = tables if tables and not any(a.pilot for a in actors) else Tables()
        self.split = len(fight.first)
        self.start = [self.tables.standing(actor) for actor in actors]
        places = {actor.id: place for place, actor in enumerate(actors)}
        self.pilots = [places.get(actor.pilot.id) if actor.pilot else None for actor in actors]
        self.masters = {places[id]: places.get(master) for id, master in fight.unordered if id in places}
        self.piloted = bool(self.masters) or any(pilot is not None for pilot in self.pilots)
        self.costs = [rigging.control_cost(actor) for actor in actors]
        self.actions = [actor.actions for actor in actors]
        # Vehicles go before their pilots, who get whatever actions the driving leaves.
        waiting = {place for place in self.masters if not actors[place].pilot}
        self.order = sorted(
            range(len(actors)), key=lambda p: (p >= self.split, p not in waiting, self.pilots[p] is None)
        )
        spends = [
            fight.spend and p < self.split and a.sheet.kind == "character" for p, a in enumerate(actors)
        ]
        self.edge = [a.edge_left * s for a, s in zip(actors, spends, strict=True)]
        self.anarchy = [
            (a.condition.anarchy + a.condition.scene_anarchy) * s if a.rules.well_disposed_dice else 0
            for a, s in zip(actors, spends, strict=True)
        ]
        self.attempts: dict[tuple[int, ...], Attempt | None] = {}
        self.simple = not (self.piloted or any(self.edge) or any(self.anarchy))
        self.every_action = [place for place in self.order for _ in range(self.actions[place])]
        # Each side of an exchange depends on its own wounds, and only on who the other is.
        self.offenses: dict[tuple[object, ...], tuple[Pool, Blow, bool]] = {}
        self.defenses: dict[tuple[object, ...], Pool] = {}
        self._dice: _Dice | None = None

    def play(self, fights: int, rng: random.Random) -> Tally:
        tally, team = Tally(fights), range(self.split)
        if self._dice is None or self._dice.rng is not rng:
            self._dice = _Dice(rng)
        ends = Counter(map(self._fight, repeat(self._dice, fights)))
        for (turns, won, standing), count in ends.items():
            tally.wins += won * count
            tally.turns[turns] += count
            tally.downs.update({place: count for place in team if place not in standing})
        return tally

    def _fight(self, dice: _Dice) -> tuple[int, bool, tuple[int, ...]]:
        """Its turns, whether it is won, and who of the first side still stands."""
        # The hot loop: everything it needs is a local.
        now, split, simple, struck = self.start.copy(), self.split, self.simple, self.tables.struck
        first, second = list(range(split)), list(range(split, len(now)))
        purse = None if simple else _Purse(self.edge.copy(), self.anarchy.copy())
        chance, rolls, picks = dice.rng.random, dice.rolls, dice.picks
        ordering: set[int] = set()  # the masters who have given their order
        key: Any
        for turn in range(1, MAX_TURNS + 1):
            order = self._driving_order(now, ordering) if self.piloted else self.every_action
            for place, roll, pick in zip(order, rolls, picks):  # noqa: B905 (a keyword slows the call)
                attacker = now[place]
                if not attacker.up:
                    continue
                foes = second if place < split else first
                target = foes[pick % len(foes)]
                victim = now[target]
                key = victim.form
                if purse:
                    key = (key, purse.spend(place, turn), *self._pilot_forms(place, target, now))
                try:
                    by_byte, blows, drain = attacker.exchanges[key]
                except KeyError:
                    by_byte, blows, drain = self._learn(key, place, target, now)
                hit = by_byte[roll]
                if hit == UNDECIDED:
                    hit = blows[1][bisect(blows[0], (roll + chance()) / 256)]
                if hit:
                    try:
                        victim = now[target] = victim.after[hit]
                    except KeyError:
                        victim = now[target] = struck(victim, hit)
                    if not victim.up:
                        foes.remove(target)
                        if not foes and not drain:
                            return turn, bool(first), tuple(first)
                if drain:
                    if hit := drain[1][bisect(drain[0], chance())]:
                        attacker = now[place] = attacker.after.get(hit) or struck(attacker, hit)
                        if not attacker.up:
                            (first if place < split else second).remove(place)
                    if not first or not second:
                        return turn, bool(first), tuple(first)
        return MAX_TURNS, False, tuple(first)

    def _driving_order(self, now: list[Standing], ordering: set[int]) -> Iterator[int]:
        """A turn's actions, as its pilots can afford them."""
        actions, commanded = self.actions.copy(), set[int]()
        for place in self.order:
            ready = now[place].up and self._ordered(place, now, actions, ordering)
            if ready and self._driven(place, now, actions, commanded):
                yield from [place] * actions[place]

    def _ordered(self, place: int, now: list[Standing], actions: list[int], ordering: set[int]) -> bool:
        """Take an autonomous drone's order from its master's actions, once. False while it has none."""
        if place not in self.masters or self.masters[place] in ordering:
            return True
        pilot, master = self.pilots[place], self.masters[place]
        if self.actors[place].pilot and (pilot is None or now[pilot].up):
            return True
        if master is None or not (now[master].up and actions[master] and self.actors[place].sheet.weapons):
            return False
        actions[master] -= 1
        ordering.add(master)
        return True

    def _driven(self, place: int, now: list[Standing], actions: list[int], commanded: set[int]) -> bool:
        """Take from a vehicle's pilot what its attack costs. False when they have nothing left to give."""
        pilot, cost = self.pilots[place], self.costs[place]
        idle = not self.actors[place].sheet.weapons
        if pilot is None or not now[pilot].up or cost == "free" or (cost == "all" and pilot in commanded):
            return True
        if idle or not actions[pilot]:
            return False
        actions[pilot] -= 1
        if cost == "all":
            commanded.add(pilot)
        return True

    def _pilot_forms(self, place: int, target: int, now: list[Standing]) -> tuple[int, ...]:
        """Of both fighters' pilots. One that is down, or not in the fight, has -1."""
        if not self.piloted:
            return -1, -1
        pilots = (self.pilots[place], self.pilots[target])
        return tuple(now[pilot].form if pilot is not None and now[pilot].up else -1 for pilot in pilots)

    def _actor(self, place: int, now: list[Standing]) -> Actor:
        pilot = self.pilots[place]
        if not self.actors[place].pilot:
            return now[place].actor
        if pilot is None:
            # A pilot outside the fight is never hurt.
            return replace(now[place].actor, pilot=self.actors[place].pilot)
        return replace(now[place].actor, pilot=now[pilot].actor if now[pilot].up else None)

    def _learn(self, key: int | tuple[int, ...], place: int, target: int, now: list[Standing]) -> Exchange:
        form, spent, own_pilot, their_pilot = key if isinstance(key, tuple) else (key, 0, -1, -1)
        pair = (self.start[place].form, self.start[target].form)
        if pair not in self.attempts:
            self.attempts[pair] = self.tables.best_attack(self.actors[place], self.actors[target])
        exchange = NO_ATTACK
        if attempt := self.attempts[pair]:
            who = (pair, own_pilot, their_pilot)
            offense, defense = (who, now[place].form, spent), (who, form)
            if offense not in self.offenses or defense not in self.defenses:
                choices = Choices(edge=bool(spent & 1), well_disposed=bool(spent & 2))
                attacker, defender = self._actor(place, now), self._actor(target, now)
                contest = line_up(attacker, attempt, [defender], choices)
                self.offenses[offense] = (contest.breakdown.pool, contest.blow or Blow(0), contest.needs_hit)
                self.defenses[defense] = contest.defenses[0].pool
            pool, blow, needs_hit = self.offenses[offense]
            exchange = self.tables.exchange(pool, self.defenses[defense], blow, needs_hit)
        now[place].exchanges[key] = exchange
        return exchange


def forecast(
    fight: Fight, fights: int, rng: random.Random, progress: Callable[[float], None] | None = None
) -> dict[str, Any]:
    """The figures of a fight and of its two variants. `progress` hears of each share done."""
    steps = forecast_in_steps(fight, fights, rng, max(1000, fights // PROGRESS_STEPS))
    while isinstance(step := next(steps), float):
        if progress:
            progress(step)
    return step


def forecast_in_steps(
    fight: Fight, fights: int, rng: random.Random, step: int
) -> Iterator[float | dict[str, Any]]:
    """The share done after every `step` fights, and last the figures, which do not depend on `step`."""
    variants = fight.variants()
    tallies = {name: Tally() for name in variants}
    tables = Tables()
    for name, variant in variants.items():
        arena = Arena(variant, tables)
        for done in range(0, fights, step):
            tallies[name].add(arena.play(min(step, fights - done), rng))
            yield sum(tally.fights for tally in tallies.values()) / (fights * len(variants))
    main = tallies["as_is"]
    yield {
        "win": main.win,
        "margin": main.margin,
        "fights": main.fights,
        "turns": main.usual_turns,
        "down": [{"name": a.sheet.name, "chance": main.down(place)} for place, a in enumerate(fight.first)],
        "win_one_fewer": tallies["fewer"].win if "fewer" in tallies else None,
        "win_one_more": tallies["more"].win,
    }
