"""The ready-made runners, for the GM and from the invite; and a Karma purchase in words."""

import json
from urllib.parse import quote

from anarchy_table.pages.gm.paper_player import PaperPlayer
from anarchy_table.service.open_tables import Rank
from anarchy_table.web.routes.runners import Pick
from tests.game import sheet

ROUTES = {"runners": (Rank.INVITED, Pick), "paper": (Rank.GM, PaperPlayer)}


def visit(tour, seats):
    game = tour.web.game
    for key in (game.gm_key, game.table.row.invite):
        tour.visit(key, "runners")
    graded = {"name": "Sorcery focus", "kind": "focus", "level": 2}
    game.do("edit", actor="mage", sheet=sheet("mage", amps=[graded]))
    karma = "dialog/karma?actor=mage&"
    spell = quote(json.dumps({"amp_kind": "spell"}))
    tour.visit(
        game.gm_key, karma + "write=amp&line=Hail", karma + "amp=Sorcery+focus", f"{karma}amp=&chosen={spell}"
    )
