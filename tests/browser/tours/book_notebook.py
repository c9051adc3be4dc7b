"""The notebook, and what a search finds."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.web.routes.notebook import TypedNotes

ROUTES = {"notebook": (Rank.SEATED, TypedNotes)}


def visit(tour, seats):
    game = tour.web.game
    game.table.save_notes("The lighthouse is a decoy.")
    game.do("add", name="Lighthouse backup_service", scene="The coast")
    tour.visit(game.gm_key, "notebook", "search?q=lighthouse")
    tour.visit(seats["sam"], "notebook", "dialog/search")
    game.options(nuyen=True)
    game.do("purse", actor="sam", nuyen=40, reason="Lamp oil")
    tour.visit(seats["sam"], "search?q=lamp+oil")
