"""Making copies of the database, choosing which to keep, and going back to one."""

import filecmp
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path

from ..rules.errors import StorageFailure
from . import backup_files, durable, picture_files
from .backup_files import FOLDER_NAME, Backup, Kind, found, next_path, opened
from .folder import FILE_NAME, Damaged, check_length, inspect, lock, read_only, turn_to_open

KEEP_LATEST = 8
KEEP_DAYS = 8  # beside those, the last copy of each of so many days of play
ROOM = 4  # all those together, in sizes of the database


def listed(folder: Path) -> list[Path]:
    """Oldest first."""
    return [backup.path for backup in found(folder)]


def _of_kind(folder: Path, kind: Kind) -> list[Backup]:
    return [backup for backup in found(folder) if backup.kind == kind]


@contextmanager
def _failing_as(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as failure:
        cause = getattr(failure, "strerror", None) or str(failure)
        raise StorageFailure("error.no_backup", path=str(target), cause=cause) from None


def _copy(source: sqlite3.Connection, origin: Path, target: Path, twins: list[Backup]) -> Path:
    """A target is never half written, and its pictures are there before it. They come from `origin`.

    If one of `twins` already holds the same, that one is given instead.
    """
    partial = target.with_suffix(".partial")
    with _failing_as(target):
        try:
            target.parent.mkdir(exist_ok=True)
            os.close(os.open(partial, os.O_CREAT | os.O_TRUNC | os.O_RDWR, 0o600))
            with closing(sqlite3.connect(partial)) as copy:
                copy.executescript(durable.FULL_SYNC)
                source.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            try:
                inspect(partial)
            except Damaged:
                raise Damaged("error.damaged_database", path=str(origin / FILE_NAME)) from None
            picture_files.share(picture_files.named_by(partial), origin, target.parent)
            for twin in twins:
                with suppress(OSError):
                    filecmp.clear_cache()
                    if filecmp.cmp(twin.path, partial, shallow=False):
                        return twin.path
            durable.rename(partial, target)
        finally:
            if partial.exists():
                partial.unlink()
    return target


def _copy_database(folder: Path, target: Path, twins: list[Backup]) -> Path:
    """The caller holds the folder, so any half-written file is what a kill left."""
    left = (f"{FOLDER_NAME}/*.partial*", "incoming.partial*", "incoming.sqlite3*")
    for partial in (path for pattern in left for path in folder.glob(pattern)):
        with suppress(OSError):
            partial.unlink()
    with _failing_as(target), closing(read_only(folder / FILE_NAME)) as source:
        # A copy would pad a file that is cut short, and look sound.
        check_length(folder / FILE_NAME, source)
        return _copy(source, folder, target, twins)


def back_up(folder: Path, now: datetime) -> Path:
    """The latest copy is a plain database. Those before it are compressed."""
    made = _copy_database(folder, next_path(folder, "anarchy", now), _of_kind(folder, "anarchy")[-1:])
    _prune(folder, made)
    picture_files.sweep(made.parent)
    return made


def _by_worth(rolling: list[Backup]) -> list[Backup]:
    """The latest, the last of the day before, the one before the latest, and so on in turn."""
    days = {backup.made.date(): backup for backup in rolling}
    del days[rolling[-1].made.date()]
    pairs = zip_longest(rolling[::-1][:KEEP_LATEST], sorted(days.values())[::-1][:KEEP_DAYS])
    return list(dict.fromkeys(backup for pair in pairs for backup in pair if backup))


def _prune(folder: Path, latest: Path) -> None:
    """A file that something else holds, as an antivirus may, waits for the next time."""
    rolling = _of_kind(folder, "anarchy")
    # After going back to a small database, the larger copies must not all go at once.
    room, kept = ROOM * max(backup.size for backup in rolling), {latest}
    for backup in _by_worth(rolling):
        path, size = backup.path, backup.size
        if path != latest and path.suffix != ".zip" and room > 0:
            with suppress(OSError, sqlite3.Error):
                path = backup_files.compress(path)
                size = path.stat().st_size
        room -= size
        if room >= 0:
            kept.add(path)
    for backup in _of_kind(folder, "anarchy"):
        if backup.path not in kept:
            with suppress(OSError):
                backup.path.unlink()


def back_up_for_good(folder: Path, now: datetime) -> Path:
    target = next_path(folder, "manual", now)
    with _failing_as(target):
        return backup_files.compress(_copy_database(folder, target, []))


def back_up_before_update(folder: Path, old_format: int, now: datetime) -> Path:
    target = next_path(folder, "before-update", now, f"-format-{old_format}")
    # An update that fails at every start must not fill the disk.
    return _copy_database(folder, target, _of_kind(folder, "before-update"))


def back_up_before_restore(folder: Path, now: datetime) -> Path:
    return _copy_database(folder, next_path(folder, "before-restore", now), [])


def last_good(folder: Path) -> Backup | None:
    for backup in reversed(found(folder)):
        with suppress(StorageFailure), opened(backup.path):
            return backup
    return None


def of_old_tables(folder: Path) -> Backup | None:
    """The one that was kept when the folder last started afresh."""
    return max(_of_kind(folder, "before-reset"), default=None)


def keep_last_good(folder: Path) -> Path | None:
    """Before a new database starts beside old backups, whose place its own would take."""
    last = last_good(folder)
    if last is None or last.kind == "before-reset":
        return last.path if last else None
    target = last.path.with_name(last.path.name.replace(last.kind, "before-reset", 1))
    with _failing_as(target):
        durable.rename(last.path, target)
    return target


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    with turn_to_open(folder), ExitStack() as held:
        held.callback(lock(folder).release)
        yield


def _move_aside(folder: Path, now: datetime) -> Path | None:
    aside = folder / f"replaced-{now:%Y%m%d-%H%M%S-%f}.sqlite3"
    with _failing_as(aside), ExitStack() as on_failure:
        for suffix in ("", "-wal", "-shm"):
            if (path := folder / f"{FILE_NAME}{suffix}").exists():
                # A database parted from its log has lost its latest commands.
                on_failure.callback(path.rename(f"{aside}{suffix}").rename, path)
        on_failure.pop_all()
    return aside if aside.exists() else None


def set_aside(folder: Path, now: datetime) -> Path | None:
    """The next start then makes a new database. Return where this one is now kept."""
    with _held(folder):
        return _move_aside(folder, now)


def restore(folder: Path, backup: Path, now: datetime) -> Path | None:
    """Put a backup in the database's place. Return where the one that was there is now kept."""
    with opened(backup) as (database, beside), _held(folder):
        with closing(read_only(database)) as source:
            incoming = _copy(source, beside, folder / "incoming.sqlite3", [])
        aside = _move_aside(folder, now)
        with _failing_as(incoming):
            durable.rename(incoming, folder / FILE_NAME)
    return aside
