"""Someone whose stored sheet lacks an attribute."""

from tests.game import leave_gaps, sheet

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="gappy", sheet=sheet("guard"))
    leave_gaps(game, "gappy", sheet("guard", attributes={"strength": 3}))
    tour.visit(game.gm_key, "")
    game.do("remove", actor="gappy")
