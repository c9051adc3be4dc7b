"""The demo's first steps."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.table.registry.put_setting("demo", game.table.row.id)
    game.do("add", id="rouille", template="guard")
    game.do("add", id="vigiles", template="guard", count=2)
    tour.visit(game.gm_key, "")
    game.do("remove", actor=["rouille", "vigiles-1", "vigiles-2"])
