"""Pools of six-sided dice, and what they show once rolled."""

import random
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal

from .errors import Invalid

MAX_DICE = 200
HIT = 5
HIT_WITH_EDGE = 4
EXPLOIT = 5
COMPLICATION = 1
DieKind = Literal["plain", "complication", "drain", "risk"]
_COUNTS = ("dice", "rerolls", "forced_rerolls", "complication_dice", "drain_dice")


def check_count(name: str, value: object) -> None:
    if type(value) is not int or not 0 <= value <= MAX_DICE:
        raise Invalid("error.out_of_range", name=name, value=str(value), low=0, high=MAX_DICE)


@dataclass(frozen=True, slots=True)
class Pool:
    """`dice` counts plain dice; complication, drain and risk dice come on top."""

    dice: int
    _: KW_ONLY
    edge: bool = False
    rerolls: int = 0
    forced_rerolls: int = 0
    complication_dice: int = 0
    drain_dice: int = 0
    risk: bool = False

    def __post_init__(self) -> None:
        for name in _COUNTS:
            check_count(name, getattr(self, name))

    @property
    def target(self) -> int:
        """The lowest face that is a hit."""
        return HIT_WITH_EDGE if self.edge else HIT


@dataclass(frozen=True, slots=True)
class Threshold:
    """A fixed number of hits to reach."""

    hits: int

    def __post_init__(self) -> None:
        check_count("threshold", self.hits)


@dataclass(frozen=True, slots=True)
class Die:
    kind: DieKind
    faces: tuple[int, ...]  # every face it showed; the last one stands

    @property
    def face(self) -> int:
        return self.faces[-1]

    def scores(self, target: int) -> bool:
        return self.kind in ("plain", "risk") and self.face >= target


@dataclass(frozen=True, slots=True)
class Roll:
    """One side's dice. Real dice are `typed` as totals and have no faces."""

    pool: Pool
    hits: int
    dice: tuple[Die, ...] = ()
    complication_ones: int = 0
    drain_ones: int = 0
    risk_face: int | None = None
    typed: bool = False

    @property
    def complication(self) -> bool:
        return self.complication_ones > 0 or self.risk_face == COMPLICATION

    @property
    def exploit(self) -> bool:
        return self.risk_face is not None and self.risk_face >= EXPLOIT

    @property
    def plain_hits(self) -> int:
        return self.hits - (self.risk_face is not None and self.risk_face >= self.pool.target)


def d6(rng: random.Random) -> int:
    return rng.randint(1, 6)


def roll_pool(pool: Pool, rng: random.Random) -> Roll:
    dice = [Die("plain", (d6(rng),)) for _ in range(pool.dice)]
    dice = _reroll(dice, pool.target, rng, hits=False, count=pool.rerolls)
    dice = _reroll(dice, pool.target, rng, hits=True, count=pool.forced_rerolls)
    special: dict[DieKind, int] = {
        "complication": pool.complication_dice,
        "drain": pool.drain_dice,
        "risk": int(pool.risk),
    }
    dice += [Die(kind, (d6(rng),)) for kind, count in special.items() for _ in range(count)]
    return _count(pool, dice)


def reroll_with_edge(roll: Roll, rng: random.Random, *, failures_only: bool) -> Roll:
    """A Chance point spent after the roll."""
    if not failures_only:
        return roll_pool(roll.pool, rng)
    if roll.typed:
        missed = Pool(max(0, roll.pool.dice - roll.plain_hits))
        return replace(roll, hits=roll.hits + roll_pool(missed, rng).hits)
    return _count(roll.pool, _reroll(list(roll.dice), roll.pool.target, rng, hits=False, count=MAX_DICE))


def is_possible(roll: Roll) -> bool:
    """Whether real dice could have shown these totals."""
    pool = roll.pool
    return (
        0 <= roll.plain_hits <= pool.dice
        and roll.complication_ones <= pool.complication_dice
        and roll.drain_ones <= pool.drain_dice
        and (pool.risk or roll.risk_face is None)
    )


def _reroll(dice: list[Die], target: int, rng: random.Random, *, hits: bool, count: int) -> list[Die]:
    chosen = [i for i, die in enumerate(dice) if die.kind == "plain" and die.scores(target) == hits][:count]
    return [Die(die.kind, (*die.faces, d6(rng))) if i in chosen else die for i, die in enumerate(dice)]


def _count(pool: Pool, dice: list[Die]) -> Roll:
    ones = [die.kind for die in dice if die.face == COMPLICATION]
    return Roll(
        pool,
        hits=sum(die.scores(pool.target) for die in dice),
        dice=tuple(dice),
        complication_ones=ones.count("complication"),
        drain_ones=ones.count("drain"),
        risk_face=next((die.face for die in dice if die.kind == "risk"), None),
    )
