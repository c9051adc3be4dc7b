"""The program to double-click can be quit from its pages."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.table.engine.fields import Fields
from tests.hosting import HOST_KEY

ROUTES = {"/host/quit": (Rank.HOST, Fields)}


def visit(tour, seats):
    tour.web.site.quit = lambda: None
    tour.visit(HOST_KEY, "/")
    tour.web.site.quit = None
