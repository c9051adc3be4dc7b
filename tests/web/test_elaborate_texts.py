"""A text that would be costly to draw is refused wherever it comes in. A stored one is shown as typed."""

import html
import re

import pytest
from markdown_it import MarkdownIt

from anarchy_table.formats.exports.export_file import Extra
from anarchy_table.pages.rendering.markdown import markdown
from anarchy_table.service import notebook
from benchmarks.stalls import wide_table
from tests.hosting import HOST_KEY, Web

WIDE = wide_table(250, 250).strip()
COSTLY = {
    "short rows": WIDE,
    "a short text": wide_table(20, 30),
    "many tables": "a|b\n-|-\n\n" * 1000,
    "lazy quotation": ">" * 15 + "a\n" + "b\n" * 900,
    "deep quotations": (">" * 15 + "a\n\n") * 500,
    "deep lists": ("- " * 8 + "a\n") * 500,
    "emphasis": "*a" * 5000,
    "deeper than the parser goes": "> " * 25 + "The code is 1234",
}
ORDINARY = {
    "prices": "| Item | Cost | Legal | Seller |\n|-|-|-|-|\n" + "| **Ares** | 725 | no | Zoé |\n" * 200,
    "blank grid": "|a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|\n" + "| | | | | | | | |\n" * 30,
    "list": "- Ask *Zoé* about the van\n" * 350,
    "outline": "".join(f"{'  ' * level}- a\n" for level in range(6)),
    "paragraphs": "It rains on the _docks_, again.\n\n" * 300,
    "long notes": "- We owe Zoé 500 nuyen\n" * 1999,
    "shadowtalk": ">>>>>[Never deal with a dragon.]<<<<<\n\n" * 30,
}
REFUSAL = "trop lourd à afficher"


@pytest.fixture
def web(game):
    return Web(game.add("sam"))


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_text_is_drawn_as_by_the_plain_parser(name):
    plain = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
    assert markdown(ORDINARY[name]) == f'<div class="prose">{plain.render(ORDINARY[name])}</div>'


@pytest.mark.parametrize("name", COSTLY)
def test_a_costly_text_is_refused_and_a_stored_one_is_shown_as_typed(web, name):
    text, before = COSTLY[name], web.game.table.state
    for key, command in (
        (web.seat("sam"), {"do": "say", "secret": True}),
        (HOST_KEY, {"do": "show", "force": True}),
        (HOST_KEY, {"do": "next_scene"}),
    ):
        reply = web.send(key, command | {"text": text}).json()
        assert (reply["error"], REFUSAL in reply["message"]) == ("limit", True)
    assert web.game.table.state is before
    assert markdown(text) == f'<div class="prose"><pre>{html.escape(text)}</pre></div>'


def test_notes_cannot_become_costly_and_those_that_are_can_be_mended(web):
    seat, table = web.seat("sam"), web.game.table
    for whose in ({}, {"actor": "sam"}):
        assert REFUSAL in web.post(seat, "notebook", {"notes": WIDE, **whose}).json()["message"]
    table.registry.put_extra(table.row.id, Extra(notebook.SHARED, "", WIDE))
    assert f"<pre>{WIDE}</pre>" in web.get(seat, "take-home.html").text
    assert web.post(seat, "notebook", {"notes": WIDE[:-2], "base": WIDE}).json()["text"] == WIDE[:-2]


@pytest.mark.parametrize(
    "part",
    [
        {"pitch": WIDE},
        {"cues": [WIDE]},
        {"objectives": [WIDE]},
        {"reward": {"text": WIDE}},
        {"scenes": [{"name": "One", "secret": WIDE}]},
        {"scenes": [{"name": "One", "handouts": [{"title": "Map", "text": WIDE}]}]},
    ],
)
def test_a_contract_with_one_is_neither_imported_nor_played(web, part):
    contract = {"contract": "Wide", "scenes": ["One"], **part}
    assert REFUSAL in web.post(HOST_KEY, "contracts/import?name=a.json", contract).text
    assert REFUSAL in web.send(HOST_KEY, {"do": "load_contract", "contract": contract}).json()["message"]


def test_a_stored_contract_opens_in_the_editor_which_names_the_text(web):
    web.game.tables.registry.put_in_library("contract", "Wide", {"contract": "Wide", "pitch": WIDE})
    which = {"shelf": "library", "id": "Wide"}
    assert f"<pre>{WIDE}</pre>" in web.get(HOST_KEY, "contracts/print?shelf=library&id=Wide").text
    assert REFUSAL in web.post(HOST_KEY, "contracts", {"task": "play", **which}).json()["message"]
    editor = web.get(HOST_KEY, web.post(HOST_KEY, "contracts", {"task": "copy", **which}).json()["next"]).text
    assert REFUSAL in editor
    assert re.search(rf"<textarea[^>]*>\s*{re.escape(WIDE)}</textarea>", editor)
