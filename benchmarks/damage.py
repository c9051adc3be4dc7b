"""Each sector of a small played database is zeroed in turn, and then 16 bytes at as many other places."""

import random
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from datetime import datetime
from pathlib import Path

from anarchy_table.service.backups.backup_service import BackupService, Rescue
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.tv import spectators
from anarchy_table.storage import backups
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME, Damaged, read_only
from anarchy_table.table.model.sight import GM
from benchmarks.live import command
from tests.pier import create_pier

SECTOR = 512
HOLDERS = ("tables", "records", "extras", "seats", "spectators", "library", "settings")


def build(folder):
    """Two tables, with a backup of them as they stand."""
    rng = random.Random(1)
    with closing(Database(folder)) as database:
        tables = Tables(database)
        table, (other, _) = create_pier(tables, "fr"), tables.create("Other", "en")
        for number in range(40):
            table.submit(GM, command(number, rng))
            other.submit(GM, {"do": "say", "text": f"Line {number}"})
        table.save_notes("The Johnson lies. " * 50)
        seating.grant(table, "rouille")
        spectators.admit(table)
    backups.back_up(folder, datetime.now())


def contents(folder):
    """Read with SQL alone, and by the indexes that play uses. None if that fails."""
    log = "SELECT id, shown, undone_by IS NULL, data, changes FROM entries WHERE table_id = ? ORDER BY seq"
    try:
        with closing(read_only(folder / FILE_NAME)) as sql:
            found = {holder: set(sql.execute(f"SELECT * FROM {holder}")) for holder in HOLDERS}
            for id, *_ in found["tables"]:
                records = set(sql.execute("SELECT * FROM records WHERE table_id = ?", (id,)))
                found[id] = (records, sql.execute(log, (id,)).fetchall())
            return found
    except sqlite3.Error:
        return None


def outcome(folder, truth):
    try:
        with closing(Database(folder, serving=True)) as database:
            backup_service = BackupService(Tables(database), folder)
            backup_service.save(database.revision)
    except Damaged as damage:
        Rescue(folder, damage).repair()
        return f"named at the start, and {'repaired' if contents(folder) == truth else 'NOT REPAIRED'}"
    if not backup_service.damage:
        return "nothing was stored there" if contents(folder) == truth else "UNNOTICED"
    if backup_service.damage.file:
        Rescue(folder, backup_service.failure).repair()
        return f"named by the first backup, and {'repaired' if contents(folder) == truth else 'NOT REPAIRED'}"
    offered = all(table.copy for table in backup_service.damage.tables.values())
    return f"its table is named by the first backup, {'with a copy' if offered else 'WITH NO COPY'}"


def experiment(sound, places, length):
    truth, whole, tried = contents(sound), (sound / FILE_NAME).read_bytes(), sound.with_name("tried")
    outcomes = Counter()
    for place in places:
        if any(whole[place : place + length]):
            shutil.copytree(sound, tried)
            (tried / FILE_NAME).write_bytes(whole[:place] + bytes(length) + whole[place + length :])
            outcomes[outcome(tried, truth)] += 1
            shutil.rmtree(tried)
    return outcomes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        build(sound := Path(scratch) / "sound")
        sectors = range(0, (sound / FILE_NAME).stat().st_size, SECTOR)
        rng = random.Random(1)
        within = [start + rng.randrange(SECTOR - 16) for start in sectors]
        for places, length in ((sectors, SECTOR), (within, 16)):
            outcomes = experiment(sound, places, length)
            print(f"{length} bytes zeroed, at {outcomes.total()} places that were not zeros already:")
            for name, count in outcomes.most_common():
                print(f"  {count:4} {name}")
