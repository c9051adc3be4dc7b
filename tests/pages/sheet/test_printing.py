import html
import re

import pytest

from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.pages.sheet.printing import printed_sheet
from anarchy_table.table.model.sight import GM
from tests.game import attributes

RIFLE = {"name": "Rifle", "skill": "firearms", "damage": "9P", "ranges": [-4, -2, 0]}


def rows(game):
    page = printed_sheet(Reader(game.table, GM, Look("en")), "sam")
    cells = (
        re.findall(r"<t[hd]\b.*?</t[hd]>", row, re.DOTALL)
        for row in re.findall("<tr>.*?</tr>", page, re.DOTALL)
    )
    return [[html.unescape(re.sub("<.*?>", "", cell)).strip() for cell in row] for row in cells]


def test_a_weapon_has_its_pool_at_each_range_and_a_skill_its_rating(game):
    short = RIFLE | {"damage": "5P", "ranges": [0, -2, None]}
    printed = rows(game.add("sam", skills={"firearms": 9}, weapons=[RIFLE, short]))
    assert ["Attacks", "Damage", "Short", "Interm.", "Long"] in printed
    assert ["Rifle", "9P", "11", "13", "15"] in printed
    assert ["Rifle (2)", "5P", "15", "13", "–"] in printed
    assert ["Unarmed", "4S", "6", "–", "–"] in printed
    assert ["Skills", "Rating", "Dice"] in printed
    assert ["Firearms (Pistols +2)", "9", "15"] in printed


def test_a_pool_that_one_range_empties_is_whole_at_another(game):
    game.add("sam", skills={}, attributes=attributes(1, 3, 1, 1, 1, 1), weapons=[RIFLE])
    assert ["Rifle", "9P", "0", "1", "3"] in rows(game)


@pytest.mark.parametrize(
    "template", ["combat_drone", "van", "spirit_fire_minor", "sprite_fault_minor", "ic_black"]
)
def test_any_kind_of_actor_prints(game, template):
    game.do("add", id="sam", template=template)
    assert rows(game)
