"""A contract before its brief, in its first scene, and with an objective to pay."""

from tests.moves import CONTRACT

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("load_contract", contract=CONTRACT)
    game.do("next_scene", name="The offer")
    game.do("objective", objective=game.view()["script"]["contract"].goals[0].id, done=True)
    tour.visit(game.gm_key, "")
    game.do("brief")
    game.do("show", title="Map", text="North.")
    tour.visit(seats["sam"], "")
