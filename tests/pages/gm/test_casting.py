import html
import json
import re
from urllib.parse import urlencode

import pytest

from anarchy_table.formats.bundled import library
from anarchy_table.formats.bundled.strangers import LINES, TRAITS, agreed, stranger
from anarchy_table.text import LANGUAGES
from tests.hosting import Web


def lines(**rerolls):
    person = stranger("fr", "seed", rerolls)
    return {"name": person.name, "pronoun": person.pronoun, **person.traits}


def test_french_agrees():
    assert [agreed("Polici[er/ère] suspendu[/e]", pronoun) for pronoun in ("he", "she")] == [
        "Policier suspendu",
        "Policière suspendue",
    ]
    people = [lines(all=n) for n in range(10)]
    assert {(one["pronoun"], one["metatype"]) for one in people if one["metatype"].startswith("Nain")} == {
        ("Il", "Nain"),
        ("Elle", "Naine"),
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_line_of_the_tables_is_well_formed(lang):
    tables = library.bundled("strangers", lang)
    for trait in TRAITS:
        assert len(set(tables[trait])) == len(tables[trait])
        for text in tables[trait]:
            assert not re.search(r"[][/|]", agreed(text, "he") + agreed(text, "she"))


@pytest.mark.parametrize("line", ["name", *TRAITS])
def test_a_reroll_changes_its_line_alone(line):
    assert [name for name in LINES if lines()[name] != lines(**{line: 1})[name]] == [line]


def test_someone_else_shares_nothing_and_nothing_comes_back_soon():
    assert not set(lines().values()) & set(lines(all=1).values())
    assert len({lines(trade=n)["trade"] for n in range(30)}) == 30


def test_the_dialog_is_the_gms_and_refuses_a_bad_count(game):
    web = Web(game.add("sam"))
    assert web.get(web.seat("sam"), "dialog/someone").status_code == 403
    for chosen in ("{", "[]", '{"rerolls": {"all": -1}}', '{"rerolls": {"all": "x"}}'):
        assert web.get(game.gm_key, "dialog/someone?" + urlencode({"chosen": chosen})).status_code == 422


def test_add_offers_every_template_once(game):
    page = Web(game).get(game.gm_key, "dialog/add").text
    sent = [json.loads(html.unescape(found)) for found in re.findall(r'data-with="([^"]*)"', page)]
    assert sorted(one["template"] for one in sent if "template" in one) == sorted(library.templates("en"))
    assert page.count("<summary") == 6 + 4
