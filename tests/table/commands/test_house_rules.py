"""House rules. Sam shoots with 11 dice, has Athletics 2, Strength 7 and Agility 6; a guard defends with 6."""

from fractions import Fraction

import pytest

from anarchy_table.rules.ruleset import NUMBERS, SCREEN
from tests import oracle
from tests.game import Game, seat, sheet

SAM = seat("sam")
SHOT = {"actor": "sam", "target": "guard", "hits": 0}


@pytest.fixture
def game():
    return Game().add("sam", "guard", karma=40)


def test_the_odds_under_changed_rules_are_the_oracles(game):
    amps = [{"name": "Sight", "effects": [{"dice": 4, "rerolls": 3, "applies_to": ["firearms"]}]}]
    game.do("edit", actor="sam", sheet=sheet("sam", amps=amps))
    numbers = {"edge_dice": 2, "well_disposed_dice": 1, "specialization_dice": 4, "cover_dice": 3}
    game.do("set_rules", numbers=numbers | {"amp_dice_cap": 1, "amp_reroll_cap": 2})
    game.do("take_cover", actor="guard")
    switches = {"edge_before": True, "spend": ["well_disposed"], "specialized": True, "range": "intermediate"}
    roll = game.table.preview(SAM, {"do": "attack", "actor": "sam", **switches}).roll
    mine, theirs = oracle.hits(11 + 1 + 2 + 1 + 4 - 2, edge=True, rerolls=2), oracle.hits(6 + 3)
    lands = mine.map(lambda hits: theirs.map(lambda others: hits >= max(1, others)))
    assert roll.chances.odds.success == Fraction(lands.quantity(True), lands.denominator())


def test_a_change_is_undone_and_leaves_past_cards_alone(game):
    game.do("attack", **SHOT, specialized=True)
    before = game.text()
    game.do("set_rules", numbers={"specialization_dice": 1}, note="No trolls in lifts")
    assert game.text().endswith(before)
    assert game.dice("sam", "firearms", specialized=True) == 12
    assert game.view(SAM)["note"] == "No trolls in lifts"
    game.do("undo")
    game.do("undo")
    assert (game.dice("sam", "firearms", specialized=True), game.view()["note"]) == (13, "")


def test_anarchy_starts_and_stops_where_the_table_says(game):
    game.do("award", anarchy=3)
    game.do("set_rules", numbers={"anarchy_start": 2, "anarchy_max": 4, "gm_anarchy_start": 5})
    game.do("award", anarchy=1)
    assert game["sam"]["anarchy"] == 4
    game.do("start_session")
    assert (game["sam"]["anarchy"], game.add("mage")["mage"]["anarchy"], game.view()["gm_anarchy"]) == (
        2,
        2,
        5,
    )


def test_the_amps_armour_cap_is_the_tables(game):
    game.do("edit", actor="sam", sheet=sheet("sam", amps=[{"name": "Plates", "effects": [{"armor": 6}]}]))
    game.do("set_rules", numbers={"amp_armor_cap": 2})
    assert game["sam"]["armor"] == 9 + 2


def test_karma_is_priced_by_the_table_and_refunded_as_it_was_paid(game):
    game.do("set_rules", numbers={"attribute_price": 3, "skill_price": 2, "amp_price": 2, "contact_price": 0})
    orders = [("attribute", "logic"), ("skill", "athletics"), ("contact", "Fixer")]
    assert [game.do("advance", actor="sam", buy=buy, name=name)["price"] for buy, name in orders] == [
        12,
        6,
        0,
    ]
    assert game.do("advance", actor="sam", buy="amp", name="Luck", level=2)["price"] == 6
    game.do("set_rules", preset="screen")
    game.do("refund", actor="sam", purchase=0)
    assert game["sam"]["karma"] == 40 - 6 - 6


@pytest.mark.parametrize("name", NUMBERS)
def test_each_number_has_bounds_around_the_screens_value(game, name):
    _, low, high = NUMBERS[name]
    assert low <= getattr(SCREEN, name) <= high
    assert {game.fails("set_rules", numbers={name: value}) for value in (low - 1, high + 1)} == {"invalid"}


def test_nobody_starts_over_the_maximum_and_a_seat_sets_nothing(game):
    assert game.fails("set_rules", numbers={"anarchy_max": 2}) == "invalid"
    assert game.fails("set_rules", SAM, note="Mine") == "forbidden"


