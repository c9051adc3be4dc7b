"""A skill that a sheet puts on another attribute."""

import random

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet.printing import printed_sheet
from anarchy_table.probability.forecast import Fight, forecast
from anarchy_table.table.commands.sheets.sheet_merge import merge_sheets
from anarchy_table.table.model.sight import GM
from anarchy_table.text import translate
from tests.game import Game, seat, sheet

# Sam has Strength 7, Agility 6, Willpower 3 and Charisma 2.
BRUTE = {"skill_attributes": {"intimidation": "strength", "close_combat": "strength"}}


def test_a_test_and_an_attack_use_it_unless_another_is_named(game):
    game.add("sam", **BRUTE).add("guard")
    game.do("add", id="ghost", template="spirit_air_minor")
    assert game.dice("sam", "intimidation") == 7
    assert game.dice("sam", "intimidation", attribute="charisma") == 2
    assert game.do("attack", actor="sam", weapon="Knife", target="guard", hits=0)["dice"] == 4 + 7
    assert game.do("attack", actor="sam", weapon="Knife", target="ghost", hits=0)["dice"] == 4 + 3


def test_amps_follow_the_attribute_that_is_rolled(game):
    effects = [{"dice": 1, "applies_to": ["strength"]}, {"dice": 2, "applies_to": ["charisma"]}]
    game.add("sam", **BRUTE, amps=[{"name": "Arms", "effects": effects}])
    assert game.dice("sam", "intimidation") == 7 + 1


def test_healing_and_a_pilots_vehicle(game):
    game.add("mage", skill_attributes={"biotech": "willpower", "sorcery": "charisma"}).add("sam")
    game.do("correct", actor="sam", physical_damage=5)
    assert game.do("heal", actor="mage", target="sam", method="medkit", hits=0)["dice"] == 2 + 6
    assert game.do("heal", actor="mage", target="sam", method="spell", hits=0)["dice"] == 5 + 4
    assert game.do("cast", actor="mage", spell="Shell", target="sam", hits=0)["dice"] == 5 + 5
    game.add("rigger", skill_attributes={"piloting_ground": "logic"})
    game.do("add", id="van", template="van", owner="rigger")
    game.do("control", vehicle="van", mode="manual")
    assert game.dice("van", "piloting_ground") == 3 + 4


def test_the_sheet_the_untouched_panel_and_the_paper_agree(game):
    game.add("sam", **BRUTE)
    offers = game.view(seat("sam"))["sheets"]["sam"]["offers"]
    offer = next(one for one in offers if one.command.get("skill") == "close_combat")
    assert (offer.dice, offer.attribute) == (11, "strength")
    assert game.do(**game.table.preview(GM, offer.command).command, hits=0)["dice"] == 11
    paper = printed_sheet(Reader(game.table, GM, Look("en")), "sam")
    assert "+ STR</th><td>4</td><td><b>11</b>" in paper
    assert "Intimidation + STR</th><td></td><td><b>7</b>" in paper


def test_a_forecast_is_that_of_the_same_pool():
    def chances(**changes):
        state = Game().add("sam", **changes).add("guard").table.state
        fight = Fight.between([state.actor("sam")], [state.actor("guard")], False)
        return forecast(fight, 200, random.Random(1))

    moved = chances(skill_attributes={"firearms": "charisma"})
    assert moved == chances(skills={"firearms": 1, "close_combat": 4})
    assert moved != chances()


def test_two_edits_of_the_new_fields_are_merged_or_named():
    def version(uses, **moved):
        return read_sheet(sheet("sam", gear=[{"name": "Flares", "uses": uses}], skill_attributes=moved))

    merged, clashes = merge_sheets(version(3), version(3, con="logic"), version(5, stealth="logic"))
    assert (merged, clashes) == (version(5, con="logic", stealth="logic"), [])
    _, clashes = merge_sheets(version(3), version(4, stealth="edge"), version(5, stealth="logic"))
    assert [[translate("en", key) for key in clash.labels] for clash in clashes] == [
        ["Gear", "Quantity"],
        ["A skill’s attribute", "Stealth"],
    ]
