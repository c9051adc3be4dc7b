"""What a card's text holds. Its words come from the catalogues, so that they are free to change."""

import pytest

from anarchy_table.rules.dice import Die, Pool
from anarchy_table.rules.notes import note
from anarchy_table.rules.pools import Part
from anarchy_table.table.model.entries import Card, Line, ShownSide
from anarchy_table.table.views import card_text
from anarchy_table.text import translate


def words(key, **values):
    return translate("en", key, **values)


def lines(side):
    return card_text.card_lines("en", Card(note("log.no_effect"), side=side))[1:]


def about(who, text):
    return words("log.about", who=who, text=text)


def test_a_part_goes_by_its_source_or_by_its_own_name():
    parts = [Part("", "label.part.wounds"), Part("", "label.part.amp", name="Eye")]
    parts.append(Part("", "label.part.spell", name="Daze"))
    assert [card_text.part_name("en", part) for part in parts] == [
        words("label.part.wounds"),
        "Eye",
        f"{words('label.part.spell')} (Daze)",
    ]


@pytest.mark.parametrize(
    ("part", "value"),
    [
        (Part("", "", 2), "+2"),
        (Part("", "", rerolls=2), words("log.part.rerolls", n=2)),
        (Part("", "", 1, rerolls=2), f"+1, {words('log.part.rerolls', n=2)}"),
    ],
)
def test_a_part_shows_only_what_it_changes(part, value):
    assert card_text.part_value("en", part) == value


def test_a_roll_shows_its_pool_arithmetic_faces_and_hits():
    parts = (Part("", "label.part.amp", 0, "Arm"), Part("", "label.part.amp", 2, "Eye"))
    dice = (Die("plain", (5,)), Die("plain", (1, 2)))
    side = ShownSide(name="Sam", pool=Pool(2), parts=parts, dice=dice, hits=1)
    text = f"{words('log.dice', n=2)} (Arm 0, Eye +2) [5 2] → {words('log.hits', n=1)}"
    assert lines(side) == [about("Sam", text)]


def test_a_bare_side_shows_no_more_than_it_has():
    alone = (Part("", "label.part.difficulty", 4),)
    assert lines(ShownSide(pool=Pool(4), parts=alone)) == [about(words("label.gm"), words("log.dice", n=4))]
    assert lines(ShownSide(name=None)) == [about(words("label.someone"), "…")]
    flags = f"{words('log.flag.typed')} · {words('log.flag.rerolled', n=0)}"
    assert lines(ShownSide(name="Sam", hits=0, typed=True, first_hits=0)) == [
        about("Sam", f"{words('log.hits', n=0)} · {flags}")
    ]


def test_an_opposition_with_no_actor_is_a_difficulty_or_a_threshold():
    names = [card_text.side_name("en", ShownSide(threshold=threshold)) for threshold in (None, 0)]
    assert names == [words("label.part.difficulty"), words("label.threshold")]


def test_the_verdict_comes_with_its_grade_and_net_hits_when_they_are_known():
    graded = ShownSide(verdict="yes_but", quality="narrow_success", net_hits=0, success=True)
    assert lines(graded)[1].split(" · ") == [
        words("label.verdict.yes_but"),
        words("label.quality.narrow_success"),
        words("log.net_hits", n=0),
    ]
    assert lines(ShownSide(verdict="no"))[1:] == [words("label.verdict.no")]


def test_a_line_says_whom_it_is_about():
    text = words("log.no_effect")
    found = [card_text.line_text("en", Line(note("log.no_effect"), who)) for who in ("", "Sam")]
    assert found == [text, about("Sam", text)]
