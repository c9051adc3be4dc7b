"""Reading a roll: success, net hits and the verdict."""

import random
from dataclasses import dataclass
from typing import Literal

from .dice import Die, Pool, Roll, Threshold, roll_pool
from .errors import Invalid

Quality = Literal[
    "critical_success", "success", "narrow_success", "narrow_failure", "failure", "critical_failure"
]
Verdict = Literal["yes", "yes_and", "yes_but", "yes_both", "no", "no_and", "no_but", "no_both"]
# (fewest net hits, grade), best first. Anything lower is a critical failure.
QUALITY: tuple[tuple[int, Quality], ...] = (
    (4, "critical_success"),
    (1, "success"),
    (0, "narrow_success"),
    (-1, "narrow_failure"),
    (-3, "failure"),
)
QUALITY_VERDICTS: dict[Quality, Verdict] = {
    "critical_success": "yes_and",
    "success": "yes",
    "narrow_success": "yes_but",
    "narrow_failure": "no_but",
    "failure": "no",
    "critical_failure": "no_and",
}


def hits_needed(against_hits: int | None, *, needs_hit: bool) -> int:
    """The fewest hits that succeed. None stands for no opposition; a tie goes to the one who acts."""
    return 1 if against_hits is None else max(against_hits, int(needs_hit))


def succeeds(hits: int, against_hits: int | None, *, needs_hit: bool) -> bool:
    return hits >= hits_needed(against_hits, needs_hit=needs_hit)


def quality(net_hits: int, success: bool) -> Quality:
    graded = net_hits if success else min(net_hits, -1)
    return next((grade for lowest, grade in QUALITY if graded >= lowest), "critical_failure")


def verdict(success: bool, *, complication: bool, exploit: bool) -> Verdict:
    """ "Yes, but" and its kin. A complication and an exploit on one roll both stand."""
    if complication and exploit:
        return "yes_both" if success else "no_both"
    if exploit:
        return "yes_and" if success else "no_but"
    if complication:
        return "yes_but" if success else "no_and"
    return "yes" if success else "no"


@dataclass(frozen=True, slots=True)
class Result:
    """What `roll` returns. With no opposition, the net hits are the hits."""

    hits: int
    against_hits: int | None
    net_hits: int
    success: bool
    complication: bool
    exploit: bool
    drain: int
    dice: tuple[Die, ...]
    against_dice: tuple[Die, ...]

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.dice)

    @property
    def against_faces(self) -> tuple[int, ...]:
        return tuple(die.face for die in self.against_dice)


def check_sides(pool: object, against: object) -> None:
    if not isinstance(pool, Pool):
        raise Invalid("error.not_a_pool", value=repr(pool))
    if against is not None and not isinstance(against, (Pool, Threshold)):
        raise Invalid("error.not_a_pool", value=repr(against))


def roll(
    pool: Pool,
    against: Pool | Threshold | None = None,
    *,
    needs_hit: bool = False,
    rng: random.Random | None = None,
) -> Result:
    """Roll `pool` against another pool, a threshold or nothing. `needs_hit` makes it an attack."""
    check_sides(pool, against)
    rng = rng or random.SystemRandom()
    mine = roll_pool(pool, rng)
    theirs = roll_pool(against, rng) if isinstance(against, Pool) else against
    against_hits = None if theirs is None else theirs.hits
    return Result(
        hits=mine.hits,
        against_hits=against_hits,
        net_hits=mine.hits - (against_hits or 0),
        success=succeeds(mine.hits, against_hits, needs_hit=needs_hit),
        complication=mine.complication,
        exploit=mine.exploit,
        drain=mine.drain_ones,
        dice=mine.dice,
        against_dice=theirs.dice if isinstance(theirs, Roll) else (),
    )
