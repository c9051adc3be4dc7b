"""Opening the database safely, and writing to it all or nothing."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import copy
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_path

from ..formats.stored import FORMAT
from ..rules.errors import StorageFailure

FILE_NAME = "anarchy.sqlite3"
APPLICATION_ID = 0x414E5442  # "ANTB"
SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE tables (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, lang TEXT NOT NULL,
    gm_key_hash TEXT NOT NULL, invite TEXT NOT NULL
);
CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables, kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL,
    session INTEGER NOT NULL, thread TEXT, public INTEGER NOT NULL, shown INTEGER NOT NULL,
    ordinary INTEGER NOT NULL, undone_by INTEGER, actors TEXT NOT NULL, public_actors TEXT NOT NULL,
    data TEXT NOT NULL, changes TEXT NOT NULL
);
CREATE UNIQUE INDEX entries_by_id ON entries (table_id, id);
CREATE INDEX entries_ordinary ON entries (table_id, seq) WHERE ordinary;
CREATE INDEX entries_shown ON entries (table_id, seq) WHERE shown;
CREATE INDEX entries_public ON entries (table_id, seq) WHERE public;
CREATE INDEX entries_undone ON entries (table_id, undone_by) WHERE undone_by IS NOT NULL;
CREATE INDEX entries_by_thread ON entries (table_id, thread) WHERE thread IS NOT NULL;
CREATE INDEX entries_by_session ON entries (table_id, session, seq);
CREATE TABLE seats (
    id TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, key_hash TEXT NOT NULL,
    actors TEXT NOT NULL, pending INTEGER NOT NULL, sheet TEXT
);
CREATE TABLE receipts (
    table_id TEXT NOT NULL REFERENCES tables, caller TEXT NOT NULL, key TEXT NOT NULL,
    request_hash TEXT NOT NULL, result TEXT NOT NULL, PRIMARY KEY (table_id, caller, key)
) WITHOUT ROWID;
CREATE TABLE extras (
    table_id TEXT NOT NULL REFERENCES tables, kind TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, id)
);
"""


def default_folder() -> Path:
    return user_data_path("anarchy-table", appauthor=False)


def _unwritable(folder: Path, failure: Exception) -> StorageFailure:
    return StorageFailure(
        "error.folder", path=str(folder), cause=getattr(failure, "strerror", None) or str(failure)
    )


def lock(folder: Path) -> BaseFileLock:
    """Held by whoever serves or restores a folder. The system frees it if they are killed."""
    held = FileLock(folder / "anarchy.lock", timeout=0, thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held.acquire()
    except Timeout:
        raise StorageFailure("error.folder_in_use", path=str(folder)) from None
    except OSError as failure:
        raise _unwritable(folder, failure) from None
    return held


def read_only(path: Path) -> sqlite3.Connection:
    # With no write-ahead log beside it, `immutable` keeps SQLite from creating one.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)


def inspect(path: Path) -> int:
    """The format of a sound database of ours, 0 if it is still empty. The file is never written to."""
    try:
        with closing(read_only(path)) as db:
            (owner,), (version,) = (
                db.execute("PRAGMA application_id").fetchone(),
                db.execute("PRAGMA user_version").fetchone(),
            )
            if version > FORMAT:
                raise StorageFailure("error.newer_database", path=str(path), found=version, known=FORMAT)
            empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
            if (empty or (owner == APPLICATION_ID and version > 0)) and db.execute(
                "PRAGMA quick_check(1)"
            ).fetchone() == ("ok",):
                return 0 if empty else int(version)
    except sqlite3.OperationalError as failure:
        raise _unwritable(path.parent, failure) from None
    except (sqlite3.DatabaseError, UnicodeError):
        pass
    raise StorageFailure("error.damaged_database", path=str(path))


class Database:
    def __init__(self, folder: Path | None = None) -> None:
        """With no folder, it lives in memory."""
        self.path = folder / FILE_NAME if folder else None
        version = inspect(self.path) if self.path and self.path.exists() else 0
        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # It holds the host key and the GM's secrets.
                os.close(os.open(self.path, os.O_CREAT | os.O_RDWR, 0o600))
            self.sql = sqlite3.connect(self.path or ":memory:", isolation_level=None, check_same_thread=False)
            self.sql.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
            )
            if not version:
                stamp = f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={FORMAT};"
                self.sql.executescript(f"BEGIN; {SCHEMA} {stamp} COMMIT;")
        except (OSError, sqlite3.Error) as failure:
            raise _unwritable(folder or Path(), failure) from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Durable once the outermost one ends."""
        if self.sql.in_transaction:
            yield self.sql
            return
        try:
            self.sql.execute("BEGIN IMMEDIATE")
            yield self.sql
            self.sql.execute("COMMIT")
        except sqlite3.Error as failure:
            full = getattr(failure, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            raise StorageFailure(
                "error.disk_full" if full else "error.not_saved", cause=str(failure)
            ) from None
        finally:
            self.sql.rollback()

    @contextmanager
    def snapshot(self) -> "Iterator[Database]":
        """A second connection whose reads all see one instant, while the first goes on writing."""
        reader = copy(self)
        if self.path is None:
            yield reader
            return
        reader.sql = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        with closing(reader):
            reader.sql.execute("BEGIN")
            yield reader

    def close(self) -> None:
        self.sql.close()
