"""The volley of a group that is too far away."""

from tests.hosting import HOST_KEY

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="snipers", template="guard", count=2)
    places = game.do("face_off", band="long")["places"]
    game.do("set_role", actor="snipers-1", place=places[1])
    tour.visit(HOST_KEY, "dialog/volley?group=snipers")
    game.do("remove", actor="snipers")
    for place in places:
        game.do("place", id=place, remove=True)
