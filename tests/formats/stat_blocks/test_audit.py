"""Whatever the layout, what changes a roll is on the sheet, or a question quotes its line."""

from dataclasses import replace

import pytest

from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.stat_blocks import blocks
from anarchy_table.rules.damage_code import Damage
from anarchy_table.text import tell
from benchmarks.reading.more_layouts import generator_export, phone_note, tabletop_journal
from benchmarks.reading.scores import measure

KATANA, EYE, CALM = (
    "Katana 7P",
    "Œil d’acier (cyberware, niveau 2) : +1 dé en Survie",
    "Calme (avantage) : relance 2 dés en Survie",
)
SKILL = "Compétences : Survie 3"
HEAD = "Orage, ork\nFOR 6 AGI 5 VOL 3 LOG 2 CHA 3 CHC 2\n"
TEXT = f"{HEAD}{SKILL}\nArmes\n{KATANA}\nAtouts\n{EYE}\nTraits\n{CALM}"
SLIPS = {
    KATANA: lambda sheet: {"weapons": (replace(sheet.weapons[0], damage=Damage(3)),)},
    EYE: lambda sheet: {"amps": (replace(sheet.amps[0], level=1),)},
    CALM: lambda sheet: {"traits": (replace(sheet.traits[0], effects=sheet.amps[0].effects),)},
}


@pytest.fixture
def misread(monkeypatch):
    """A reader that slips on these lines, whatever layouts the real one learns."""
    finish = blocks.finish

    def read(lines, said=None):
        def slipping(draft, source):
            found = finish(draft, source)
            changes = {key: rows for line in lines for key, rows in SLIPS[line](found.sheet).items()}
            return replace(found, sheet=replace(found.sheet, **changes))

        monkeypatch.setattr(blocks, "finish", slipping)
        return blocks.read_text(TEXT, said or Said()).found[0]

    return read


def marked(found):
    return [line.text for line in found.lines if any(one.what == "unread" for one in line.became)]


def test_a_sheet_that_was_read_right_gets_no_question(misread):
    assert misread([]).doubts == ()


@pytest.mark.parametrize("line", SLIPS)
def test_one_line_is_asked_about_alone(misread, line):
    found = misread([line])
    (doubt,) = found.doubts
    assert line in tell("en", doubt.question)
    assert marked(found) == [line]
    sheet = found.sheet
    acting = [bool(sheet.weapons), bool(sheet.amps[0].effects), bool(sheet.traits[0].effects)]
    assert acting == [one != line for one in SLIPS]


def test_the_answer_about_a_line_is_its_role_and_can_be_taken_back(misread):
    (doubt,) = misread([KATANA]).doubts
    found = misread([], Said(answers={doubt.id: "gear"}))
    assert found.sheet.weapons == ()
    assert [(one.id, one.answer) for one in found.doubts] == [(doubt.id, "gear")]


def test_several_lines_make_one_question_and_change_no_roll_meanwhile(misread):
    (doubt,) = misread(SLIPS).doubts
    assert all(line in tell(lang, doubt.question) for line in SLIPS for lang in ("fr", "en"))
    for said in (Said(), Said(answers={doubt.id: "text"})):
        found = misread(SLIPS, said)
        assert found.sheet.weapons == found.sheet.amps[0].effects == found.sheet.traits[0].effects == ()
        assert marked(found) == found.sheet.description.split("\n") == [*SLIPS]
    found = misread(SLIPS, Said(answers={doubt.id: "as_read"}))
    assert (found.sheet.weapons[0].damage, marked(found), found.unanswered) == (Damage(3), [], ())


@pytest.mark.parametrize("layout", [phone_note, tabletop_journal, generator_export])
def test_damage_and_skills_are_right_or_named_in_any_layout(layout):
    faults = measure(layout, sheets=4, seed="tests").faults
    silent = [key for _, wrong in faults for key, (right, _) in wrong.items() if right is not None]
    assert [key for key in silent if key[0] in ("damage", "skill")] == []
