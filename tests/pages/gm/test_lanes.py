"""The GM's tiles, place by place."""

import re

import pytest

from anarchy_table.pages.live import regions
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.table.model.sight import GM
from tests.moves import full_cast
from tests.regions import draw


@pytest.fixture
def game():
    game = full_cast()
    for id in ("yard", "hall", "roof"):
        game.do("place", id=id, name=id.title())
    game.do("add", id="rats", name="Rat", template="ganger", count=5, place="yard")
    game.do("set_role", actor=["sam", "mage"], place="yard")
    game.do("set_role", actor="decker", place="hall")
    return game


def drawn(game):
    return draw(Reader(game.table, GM, Look("en")))


def volleys(game):
    return [id for id, html in drawn(game)["cast"].items() if "dialog/volley?group=rats" in html]


def test_a_move_redraws_one_tile(game):
    before = drawn(game)
    game.do("set_role", actor="sam", place="hall")
    changes = regions.difference(before, drawn(game))
    assert set(changes["cast"]["html"]) <= {"unit-sam"}
    assert changes["cast"]["order"][:7] == [
        *("lane-yard", "unit-rats", "unit-mage"),
        *("lane-hall", "unit-sam", "unit-decker"),
        "lane-",
    ]


def test_a_scattered_group_keeps_one_way_to_attack(game):
    game.do("set_role", actor=["rats-1", "rats-2"], place="hall")
    assert volleys(game) == ["unit-rats-in-yard"]
    game.do("set_role", actor="rats-3", place="roof")
    assert volleys(game) == ["unit-rats-4"]
    tiles = re.findall(r'id="select-(rats-\d)"', "".join(drawn(game)["cast"].values()))
    assert tiles == ["rats-4", "rats-5", "rats-1", "rats-2", "rats-3"]


def test_reveal_on_a_part_of_a_group_leaves_the_rest_hidden(game):
    game.do("set_role", actor="rats", hidden=True)
    game.do("set_role", actor=["rats-4", "rats-5"], place="hall")
    row = drawn(game)["cast"]["unit-rats-in-yard"]
    assert '"actor":["rats-1","rats-2","rats-3"],"hidden":false' in row


def test_a_hidden_place_with_nobody_in_it_can_be_revealed(game):
    game.do("place", id="roof", hidden=True)
    assert "Reveal · Roof" in drawn(game)["cast"]["empty-places"]
