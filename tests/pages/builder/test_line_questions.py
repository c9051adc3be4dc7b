"""What a typed line finds, and what it is asked, in the builder and in the Karma dialog."""

import json

import pytest

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.builder import builder_lines, drafts, typed_lines
from anarchy_table.pages.dialogs import dialog
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.sheet import Effect, Trait
from tests.game import seat, sheet


@pytest.mark.parametrize(
    ("rows", "line", "first"),
    [
        ("weapons", "katana", "Lame longue"),
        ("weapons", "épée", "Lame longue"),
        ("weapons", "smg", "Mitraillette"),
        ("weapons", "Colt Manhunter", "Pistolet lourd"),
        ("amps", "muscle toner", "Tendons de félin"),
        ("traits", "gremlins", "Fâché avec les machines"),
    ],
)
def test_the_words_that_people_use_find_the_catalogues_things(rows, line, first):
    assert typed_lines.search("fr", rows, line)[0].value.name == first


def test_a_heading_before_a_trait_is_not_its_name():
    assert typed_lines.value("traits", "Défaut : Sale gueule") == Trait("Sale gueule", flaw=True)


@pytest.mark.parametrize("line", ["Bras cybernétique 2", "Bras cybernétique niveau 2", "cyberarm 2"])
def test_a_number_after_an_amp_is_its_level(line):
    assert typed_lines.value("amps", line).level == 2
    assert not typed_lines.search("fr", "amps", line)
    assert [one.value.level for one in typed_lines.search("fr", "amps", line.replace("2", "3"))] == [3]


def test_a_rows_doubt_takes_no_effect_until_it_is_answered_and_can_be_answered_again():
    line = "Gri-gri : +2 dés"
    draft = drafts.tidied(drafts.from_sheet(read_sheet(sheet("sam"))) | {"typed": {"amps": line}})
    draft = drafts.edited(draft, {"do": "add", "path": "amps", "line": line}, {})
    (doubt,) = builder_lines.of_row("fr", "amps", draft["amps"][0]).reading.doubts

    def effects():
        return read_sheet(drafts.to_mapping(draft)).amps[0].effects

    assert effects() == ()
    for answer, effect in (("every_roll", Effect(dice=2)), ("switch", Effect(dice=2, when="Gri-gri"))):
        draft["amps"][0]["answers"] = {doubt.id: answer}
        draft = drafts.tidied(draft)
        assert effects() == (effect,)
    draft["amps"][0]["effects"][0]["amount"] = 1
    draft = drafts.tidied(draft)
    assert effects() == (Effect(dice=1, when="Gri-gri"),)


@pytest.mark.parametrize(("amp", "line"), [("", "Gri-gri : +1 dé"), ("Charm", "+1 dé")])
def test_karma_buys_nothing_on_a_doubt(game, amp, line):
    game.add("sam", karma=20, amps=[{"name": "Charm"}])

    def page(**answers):
        chosen = json.dumps({"line": line, "answers": answers})
        query = {"actor": "sam", "write": "amp", "amp": amp, "chosen": chosen}
        return dialog(Reader(game.table, seat("sam"), Look("en")), "karma", query)

    assert "buy-line" not in page()
    id = page().partition('name="answers.')[2].partition('"')[0]
    assert "buy-line" in page(**{id: "every_roll"})


def test_a_next_level_is_asked_its_roll_and_offered_the_amps_own_first(game):
    game.add("sam", karma=20, amps=[{"name": "Charm", "effects": [{"dice": 1, "applies_to": ["survival"]}]}])
    query = {"actor": "sam", "write": "amp", "amp": "Charm", "line": "+1 die"}
    page = dialog(Reader(game.table, seat("sam"), Look("en")), "karma", query)
    assert "buy-line" not in page
    assert "survival" in page.partition('name="answers.')[2].partition(">")[0]
