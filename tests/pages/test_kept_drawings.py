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
from tests.game import Game, seat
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


def kept_and_fresh(state, id):
    actor = state.actor(id)
    fresh = offers.offers(actor, state.options), offers.defenses(actor, state.options)
    return offers.pools_of(state, actor, frozenset()), fresh


def test_a_vehicles_kept_pools_follow_its_pilots_wounds():
    game, seen = full_cast(), set()
    game.do("control", actor="rigger", vehicle="drone", mode="jumped_in", force=True)
    for physical, stun in ((0, 0), (3, 0), (3, 6), (0, 3), (7, 7)):
        game.do("correct", actor="rigger", physical_damage=physical, stun_damage=stun)
        kept, fresh = kept_and_fresh(game.table.state, "drone")
        assert kept == fresh
        seen.add(max(offer.dice for offer in kept[0]))
    assert len(seen) == 4  # 0, 1, 3 and 4 rows


def test_wounds_first_take_the_dice_that_a_pool_has_beyond_the_limit():
    traits = [{"name": f"Gift {n}", "effects": [{"dice": 20}]} for n in range(11)]
    game = Game().add("sam", traits=traits)
    game.do("correct", actor="sam", stun_damage=3)
    kept, fresh = kept_and_fresh(game.table.state, "sam")
    assert kept == fresh
    assert {offer.dice for offer in kept[0]} == {200}
