"""A pasted sheet's preview, the GM's card for it, and its return."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.service.seats import seating
from anarchy_table.service.sheet_import import Chosen
from anarchy_table.web.routes.builder import Start
from tests.game import seat, sheet

ROUTES = {
    "paste": (Rank.INVITED, Chosen),
    "paste?actor=sam": (Rank.SEATED, Chosen),
    "builder/from": (Rank.INVITED, Start),
}


def visit(tour, seats):
    web, game = tour.web, tour.web.game
    for key in (game.table.row.invite, seats["sam"], game.gm_key):
        tour.follow(key, web.post(key, "paste/read", sheet("sam", armor=30)).raise_for_status().text)
    seating.propose(game.table, game.table.state.actor("mage").sheet)
    edit = {"do": "edit", "actor": "sam", "sheet": sheet("sam", armor=30)}
    request = game.do("ask", seat("sam"), command=edit)["request"]
    tour.visit(game.gm_key, "")
    game.do("answer", request=request, accept=False, text="No.")
    tour.visit(seats["sam"], "")
