import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.rules import creation, creatures
from anarchy_table.rules.actor import Actor
from tests.game import attributes, sheet


def test_budgets_of_a_troll():
    troll = sheet(
        "mage", metatype="troll", armor=15, attributes=attributes(5, 3, 4, 3, 2, 3), contacts=list("abc")
    )
    spent = {budget.name: (budget.spent, budget.allowed) for budget in creation.budgets(read_sheet(troll))}
    # Amps: 7 levels, 2 for the talent, 2 for Chance and 1 for a third contact.
    assert spent == {"attribute_points": (10, 16), "skill_points": (13, 10), "amp_points": (12, 10)}


def test_every_broken_limit_is_listed_at_once():
    broken = sheet(
        "sam",
        armor=7,
        attributes=attributes(9, 6, 3, 3, 2, 2),
        skills={"firearms": 6, "sorcery": 1},
        cues=list("abcdefg"),
        amps=[{"name": "Everything", "essence": 6}],
    )
    keys = [limit.key.partition(".")[2] for limit in creation.broken_limits(read_sheet(broken))]
    assert keys == ["over", "top_skill", "armor", "attribute_range", "talent", "essence"]


def test_the_demo_runners_are_legal():
    runners = [
        command["sheet"] for command in library.bundled("demo", "fr")["commands"] if command.get("player")
    ]
    assert [list(creation.broken_limits(read_sheet(runner))) for runner in runners] == [[]] * 5


@pytest.mark.parametrize(
    ("element", "tier", "ratings", "damage", "monitors"),
    [
        ("air", "minor", (1, 7, 3, 3, 3, 1), "4P/CA", (9, 10)),
        ("water", "normal", (5, 7, 5, 5, 5, 2), "7E", (11, 11)),
        ("earth", "major", (11, 5, 7, 7, 7, 3), "10P", (14, 12)),
        ("beasts", "minor", (5, 3, 3, 3, 3, 1), "FOR/2+2P", (11, 10)),
    ],
)
def test_spirits(element, tier, ratings, damage, monitors):
    spirit = creatures.spirit(element, tier, str)
    assert (spirit.attributes, spirit.weapons[0].damage.code()) == (attributes(*ratings), damage)
    assert tuple(Actor("", spirit).monitors.values()) == monitors


@pytest.mark.parametrize(
    ("level", "dice", "armor", "damage"), [("extra", 4, 0, 4), ("capable", 8, 6, 6), ("expert", 12, 12, 8)]
)
def test_a_quick_npc_rolls_its_level_for_everything(game, level, dice, armor, damage):
    game.add("mage").do("add", id="npc", name="Thug", adversary=level)
    assert (game.dice("npc", "con"), game["npc"]["armor"]) == (dice, armor)
    assert game["npc"]["monitors"] == {"physical": 10, "stun": 10}
    assert game.do("attack", actor="npc", target="mage", hits=1, against_hits=1)["dice"] == dice
    assert game.hurt("mage")[0] == damage
