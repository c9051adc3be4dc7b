"""The pages that price a purchase or show a pool follow the table's rules."""

import re

from tests.game import Game
from tests.hosting import HOST_KEY, Web


def page(path, **rules):
    game = Game().add("sam", karma=50)
    game.do("set_rules", **rules)
    html = Web(game).get(HOST_KEY, f"{path}&lang=en").text
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def test_the_shop_shows_the_tables_prices():
    assert "Logic → 4 20" in page("dialog/karma?actor=sam", numbers={"attribute_price": 5})
    assert "3 · 12 Karma" in page("dialog/karma?actor=sam&amp=", numbers={"amp_price": 2})


def test_the_builder_and_the_printed_sheet_show_the_tables_pools():
    # Athletics 2, with Agility 6 in place of Strength 7.
    assert re.search(r"Athletics\D*8\b", page("builder?actor=sam", preset="english_book"))
    assert "Pistols +4" in page("print?actor=sam", numbers={"specialization_dice": 4})


def test_the_reference_marks_what_the_table_has_changed():
    text = page("rules?", preset="english_book", note="No <b>trolls</b>")
    assert "House rule Anarchy at most: 5, in place of 6." in text
    assert "House rule Athletics is rolled with Agility" in text
    assert "House rule Malfunction: A piece of gear" in text
    assert "House rule No &lt;b&gt;trolls" in text
    assert "House rule" not in page("rules?", preset="screen")


def test_the_odds_page_gives_edge_the_tables_dice():
    # One die and one more, each a hit half the time, reach a threshold of 1 three times in four.
    assert " 1 75% 25% " in page("odds?edge&thresholds", numbers={"edge_dice": 1})
