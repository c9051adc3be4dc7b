"""The browser edition's first page, its top bar, and a player's own character."""

import pytest

from anarchy_table.service.open_tables import Rank
from anarchy_table.web.routes.characters import NewCharacter
from tests.game import sheet
from tests.hosting import HOST_KEY

ROUTES = {"/characters": (Rank.HOST, NewCharacter)}


def visit(tour, seats):
    web = tour.web
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(web.site, "in_browser", True)
        tour.visit(HOST_KEY, "/", "")
        paste = web.post(HOST_KEY, "/characters", {"way": "paste"}).json()["next"]
        page = web.post(HOST_KEY, paste, {"sheets": [{"sheet": sheet("sam")}]}).json()["next"]
        patch.setattr(web, "page", page)
        web.post(HOST_KEY, f"/api/tables/{page.split('/')[2]}/commands", {"do": "award", "karma": 9})
        tour.visit(HOST_KEY, "")
