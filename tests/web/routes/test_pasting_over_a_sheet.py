"""A text pasted over the sheet that it once gave, with its questions left alone."""

from dataclasses import replace

import pytest

from anarchy_table.formats.sheet_import import stored_answers
from anarchy_table.formats.sheet_import.actor_files import read_file
from anarchy_table.formats.sheets.doubts import Said
from anarchy_table.formats.sheets.sheet_file import read_sheet, write_sheet
from tests.hosting import Web, bearer
from tests.web.routes.test_sheet_import import values

TEXT = """Wren
FOR 2 AGI 5 VOL 3 LOG 3 CHA 2 CHC 2
Compétences : Armes à feu 3, Bricolage 2
Véhicules : Ma vieille Gertrude
Armes : Pétoire 5P
Armure 9"""
ANSWERS = {"skill": "logic", "vehicle": "van", "weapon": "firearms"}
IDS = {doubt.kind: doubt.id for doubt in read_file(TEXT.encode()).found[0].doubts}
WREN = read_file(TEXT.encode(), said=Said(answers={IDS[kind]: ANSWERS[kind] for kind in IDS})).found[0].sheet


def pasted(game, text, stored=WREN, route="paste/read", by="player"):
    web = Web(game.add("sam"))
    game.do("edit", actor="sam", sheet=write_sheet(stored))
    key = {"gm": game.gm_key, "guest": game.table.row.invite}.get(by) or web.seat("sam")
    page = web.client.post(web.page + route, content=text, headers=bearer(key)).raise_for_status().text
    return read_sheet(values(page, "sheets.0")[0]["sheet"]), page.count("question open")


@pytest.mark.parametrize(
    ("route", "by"),
    [
        ("paste/read", "player"),
        ("paste/read", "gm"),
        ("paste/read?actor=sam", "gm"),
        ("import/preview", "gm"),
    ],
)
def test_the_stored_sheet_answers(game, route, by):
    text = TEXT.replace("Armure 9", "Armure 12")
    assert pasted(game, text, route=route, by=by) == (replace(WREN, armor=12), 0)


def test_a_guest_learns_nothing_of_a_namesake(game):
    assert pasted(game, TEXT, by="guest") == (read_file(TEXT.encode()).found[0].sheet, 3)


def test_the_text_still_changes_the_figures_of_those_rows(game):
    sheet, left = pasted(game, TEXT.replace("Bricolage 2", "Bricolage 3, Poterie 1").replace("5P", "6P"))
    assert (sheet.skills["Bricolage"], sheet.own_skills, left) == (3, {"Bricolage": "logic"}, 1)
    assert [(one.skill, one.damage.code("fr")) for one in sheet.weapons] == [("firearms", "6P")]


def test_a_row_that_no_answer_gives_is_kept(game):
    (van,) = WREN.gear
    tuned = replace(WREN, gear=(replace(van, vehicle=replace(van.vehicle, plating=17)),))
    assert pasted(game, TEXT, tuned) == (tuned, 1)


def test_an_answer_wins_and_one_taken_back_loses_nothing(game):
    sheet, left = pasted(game, TEXT, route=f"paste/read?said.{IDS['skill']}=agility&said.{IDS['weapon']}=")
    assert (sheet, left) == (replace(WREN, skill_attributes={"Bricolage": "agility"}), 1)


def test_a_row_that_the_text_drops_is_gone(game):
    assert pasted(game, TEXT.replace("Armes : Pétoire 5P\n", "")) == (replace(WREN, weapons=()), 0)


def test_a_text_too_long_to_try_keeps_the_rows_by_name(game, monkeypatch):
    monkeypatch.setattr(stored_answers, "MOST_TRIED", 0)
    sheet, _ = pasted(game, TEXT)
    assert replace(sheet, knowledge=()) == WREN


@pytest.mark.parametrize("by", ["player", "gm"])
def test_the_sheet_shown_has_the_purchases_that_are_kept(game, by):
    web = Web(game.add("sam"))
    key = game.gm_key if by == "gm" else web.seat("sam")

    def shown():
        page = web.client.post(web.page + "paste/read", content=TEXT, headers=bearer(key)).text
        return page.partition('class="beside"')[2]

    game.do("edit", actor="sam", sheet=write_sheet(replace(WREN, karma=20)), with_karma=True)
    assert "LOG <b>3</b>" in shown()
    game.do("advance", actor="sam", buy="attribute", name="logic")
    page = shown()
    assert "LOG <b>4</b>" in page
    assert "Défense <b>9</b>" in page  # Agility 5 + Logic 4
    assert "achats compris" in page
