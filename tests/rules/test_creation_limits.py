import pytest

from anarchy_table.rules import creation
from tests.game import PISTOL, attributes
from tests.rules.actors import actor

# A troll with nothing bought, and as much of everything else as a runner may have.
TROLL = {
    "metatype": "troll",
    "attributes": attributes(3, 1, 1, 1, 1, 1),
    "armor": 9,
    "skills": {"firearms": 2, "con": 1, "stealth": 1, "biotech": 1, "animals": 1, "hacking": 0},
    "advantages": ["Tough", "Calm"],
    "flaws": ["Loud"],
    "amps": [{"name": "Chrome", "level": 2, "essence": 5.5}],
}


def troll(**changes):
    return actor("sam", **TROLL | changes).sheet


def test_a_specialisation_and_further_weapons_cost_points():
    def spent(sheet):
        return [budget.spent for budget in creation.budgets(sheet)]

    assert spent(troll(weapons=[])) == [0, 6 + 1, 2]
    assert spent(troll(weapons=[PISTOL] * 4)) == [0, 6 + 1, 2 + 1]


@pytest.mark.parametrize(
    ("changes", "broken"),
    [
        ({}, []),
        ({"armor": 15}, []),
        ({"armor": 6}, ["armor"]),
        ({"attributes": attributes(2, 1, 1, 1, 1, 1)}, ["attribute_range"]),
        ({"skills": TROLL["skills"] | {"hacking": 1}}, ["over"]),
        ({"amps": [{"name": "Bolt", "kind": "spell"}]}, ["amp_talent"]),
    ],
)
def test_each_limit_can_be_reached_but_not_passed(changes, broken):
    assert [limit.key.partition(".")[2] for limit in creation.broken_limits(troll(**changes))] == broken
