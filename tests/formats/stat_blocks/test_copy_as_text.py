"""A sheet is copied as a stat block, whatever its user has called things."""

from dataclasses import replace

import pytest

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.rules.errors import Problem
from anarchy_table.rules.sheet import Item, Trait
from anarchy_table.text import LANGUAGES

TYPED = """Clé-de-12, ork
FOR 5 AGI 5 VOL 3 LOG 5 CHA 2 CHC 2
Compétences : Armes de véhicules 4
Atouts : drone Moustique (Autopilote 6, Blindage 9, mitraillette 6P)
Équipement : trousse à outils
Armure 12"""
RIGGER = read_text(TYPED).found[0].sheet


def copied(lang, sheet):
    text = as_text(lang, sheet)
    assert "| AGI 5 |" in text
    assert [found.sheet for found in read_file(text.encode()).found] == [sheet]
    return text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_emoji_at_the_end_of_a_name_stays_there(lang):
    sheet = replace(RIGGER, gear=(Item("fumigènes 💨", uses=3),), contacts=(Item("Mado 🌹", "fixer"),))
    assert "• fumigènes 💨 ×3" in copied(lang, sheet)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["🔥 lance", "Notes", "R2", "Katana 6P", "*étoile*", "rien", "a | b", "#1"])
def test_an_odd_name_leaves_the_other_rows_plain(lang, name):
    for rows in (
        {"name": name},
        {"amps": (replace(RIGGER.amps[0], name=name),)},
        {"traits": (Trait(name),)},
        {"contacts": (Item(name, "fixer"),)},
        {"keywords": (name,)},
    ):
        assert "• trousse à outils" in copied(lang, replace(RIGGER, **rows))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "text", ["Armure 9", "Histoire\nNé à Seattle.", "**gras**", "1. un\n2. deux", "FOR 3 AGI 3 VOL 2"]
)
def test_a_text_that_looks_like_a_sheet_stays_a_text(lang, text):
    assert text in copied(lang, replace(RIGGER, description=text))
    assert text in copied(lang, replace(RIGGER, gear=(Item("carnet", text),)))


def test_a_copy_can_be_edited_inside_the_quotes_and_outside():
    text = copied("fr", replace(RIGGER, description="Notes : à voir"))
    (found,) = read_text(text.replace("à voir", "vu").replace("Armure 12", "Armure 9")).found
    assert found.sheet == replace(RIGGER, description="Notes : vu", armor=9)
    assert found.lines[-1].text == "Notes : vu"


def test_quotes_do_not_lift_the_limit_on_a_name():
    with pytest.raises(Problem):
        read_text(TYPED.replace("Clé-de-12", f"“‹{'a' * 1000}›”"))