def test_the_english_book(game):
    game.do("spend", SAM, actor="sam", effect="well_disposed")
    game.options(drain=True, real_dice=False).do(
        "set_rules", preset="english_book", numbers={"anarchy_start": 4}
    )
    view = game.view()
    assert (view["options"]["drain"], view["options"]["real_dice"]) == (False, False)
    assert (view["numbers"]["anarchy_max"], view["numbers"]["anarchy_start"]) == (5, 4)
    assert game["sam"]["anarchy"] == 3  # the point that now buys nothing has come back
    assert [game.dice("sam", skill) for skill in ("athletics", "acrobatics")] == [2 + 6, 2 + 6]
    assert game.dice("sam", "athletics", attribute="strength") == 2 + 7
    assert game.dice("sam", "firearms", edge_before=True) == 12
    assert not game.do("test", actor="sam", skill="con", hits=0, difficulty_dice=4, against_hits=0)["success"]
    assert game.fails("attack", **SHOT, spend=["well_disposed"]) == "anarchy.well-disposed"
    assert "well_disposed" not in game.table.preview(SAM, {"do": "attack", "actor": "sam"}).points


def test_a_presets_spend_is_known_by_its_name_in_either_language(game):
    game.do("set_rules", preset="shared_narration")
    assert not game.view()["options"]["classic_narration"]
    for name in ("Défaillance", "malfunction", "New threat"):
        game.do("spend", SAM, actor="sam", effect=name)
    assert "Sam spends 1 Anarchy: New threat" in game.text()


def test_a_spend_of_the_tables_own_costs_a_point_once_a_turn(game):
    game.do("set_rules", spends=[{"name": "Flashback", "text": "You planned for this. %%Say no%%"}])
    assert "Say no" not in str(game.view(SAM))
    game.do("start_turns")
    game.do("spend", SAM, actor="sam", effect="flashback", text="I hid a key")
    assert (game["sam"]["anarchy"], game.view()["gm_anarchy"]) == (2, 2)
    assert game.fails("spend", SAM, actor="sam", effect="Flashback") == "anarchy.once-per-turn"
    assert game.fails("spend", SAM, actor="sam", effect="Flash") == "invalid"
    for names in (["Riposte"], ["Twice", "twice"], ["?"]):
        assert game.fails("set_rules", spends=[{"name": name} for name in names]) == "invalid"


def own_spends(game):
    return [(one.name, one.text, one.key) for one in game.table.state.rules.spends]


def test_one_spend_is_added_reworded_or_removed_and_the_others_stay(game):
    game.do("set_spend", name="Flashback", text="You planned it.")
    game.do("set_spend", name="Bribe", text="Money talks. %%It lies%%")
    game.do("set_spend", effect="flashback", name="Memory")
    assert own_spends(game) == [("Memory", "You planned it.", ""), ("Bribe", "Money talks.", "")]
    assert game.fails("set_spend", effect="Flashback", text="Too late") == "stale"
    assert game.fails("set_spend", effect="Bribe", name="memory") == "invalid"
    assert game.fails("set_spend", text="No name") == "invalid"
    game.do("set_spend", effect="Memory", remove=True)
    assert game.fails("set_spend", effect="Memory", remove=True) == "stale"
    assert own_spends(game) == [("Bribe", "Money talks.", "")]
    game.do("undo")
    for number in range(10):
        game.do("set_spend", name=f"Spend {number}")
    assert game.fails("set_spend", name="Thirteenth") == "invalid"


def test_saving_what_is_already_there_writes_nothing(game):
    game.do("set_rules", preset="english_book")
    text = "Un équipement ou un esprit fait défaut un instant."
    assert "entry" not in game.do("set_spend", effect="malfunction", name="Défaillance", text=text)
    assert "entry" not in game.do("set_rules", numbers={"anarchy_max": 5})
    assert own_spends(game)[1] == ("malfunction", "", "malfunction")


def test_a_change_of_rules_is_not_undone_under_what_needs_it(game):
    higher = game.do("set_rules", numbers={"anarchy_max": 10})["entry"]
    game.do("award", anarchy=6)
    assert game.fails("undo", entry=higher) == "stale"
    thresholds = game.do("set_options", options={"thresholds": True})["entry"]
    game.do("set_difficulty", threshold=3)
    assert game.fails("undo", entry=thresholds) == "stale"
    english = game.do("set_rules", numbers={"well_disposed_dice": 0})["entry"]
    game.do("undo")
    game.do("spend", actor="sam", effect="well_disposed")
    assert game.fails("redo", entry=english) == "stale"


def test_a_scene_point_that_buys_nothing_comes_back_as_one(game):
    game.do("correct", actor="sam", scene_anarchy=1, anarchy=5)
    game.do("spend", actor="sam", effect="well_disposed")
    game.do("set_rules", preset="english_book")
    assert (game["sam"]["anarchy"], game["sam"]["scene_anarchy"]) == (5, 1)


def test_athletics_lends_acrobatics_its_specialisation_and_is_the_one_to_buy(game):
    game.do("advance", actor="sam", buy="specialization", name="athletics", text="Roofs")
    game.do("set_rules", preset="english_book")
    assert game.dice("sam", "acrobatics", specialized=True) == 2 + 6 + 2
    assert game.fails("advance", actor="sam", buy="skill", name="acrobatics") == "test.skills"
