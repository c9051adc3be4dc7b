"""Making copies of the database, pruning them, and restoring one."""

import filecmp
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from itertools import zip_longest
from pathlib import Path

from ..formats.migrations import versions
from ..rules.errors import StorageFailure
from . import backup_files, durable, picture_files, revoked, scratch
from .backup_files import FOLDER_NAME, Backup, Kind, found, marked_damaged, next_path, opened
from .folder import (
    FILE_NAME,
    Damaged,
    check_length,
    inspect,
    lock,
    log_of,
    read_only,
    shows_damage,
    turn_to_open,
)
from .reading_back import damaged_tables

RETAIN_LATEST = 8
RETAIN_DAYS = 8  # also retain the last copy of each of this many days of play
ROOM = 4  # the limit for all of them together, in multiples of the database's size


def listed(folder: Path) -> list[Path]:
    """Oldest first."""
    return [backup.path for backup in found(folder)]


def _of_kind(folder: Path, kind: Kind) -> list[Backup]:
    return [backup for backup in found(folder) if backup.kind == kind]


@contextmanager
def _failing_as(target: Path, source: Path | None = None) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as failure:
        if source and isinstance(failure, sqlite3.Error) and shows_damage(failure):
            raise Damaged("error.damaged_database", path=str(source)) from None
        cause = getattr(failure, "strerror", None) or str(failure)
        raise StorageFailure("error.no_backup", path=str(target), cause=cause) from None


def _reads_back(copy: Path) -> bool:
    """A backup in an older format is checked only when it is needed, since it must be migrated first."""
    if inspect(copy, thoroughly=True) < versions.FORMAT:
        return True
    with closing(read_only(copy)) as sql:
        return not damaged_tables(sql)


def _copy(
    source: sqlite3.Connection, origin: Path, target: Path, twins: list[Backup], *, read_back: bool = False
) -> Path:
    """Copy atomically, after copying the pictures from `origin`.

    If one of `twins` has the same content, return that one instead. With `read_back`, a copy with a damaged
    table is retained for its other tables, under a name that marks it as damaged.
    """
    partial = target.with_suffix(".partial")
    with _failing_as(target, origin / FILE_NAME):
        try:
            target.parent.mkdir(exist_ok=True)
            os.close(os.open(partial, os.O_CREAT | os.O_TRUNC | os.O_RDWR, 0o600))
            with closing(sqlite3.connect(partial)) as copy:
                copy.executescript(durable.FULL_SYNC)
                source.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            try:
                if not read_back:
                    inspect(partial)
                elif not _reads_back(partial):
                    target = marked_damaged(target)
            except Damaged:
                raise Damaged("error.damaged_database", path=str(origin / FILE_NAME)) from None
            picture_files.share(picture_files.named_by(partial), origin, target.parent)
            for twin in twins:
                with suppress(OSError):
                    filecmp.clear_cache()
                    alike = twin.damaged == (backup_files.DAMAGED in target.name)
                    if alike and filecmp.cmp(twin.path, partial, shallow=False):
                        return twin.path
            durable.rename(partial, target)
        finally:
            if partial.exists():
                partial.unlink()
    return target


def _copy_database(folder: Path, target: Path, twins: list[Backup], *, read_back: bool = False) -> Path:
    """The caller holds the folder's lock, so any half-written file was left by a killed process."""
    left = (f"{FOLDER_NAME}/*.partial*", "incoming.partial*", "incoming.sqlite3*")
    for partial in (path for pattern in left for path in folder.glob(pattern)):
        with suppress(OSError):
            partial.unlink()
    with _failing_as(target, folder / FILE_NAME), closing(read_only(folder / FILE_NAME)) as source:
        # Copying would pad a truncated file, and the copy would look sound.
        check_length(folder / FILE_NAME, source)
        return _copy(source, folder, target, twins, read_back=read_back)


def back_up(folder: Path, now: datetime) -> Path:
    """The latest copy is a plain database. Those before it are compressed."""
    # Only the latest backup may be reused: reusing an older one would make those after it look more recent.
    twins = [backup for backup in to_go_back_to(folder)[:1] if backup.kind in ("anarchy", "before-damage")]
    made = _copy_database(folder, next_path(folder, "anarchy", now), twins, read_back=True)
    _prune(folder, made)
    picture_files.sweep(made.parent)
    return made


def _by_priority(rolling: list[Backup]) -> list[Backup]:
    """Most valuable first, alternating between the latest backups and the last of each earlier day."""
    days = {backup.made.date(): backup for backup in rolling}
    del days[rolling[-1].made.date()]
    pairs = zip_longest(rolling[::-1][:RETAIN_LATEST], sorted(days.values())[::-1][:RETAIN_DAYS])
    return list(dict.fromkeys(backup for pair in pairs for backup in pair if backup))


