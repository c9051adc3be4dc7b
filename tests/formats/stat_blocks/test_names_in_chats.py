"""What is said before a sheet is not its name."""

import pytest

from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks.blocks import read_text

ROW = "STR 2 AGI 4 WIL 6 LOG 4 CHA 5 EDG 3"


def read(head, **answers):
    (found,) = read_text(f"{head}\n{ROW}", Said(answers=answers)).found
    return found


@pytest.mark.parametrize(
    "head",
    [
        "[21:04] kev: ok here's my guy\n**Razor**",
        "[21:04] kev: finally done\n[21:04] kev: **Razor**, ork",
        "[21:04] kev42: bon je te mets mon perso\nRazor",
        "kev: ok my guy\nRazor",
        "tiens mon perso\nRazor",
        "Kev\nToday at 9:04 PM\n**Razor**",
        "02/01/2027 21:04 - Kev: tiens\n02/01/2027 21:04 - Kev: Razor, ork",
        "[21:04] kev: Razor\nStreet samurai",
        "**Razor**\n**Street samurai**",
        "Razor, mon perso pour samedi",
    ],
)
def test_the_name_is_found(head):
    found = read(head)
    assert (found.sheet.name, found.doubts) == ("Razor", ())


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("[21:04] kev: All done\n**Razor**", ["Razor", "All done"]),
        ("[21:04] kev: enfin fini\nrazor", ["razor", "enfin fini"]),
        ("Razor\n**Street samurai**", ["Razor", "Street samurai"]),
        ("le vieux\nchaman des rues", ["le vieux", "chaman des rues"]),
    ],
)
def test_two_likely_names_are_a_question(head, names):
    (doubt,) = read(head).doubts
    assert read(head).sheet.name == names[0]
    assert [read(head, **{doubt.id: choice}).sheet.name for choice in doubt.choices] == names


def test_small_talk_alone_names_nobody_and_a_name_may_look_like_it():
    assert read("[21:04] kev: ok here's my guy").sheet.name == "?"
    assert read("OK Corral").sheet.name == "OK Corral"
