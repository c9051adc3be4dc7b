"""Dossiers, in the notebook and pinned."""

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.do("dossier", title="The loan", kind="debt", maximum=4, pinned=True)
    game.do("dossier", title="The mole", closed=True)
    for key in (game.gm_key, seats["sam"]):
        tour.visit(key, "", "notebook")
