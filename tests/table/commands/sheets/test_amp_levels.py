"""The catalogue's amps, and a raised maximum, bought with Karma."""

from dataclasses import replace

import pytest

from anarchy_table.formats.bundled import catalogue
from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.rules.creation import broken_limits
from anarchy_table.rules.sheet import Amp, Effect
from tests.game import attributes, seat, sheet

MAGE = seat("mage")
GRADED = sorted({e.value.name for e in catalogue.entries("amps", "en") if catalogue.grades(e.value.name)})


def buy(game, name, by=MAGE, **fields):
    return game.do("advance", by, actor="mage", buy="amp", name=name, **fields)


def refusal(game, name, by=MAGE, **fields):
    return game.fails("advance", by, actor="mage", buy="amp", name=name, **fields)


def amp(game):
    return game.table.state.actor("mage").sheet.amps[-1]


def test_a_player_buys_a_level_and_raises_it_without_asking(game):
    game.add("mage", karma=30)
    assert buy(game, "Confusion", level=3)["price"] == 1 + 2 + 3
    assert amp(game) == Amp("Confusion", "spell", 3, effects=(Effect(dice=-2),), spell="mental")
    assert buy(game, "Confusion", level=4)["price"] == 4
    assert amp(game).effects == (Effect(dice=-3),)
    game.do("cast", actor="mage", spell="Confusion", target="mage", hits=3)
    assert game.dice("mage", "biotech") == 2 + 4 - 3


@pytest.mark.parametrize("name", GRADED)
def test_raising_gives_each_listed_level_and_a_refund_the_one_below(game, name):
    grades = catalogue.grades(name, "en")
    game.add("mage", karma=60, amps=[], talent="emerged" if grades[0].kind == "complex_form" else "awakened")
    for grade in grades:
        buy(game, name)
        assert amp(game) == grade
    for place in reversed(range(1, len(grades))):
        game.do("refund", actor="mage", purchase=place)
        assert amp(game) == grades[place - 1]


def test_a_spell_gives_its_scene_points_at_once_and_once_a_scene(game):
    game.add("mage", karma=30).add("sam")
    buy(game, "Increase reflexes", level=4)

    def cast():
        game.do("cast", actor="mage", spell="Increase reflexes", target="sam", hits=3)
        return game["sam"]["scene_anarchy"]

    assert cast() == 2
    game.do("spend", actor="sam", effect="well_disposed")
    game.do("release", actor="mage", spell="Increase reflexes")
    assert cast() == 1
    game.do("next_scene")
    assert (game["sam"]["scene_anarchy"], cast()) == (2, 2)
    game.do("release", actor="mage", spell="Increase reflexes")
    game.do("next_scene")
    assert (game["sam"]["scene_anarchy"], cast()) == (0, 2)


def test_a_level_that_is_not_listed(game):
    game.add("mage", karma=60)
    assert refusal(game, "Stunbolt", level=1) == "karma.amp"
    assert refusal(game, "Wired reflexes", level=2) == "karma.amp"
    assert buy(game, "Wired reflexes", level=4)["price"] == 10
    assert amp(game).effects == (Effect(extra_actions=1, scene_anarchy=1),)
    game.do("advance", actor="mage", buy="amp", name="Smartlink", level=1)
    assert (amp(game).level, amp(game).effects) == (1, (Effect(dice=1, applies_to=("firearms",)),))


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ({"kind": "spell"}, (Effect(dice=-2),)),
        ({"kind": "spell", "effects": [{"dice": -2}]}, (Effect(dice=-2),)),
        ({"kind": "spell", "effects": [{"dice": -1, "when": "awake"}]}, (Effect(dice=-2, when="awake"),)),
        ({"kind": "other"}, ()),
    ],
)
def test_raising_an_amp_that_was_typed(game, own, expected):
    game.add("mage", karma=30, amps=[{"name": "Confusion", "level": 2, **own}])
    buy(game, "Confusion")
    assert amp(game).effects == expected


def test_what_the_buyer_says_comes_before_the_catalogue(game):
    game.add("mage", karma=60)
    buy(game, "Night eyes", level=2)
    assert amp(game) == Amp("Night eyes", level=2)
    buy(game, "Mask", level=2, amp_kind="gear")
    assert amp(game) == Amp("Mask", "gear", 2)
    buy(game, "Confusion")
    buy(game, "Confusion", text="Lasts longer")
    assert (amp(game).level, amp(game).effects) == (3, (Effect(dice=-1),))


def test_a_raised_maximum_is_bought_used_and_refunded_in_order(game):
    game.add("mage", karma=60, attributes=attributes(2, 3, 6, 6, 2, 2))
    point = {"actor": "mage", "buy": "attribute", "name": "willpower"}
    assert game.fails("advance", **point) == "karma.attribute"
    effects = [{"attribute_maximum": 1, "applies_to": ["willpower"]}]
    game.do("advance", actor="mage", buy="amp", name="Iron will", effects=effects)
    assert "+1 to an attribute’s maximum (Willpower)" in game.text()
    assert game.fails("advance", **point | {"name": "logic"}) == "karma.attribute"
    assert game.do("advance", MAGE, **point)["price"] == 14
    assert game.fails("advance", **point) == "karma.attribute"
    assert game.fails("refund", actor="mage", purchase=0) == "karma.attribute"
    game.do("refund", actor="mage", purchase=1)
    game.do("refund", actor="mage", purchase=0)


@pytest.mark.parametrize(
    ("trait", "willpower", "logic", "over"),
    [
        ("Exceptional attribute (Logic)", 6, 7, []),
        ("Exceptional attribute (Logic)", 7, 8, ["willpower", "logic"]),
        ("Exceptional attribute", 7, 6, []),
        ("Exceptional attribute", 6, 8, ["logic"]),
        ("Exceptional attribute", 7, 7, ["willpower", "logic"]),
    ],
)
def test_a_raised_maximum_at_creation(trait, willpower, logic, over):
    made = read_sheet(sheet("mage", attributes=attributes(1, 1, willpower, logic, 1, 2)))
    made = replace(made, traits=(catalogue.find("traits", trait),))
    notes = [note for note in broken_limits(made) if note.key == "builder.attribute_range"]
    assert [note.values["attribute"] for note in notes] == over


def test_a_level_that_is_written_whole_is_bought_as_written(game):
    old = {
        "name": "Smartlink",
        "kind": "cyberware",
        "level": 2,
        "effects": [{"dice": 1, "applies_to": ["firearms"]}],
    }
    spell = {"name": "Bolt", "kind": "spell", "level": 2, "spell": "direct", "damage": "6P"}
    game.add("mage", amps=[old, spell], karma=20)
    before, dice = game.table.state.sheet("mage"), game.dice("mage", "firearms")
    link = old | {"level": 3, "effects": [{"dice": 2, "applies_to": ["firearms"]}]}
    bought = [
        game.do("advance", actor="mage", buy="amp", item=item)
        for item in (link, spell | {"level": 3, "damage": "7P"})
    ]
    assert (game.dice("mage", "firearms"), game.table.state.sheet("mage").amps[1].damage.base) == (
        dice + 1,
        7,
    )
    assert (game["mage"]["karma"], game.fails("advance", actor="mage", buy="amp", item=link)) == (
        14,
        "invalid",
    )
    for one in bought:
        game.do("refund", actor="mage", purchase=one["purchase"])
    assert (game.table.state.sheet("mage").amps, game["mage"]["karma"]) == (before.amps, 20)