def _prune(folder: Path, latest: Path) -> None:
    """A file that is locked, as by an antivirus, is left for the next time."""
    if not (rolling := _of_kind(folder, "anarchy")):
        return
    # Use the largest size, so that restoring a small database does not prune all the larger copies at once.
    room, retained = ROOM * max(backup.size for backup in rolling), {latest}
    for backup in _by_priority(rolling):
        path, size = backup.path, backup.size
        if path != latest and path.suffix != ".zip" and room > 0:
            with suppress(OSError, sqlite3.Error):
                path = backup_files.compress(path)
                size = path.stat().st_size
        room -= size
        if room >= 0:
            retained.add(path)
    for backup in _of_kind(folder, "anarchy"):
        if backup.path not in retained:
            with suppress(OSError):
                backup.path.unlink()


def back_up_for_good(folder: Path, now: datetime) -> Path:
    target = next_path(folder, "manual", now)
    with _failing_as(target):
        return backup_files.compress(_copy_database(folder, target, [], read_back=True))


def back_up_before_update(folder: Path, old_format: int, now: datetime) -> Path:
    target = next_path(folder, "before-update", now, f"-format-{old_format}")
    # Reuse an identical backup, so that an update that fails at every start does not fill the disk.
    return _copy_database(folder, target, _of_kind(folder, "before-update"))


def back_up_before_restore(folder: Path, now: datetime) -> Path:
    return _copy_database(folder, next_path(folder, "before-restore", now), [])


def to_go_back_to(folder: Path) -> list[Backup]:
    """The backups to suggest, latest first. Those of a discarded state can only be picked by hand."""
    return [backup for backup in reversed(found(folder)) if backup.kind != "before-restore"]


def _last_to_open(folder: Path) -> Backup | None:
    for backup in to_go_back_to(folder):
        with suppress(StorageFailure), opened(backup.path, folder):
            return backup
    return None


def retain_for_repair(backup: Backup) -> Backup:
    """Protect a backup from pruning."""
    if backup.kind == "anarchy":
        target = backup.path.with_name(backup.path.name.replace(backup.kind, "before-damage", 1))
        with suppress(OSError):
            durable.rename(backup.path, target)
            return replace(backup, kind="before-damage", path=target)
    return backup


def list_as_damaged(folder: Path, backup: Path, now: datetime) -> None:
    """Add a damaged backup from elsewhere to the list, so that its other tables can still be restored."""
    if backup.parent == folder / FOLDER_NAME:
        with _failing_as(backup):
            durable.rename(backup, marked_damaged(backup))
        return
    with opened(backup, folder) as (database, beside), closing(read_only(database)) as source:
        # Filed as a discarded state, so that it is never suggested.
        target = marked_damaged(next_path(folder, "before-restore", now, backup_files.REFUSED))
        _copy(source, beside, target, [])


def of_old_tables(folder: Path) -> Backup | None:
    """The backup that was retained when the folder last started afresh."""
    return max(_of_kind(folder, "before-reset"), default=None)


def retain_last_good(folder: Path) -> Path | None:
    """Protect the last good backup before a new database starts, whose own backups would push it out."""
    last = _last_to_open(folder)
    if last is None or last.kind == "before-reset":
        return last.path if last else None
    target = last.path.with_name(last.path.name.replace(last.kind, "before-reset", 1))
    with _failing_as(target):
        durable.rename(last.path, target)
    return target


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Lock a folder that no server is using, to work on it."""
    with turn_to_open(folder), ExitStack() as stack:
        stack.callback(lock(folder).release)
        scratch.clear(folder)
        yield


def _move_aside(folder: Path, now: datetime) -> Path | None:
    aside = folder / f"replaced-{now:%Y%m%d-%H%M%S-%f}.sqlite3"
    with _failing_as(aside), ExitStack() as on_failure:
        for suffix in ("", "-wal", "-shm"):
            if (path := folder / f"{FILE_NAME}{suffix}").exists():
                # A database separated from its write-ahead log loses its latest commands.
                on_failure.callback(path.rename(f"{aside}{suffix}").rename, path)
        on_failure.pop_all()
    return aside if aside.exists() else None


def set_aside(folder: Path, now: datetime) -> Path | None:
    """Move the database away, so that the next start makes a new one. Returns where it now is."""
    with held(folder):
        return _move_aside(folder, now)


def working_copy(database: Path, place: Path) -> None:
    if not log_of(database).exists():
        shutil.copyfile(database, place / FILE_NAME)
        return
    with (
        _failing_as(place),
        closing(read_only(database)) as source,
        closing(sqlite3.connect(place / FILE_NAME)) as copy,
    ):
        source.backup(copy)


def import_side_files(database: Path, beside: Path, folder: Path) -> None:
    """Import a backup's pictures, which replace damaged ones, and its list of revoked keys."""
    picture_files.share(picture_files.named_by(database), beside, folder)
    revoked.add(folder, revoked.read(beside))


def put_in_place(folder: Path, source: sqlite3.Connection, now: datetime) -> Path | None:
    """The caller holds the folder's lock. Returns where the previous database was moved."""
    incoming = _copy(source, folder, folder / "incoming.sqlite3", [])
    aside = _move_aside(folder, now)
    with _failing_as(incoming):
        durable.rename(incoming, folder / FILE_NAME)
    return aside


def note_restored(folder: Path, now: datetime) -> None:
    """Back up the restored database, or the latest backup would hold the state that was just discarded."""
    with suppress(StorageFailure):
        _copy_database(folder, next_path(folder, "anarchy", now), [], read_back=True)
