"""The plan on a phone, over a picture."""

from tests.pictures import kept

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    place = game.do("place", name="Roof")["id"]
    game.do("set_role", actor="rigger", place=place)
    game.do("set_plan", picture=kept(game.table))
    tour.visit(seats["rigger"], "")
    game.do("set_plan", picture="")
    game.do("place", id=place, remove=True)
