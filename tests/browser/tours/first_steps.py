"""The demo's first steps."""

import pytest

from anarchy_table.web.addresses import Addresses

ROUTES = {}


def visit(tour, seats):
    game = tour.web.game
    game.table.registry.put_setting("demo", game.table.row.id)
    game.do("add", id="rouille", template="guard")
    game.do("add", id="vigiles", template="guard", count=2)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game.table, "seats", [])  # nobody has come in yet
        patch.setattr(game.table, "visited", False)
        patch.setattr(Addresses, "for_players", lambda *_: ["http://one.test", "http://two.test"])
        tour.visit(game.gm_key, "", "dialog/join?waited=1")
    game.do("remove", actor=["rouille", "vigiles-1", "vigiles-2"])
