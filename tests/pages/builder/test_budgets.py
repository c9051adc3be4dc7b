"""The builder's budgets judge what a sheet started from."""

import re
from dataclasses import replace

import pytest

from anarchy_table.formats.bundled.runners import runners
from anarchy_table.formats.sheets.sheet_file import write_sheet
from anarchy_table.pages.builder import builder, drafts
from anarchy_table.pages.builder.resuming import Work
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.advancement import origins
from anarchy_table.rules.ruleset import SCREEN
from tests.game import Game

EN, TICK = Look("en"), "within the creation limits"
RUNNER = runners("en")["samurai"].sheet
PURCHASES = [
    {"buy": "attribute", "name": "logic"},
    {"buy": "attribute", "name": "edge"},
    {"buy": "skill", "name": "firearms"},
    {"buy": "skill", "name": "biotech"},
    {"buy": "amp", "name": "Lucky coin", "amp_kind": "gear", "level": 1},
    {"buy": "amp", "name": "Lucky coin", "text": "Shinier"},
    {"buy": "armor"},
    {"buy": "weapon", "name": "Crowbar"},
    {"buy": "contact", "name": "Rosa"},
    {"buy": "gear", "name": "Rope", "text": "Torch"},
]


def veteran(**options):
    game = Game(**options)
    game.do("add", id="vet", player=True, sheet=write_sheet(RUNNER))
    game.do("award", actor="vet", karma=100)
    for purchase in PURCHASES:
        game.do("advance", actor="vet", **purchase)
    return game


def editor(game):
    state = game.table.state
    return builder.page(EN, state.rules, state.sheet("vet"), actor="vet", kind="", gm=True)


def budgets(html):
    return re.findall(r"<b>(\d+/\d+)", html.partition('class="work"')[0])


AT_CREATION = budgets(builder.page(EN, SCREEN, RUNNER, actor="vet", kind="", gm=True))


def is_lawful(html):
    return (budgets(html), TICK in html, 'class="over"' in html) == (AT_CREATION, True, False)


@pytest.mark.parametrize("options", [{}, {"agile_athletics": True}])
def test_lawful_purchases_and_a_refund_leave_the_budgets_as_they_were(options):
    game = veteran(**options)
    assert (AT_CREATION[0], AT_CREATION[2]) == ("16/16", "10/10")
    assert is_lawful(editor(game))
    assert f"bought with {100 - game.table.state.sheet('vet').karma} Karma" in editor(game)
    game.do("refund", actor="vet", purchase=1)
    assert is_lawful(editor(game))


def test_a_point_that_was_not_bought_is_over_and_a_renamed_purchase_is_not():
    saved = veteran().table.state.sheet("vet")
    draft = drafts.from_sheet(saved)
    draft["amps"][-1]["name"] = "Lucky penny"
    assert is_lawful(builder.form(EN, SCREEN, Work(draft=draft), saved))
    draft["attributes"]["logic"] += 1
    html = builder.form(EN, SCREEN, Work(draft=draft), saved)
    assert (budgets(html)[0], html.count('class="over"'), TICK in html) == ("17/16", 1, False)


def test_a_sheet_brings_its_purchases_to_another_table():
    sheet, other = veteran().table.state.sheet("vet"), Game()
    assert origins.broken_limits(sheet) == []
    other.do("add", id="vet", player=True, sheet=write_sheet(sheet))
    assert is_lawful(editor(other))


def test_a_sheet_comes_home_with_its_purchases():
    home = Game()
    home.do("add", id="vet", player=True, sheet=write_sheet(RUNNER))
    home.do("edit", actor="vet", sheet=write_sheet(veteran().table.state.sheet("vet")), with_karma=True)
    assert is_lawful(editor(home))


def test_karma_that_was_spent_on_paper_is_neither_blamed_nor_ticked():
    game = Game()
    game.do("add", id="vet", player=True, sheet=write_sheet(RUNNER))
    game.do("award", actor="vet", karma=20)
    raised = replace(
        RUNNER, attributes={**RUNNER.attributes, "logic": RUNNER.attributes["logic"] + 1}, karma=12
    )
    game.do("edit", actor="vet", sheet=write_sheet(raised), with_karma=True)
    html = editor(game)
    assert (budgets(html), TICK in html, "8 Karma was spent" in html) == ([], False, True)


def test_what_holds_for_life_is_judged_on_the_sheet_as_it_is():
    game = veteran()
    game.do("advance", actor="vet", buy="skill", name="sorcery", force=True)
    assert len(origins.broken_limits(game.table.state.sheet("vet"))) == 1


def test_a_new_sheet_says_what_is_left_and_has_no_tick():
    html = builder.form(EN, SCREEN, Work(draft=drafts.blank() | {"name": "Nobody"}))
    assert "Attribute points: 16 still to spend." in html
    assert ("16 left" in html, TICK in html) == (True, False)


@pytest.mark.parametrize(("agile", "attribute"), [(False, "STR"), (True, "AGI")])
def test_athletics_shows_the_attribute_that_the_table_rolls(agile, attribute):
    rules = SCREEN.switched({"agile_athletics": agile})
    assert f"Athletics ({attribute})" in builder.form(EN, rules, Work(draft=drafts.blank()))
    draft = drafts.from_sheet(replace(RUNNER, skills={"athletics": 2}, specializations={}))
    menu = builder.form(EN, rules, Work(draft=draft)).partition('name="skills.0.attribute"')[2]
    assert re.search(r"selected[^>]*>\s*(\w+)", menu)[1] == attribute


def imported_veteran():
    game = Game()
    attributes = {**RUNNER.attributes, "logic": RUNNER.attributes["logic"] + 2}
    seasoned = replace(RUNNER, attributes=attributes, skills={**RUNNER.skills, "firearms": 8}, karma=20)
    game.do("add", id="vet", player=True, sheet=write_sheet(seasoned))
    return game


def test_a_veteran_with_no_ledger_is_counted_and_not_judged():
    game = imported_veteran()
    before = editor(game)
    game.do("advance", actor="vet", buy="armor")
    for html in (before, editor(game)):
        assert (budgets(html)[0], "only for information" in html) == ("18/16", True)
        assert ('class="over"' in html, "⚠" in html, TICK in html) == (False, False, False)


def test_a_pasted_veteran_is_judged_only_by_what_holds_for_life():
    draft = drafts.from_sheet(imported_veteran().table.state.sheet("vet"))
    draft["attributes"]["logic"] = 30
    html = builder.form(EN, SCREEN, Work(draft=draft))
    assert ('class="over"' in html, "⚠ 1<" in html, 'name="veteran"' in html) == (False, True, True)


def test_a_sheet_that_is_brought_back_within_its_points_gets_its_tick():
    draft = drafts.from_sheet(RUNNER) | {"veteran": True}
    assert is_lawful(builder.form(EN, SCREEN, Work(draft=draft)))
