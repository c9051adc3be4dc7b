"""A table with rules of its own."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("set_rules", spends=[{"name": "Flashback"}], note="No trolls in lifts")
    for key in (game.gm_key, seats["sam"]):
        tour.visit(key, "dialog/menu", "dialog/spend?actor=sam")
    game.do("undo")
