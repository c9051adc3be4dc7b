"""Someone whose stored sheet lacks an attribute."""

from tests.game import sheet

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="gappy", sheet=sheet("guard"))
    game.do("edit", actor="gappy", sheet=sheet("guard", attributes={"strength": 3}))
    tour.visit(game.gm_key, "")
    game.do("remove", actor="gappy")
