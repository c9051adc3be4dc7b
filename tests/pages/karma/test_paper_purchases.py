"""The table prices only what it knows of a sheet on paper."""

import html
import re

from anarchy_table.pages.gm.paper_player import PaperPlayer
from anarchy_table.table.model.sight import GM
from tests.hosting import HOST_KEY, Web


def test_no_attribute_but_edge_and_no_skill_is_on_sale(game):
    game.table.submit_all(GM, PaperPlayer(name="Pat").commands("en", "pat"))
    shop = html.unescape(Web(game).get(HOST_KEY, "dialog/karma?actor=pat").text)
    assert re.findall(r'"buy": ?"(?:attribute|skill)", ?"name": ?"(\w+)"', shop) == ["edge"]
