"""A job made up on the spot, and ideas for a complication."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.web.routes.contracts import ChosenJob

ROUTES = {"contracts/job": (Rank.GM, ChosenJob)}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="unlucky", template="guard", player=True)
    game.do("test", actor="unlucky", skill="athletics", spend=["take_risk"], hits=1, risk_face=1, force=True)
    tour.visit(game.gm_key, "", "dialog/job")
    game.do("remove", actor="unlucky")
