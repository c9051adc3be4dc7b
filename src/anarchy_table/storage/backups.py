"""Copies of the database, and going back to one."""

import filecmp
import os
import sqlite3
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

from ..rules.errors import StorageFailure
from . import picture_files
from .folder import FILE_NAME, inspect, lock, read_only, turn_to_open

KEEP_LATEST = 8
KEEP_DAYS = 8  # beside those, the last copy of each of so many days of play
ROLLING = "anarchy-"
BEFORE_UPDATE = "before-update-"  # never pruned, by this version or an older one


def _named(folder: Path, prefix: str) -> list[Path]:
    return sorted((folder / "backups").glob(f"{prefix}*.sqlite3"))


def listed(folder: Path) -> list[Path]:
    """Oldest first."""
    copies = [*_named(folder, ROLLING), *_named(folder, BEFORE_UPDATE)]
    return sorted(copies, key=lambda copy: copy.stem.removeprefix(ROLLING).removeprefix(BEFORE_UPDATE))


def _copy(source: sqlite3.Connection, origin: Path, target: Path) -> None:
    """A target is never half written, and its pictures are there before it. They come from `origin`."""
    partial = target.with_suffix(".partial")
    try:
        target.parent.mkdir(exist_ok=True)
        os.close(os.open(partial, os.O_CREAT | os.O_TRUNC | os.O_RDWR, 0o600))
        with closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        inspect(partial)
        picture_files.share(picture_files.named_by(partial), origin, target.parent)
        partial.replace(target)
    except (OSError, sqlite3.Error) as failure:
        raise StorageFailure("error.no_backup", path=str(target), cause=str(failure)) from None
    finally:
        if partial.exists():
            partial.unlink()


def back_up(folder: Path, now: datetime) -> Path:
    target = folder / "backups" / f"{ROLLING}{now:%Y%m%d-%H%M%S}.sqlite3"
    with closing(sqlite3.connect(folder / FILE_NAME)) as source:
        _copy(source, folder, target)
    copies = _named(folder, ROLLING)
    by_day = {copy.name.split("-")[1]: copy for copy in copies}
    for copy in set(copies) - {*copies[-KEEP_LATEST:], *list(by_day.values())[-KEEP_DAYS:]}:
        copy.unlink()
    picture_files.sweep(target.parent)
    return target


def back_up_before_update(folder: Path, found: int, now: datetime) -> Path:
    earlier = _named(folder, BEFORE_UPDATE)
    # Nothing else would ever remove what a kill left half written.
    for partial in (folder / "backups").glob(f"{BEFORE_UPDATE}*.partial*"):
        partial.unlink()
    target = folder / "backups" / f"{BEFORE_UPDATE}{now:%Y%m%d-%H%M%S-%f}-format-{found}.sqlite3"
    with closing(sqlite3.connect(folder / FILE_NAME)) as source:
        _copy(source, folder, target)
    # An update that fails at every start must not fill the disk.
    for copy in earlier:
        if copy != target and filecmp.cmp(copy, target, shallow=False):
            target.unlink()
            return copy
    return target


def restore(folder: Path, backup: Path, now: datetime) -> Path | None:
    """Put a backup in the database's place. Return where the one that was there is now kept."""
    if not backup.is_file() or not inspect(backup):
        raise StorageFailure("error.damaged_database", path=str(backup))
    with turn_to_open(folder), ExitStack() as held:
        held.callback(lock(folder).release)
        database, incoming = folder / FILE_NAME, folder / "incoming.sqlite3"
        with closing(read_only(backup)) as source:
            _copy(source, backup.parent, incoming)
        aside = folder / f"replaced-{now:%Y%m%d-%H%M%S-%f}.sqlite3"
        for suffix in ("", "-wal", "-shm"):
            if (path := Path(f"{database}{suffix}")).exists():
                path.rename(f"{aside}{suffix}")
        incoming.rename(database)
    return aside if aside.exists() else None
