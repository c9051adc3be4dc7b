"""What a command adds to the database, with its receipt; then the backups of 30 evenings."""

import random
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from anarchy_table.service.keys import Fate, digest
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage import backups, receipts
from anarchy_table.storage.database import FILE_NAME, Database
from anarchy_table.table.model.sight import GM
from benchmarks.live import GUARDS, RUNNERS, command
from tests.pier import create_pier

EVENINGS, COMMANDS_AN_EVENING, BACKUPS_AN_EVENING = 30, 700, 4


def send(table, raw, rng):
    """With a key like the pages'."""
    return table.submit(GM, raw, (digest("gm"), "-".join(str(rng.getrandbits(32)) for _ in range(4))))


def used(database):
    pages, free, size = (
        database.sql.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size


def bytes_each(kind, count=1000, **more):
    """With the rests that keep everyone standing, since a rest also settles the attack before it."""
    rng = random.Random(1)
    with closing(Database()) as database:
        table = create_pier(Tables(database), "fr")
        before = used(database)
        for number in range(count):
            pair = [rng.choice(RUNNERS), rng.choice(GUARDS)]
            rng.shuffle(pair)
            fields = {"target": pair[1]} if kind == "attack" else {"skill": "stealth", "difficulty_dice": 8}
            send(table, {"do": kind, "actor": pair[0], "force": True, **fields, **more}, rng)
            if number % 5 == 4:
                table.submit(GM, {"do": "rest", "actor": [*RUNNERS, *GUARDS]})
        return (used(database) - before) // count


def campaign(folder):
    rng, now = random.Random(1), datetime(2030, 1, 1, 20, tzinfo=UTC)
    with closing(Database(folder)) as database:
        table = create_pier(Tables(database, fate=Fate(now=lambda: now.isoformat())), "fr")
        for _ in range(EVENINGS):
            now += timedelta(days=7)
            list(receipts.forget_old(database, now.isoformat()))
            for part in range(BACKUPS_AN_EVENING):
                with database.transaction():
                    for number in range(COMMANDS_AN_EVENING // BACKUPS_AN_EVENING):
                        send(table, command(number, rng), rng)
                backups.back_up(folder, now + timedelta(minutes=15 * part))
    size, copies = (folder / FILE_NAME).stat().st_size, backups.listed(folder)
    together = sum(copy.stat().st_size for copy in copies)
    print(
        f"{EVENINGS} evenings: {size / 1e6:.1f} MB; {len(copies)} backups, {together / size:.2f} times that"
    )


if __name__ == "__main__":
    for kind in ("test", "attack"):
        print(
            f"{kind}: {bytes_each(kind)} bytes; as a page sends it: {bytes_each(kind, hold='auto')}",
            flush=True,
        )
    with tempfile.TemporaryDirectory() as scratch:
        campaign(Path(scratch))
