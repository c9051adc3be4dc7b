import pytest

from anarchy_table.rules.dice import Pool, Roll, is_possible, reroll_with_edge, roll_pool
from anarchy_table.rules.errors import Invalid
from anarchy_table.rules.outcome import roll, verdict
from tests.game import Loaded


@pytest.mark.parametrize(
    ("complication", "exploit", "verdicts"),
    [
        (False, False, ["yes", "no"]),
        (True, False, ["yes_but", "no_and"]),
        (False, True, ["yes_and", "no_but"]),
        (True, True, ["yes_both", "no_both"]),
    ],
)
def test_the_verdict_on_a_success_and_on_a_failure(complication, exploit, verdicts):
    assert [verdict(won, complication=complication, exploit=exploit) for won in (True, False)] == verdicts


@pytest.mark.parametrize(
    ("hits", "failures_only", "faces", "after"),
    [(2, False, [5, 2, 2, 2], 1), (2, True, [5, 2], 3), (4, True, [], 4)],
)
def test_chance_rerolls_real_dice_whole_or_only_their_misses(hits, failures_only, faces, after):
    dice = Loaded(*faces)
    assert reroll_with_edge(Roll(Pool(4), hits, typed=True), dice, failures_only=failures_only).hits == after
    assert dice.faces == []


def test_rerolling_the_misses_leaves_the_special_dice():
    first = roll_pool(Pool(2, complication_dice=1), Loaded(5, 2, 1))
    again = reroll_with_edge(first, Loaded(6), failures_only=True)
    assert (again.hits, again.complication) == (2, True)


@pytest.mark.parametrize("typed", [{"complication_ones": 1}, {"drain_ones": 1}, {"risk_face": 3}])
def test_real_dice_cannot_show_a_die_that_the_pool_lacks(typed):
    assert not is_possible(Roll(Pool(4), 1, **typed))
    assert is_possible(Roll(Pool(4, complication_dice=1, drain_dice=1, risk=True), 1, **typed))


def test_a_roll_gives_both_sides_faces():
    result = roll(Pool(2), Pool(1), rng=Loaded(5, 2, 6))
    assert (result.faces, result.against_faces, result.net_hits) == ((5, 2), (6,), 0)


@pytest.mark.parametrize("sides", [(7, None), (Pool(7), 3)])
def test_a_bare_number_is_no_pool(sides):
    with pytest.raises(Invalid):
        roll(*sides)
