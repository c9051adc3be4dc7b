"""Playing a fight many times.

Tactics: the first side acts, then the second, each in the order given. Everyone uses every action on their
best attack against a foe picked at random among those standing. Whoever has a full monitor is down. With
`spend`, the first side's characters put Chance on each attack, and Bien disposé on one attack a turn, for
as long as they have the points.
"""

import random
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Any

from ..rules import rigging
from ..rules.actor import Actor
from ..rules.attempt import Attempt
from ..rules.errors import Invalid
from ..rules.options import Options
from ..rules.pools import Choices
from ..rules.sheet import MATRIX_KINDS
from .outcome_tables import Standing, Table, Tables

MAX_TURNS = 30
MAX_FIGHTS = 1_000_000
MAX_FIGHTERS = 100
DEFAULT_FIGHTS = 10_000
PROGRESS_STEPS = 20
Z_95 = 1.96


@dataclass(frozen=True)
class Fight:
    first: tuple[Actor, ...]
    second: tuple[Actor, ...]
    options: Options
    spend: bool = False

    @classmethod
    def between(
        cls, first: Sequence[Actor], second: Sequence[Actor], options: Options, spend: bool
    ) -> "Fight":
        """Leave out whoever is already down or has no body."""
        sides = [
            tuple(a for a in side if a.status == "ok" and a.sheet.kind not in MATRIX_KINDS)
            for side in (first, second)
        ]
        if not all(0 < len(side) <= MAX_FIGHTERS for side in sides):
            raise Invalid("error.forecast_sides", high=MAX_FIGHTERS)
        return cls(sides[0], sides[1], options, spend)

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


class Arena:
    """One fight, ready to be played again and again. Fighters go by their place in `actors`."""

    def __init__(self, fight: Fight) -> None:
        self.tables = Tables(fight.options)
        self.actors = actors = (*fight.first, *fight.second)
        self.split = len(fight.first)
        self.start = [self.tables.standing(actor) for actor in actors]
        places = {actor.id: place for place, actor in enumerate(actors)}
        self.pilots = [places.get(actor.pilot.id) if actor.pilot else None for actor in actors]
        self.piloted = any(pilot is not None for pilot in self.pilots)
        self.costs = [rigging.control_cost(actor) for actor in actors]
        self.actions = [actor.actions for actor in actors]
        # Vehicles go before their pilots, who keep whatever actions the driving leaves.
        self.order = sorted(range(len(actors)), key=lambda p: (p >= self.split, self.pilots[p] is None))
        spends = [
            fight.spend and p < self.split and a.sheet.kind == "character" for p, a in enumerate(actors)
        ]
        self.edge = [a.edge_left * s for a, s in zip(actors, spends, strict=True)]
        self.anarchy = [
            (a.condition.anarchy + a.condition.scene_anarchy) * s for a, s in zip(actors, spends, strict=True)
        ]
        self.attempts: dict[tuple[int, ...], Attempt | None] = {}
        self.exchanges: dict[tuple[int, ...], tuple[Table, Table | None]] = {}

    def play(self, fights: int, rng: random.Random) -> Tally:
        tally = Tally(fights)
        for _ in range(fights):
            now = self.start.copy()
            won, turns = self._fight(now, rng)
            tally.wins += won
            tally.turns[turns] += 1
            for place in range(self.split):
                if not now[place].up:
                    tally.downs[place] += 1
        return tally

    def _fight(self, now: list[Standing], rng: random.Random) -> tuple[bool, int]:
        # The hot loop: everything it needs is a local.
        split, exchanges, piloted, chance = self.split, self.exchanges, self.piloted, rng.random
        struck = self.tables.struck
        edge, anarchy = self.edge.copy(), self.anarchy.copy()
        first, second = list(range(split)), list(range(split, len(now)))
        key: tuple[int, ...]
        for turn in range(1, MAX_TURNS + 1):
            actions, commanded = self.actions.copy(), set[int]()
            for place in self.order:
                if not now[place].up or (piloted and not self._driven(place, now, actions, commanded)):
                    continue
                friends, foes = (first, second) if place < split else (second, first)
                for action in range(actions[place]):
                    spent = 0
                    if edge[place]:
                        edge[place] -= 1
                        spent = 1
                    if anarchy[place] and not action:
                        anarchy[place] -= 1
                        spent += 2
                    target = foes[int(chance() * len(foes))]
                    attacker, victim = now[place], now[target]
                    key = (spent, attacker.form, victim.form)
                    if piloted:
                        key += (self._pilot_form(place, now), self._pilot_form(target, now))
                    (limits, hits), drain = exchanges.get(key) or self._learn(key, place, target, now)
                    if hit := hits[bisect(limits, chance())]:
                        victim = now[target] = victim.after.get(hit) or struck(victim, hit)
                        if not victim.up:
                            foes.remove(target)
                    if drain and (hit := drain[1][bisect(drain[0], chance())]):
                        attacker = now[place] = attacker.after.get(hit) or struck(attacker, hit)
                        if not attacker.up:
                            friends.remove(place)
                    if not foes or not friends:
                        return bool(first), turn
                    if not attacker.up:
                        break
        return False, MAX_TURNS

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

    def _pilot_form(self, place: int, now: list[Standing]) -> int:
        pilot = self.pilots[place]
        return now[pilot].form if pilot is not None and now[pilot].up else -1

    def _actor(self, place: int, now: list[Standing]) -> Actor:
        pilot = self.pilots[place]
        if pilot is None:
            # A pilot outside the fight is never hurt.
            return replace(now[place].actor, pilot=self.actors[place].pilot)
        return replace(now[place].actor, pilot=now[pilot].actor if now[pilot].up else None)

    def _learn(
        self, key: tuple[int, ...], place: int, target: int, now: list[Standing]
    ) -> tuple[Table, Table | None]:
        pair = (self.start[place].form, self.start[target].form)
        if pair not in self.attempts:
            self.attempts[pair] = self.tables.best_attack(self.actors[place], self.actors[target])
        exchange: tuple[Table, Table | None] = (([], [0]), None)
        if attempt := self.attempts[pair]:
            choices = Choices(edge=bool(key[0] & 1), well_disposed=bool(key[0] & 2))
            exchange = self.tables.exchange(
                self._actor(place, now), self._actor(target, now), attempt, choices
            )
        self.exchanges[key] = exchange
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
    for name, variant in variants.items():
        arena = Arena(variant)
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
