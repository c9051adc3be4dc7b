"""The shop sells nothing past a maximum, and the ledger's rows read alike."""

import html
import re
from dataclasses import replace

import pytest

from anarchy_table.formats.bundled.runners import runners
from anarchy_table.formats.sheets.sheet_file import write_sheet
from tests.hosting import HOST_KEY, Web

RUNNER = replace(runners("en")["samurai"].sheet, metatype="human", karma=50)


def shop(game, lang="en"):
    return html.unescape(Web(game).get(HOST_KEY, f"dialog/karma?actor=pat&lang={lang}").text)


@pytest.mark.parametrize(
    ("metatype", "armor", "tile"),
    [
        ("human", 12, "Armour →\u00a015"),
        ("human", 13, "Armour<small>That would go over the maximum."),
        ("human", 15, "Armour<small>It is already at its maximum."),
        ("troll", 15, "Armour →\u00a018"),
        ("troll", 18, "Armour<small>It is already at its maximum."),
    ],
)
def test_worn_armour_is_on_sale_up_to_15(game, metatype, armor, tile):
    game.do("add", id="pat", player=True, sheet=write_sheet(replace(RUNNER, metatype=metatype, armor=armor)))
    page = shop(game)
    assert tile in page
    assert bool(re.search(r'"buy": ?"armor"', page)) == ("→" in tile)


def test_an_attribute_at_its_maximum_is_not_on_sale(game):
    strong = replace(RUNNER, attributes={**RUNNER.attributes, "strength": 6, "logic": 2})
    game.do("add", id="pat", player=True, sheet=write_sheet(strong))
    on_sale = re.findall(r'"buy": ?"attribute", ?"name": ?"(\w+)"', shop(game))
    assert ("strength" in on_sale, "logic" in on_sale) == (False, True)


@pytest.mark.parametrize(("lang", "armor"), [("en", "Armour 15"), ("fr", "Armure 15")])
def test_each_row_of_the_ledger_starts_with_a_capital(game, lang, armor):
    game.do("add", id="pat", player=True, sheet=write_sheet(replace(RUNNER, armor=12)))
    game.do("advance", actor="pat", buy="armor")
    game.do("advance", actor="pat", buy="contact", name="Rosa McKay")
    assert re.findall(r"</b>\s*<span>([^<]*)", shop(game, lang))[-2:] == ["Contact Rosa McKay", armor]
