"""The GM's controls, with a TV on, a handout and the invite up, and a code waiting."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.service.tv import display
from anarchy_table.web.routes.tv import TvChore

ROUTES = {"remote": (Rank.GM, TvChore)}


def visit(tour, seats):
    game, table = tour.web.game, tour.web.game.table
    game.tables.pairings.start(table)
    game.do("show", title="Old map")
    game.do("show", title="New map")
    display.show_invite(table, True)
    table.screens[lambda: None] = table.audience.spectators[0].id
    tour.visit(game.gm_key, "")
    table.screens.clear()
