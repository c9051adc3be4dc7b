"""The ready-made runners, for the GM and from the invite."""

from anarchy_table.pages.paper_player import PaperPlayer
from anarchy_table.service.tables import Rank
from anarchy_table.web.runners import Pick

ROUTES = {"runners": (Rank.INVITED, Pick), "paper": (Rank.GM, PaperPlayer)}


def visit(tour, seats):
    game = tour.web.game
    for key in (game.gm_key, game.table.row.invite):
        tour.visit(key, "runners")
