"""A sheet on paper shows and exports only the numbers that someone entered."""

import json
import re
from contextlib import suppress

import pytest

from anarchy_table.cli import main
from anarchy_table.formats.sheets.sheet_file import to_yaml, write_sheet
from anarchy_table.formats.stat_blocks.blocks import read_text
from anarchy_table.formats.stat_blocks.writing import as_text
from anarchy_table.pages.builder import builder, drafts
from anarchy_table.pages.builder.resuming import Work
from anarchy_table.pages.gm.paper_player import PaperPlayer
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet.sheet_changes import Change, changes
from anarchy_table.rules.gaps import gaps
from anarchy_table.rules.ruleset import SCREEN
from anarchy_table.text import LANGUAGES
from tests.game import Game

INVENTED = r"\b(?:STR|FOR|AGI|WIL|VOL|LOG|CHA|Essence|Human|Humain)\b"


@pytest.fixture
def game():
    game = Game()
    for command in PaperPlayer(name="Ada", physical=12, stun=11, armor=6, edge=3).commands("en", "ada"):
        game.do(command.pop("do"), **command)
    return game


@pytest.fixture
def sheet(game):
    return game.table.state.sheet("ada")


def test_a_file_has_only_chance(sheet):
    assert write_sheet(sheet)["attributes"] == {"edge": 3}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_text_invents_nothing_and_reads_back(sheet, lang):
    text = as_text(lang, sheet)
    assert (re.findall(INVENTED, text), text.partition("\n")[0]) == ([], "Ada")
    (found,) = read_text(text).found
    assert (found.sheet, found.doubts, found.blanks) == (sheet, (), ())


def test_the_command_line_invents_nothing(sheet, tmp_path, capsys):
    (path := tmp_path / "ada.yaml").write_text(to_yaml(sheet), encoding="utf-8")

    def run(*flags):
        with suppress(SystemExit):
            main(["sheet", str(path), "--lang", "en", *flags])
        return capsys.readouterr().out

    said = run()
    assert (re.findall(INVENTED, said), "Ada (Sheet on paper)" in said) == ([], True)
    (figures,) = json.loads(run("--json"))
    assert (figures["attributes"], figures["essence"], figures["armor"]) == ({"edge": 3}, None, 6)


def test_the_editor_leaves_attributes_empty_and_saves_only_what_is_typed(sheet):
    html = builder.page(Look("en"), SCREEN, sheet, actor="ada", kind="", gm=True)
    assert re.findall(r'name="attributes.\w+" value="(\d*)"', html) == ["", "", "", "", "", "3"]
    assert 'name="essence"' not in html
    draft = drafts.from_sheet(sheet)
    assert Work(draft=draft).sheet() == sheet
    draft["attributes"]["logic"] = 1
    edited = Work(draft=draft).sheet()
    assert edited.attributes == {"edge": 3, "logic": 1}
    assert changes("en", sheet, edited) == [Change("Logic", "—", "1")]


def test_leaving_paper_asks_for_the_attributes(sheet):
    step = {"do": "remove", "path": "adversary"}
    left = Work(draft=drafts.edited(drafts.tidied(drafts.from_sheet(sheet)), step, {})).sheet()
    assert (gaps(left), left.traits) == (("strength", "agility", "willpower", "logic", "charisma"), ())
