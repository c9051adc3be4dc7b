"""Attributes that the reader does not find by itself."""

import pytest

from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.rules.errors import Problem

USUAL = {"strength": 3, "agility": 4, "willpower": 5, "logic": 2, "charisma": 6}


def previewed(text, said=None):
    query = {f"said.{id}": value for id, value in (said or {}).items()}
    return read_file(text.encode(), said=Said.in_query(query)).found[0]


@pytest.mark.parametrize(
    ("line", "more"),
    [
        ("3 4 5 2 6", {}),
        ("Profil : 3/4/5/2/6/1", {"edge": 1}),
        ("Muscle 3, Adresse 4, Cran 5, Tête 2, Bagou 6, Veine 2", {"edge": 2}),
        ("AGI 4 FOR 3 LOG 2 VOL 5 CHA 6", {}),
        ("3 4 5 2 6 1 et 9 de gilet", {"edge": 1}),
    ],
)
def test_a_line_is_made_the_attributes(line, more):
    text = f"Lou, elfe\n{line}\nArmes à feu 3\nPistolet lourd 6P\nArmure 9"
    found = previewed(text, {previewed(text).lines[1].id: "attributes"})
    sheet = found.sheet
    assert (sheet.name, sheet.metatype, sheet.attributes) == ("Lou", "elf", USUAL | more)
    assert (sheet.skills, len(sheet.weapons), found.blanks) == ({"firearms": 3}, 1, ())
    assert ("gilet" in line) == ("gilet" in sheet.description)


def test_only_what_is_missing_is_typed_and_a_pool_follows_it():
    text = "Lou\nFOR 3 VOL 5 LOG 2 CHA 6\nArmes à feu 9 dés"
    agility, edge = previewed(text).blanks
    assert (agility.attribute, edge.attribute) == ("agility", "edge")
    sheet = previewed(text, {agility.id: "4", edge.id: "-1"}).sheet
    assert (sheet.attributes, sheet.skills) == (USUAL, {"firearms": 9 - 4})


def test_a_broken_file_is_still_told_its_fault():
    with pytest.raises(Problem) as failure:
        previewed('{"name": "Lou", ')
    assert failure.value.note.key == "error.syntax"


@pytest.mark.parametrize("text", ["Wrenn, elf\nSkills: Firearms 3", "Wren, elf\nSkills: Firearms 4"])
def test_typed_attributes_outlast_a_correction(text):
    (first,) = read_text("Wren, elf\nSkills: Firearms 3", Said(in_preview=True)).found
    said = Said(answers={blank.id: "3" for blank in first.blanks}, in_preview=True)
    assert list(read_text(text, said).found[0].sheet.attributes.values()) == [3] * 6
    assert not read_text("Bob\nSkills: Stealth 2", said).found[0].sheet.attributes
