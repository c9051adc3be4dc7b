"""Spells, powers and programs as people list them, though some are named like a heading or an effect."""

import pytest

from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.text import tell

FR = "Zed, elfe, éveillée\nFOR 2 AGI 4 VOL 6 LOG 4 CHA 5 CHC 3\nCompétences : Sorcellerie 5, Hacking 3\n"
EN = "Zed, elf, awakened\nSTR 2 AGI 4 WIL 6 LOG 4 CHA 5 EDG 3\nSkills: Sorcery 5, Hacking 3\n"


def read(text):
    (found,) = read_text(text).found
    return found


def amps(found):
    return [
        (amp.name.lower(), amp.level, *([amp.damage.code("fr")] if amp.damage else []))
        for amp in found.sheet.amps
    ]


@pytest.mark.parametrize("between", ["\n", ", ", " ; ", " / ", " et "])
@pytest.mark.parametrize("case", [str.lower, str.capitalize])
@pytest.mark.parametrize(
    "level",
    ["(niv {})", "(niveau {})", "niv.{}", "nv{}", "N{}", "(indice {})", "({})", "[{}]", "(sort, niv {})"],
)
def test_a_healing_spell_is_no_part_of_the_fireball_before_it(level, case, between):
    rows = f"{case('boule de feu')} {level.format(3)} 7P indirect", f"{case('soins')} {level.format(1)}"
    found = read(f"{FR}Sorts :\n{between.join(rows)}\nArmure 9")
    assert amps(found) == [("boule de feu", 3, "7P"), ("soins", 1)]
    assert [amp.spell for amp in found.sheet.amps] == ["indirect", "healing"]
    assert (found.sheet.armor, found.doubts) == (9, ())


@pytest.mark.parametrize("between", ["\n", ", ", " and "])
@pytest.mark.parametrize(
    "level", ["(lvl {})", "(lv {})", "Lv.{}", "lv{}", "R{}", "(rating {})", "(Force {})"]
)
def test_the_same_in_english(level, between):
    rows = f"Fireball {level.format(3)} 7P indirect", f"Healing {level.format(1)}", f"Armor {level.format(2)}"
    found = read(f"{EN}Spells:\n{between.join(rows)}\nArmor 9")
    assert amps(found) == [("fireball", 3, "7P"), ("healing", 1), ("armor", 2)]
    assert [amp.spell for amp in found.sheet.amps] == ["indirect", "healing", None]
    assert (found.sheet.armor, found.doubts) == (9, ())


@pytest.mark.parametrize(
    "lines",
    [
        "Sorts :\nBoule de feu - niv 3 - 7P indirect\nArmure - niv 2\nSoins - niv 1",
        "Sorts :\nBoule de feu : niv 3, 7P, indirect\nArmure : niv 2\nSoins : niv 1",
        "Sorts :\nBoule de feu (3) 7P indirect\nArmure (2)\nSoins (1)",
        "Sorts :\nBoule de feu (niv 3) 7P indirect\narmure (niv 2)\nsoins (niv 1)",
        "Sorts : Boule de feu 3 (7P, indirect), Armure 2, Soins 1",
        "Sorts : Boule de feu, niv 3, 7P, indirect, Armure, niv 2, Soins, niv 1",
        "sorts :\nboule de feu 3 7P\narmure 2\nsoins 1",
        "sorts:\n-boule de feu n3 7p indirect\n-armure n2\n-soins n1",
    ],
)
@pytest.mark.parametrize(("worn", "armor"), [("\nArmure 6", 6), ("", 0)])
def test_a_spell_named_armour_is_not_what_is_worn(lines, worn, armor):
    found = read(FR + lines + worn)
    assert amps(found) == [("boule de feu", 3, "7P"), ("armure", 2), ("soins", 1)]
    assert (found.sheet.armor, found.doubts) == (armor, ())


@pytest.mark.parametrize(
    ("text", "names", "armor"),
    [
        (f"{FR}Sorts :\nSoins\nArmure\nInvisibilité\nArmure 9", ["Soins", "Armure", "Invisibilité"], 9),
        (f"{FR}Sorts :\nBoule de feu 7P\nsoins\ninvisibilité", ["Boule de feu", "soins", "invisibilité"], 0),
        (f"{FR}Sorts :\nSoins\nArmure\nVeste blindée 9", ["Soins"], 9),
        (f"{EN}Programs:\nAttack\nArmor\nExploit\nArmor 6", ["Attack", "Armor", "Exploit"], 6),
        (f"{EN}Programs: Armor 1, Attack 2\nArmor 6", ["Armor", "Attack"], 6),
        (f"{EN}Spells:\nHeal\nAttack\nPistol 6P", ["Heal"], 0),
    ],
)
def test_a_heading_s_word_heads_only_what_belongs_under_it(text, names, armor):
    sheet = read(text).sheet
    assert ([amp.name for amp in sheet.amps], sheet.armor) == (names, armor)


def test_an_adept_who_abbreviates():
    found = read(
        f"{EN}adept powers:\nimproved reflexes (lv 2) +1 attack per narration\n"
        "combat sense r2 +2 dice on defense\nkilling hands L3"
    )
    assert amps(found) == [("improved reflexes", 2), ("combat sense", 2), ("killing hands", 3)]
    assert [amp.effects[0].dice for amp in found.sheet.amps[1:2]] == [2]


def test_a_decker_whose_deck_follows_the_skills():
    found = read(f"{FR}cyberdeck (niv 2) firewall 3, moniteur 9\nprogrammes :\narmure (niv 1) firewall +1")
    deck = found.sheet.cyberdeck
    assert (deck.firewall, deck.monitor, amps(found), found.doubts) == (3, 9, [("armure", 1)], ())


def test_two_armours_are_a_question():
    assert [doubt.about for doubt in read(f"{FR}Armure 6\nKarma 2\nArmure 9").doubts] == ["Armure 9"]


@pytest.mark.parametrize(
    "lines",
    [
        "Sorts :\nBoule de feu (niv 3) 7P\nMental (niv 2)\nCombat niv 1",
        "Sorts :\nBoule de feu (niv 3) 7P indirect Soins (niv 1)",
        "Sorts :\nBoule de feu - niv 3 - 7P\nEffet : zone (niv 2)",
        "Atouts\nNom\tNiveau\tEffet\n[Truc]\t2\t+1 dé en Hacking",
    ],
)
def test_a_question_quotes_what_was_typed(lines):
    found = read(FR + lines)
    assert found.doubts
    for doubt in found.doubts:
        assert all(part in " ".join(lines.split()) for part in doubt.about.split(" / "))
        assert "level" not in tell("fr", doubt.question) + found.sheet.description


def test_armour_on_the_spells_own_line_is_a_spell_though_none_is_worn():
    found = read(f"{FR}Sorts : Soins 2, Armure 3")
    assert (amps(found), found.sheet.armor) == ([("soins", 2), ("armure", 3)], 0)
    assert [doubt.kind for doubt in found.doubts] == ["worn"]
