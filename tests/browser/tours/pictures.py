"""A portrait behind an alias, a group's, a backdrop and a handout with a picture."""

from tests.pictures import kept

ROUTES = {}


def visit(tour, seats):
    game, picture = tour.web.game, kept(tour.web.game.table)
    game.do("add", id="masks", name="Twin", alias="Mask", count=2, picture=picture)
    game.do("set_backdrop", picture=picture)
    game.do("show", title="Photo", picture=picture)
    tour.visit(game.gm_key, "dialog/portrait?actor=masks-1")
    tour.visit(seats["sam"], "")
