"""The host's controls for remote play, in each phase that has its own."""

from anarchy_table.service.tables import Rank
from anarchy_table.service.tunnel import Status
from anarchy_table.web.tunnel import TunnelChore
from tests.hosting import HOST_KEY

ROUTES = {"/tunnel": (Rank.HOST, TunnelChore)}


def visit(tour, seats):
    for status in (Status("starting"), Status("cut"), Status()):
        tour.web.site.tunnel.status = status
        tour.visit(HOST_KEY, "dialog/join")
        if status.phase == "cut":
            tour.visit(HOST_KEY, "")
