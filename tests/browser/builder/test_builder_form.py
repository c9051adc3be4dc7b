"""Any sheet goes through the builder's real form, read by the pages' own script, and comes back unchanged."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.builder import builder
from anarchy_table.pages.builder.resuming import Work
from anarchy_table.pages.rendering.assets import PAGES
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.rules.ruleset import SCREEN
from tests.formats.sheets.test_sheets import any_sheet

READ = """async (html) => {
  const { read } = await import("/static/common/forms.js");
  const page = new DOMParser().parseFromString(`<form>${html}</form>`, "text/html");
  return JSON.stringify(read(page.forms[0]));
}"""
AWKWARD = {
    "name": "Two\nlines",
    "attributes": {"logic": 1},
    "skills": {"con": 0, "Dé.guise <b>": 2},
    "skill_attributes": {"Dé.guise <b>": "charisma", "Cuisine": "logic"},
    "traits": [{"name": "Mask", "effects": [{"dice": 1, "applies_to": ["Dé.guise <b>"]}]}],
    "cues": ["One\n\tcue", "Another\u2028one ↵"],
    "amps": [{"name": "Spurs", "kind": "cyberware", "damage": "FOR/2-1P", "effects": [{}, {"when": "a\nb"}]}],
}


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(
            "**/*.js", lambda route: route.fulfill(path=PAGES / route.request.url.partition("/static/")[2])
        )
        page.route("http://table.test/", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto("http://table.test/")
        yield page


@settings(max_examples=20)
@given(sheet=any_sheet)
@example(sheet=read_sheet(AWKWARD))
def test_an_untouched_sheet_comes_back_unchanged(page, sheet):
    html = builder.page(Look("fr"), SCREEN, sheet, actor="someone", kind="", gm=True)
    # As the page first draws it, then as it is drawn again from its own fields.
    for _ in range(2):
        work = Work.model_validate_json(f'{{"draft": {page.evaluate(READ, html)}}}')
        assert work.sheet() == replace(sheet, ledger=())  # an edit never touches the ledger
        html = builder.form(Look("fr"), SCREEN, work)
