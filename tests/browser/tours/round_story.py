"""The story round and a chase."""

from tests.game import sheet

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("add", id="teller", player=True, sheet=sheet("sam", name="Teller"))
    key = tour.web.seat("teller")
    game.do("add", id="getaway", template="car", owner="teller")
    game.do("add", id="patrol", template="car")
    game.do("chase", pursuer="patrol", quarry="getaway")
    game.do("hazard", target="teller", kind="fire")  # which counts turns
    game.do("start_round")
    game.do("give_round", actor="teller")
    tour.visit(game.gm_key, "", "dialog/chase")
    tour.visit(key, "")
    game.do("stop_round")

    # With no vehicles, the dialog offers to add some.
    actors = game.view()["actors"].values()
    vehicles = [one["id"] for one in actors if one["kind"] == "vehicle" and not one["scene"]]
    game.do("set_role", actor=vehicles, scene="Garage")
    tour.visit(game.gm_key, "dialog/chase")
    game.do("undo")
    game.do("remove", actor=["getaway", "patrol", "teller"])
