"""Opening, playing and undoing, with 1,000 entries in the log and with 100,000; then years of play.

`log` or `years` on the command line runs only that part.
"""

import random
import statistics
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from anarchy_table.pages.live.regions import draw
from anarchy_table.pages.rendering.reader import Reader
from anarchy_table.pages.rendering.templates import Look
from anarchy_table.service.keys import new_id
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import FILE_NAME, Database
from anarchy_table.table.model.sight import GM
from benchmarks import campaign_years
from benchmarks.live import command
from tests.hosting import Server
from tests.pier import create_pier


def build(folder, entries):
    """500 commands are really played; the rest of the log repeats their entries under new ids."""
    rng = random.Random(1)
    with closing(Database(folder)) as database, database.transaction():
        table = create_pier(Tables(database), "fr")
        table.submit_all(GM, [command(n, rng) for n in range(500)])
        played = list(table.log.everything())
        for entry in islice(cycle(played[-500:]), entries - len(played)):
            table.log.append(replace(entry, id=new_id(), thread=entry.thread and new_id()))
    return table.row.id


def median_ms(act, runs):
    times = []
    for number in range(runs):
        start = time.perf_counter()
        act(number)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def measure(folder, entries):
    id, rng = build(folder, entries), random.Random(2)

    def start(_):
        with Server(folder) as server:
            server.client.get(f"/t/{id}/").raise_for_status()

    figures = {"start the server and load the page": median_ms(start, 3)}
    with closing(Database(folder)) as database:

        def shown(table, command=None):
            if command:
                table.submit(GM, command)
            draw(Reader(table, GM, Look("fr")))

        table = Tables(database).find(id)
        figures["open the table"] = median_ms(lambda _: shown(Tables(database).find(id)), 30)
        figures["play"] = median_ms(lambda number: shown(table, command(number, rng)), 100)
        figures["undo"] = median_ms(lambda _: shown(table, {"do": "undo"}), 100)
    print(f"{entries} entries: {(folder / FILE_NAME).stat().st_size / 1e6:.0f} MB")
    return figures


def long_log(folder):
    short, long = (measure(folder / str(entries), entries) for entries in (1000, 100_000))
    for name in short:
        print(f"{name}: {short[name]:.1f} ms, then {long[name]:.1f} ms, {long[name] / short[name]:.2f} times")


if __name__ == "__main__":
    parts = {"log", "years"}.intersection(sys.argv) or {"log", "years"}
    with tempfile.TemporaryDirectory() as scratch:
        if "log" in parts:
            long_log(Path(scratch))
        if "years" in parts and not campaign_years.report(Path(scratch) / "years"):
            sys.exit("A bound is missed.")
