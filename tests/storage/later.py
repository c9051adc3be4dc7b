"""A later version of the program: today's, with more steps. As a module, it is that version's command."""

import json
import logging
import os
import sys

from anarchy_table import cli
from anarchy_table.formats.migrations import versions
from anarchy_table.formats.migrations.steps import Step

TODAY, TODAYS_STEPS = versions.FORMAT, versions.STEPS


def long_export(header):
    """3,000 entries, in 12 MB."""
    yield header
    cards = [{"title": {"key": "picture.log.backdrop"}}]
    for n in range(3000):
        entry = {"id": str(n), "at": "x" * 4000, "do": "say", "session": 1, "cards": cards}
        yield json.dumps({"entry": entry, "changes": []}).encode()
    yield b'{"end": 3001}'


def install(assign, *steps):
    assign(versions, "STEPS", (*TODAYS_STEPS, *steps))
    assign(versions, "FORMAT", TODAY + len(steps))


def richer(kind, id, data):
    """Running it twice would show."""
    return {**data, "karma": data.get("karma", 0) + 100} if kind == "sheet" else data


def pause(records):
    """Say that the migration is under way, and wait for a line."""
    if os.environ.get("PAUSE"):
        print("paused", flush=True)
        sys.stdin.readline()
    return {}


def tell_of_waiting(record):
    if os.environ.get("PAUSE") and "waiting" in record.msg:
        print("waiting", flush=True)


if __name__ == "__main__":
    # With so small a cache, uncommitted pages reach the disk before the pause.
    first = Step(sql=("PRAGMA cache_size = 1", "CREATE TABLE later (id TEXT)"), record=richer)
    install(setattr, first, Step(new_records=pause))
    logging.getLogger("filelock").setLevel(logging.DEBUG)
    logging.getLogger("filelock").addFilter(tell_of_waiting)
    cli.main()
