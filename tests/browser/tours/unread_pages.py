"""A whisper and a private handout, before they are read."""

from anarchy_table.service.open_tables import Rank
from anarchy_table.table.model.story import NOTEBOOK_ITEM
from anarchy_table.web.routes.notebook import PageRead

ROUTES = {"read": (Rank.SEATED, PageRead)}


def visit(tour, seats):
    game = tour.web.game
    game.do("say", text="Psst", to=["sam"])
    game.do("show", title="Letter", text="For Sam.", to=["sam"])
    letter = list(game.table.state.all(NOTEBOOK_ITEM))[-1]
    tour.visit(seats["sam"], "", "notebook", f"dialog/page?id={letter}")
