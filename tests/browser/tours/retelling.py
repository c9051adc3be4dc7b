"""The GM's hand in the story."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("moment", entry=game.do("roll", dice=3)["entry"])
    game.do("strike_line", entry=game.do("story_line", text="They ran.")["entry"])
    game.do("recap", text="It rained.")
    tour.visit(game.gm_key, "story")
