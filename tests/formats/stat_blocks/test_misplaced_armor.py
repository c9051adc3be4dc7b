"""Armour or a weapon under the wrong heading is read as what it is, or asked about."""

import pytest

from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text

HEAD = "Kite\nSTR 3 AGI 4 WIL 3 LOG 3 CHA 2 EDG 2\nSkills: Firearms 4, Stealth 2\n"
LISTS = ["amps:\n", "Amps:\n- ", "Spells:\n", "Qualities:\n", "Gear: commlink, ", "Weapons:\n", "Contacts:\n"]


def read(text, **answers):
    """Each answer is for the questions of that kind."""
    (found,) = read_text(HEAD + text).found
    said = {doubt.id: answers[doubt.kind] for doubt in found.doubts if doubt.kind in answers}
    return read_text(HEAD + text, Said(answers=said)).found[0]


@pytest.mark.parametrize("above", LISTS)
@pytest.mark.parametrize(
    "figure", [" (9)", " 9", " [9]", ": 9", " - 9", " (Armor: 9)", " (armour 9)", " (9 boxes)"]
)
def test_a_garment_with_a_figure_is_armour_under_any_heading(above, figure):
    found = read(f"{above}Lined coat{figure}")
    sheet = found.sheet
    assert (sheet.armor, found.doubts) == (9, ())
    assert "Lined coat" in (sheet.gear[-1].name, sheet.gear[-1].text)
    assert (sheet.amps, sheet.traits, sheet.contacts, sheet.talent) == ((), (), (), "mundane")


@pytest.mark.parametrize("above", LISTS)
@pytest.mark.parametrize("row", ["Urban Explorer (12)", "Armure de sécurité (12)", "Veste blindée"])
def test_what_could_be_the_only_armour_is_asked_about(above, row):
    assert read(above + row).sheet.armor == read(above + row, worn="none").sheet.armor == 0
    found = read(above + row, worn="12")
    sheet = found.sheet
    assert (sheet.armor, sheet.gear[-1].name, found.unanswered) == (12, row.removesuffix(" (12)"), ())
    assert (sheet.amps, sheet.traits, sheet.contacts) == ((), (), ())


@pytest.mark.parametrize("above", ["Cues:\n", "Keywords:\n", "Description:\n"])
def test_armour_that_was_added_below_prose_is_asked_about(above):
    assert read(f"{above}Kevlar (9)", worn="9").sheet.armor == 9
    assert read(f"{above}Veste blindée", worn="12").sheet.armor == 12


def test_armour_in_lower_case_is_no_part_of_the_amp_above():
    sheet = read("amps:\nWired reflexes (level 2): +1 action\nlined coat 9").sheet
    assert (sheet.armor, [amp.name for amp in sheet.amps]) == (9, ["Wired reflexes"])


def test_a_no_leads_to_the_next_row():
    found = read("Gear: Rain coat, Kevlar (9)", worn="none")
    assert [(one.about, one.answer) for one in found.doubts] == [("Kevlar", "none"), ("Rain coat", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Armor 6\nGear: Kevlar (9)",
        "Armor 0\nGear: Rain coat",
        "Gear: Fake SIN (6), armor-piercing rounds",
        "Amps:\nDermal armor (3)",
        "Cues:\nNice coat.\nMeet me at 9",
    ],
)
def test_nothing_is_asked_where_armour_is_given_or_nothing_could_be_it(text):
    assert [doubt for doubt in read(text).doubts if doubt.kind == "worn"] == []


@pytest.mark.parametrize("above", [one for one in LISTS if one != "Weapons:\n"])
def test_a_weapons_bare_name_elsewhere_is_asked_about(above):
    assert read(f"{above}Katana").sheet.weapons == ()
    assert [one.name for one in read(f"{above}Katana", what="weapons").sheet.weapons] == ["Katana"]
