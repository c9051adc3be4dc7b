"""The plan on a phone, over a picture."""

from tests.pictures import kept

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    place = game.do("place", name="Roof")["id"]
    game.do("set_role", actor="rigger", place=place)
    game.do("set_plan", picture=kept(game.table))
    game.do("add", id="taxi", template="van", place=place)
    game.do("board", actor="rigger", vehicle="taxi")
    tour.visit(seats["rigger"], "")
    game.do("remove", actor="taxi")
    game.do("set_plan", picture="")
    game.do("place", id=place, remove=True)
