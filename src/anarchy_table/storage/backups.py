"""Rolling copies of the database, and going back to one."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from ..rules.errors import StorageFailure
from .database import FILE_NAME, inspect, lock, read_only

KEEP_LATEST = 8
KEEP_DAYS = 8  # beside those, the last copy of each of so many days of play


def listed(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted((folder / "backups").glob("anarchy-*.sqlite3"))


def _copy(source: sqlite3.Connection, target: Path) -> None:
    """A target is never half written."""
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(exist_ok=True)
        os.close(os.open(partial, os.O_CREAT | os.O_TRUNC | os.O_RDWR, 0o600))
        with closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        inspect(partial)
        partial.replace(target)
    except (OSError, sqlite3.Error) as failure:
        raise StorageFailure("error.no_backup", path=str(target), cause=str(failure)) from None
    finally:
        if partial.exists():
            partial.unlink()


def back_up(folder: Path, now: datetime) -> Path:
    target = folder / "backups" / f"anarchy-{now:%Y%m%d-%H%M%S}.sqlite3"
    with closing(sqlite3.connect(folder / FILE_NAME)) as source:
        _copy(source, target)
    copies = listed(folder)
    by_day = {copy.name.split("-")[1]: copy for copy in copies}
    for copy in set(copies) - {*copies[-KEEP_LATEST:], *list(by_day.values())[-KEEP_DAYS:]}:
        copy.unlink()
    return target


def restore(folder: Path, backup: Path, now: datetime) -> Path | None:
    """Put a backup in the database's place. Return where the one that was there is now kept."""
    if not backup.is_file() or not inspect(backup):
        raise StorageFailure("error.damaged_database", path=str(backup))
    held = lock(folder)
    try:
        database, incoming = folder / FILE_NAME, folder / "incoming.sqlite3"
        with closing(read_only(backup)) as source:
            _copy(source, incoming)
        aside = folder / f"replaced-{now:%Y%m%d-%H%M%S-%f}.sqlite3"
        for suffix in ("", "-wal", "-shm"):
            if (path := Path(f"{database}{suffix}")).exists():
                path.rename(f"{aside}{suffix}")
        incoming.rename(database)
    finally:
        held.release()
    return aside if aside.exists() else None
