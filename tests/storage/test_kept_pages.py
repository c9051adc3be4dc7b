"""What the log keeps for the pages is what a new reading of the database gives."""

import random
from contextlib import suppress

import pytest

from anarchy_table.rules.errors import Problem
from anarchy_table.storage.log import TableLog
from anarchy_table.table.commands import COMMANDS
from anarchy_table.table.model.sight import GM
from tests.game import Game
from tests.moves import full_cast, prime, random_command

ROLL = {"do": "test", "actor": "sam", "skill": "stealth", "force": True}


def readings(log, session):
    return [
        log.page(public=False, limit=5),
        log.page(public=True, limit=5),
        log.page(public=True, limit=5, session=session),
        log.page(public=False, limit=5, actor="sam"),
        log.last_live(),
        log.last_live(public=True),
        log.last_undone(),
    ]


def assert_current(table, session=1):
    assert readings(table.log, session) == readings(TableLog(table.database, table.row.id), session)


@pytest.mark.parametrize("seed", range(3))
def test_kept_pages_follow_random_play(seed):
    game, rng = full_cast(), random.Random(seed)
    prime(game)
    for step in range(150):
        name = rng.choice(("attack", "apply", "undo", "redo", "oppose") if step % 2 else sorted(COMMANDS))
        with suppress(Problem):
            game.table.submit(GM, random_command(name, game.table, rng) | {"force": True})
        assert_current(game.table)


def test_a_secret_a_held_roll_and_a_later_session_stay_off_the_pages_that_leave_them_out():
    table = Game().add("sam", "guard").table
    assert_current(table)
    for command in (
        ROLL | {"actor": "guard", "secret": True},
        ROLL | {"hold": True},
        {"do": "start_session"},
        ROLL,
    ):
        table.submit(GM, command)
        assert_current(table)


def test_an_entry_that_was_never_saved_is_on_no_page():
    table = Game().add("sam").table
    before = readings(table.log, 1)
    with pytest.raises(Problem):
        table.submit_all(GM, [ROLL, ROLL | {"actor": "nobody"}])
    assert readings(table.log, 1) == before
    table.submit(GM, ROLL)
    assert_current(table)


def test_a_usual_command_leaves_the_pages_nothing_to_read():
    table, statements = Game().add("sam").table, []
    readings(table.log, 1)
    entry = table.submit(GM, ROLL)["entry"]
    table.database.sql.set_trace_callback(statements.append)
    found = table.log.page(public=True, limit=5)[0].id, table.log.last_live().id, table.log.last_undone()
    assert (found, statements) == ((entry, entry, None), [])
