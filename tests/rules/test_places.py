"""Ranges between places, against a brute-force reading of the rule."""

import random
from itertools import combinations, pairwise, permutations

import pytest

from anarchy_table.rules.places import Ground, no_better, worst_band

PISTOL, RIFLE, SNIPER, KNIFE = (0, -2, None), (0, 0, -2), (-4, -2, 0), (0, None, None)


@pytest.mark.parametrize("seed", range(20))
def test_a_gap_is_what_trying_every_way_gives(seed):
    rng, ids = random.Random(seed), "abcdef"
    pairs = {frozenset(pair) for pair in combinations(ids, 2) if rng.random() < 0.3}
    enclosed = frozenset(id for id in ids if rng.random() < 0.25)
    ground = Ground({a: tuple(b for b in ids if frozenset((a, b)) in pairs) for a in ids}, enclosed)
    for start, end in permutations(ids, 2):
        middles = (way for n in range(5) for way in permutations(sorted(set(ids) - {start, end}), n))
        ways = [(start, *middle, end) for middle in middles]
        ways = [way for way in ways if all(frozenset(step) in pairs for step in pairwise(way))]
        gap = ground.gaps(start).get(end)
        assert (gap is None) == (not ways)
        if ways:
            assert gap.band == ("intermediate" if len(ways[0]) == 2 else "long")
            assert (gap.obstacle is None) == any(enclosed.isdisjoint(way) for way in ways)
            assert len(ground.paths(start)[end]) == len(ways[0]) - 1
        assert (ground.gaps(start)[start].band, ground.gaps(start)[start].obstacle) == ("short", None)


def test_the_worst_band_is_the_weapons_own():
    assert worst_band(PISTOL, ["short", "intermediate"]) == "intermediate"
    assert worst_band(SNIPER, ["short", "long"]) == "short"
    assert worst_band(KNIFE, ["short", "intermediate"]) == "intermediate"


def test_a_worse_band_gives_fewer_dice_or_as_many_from_further():
    assert no_better(RIFLE, "intermediate", "short")
    assert not no_better(RIFLE, "short", "intermediate")
    assert not no_better(SNIPER, "long", "short")
    assert not no_better(KNIFE, "short", "long")
