"""Opening the database safely, and writing to it all or nothing."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from copy import copy
from pathlib import Path

from ..formats.migrations import versions
from ..rules.errors import StorageFailure
from . import backups, revoked, schema, scratch
from .durable import FULL_SYNC
from .folder import (
    FILE_NAME,
    Damaged,
    check_format,
    inspect,
    lock,
    log_of,
    shows_damage,
    turn_to_open,
    unwritable,
)
from .migration import migrate
from .picture_files import PictureFiles


class Database:
    copy_before_update: Path | None = None  # set if this opening migrated it
    copy_before_reset: Path | None = None  # set if it found backups, and no database
    broken = False  # the file is known to be damaged, so no write to it can be trusted

    def __init__(self, folder: Path | None = None, *, serving: bool = False) -> None:
        """With no folder, it lives in memory. A server holds its folder until `close`."""
        self.path = folder / FILE_NAME if folder else None
        self.pictures = PictureFiles(folder)
        with ExitStack() as held:
            if folder is None:
                self._connect(held, new=True)
            else:
                with turn_to_open(folder):
                    self._open(held, folder, serving=serving)
            self._held = held.pop_all()

    def _open(self, held: ExitStack, folder: Path, *, serving: bool) -> None:
        if serving:
            held.callback(lock(folder).release)
            scratch.clear(folder)
        path = folder / FILE_NAME
        if not path.exists() and log_of(path).exists() and log_of(path).stat().st_size:
            # Creating a new database would discard this write-ahead log.
            raise Damaged("backups.error.log_alone", path=str(path))
        found = inspect(path) if path.exists() else 0
        if not found and backups.listed(folder):
            if path.exists():
                raise Damaged("backups.error.empty", path=str(path))
            self.copy_before_reset = backups.retain_last_good(folder)
        outdated = 0 < found < versions.FORMAT
        with ExitStack() as migrating:
            if outdated and not serving:
                # A server of this version would have migrated it already, so one that holds the lock is
                # older.
                migrating.callback(lock(folder, "error.older_server").release)
            self._connect(held, new=not found)
            if outdated:
                self.copy_before_update = migrate(self.sql, folder, found)

    def _connect(self, held: ExitStack, *, new: bool) -> None:
        try:
            if self.path:
                # It holds the host key and the GM's secrets.
                os.close(os.open(self.path, os.O_CREAT | os.O_RDWR, 0o600))
            self.sql = sqlite3.connect(self.path or ":memory:", isolation_level=None, check_same_thread=False)
            held.callback(self._disconnect)
            self.sql.executescript(f"PRAGMA journal_mode=WAL; PRAGMA foreign_keys=ON; {FULL_SYNC}")
            if new:
                schema.create(self.sql)
        except (OSError, sqlite3.Error) as failure:
            raise unwritable(self.path.parent if self.path else Path(), failure) from None

    def _disconnect(self) -> None:
        self.sql.close()

    def _check_format(self) -> None:
        """An export or an import holds no lock, so a newer version may have migrated since it opened."""
        (found,) = self.sql.execute("PRAGMA user_version").fetchone()
        check_format(self.path, found)

    @property
    def revision(self) -> tuple[int, int]:
        """Changes with each write, by this process or another."""
        others = 0
        with suppress(sqlite3.Error):
            (others,) = self.sql.execute("PRAGMA data_version").fetchone()
        return self.sql.total_changes, others

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Durable once the outermost one ends."""
        if self.sql.in_transaction:
            yield self.sql
            return
        if self.broken:
            raise Damaged("error.damaged_in_play")
        saved = False
        try:
            self.sql.execute("BEGIN IMMEDIATE")
            self._check_format()
            yield self.sql
            self.sql.execute("COMMIT")
            saved = True
        except sqlite3.Error as failure:
            if shows_damage(failure):
                raise Damaged("error.damaged_in_play") from None
            full = getattr(failure, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            raise StorageFailure(
                "error.disk_full" if full else "error.not_saved", cause=str(failure)
            ) from None
        finally:
            if not saved:
                self.sql.rollback()

    @contextmanager
    def snapshot(self) -> "Iterator[Database]":
        """A second connection whose reads all see one instant, while the first goes on writing."""
        reader = copy(self)
        if self.path is None:
            yield reader
            return
        reader.sql = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        with closing(reader.sql):
            reader.sql.execute("BEGIN")
            reader._check_format()
            yield reader

    def checkpoint(self) -> None:
        """Flush the write-ahead log, so that the database's own file holds everything."""
        with suppress(sqlite3.Error):  # the data is still safe in the write-ahead log
            self.sql.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def replace_with(self, other: "Database") -> None:
        """All or nothing, as any transaction."""
        try:
            other.sql.backup(self.sql)
        except sqlite3.Error as failure:
            raise StorageFailure("error.not_saved", cause=str(failure)) from None

    @contextmanager
    def disconnected(self) -> Iterator[None]:
        """Close the connection for a while, so that a file too damaged to write to can be replaced."""
        self.broken = True
        self._disconnect()
        try:
            yield
            self.broken = False
        finally:
            with ExitStack() as held, suppress(*([StorageFailure] if self.broken else [])):
                self._connect(held, new=False)
                held.pop_all()

    def revoke(self, *digests: str) -> None:
        """Record these keys as revoked, so that no backup brings them back."""
        if self.path:
            revoked.add(self.path.parent, digests)

    def close(self) -> None:
        self._held.close()
