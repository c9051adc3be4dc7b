"""What is kept from one drawing to the next is what would be drawn afresh."""

import random
from contextlib import suppress

import pytest

from anarchy_table.pages import quick_jinja
from anarchy_table.pages.reader import Reader
from anarchy_table.pages.regions import draw
from anarchy_table.pages.rendering import Look
from anarchy_table.rules.errors import Problem
from anarchy_table.storage.log import TableLog
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model.sight import GM
from anarchy_table.table.views import offers
from tests.game import seat
from tests.moves import full_cast, prime, random_command

HURTING = ("attack", "correct", "damage", "heal", "undo")


@pytest.mark.parametrize("seed", range(3))
def test_a_page_drawn_again_is_the_page_drawn_afresh(seed, monkeypatch):
    game, rng = full_cast(), random.Random(seed)
    prime(game)
    table, viewers = game.table, (GM, seat("sam"), seat("mage"), seat("rigger"))

    def pages():
        return [draw(Reader(table, viewer, Look("fr"))) for viewer in viewers]

    for step in range(40):
        with suppress(Problem):
            name = rng.choice(HURTING if step % 2 else sorted(COMMANDS))
            table.submit(GM, random_command(name, table, rng) | {"force": True})
        drawn = pages()
        if step % 8 == 7:
            with monkeypatch.context() as afresh:
                afresh.setattr(quick_jinja, "KEPT_PLACES", 0)
                afresh.setattr(quick_jinja, "_kept", {})
                afresh.setattr(table, "drawings", {})
                afresh.setattr(table, "log", TableLog(table.database, table.row.id))
                afresh.setattr(table, "state", table.log.load_state())
                assert drawn == pages()


@pytest.mark.parametrize("id", ["sam", "mage", "decker", "techno", "guard", "drone", "ghost"])
def test_kept_pools_follow_every_box(id):
    game = full_cast()
    whole, state = game.table.state.actor(id), game.table.state
    for track in (*whole.monitors, "armor"):
        for ticked in range(whole.size(track) + 1):
            actor = whole.with_boxes(track, ticked)
            if not actor.lost:
                expected = offers.offers(actor, state.options), offers.defenses(actor, state.options)
                assert offers.pools_of(state, actor, frozenset()) == expected
