"""The panel of a drone that has had no order."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="idle", template="combat_drone", owner="rigger")
    game.do("start_turns", order=["rigger", "guard"])
    tour.visit(seats["rigger"], "")
    game.do("stop_turns")
    game.do("remove", actor="idle")
