"""The host's controls for remote play, in each phase that has its own."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.service.tunnel.cloudflared import Status
from anarchy_table.web.routes.tunnel import TunnelChore
from tests.hosting import HOST_KEY

ROUTES = {"/tunnel": (Rank.HOST, TunnelChore)}


def visit(tour, seats):
    tables, here = tour.web.game.tables, tour.web.game.table.row.id
    other = tables.create("Other", "fr")[0].row.id
    for status in (Status("starting", here), Status("cut", here), Status("starting", other), Status()):
        tour.web.site.tunnel.status = status
        tour.visit(HOST_KEY, "dialog/join")
        if status.table_id == here:
            tour.visit(HOST_KEY, "")
    tables.delete(other)
