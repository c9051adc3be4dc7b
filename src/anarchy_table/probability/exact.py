"""Exact odds: integer weights inside, fractions at the edge, each figure worked out only when asked for."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import comb

from ..rules.dice import EXPLOIT, HIT, HIT_WITH_EDGE, Pool, Roll, Threshold
from ..rules.outcome import check_sides, hits_needed

Weights = tuple[int, ...]  # indexed by the number of hits
# Each result that the opposition can have: its hits, the hits that beat it, and its weight.
Opposition = tuple[tuple[int, int, int], ...]
ONE_IN_SIX = Fraction(1, 6)


def _one_in(edge: bool) -> int:
    """A die hits one time in this many: 3, or 2 with Chance."""
    return 6 // (7 - (HIT_WITH_EDGE if edge else HIT))


@lru_cache(maxsize=1024)
def binomial(dice: int, one_in: int) -> Weights:
    return tuple(comb(dice, hits) * (one_in - 1) ** (dice - hits) for hits in range(dice + 1))


def _rerolled(weights: Weights, one_in: int, count: int, *, of_hits: bool) -> Weights:
    dice = len(weights) - 1
    count = min(count, dice)
    after = [0] * (dice + 1)
    usual = binomial(count, one_in)
    for hits, weight in enumerate(weights):
        picked, outcomes = count, usual
        if (available := hits if of_hits else dice - hits) < count:
            picked, outcomes = available, binomial(available, one_in)
            # Scale by the dice not rerolled, so that all branches share a denominator.
            weight *= one_in ** (count - picked)
        for gained, ways in enumerate(outcomes, hits - picked if of_hits else hits):
            after[gained] += weight * ways
    return tuple(after)


@lru_cache(maxsize=4096)
def _weights(dice: int, one_in: int, rerolls: int, forced_rerolls: int, risk: bool) -> Weights:
    if risk:
        plain = _weights(dice, one_in, rerolls, forced_rerolls, False)
        return tuple(a * (one_in - 1) + b for a, b in zip((*plain, 0), (0, *plain), strict=True))
    if forced_rerolls:
        return _rerolled(_weights(dice, one_in, rerolls, 0, False), one_in, forced_rerolls, of_hits=True)
    if rerolls:
        return _rerolled(binomial(dice, one_in), one_in, rerolls, of_hits=False)
    return binomial(dice, one_in)


def hit_weights(pool: Pool) -> Weights:
    return _weights(pool.dice, _one_in(pool.edge), pool.rerolls, pool.forced_rerolls, pool.risk)


def _at_least(weights: Weights, hits: int) -> int:
    return sum(weights[max(0, hits) :])


@lru_cache(maxsize=1024)
def _tails(weights: Weights) -> Weights:
    """The weight of each number of hits or more."""
    return tuple(accumulate(reversed(weights)))[::-1]


@lru_cache(maxsize=1024)
def _rolled_opposition(weights: Weights, needs_hit: bool) -> Opposition:
    return tuple(
        (hits, hits_needed(hits, needs_hit=needs_hit), weight) for hits, weight in enumerate(weights)
    )


def _product(first: Weights, second: Weights) -> list[int]:
    """The weights of the sum of two rolls."""
    found = [0] * (len(first) + len(second) - 1)
    for start, weight in enumerate(first):
        for place, other in enumerate(second, start):
            found[place] += weight * other
    return found


class Odds:
    """The chances of one roll, as fractions."""

    def __init__(self, pool: Pool, against: Pool | Threshold | None, needs_hit: bool) -> None:
        self._pool = pool
        self._against = against
        self._needs_hit = needs_hit

    def _opposition(self) -> Opposition:
        against = self._against
        if isinstance(against, Pool):
            return _rolled_opposition(hit_weights(against), self._needs_hit)
        fixed = None if against is None else against.hits
        return ((fixed or 0, hits_needed(fixed, needs_hit=self._needs_hit), 1),)

    def _spread(self) -> tuple[int, Sequence[int], int]:
        """The fewest net hits, the weight of each number from there up, and all the weights together."""
        mine, against = hit_weights(self._pool), self._against
        if not isinstance(against, Pool):
            return -(against.hits if against else 0), mine, sum(mine)
        theirs = hit_weights(against)
        return 1 - len(theirs), _product(mine, theirs[::-1]), sum(mine) * sum(theirs)

    def winning_weights(self) -> tuple[dict[int, int], int]:
        """By net hits, and the weight of all outcomes, failures included."""
        lowest, weights, total = self._spread()
        won = {net: weight for net, weight in enumerate(weights, lowest) if net >= 0}
        # Only at 0 against 0 can a tie fail.
        theirs, needed, weight = self._opposition()[0]
        if needed > theirs:
            won[0] -= weight * hit_weights(self._pool)[0]
            if not won[0]:
                del won[0]
        return won, total

    @property
    def success(self) -> Fraction:
        at_least = _tails(hit_weights(self._pool))
        won = total = 0
        for _, needed, weight in self._opposition():
            total += weight
            if needed < len(at_least):
                won += weight * at_least[needed]
        return Fraction(won, total * at_least[0])

    @cached_property
    def net_hits(self) -> dict[int, Fraction]:
        lowest, weights, total = self._spread()
        return {net: Fraction(weight, total) for net, weight in enumerate(weights, lowest)}

    @property
    def success_with_reroll(self) -> Fraction | None:
        """With a Chance point saved to reroll a failure. None when one was spent before the roll."""
        return None if self._pool.edge else with_reroll(self, failures_only=False)

    @property
    def complication(self) -> Fraction:
        return 1 - (1 - ONE_IN_SIX) ** (self._pool.complication_dice + self._pool.risk)

    @property
    def exploit(self) -> Fraction:
        return (7 - EXPLOIT) * ONE_IN_SIX * self._pool.risk

    @property
    def expected_drain(self) -> Fraction:
        return self._pool.drain_dice * ONE_IN_SIX

    def __repr__(self) -> str:
        return f"Odds(success={self.success!r})"


def odds(pool: Pool, against: Pool | Threshold | None = None, *, needs_hit: bool = False) -> Odds:
    """The odds of `pool` against another pool, a threshold or nothing. `needs_hit` makes it an attack."""
    check_sides(pool, against)
    return Odds(pool, against, needs_hit)


def winning_net_hits(chances: Odds) -> dict[int, Fraction]:
    """The part of `net_hits` that succeeds. It differs at 0 when an attack has no hit."""
    won, total = chances.winning_weights()
    return {net: Fraction(weight, total) for net, weight in won.items()}


def expected_damage(chances: Odds, base: int) -> Fraction:
    """Before armour, with a miss counted as 0."""
    return sum((chance * (base + net) for net, chance in winning_net_hits(chances).items()), Fraction(0))


def with_reroll(chances: Odds, *, failures_only: bool) -> Fraction:
    """The chance of success when a failure is rerolled and the opposition's roll stays."""
    pool = chances._pool
    opposition = chances._opposition()
    won = sum(weight * _after_reroll(pool, needed, failures_only) for _, needed, weight in opposition)
    return Fraction(won, sum(weight for *_, weight in opposition))


def _after_reroll(pool: Pool, needed: int, failures_only: bool) -> Fraction:
    weights = hit_weights(pool)
    if not failures_only:
        return 1 - (1 - Fraction(_at_least(weights, needed), sum(weights))) ** 2
    one_in = _one_in(pool.edge)
    plain = hit_weights(replace(pool, risk=False))
    # Rerolling the misses can only add hits, so a first success may be treated as rerolled too.
    after = _rerolled(plain, one_in, pool.dice, of_hits=False)
    if not pool.risk:
        return Fraction(_at_least(after, needed), sum(after))
    won = _at_least(after, needed) * (one_in - 1) + _at_least(after, needed - 1)
    return Fraction(won, sum(after) * one_in)


def reroll_reaches(roll: Roll, needed: int, *, failures_only: bool) -> Fraction:
    """The chance that a Chance reroll of this very roll gives `needed` hits or more."""
    if failures_only:
        weights = binomial(max(0, roll.pool.dice - roll.plain_hits), _one_in(roll.pool.edge))
        needed -= roll.hits
    else:
        weights = hit_weights(roll.pool)
    return Fraction(_at_least(weights, needed), sum(weights))


def drain_weights(pool: Pool) -> Weights:
    return binomial(pool.drain_dice, 6)
