"""Nothing changes on a sheet without a line that says so."""

from dataclasses import fields, replace

import pytest
from hypothesis import given, settings

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.rendering.templates import environment
from anarchy_table.pages.sheet.sheet_changes import Change, changes
from anarchy_table.pages.sheet_import.pasting import marked
from anarchy_table.rules.sheet import Sheet
from tests.formats.sheets.test_sheets import any_sheet

GUN = {"name": "Gun", "skill": "firearms", "damage": "6P"}


def made(**given):
    return read_sheet({"name": "A", "attributes": {}, **given})


def test_changes_are_named_field_by_field():
    before = made(armor=9, weapons=[GUN], gear=["Rope", "Lamp"], skills={"con": 2}, karma=5)
    after = made(armor=30, weapons=[GUN | {"damage": "12P"}], gear=["Lamp", "Saw"], metatype="troll")
    assert changes("en", before, after) == [
        Change("Karma", "5", "0"),
        Change("Metatype", "Human", "Troll"),
        Change("Con", "2", "0"),
        Change("Armour", "9", "30"),
        Change("Gun › Damage", "6P", "12P"),
        Change("Gear", after="Saw"),
        Change("Gear", before="Rope"),
    ]


@settings(max_examples=25)
@given(any_sheet)
def test_any_field_that_is_filled_in_is_told(sheet):
    blank = Sheet("?")
    for field in fields(Sheet):
        value = getattr(sheet, field.name)
        if field.name in ("attributes", "skills"):
            value = {id: rating + 2 for id, rating in value.items()}
        other = replace(blank, **{field.name: value})
        for lang in ("fr", "en"):
            assert bool(changes(lang, blank, other)) == (other != blank), field.name
    assert environment("fr").get_template("sheet/judging_parts.html").module.whole(sheet)


@pytest.mark.parametrize(
    ("source", "unread", "lit"),
    [
        ("Armure 9\nAime les chats", ["Aime les chats"], ["Aime les chats"]),
        ("FOR 3\nTrès mé-\nfiant  ici.", ["Très méfiant ici"], ["Très mé-\nfiant  ici"]),
        ("un deux trois", ["un deux", "deux trois", "absent", ""], ["un deux", " trois"]),
    ],
)
def test_what_was_not_read_is_marked_in_the_text(source, unread, lit):
    pieces = marked(source, unread)
    assert ("".join(text for text, _ in pieces), [text for text, on in pieces if on]) == (source, lit)
