import asyncio
import gc
import weakref

import pytest

from anarchy_table.web.server import housekeeping
from anarchy_table.web.server.housekeeping import (
    BUSY_COLLECT_SECONDS,
    COLLECT_SECONDS,
    PAUSE_SECONDS,
    next_nap,
)


def settled(nap, share):
    """The nap of a server where collecting takes this `share` of the time before it."""
    for _ in range(10):
        nap = next_nap(nap, nap * share)
    return nap


def test_a_busy_server_collects_often_enough_to_keep_each_pause_short():
    assert settled(COLLECT_SECONDS, 0.03) * 0.03 == pytest.approx(PAUSE_SECONDS)


def test_collections_never_run_back_to_back_and_slow_down_when_play_does():
    assert settled(COLLECT_SECONDS, 5) == BUSY_COLLECT_SECONDS
    assert settled(BUSY_COLLECT_SECONDS, 0) == COLLECT_SECONDS


def test_a_cycle_is_collected_while_the_server_runs(game, monkeypatch):
    class Knot:
        pass

    async def serve():
        sent = asyncio.create_task(housekeeping.collect_garbage(game.tables))
        await asyncio.sleep(0)
        knot, freed = Knot(), asyncio.Event()
        knot.itself = knot
        left = weakref.ref(knot, lambda _: freed.set())
        del knot
        await asyncio.wait_for(freed.wait(), 30)
        sent.cancel()
        return left()

    monkeypatch.setattr(housekeeping, "COLLECT_SECONDS", 0.01)
    threshold = gc.get_threshold()
    try:
        assert asyncio.run(serve()) is None
    finally:
        gc.unfreeze()
        gc.set_threshold(*threshold)
