"""The demo's first steps."""

import re

import pytest

from anarchy_table.pages.gm import first_steps
from anarchy_table.web.addresses import Addresses

ROUTES = {}
# One of each kind of button, for this table's cast. `tests/pages/gm/test_first_steps.py` plays the real ones.
STEPS = [
    first_steps.Step("round", "talk", {"do": "start_round"}),
    first_steps.Step("shoot", "fight", {"do": "attack", "actor": "sam"}, {"name": "Sam"}, "panel"),
    first_steps.Step("volley", "fight", {"group": "mob"}, opens="volley"),
]


def visit(tour, seats):
    game = tour.web.game
    game.table.registry.put_setting("demo", game.table.row.id)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game.table, "seats", [])  # nobody has come in yet
        patch.setattr(game.table, "visited", False)
        patch.setattr(Addresses, "for_players", lambda *_: ["http://one.test", "http://two.test"])
        tour.visit(game.gm_key, "", "dialog/join?waited=1")
        for step in STEPS:
            patch.setattr(first_steps, "_step", lambda *_, step=step: step)
            page = tour.web.get(game.gm_key, "").text
            tour.follow(game.gm_key, re.search(r'<section id="first-steps".*?</section>', page, re.S)[0])
