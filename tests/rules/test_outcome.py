import pytest

from anarchy_table.rules.dice import Pool, Roll, reroll_with_edge
from anarchy_table.rules.outcome import verdict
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
