"""The roller and the odds must describe the same dice: both are held to brute force, and to icepool."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from anarchy_table import Pool, Threshold, odds, roll
from anarchy_table.probability.advice import marks_within, still_alive
from anarchy_table.probability.exact import reroll_reaches, with_reroll
from anarchy_table.rules.dice import reroll_with_edge, roll_pool
from anarchy_table.rules.outcome import quality, verdict
from anarchy_table.rules.ruleset import Ruleset
from tests import oracle
from tests.game import Loaded


def every_way(play):
    """Run `play` on every sequence of faces that it can ask for, and weigh its results."""
    results, pending = Counter(), [()]
    while pending:
        faces = pending.pop()
        try:
            results[play(Loaded(*faces))] += Fraction(1, 6 ** len(faces))
        except IndexError:
            pending += [(*faces, face) for face in range(1, 7)]
    return results


SMALL = [
    Pool(0),
    Pool(3),
    Pool(2, edge=True, risk=True),
    Pool(2, rerolls=1, forced_rerolls=1),
    Pool(2, rerolls=3),
    Pool(1, edge=True, forced_rerolls=2, complication_dice=1, drain_dice=1),
    Pool(1, complication_dice=1, risk=True),
]


@pytest.mark.parametrize("pool", SMALL)
@pytest.mark.parametrize("against", [None, Threshold(0), Threshold(2), Pool(1)])
@pytest.mark.parametrize("needs_hit", [False, True])
def test_the_roller_gives_exactly_the_odds(pool, against, needs_hit):
    def play(rng):
        result = roll(pool, against, needs_hit=needs_hit, rng=rng)
        return result.net_hits, result.success, result.complication, result.exploit, result.drain

    ways, chances = every_way(play), odds(pool, against, needs_hit=needs_hit)
    assert {net: sum(p for way, p in ways.items() if way[0] == net) for net, *_ in ways} == chances.net_hits
    for place, figure in enumerate(
        (chances.success, chances.complication, chances.exploit, chances.expected_drain), 1
    ):
        assert sum(p * way[place] for way, p in ways.items()) == figure


@pytest.mark.parametrize(("mine", "theirs", "edge"), [(1, 1, False), (3, 2, False), (2, 3, True)])
def test_plain_odds_by_counting_faces(mine, theirs, edge):
    throws = list(product(range(1, 7), repeat=mine + theirs))
    won = sum(sum(f >= (4 if edge else 5) for f in t[:mine]) >= sum(f >= 5 for f in t[mine:]) for t in throws)
    assert odds(Pool(mine, edge=edge), Pool(theirs)).success == Fraction(won, len(throws))


@pytest.mark.parametrize("seed", range(25))
def test_large_pools_against_icepool(seed):
    rng = random.Random(seed)

    def side():
        flags = {"edge": rng.random() < 0.3, "risk": rng.random() < 0.3}
        return {
            "dice": rng.randint(5, 40),
            "rerolls": rng.randint(0, 4),
            "forced_rerolls": rng.randint(0, 3),
            **flags,
        }

    mine, theirs = side(), side()
    net = oracle.hits(**mine) - oracle.hits(**theirs)
    chances = odds(Pool(**mine), Pool(**theirs))
    assert chances.net_hits == {value: net.probability(value) for value in net}
    assert chances.success == net.probability(">=", 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "edge"),
    [(20, 20, False), (21, 20, False), (41, 0, False), (32, 31, True), (32, 32, True)],
)
def test_net_hits_on_either_side_of_two_to_the_64_ways(mine, theirs, edge):
    net = oracle.hits(mine, edge=edge) - oracle.hits(theirs, edge=edge)
    chances = odds(Pool(mine, edge=edge), Pool(theirs, edge=edge))
    assert chances.net_hits == {value: net.probability(value) for value in net}


@pytest.mark.parametrize("seed", range(4))
def test_the_roller_follows_icepool_on_a_large_pool(seed):
    fields = {"dice": 14 + seed, "rerolls": 3, "forced_rerolls": seed, "edge": seed == 2, "risk": seed == 1}
    expected, rng, rolls = oracle.hits(**fields), random.Random(seed), 3000
    seen = Counter(roll(Pool(**fields), rng=rng).hits for _ in range(rolls))
    # Kolmogorov's bound, at one chance in a thousand.
    for hits in expected:
        share = sum(count for value, count in seen.items() if value <= hits) / rolls
        assert abs(share - expected.probability("<=", hits)) < 1.95 / rolls**0.5


@pytest.mark.parametrize("failures_only", [False, True])
@pytest.mark.parametrize("pool", [Pool(2), Pool(1, risk=True), Pool(1, rerolls=1, forced_rerolls=1)])
def test_a_chance_point_kept_for_a_reroll(pool, failures_only):
    def play(rng):
        first, needed = roll_pool(pool, rng), max(1, roll_pool(Pool(1), rng).hits + 1)
        return (
            first.hits >= needed or reroll_with_edge(first, rng, failures_only=failures_only).hits >= needed
        )

    def exact(needed):
        return with_reroll(odds(pool, Threshold(needed)), failures_only=failures_only)

    assert every_way(play)[True] == exact(1) * Fraction(2, 3) + exact(2) / 3


def test_the_opposition_stays_through_a_reroll():
    # Their die misses (2/3): a tie at 0 or better. It hits (1/3): two tries at 1/3.
    assert odds(Pool(1), Pool(1)).success_with_reroll == Fraction(2, 3) + Fraction(1, 3) * Fraction(5, 9)
    assert odds(Pool(1, edge=True), Pool(1)).success_with_reroll is None


def test_the_chance_on_the_reroll_button():
    rolled = roll_pool(Pool(3), Loaded(5, 1, 2))
    assert reroll_reaches(rolled, 2, failures_only=False) == Fraction(7, 27)
    assert reroll_reaches(rolled, 2, failures_only=True) == Fraction(5, 9)


def test_special_dice():
    result = roll(Pool(1, complication_dice=1, drain_dice=2, risk=True, edge=True), rng=Loaded(3, 6, 1, 6, 4))
    assert (result.hits, result.complication, result.exploit, result.drain) == (1, False, False, 1)
    both = roll(Pool(0, complication_dice=1, risk=True), rng=Loaded(1, 5))
    assert (both.hits, both.complication, both.exploit) == (1, True, True)


def test_rerolls_take_misses_first_then_hits_and_no_more_than_there_are():
    result = roll(Pool(3, rerolls=3, forced_rerolls=1), rng=Loaded(6, 2, 5, 6, 1))
    assert [die.faces for die in result.dice] == [(6, 1), (2, 6), (5,)]


@pytest.mark.parametrize("dice", [-3, 1_000_000, 2.5, "4", True])
def test_a_bad_pool_names_its_cause(dice):
    with pytest.raises(ValueError, match=r"out of range.*dice"):
        Pool(dice)


def test_quality_and_verdicts():
    grades = [quality(net, net >= 0) for net in (4, 3, 1, 0, -1, -2, -3, -4)]
    assert grades == [
        *("critical_success", "success", "success", "narrow_success"),
        *("narrow_failure", "failure", "failure", "critical_failure"),
    ]
    assert quality(0, False) == "narrow_failure"
    verdicts = [
        verdict(won, complication=bad, exploit=not bad) for won in (True, False) for bad in (True, False)
    ]
    assert verdicts == ["yes_but", "yes_and", "no_and", "no_but"]


@pytest.mark.parametrize("score", [None, 0, 2, 3])
def test_marks_against_every_run_of_tries(score):
    success, total = Fraction(3, 5), 0
    for run in product(product((True, False), repeat=2), repeat=4):
        weight, marks, watch = Fraction(1), 0, score or 0
        for won, noticed in run:
            weight *= (success if won else 1 - success) * (Fraction(1, 6) if noticed else Fraction(5, 6))
            if watch < 3:
                marks, watch = marks + won, watch + (noticed and score is not None)
        total += weight * (marks >= 2)
    assert marks_within(success, 2, 4, score) == total


def test_a_dying_characters_chances():
    each = [(oracle.hits(7) - oracle.hits(dice)).probability(">=", 0) for dice in (4, 6, 8)]
    assert still_alive(Pool(7), 4, Ruleset(), 3) == [each[0], each[0] * each[1], each[0] * each[1] * each[2]]
