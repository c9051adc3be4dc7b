"""The end of an evening, and the start of the next."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("story_line", text="They ran.")
    ended = game.do("end_session", close_scene=False)["entry"]
    for key in (game.gm_key, seats["sam"]):
        tour.visit(key, "")
    begun = game.do("start_session")["entry"]
    tour.visit(seats["sam"], "")
    for entry in (begun, ended):
        game.do("undo", entry=entry)
