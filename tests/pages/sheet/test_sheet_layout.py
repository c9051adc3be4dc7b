import re

import pytest

from anarchy_table.formats.sheets.sheet_file import read_sheet
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet.sheet_layout import forte, layout
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM, Sight, Viewer
from anarchy_table.table.views.actor_view import sheet_view
from tests.game import attributes
from tests.pier import create_pier
from tests.regions import draw


@pytest.fixture
def table():
    return create_pier(Tables(Database()), "en")


def drawn(table, actor):
    return draw(Reader(table, Viewer("seat", (actor,)), Look("en")))["sheets"][f"sheet-{actor}"]


def headings(table, actor):
    return re.findall(r"<h3><i[^>]*></i>([^<]+)", drawn(table, actor))


@pytest.mark.parametrize(
    ("skills", "expected"),
    [
        ({"negotiation": 4, "con": 4, "firearms": 4}, "talking"),
        ({"intimidation": 4, "firearms": 4, "close_combat": 1}, "weapons"),
        ({"stealth": 5, "firearms": 4, "close_combat": 4}, "skills"),
        ({"biotech": 5, "firearms": 3}, "care"),
        ({}, None),
    ],
)
def test_the_forte_is_where_the_best_skill_is(skills, expected):
    assert forte(read_sheet({"name": "Someone", "attributes": {"agility": 3}, "skills": skills})) == expected


def test_each_runner_opens_on_their_trade_and_then_on_the_story(table):
    trades = {"rouille": "Attacks", "sauge": "Magic", "octet": "Matrix", "sillage": "Matrix"}
    for actor, trade in {**trades, "durite": "Drones and vehicles"}.items():
        assert headings(table, actor)[:2] == [trade, "Dispositions and cues"]


def test_a_fight_puts_the_story_last(table):
    table.submit(GM, {"do": "start_turns"})
    assert headings(table, "sauge") == ["Magic", "Attacks", "Skills", "Dispositions and cues"]


def test_a_wound_moves_no_roll(table):
    before = re.findall("data-panel='[^']+", drawn(table, "rouille"))
    assert table.submit(GM, {"do": "damage", "target": "rouille", "amount": "18P"})["ok"]
    assert re.findall("data-panel='[^']+", drawn(table, "rouille")) == before != []


@pytest.mark.parametrize("best", ["con", "biotech", "piloting_ground", "stealth", "hacking"])
def test_every_roll_is_shown_once(table, best):
    sheet = {
        "name": "Someone",
        "attributes": attributes(1, 3, 1, 1, 1, 1),
        "skills": {best: 5, "firearms": 2},
    }
    assert table.submit(GM, {"do": "add", "id": "new", "sheet": sheet})["ok"]
    for id in table.state.on_stage():
        view = sheet_view(Sight(table.state, GM), id)
        shown = [
            one for part in layout(view["sheet"], view["offers"]) for rolls in part.values() for one in rolls
        ]
        assert sorted(map(repr, shown)) == sorted(map(repr, view["offers"]))
