"""Gear that is used up, and giving a point to a teammate."""

from tests.game import sheet

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    generous = [{"name": "Generous", "effects": [{"shares_points": 1}]}]
    kit = sheet("sam", name="Giver", traits=generous, gear=[{"name": "Flares", "uses": 2}])
    game.do("add", id="giver", player=True, sheet=kit)
    game.do("use_gear", actor="giver", gear="Flares")
    tour.visit(tour.web.seat("giver"), "")
    tour.visit(game.gm_key, "dialog/sheet?actor=giver")
    game.do("remove", actor="giver")
