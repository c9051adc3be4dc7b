"""The database and its pictures, as two files that workers/kept_files.js holds in the browser's storage."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..formats.migrations import versions
from ..rules.errors import StorageFailure
from ..storage import schema
from ..storage.database import Database
from ..storage.folder import FILE_NAME, inspect
from ..storage.migration import migrate
from ..storage.picture_files import PictureFiles, name_of

PICTURES_FILE = "pictures.sqlite3"
# A write-ahead log needs shared memory. This journal is emptied, never removed, so the files never change.
_PRAGMAS = "PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"


def _not_kept(failure: sqlite3.Error) -> StorageFailure:
    full = getattr(failure, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return StorageFailure("shell.storage.full" if full else "shell.storage.refused", cause=str(failure))


class PictureRows(PictureFiles):
    """A browser opens a file only asynchronously, so all the pictures share one that stays open."""

    def __init__(self, sql: sqlite3.Connection) -> None:
        super().__init__(None)
        self.sql = sql
        sql.executescript(
            f"PRAGMA auto_vacuum=FULL; {_PRAGMAS}"
            "CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, data BLOB NOT NULL);"
        )

    def put(self, data: bytes) -> str:
        name = name_of(data)
        try:
            self.sql.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", (name, data))
        except sqlite3.Error as failure:
            raise _not_kept(failure) from None
        return name

    def read(self, name: str) -> bytes | None:
        row = self.sql.execute("SELECT data FROM files WHERE name = ?", (name,)).fetchone()
        return bytes(row[0]) if row else None

    def keep_only(self, names: set[str]) -> None:
        held = {name for (name,) in self.sql.execute("SELECT name FROM files")}
        try:
            self.sql.executemany("DELETE FROM files WHERE name = ?", [(name,) for name in held - names])
        except sqlite3.Error as failure:
            raise _not_kept(failure) from None


class BrowserDatabase(Database):
    """It takes no lock, since the browser lends these files to one worker at a time."""

    pictures: PictureRows

    def __init__(self, folder: Path) -> None:
        self.path = None  # so nothing looks for backups or picture files beside it
        with ExitStack() as held:
            try:
                self.sql = sqlite3.connect(folder / FILE_NAME, isolation_level=None)
                held.callback(self.sql.close)
                self._make_current(folder)
                pictures = sqlite3.connect(folder / PICTURES_FILE, isolation_level=None)
                held.callback(pictures.close)
                self.pictures = PictureRows(pictures)
            except sqlite3.OperationalError as failure:
                raise _not_kept(failure) from None
            except sqlite3.DatabaseError:
                raise StorageFailure("shell.storage.damaged") from None
            self._held = held.pop_all()

    def _make_current(self, folder: Path) -> None:
        # This first read also rolls back what a closed tab left half written, so it comes before the check.
        self.sql.executescript(_PRAGMAS)
        try:
            found = inspect(folder / FILE_NAME)
        except StorageFailure as failure:
            newer = failure.note.key == "error.newer_database"
            raise StorageFailure("shell.storage.newer" if newer else "shell.storage.damaged") from None
        if not found:
            schema.create(self.sql)
        elif found < versions.FORMAT:
            # The copy that it makes is only in memory. The migration itself is all or nothing.
            shutil.rmtree(migrate(self.sql, folder, found).parent)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Reword storage failures, whose usual messages speak of a disk."""
        try:
            with super().transaction() as sql:
                yield sql
        except StorageFailure as failure:
            if isinstance(failure.__context__, sqlite3.Error) and failure.note.key.startswith("error."):
                raise _not_kept(failure.__context__) from None
            raise

    def sweep_pictures(self) -> None:
        rows = self.sql.execute("SELECT full, small FROM pictures")
        self.pictures.keep_only({name for row in rows for name in row})
