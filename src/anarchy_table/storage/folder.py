"""The data folder: where it is, who holds it, and whether a file in it is a sound database."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from ..formats.migrations import versions
from ..rules.errors import StorageFailure
from .schema import APPLICATION_ID

if TYPE_CHECKING:
    from filelock import BaseFileLock

FILE_NAME = "anarchy.sqlite3"
BACKUPS = "backups"


class Damaged(StorageFailure):
    """The file was left untouched, and a backup may replace it."""


def shows_damage(failure: sqlite3.Error) -> bool:
    """Python gives no error code when a stored text fails to decode."""
    if (code := getattr(failure, "sqlite_errorcode", None)) is None:
        return isinstance(failure, sqlite3.OperationalError)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def default_folder() -> Path:
    from platformdirs import user_data_path  # not available in the browser edition

    return user_data_path("anarchy-table", appauthor=False)


def unwritable(folder: Path, failure: Exception) -> StorageFailure:
    return StorageFailure(
        "error.folder", path=str(folder), cause=getattr(failure, "strerror", None) or str(failure)
    )


def _acquire(path: Path, *, wait: bool) -> "BaseFileLock":
    """The system frees a lock if its holder is killed."""
    from filelock import FileLock, Timeout  # not available in the browser edition

    held = FileLock(path, timeout=-1 if wait else 0, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        held.acquire()
    except Timeout:
        raise
    except OSError as failure:
        raise unwritable(path.parent, failure) from None
    return held


def lock(folder: Path, refusal: str = "error.folder_in_use") -> "BaseFileLock":
    """Held by whoever serves, migrates or restores a folder. No version may rename this file."""
    from filelock import Timeout

    try:
        return _acquire(folder / "anarchy.lock", wait=False)
    except Timeout:
        raise StorageFailure(refusal, path=str(folder)) from None


@contextmanager
def turn_to_open(folder: Path) -> Iterator[None]:
    """One process at a time opens, migrates or restores. One that holds `lock` outside this is a server."""
    held = _acquire(folder / "opening.lock", wait=True)
    try:
        yield
    finally:
        held.release()


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses `file://host/share`. It takes a network share as a path that starts with two slashes."""
    place = path.as_uri().removeprefix("file:")
    return f"file:{place}" if place.startswith("///") else f"file://{place}"


def log_of(database: Path) -> Path:
    """The path of the write-ahead log, which SQLite puts beside a symlink's target."""
    return Path(f"{database.resolve()}-wal")


def read_only(path: Path) -> sqlite3.Connection:
    # With no write-ahead log beside it, `immutable` stops SQLite from creating one.
    mode = "mode=ro" if log_of(path).exists() else "immutable=1"
    return sqlite3.connect(f"{sqlite_uri(path.resolve())}?{mode}", uri=True)


def _in_log(path: Path, page: int, page_size: int) -> bool:
    """Whether the write-ahead log has this page. Its header takes 32 bytes, and each page's own 24."""
    with suppress(FileNotFoundError), log_of(path).open("rb") as log:
        salt = log.read(32)[16:24]
        while header := log.read(24):
            if int.from_bytes(header[:4]) == page and header[8:16] == salt:
                return True
            log.seek(page_size, os.SEEK_CUR)
    return False


def check_length(path: Path, db: sqlite3.Connection) -> None:
    """SQLite reads the missing end of a truncated file as zeros, and its own check may not notice."""
    (page_size,) = db.execute("PRAGMA page_size").fetchone()
    whole, rest = divmod(path.stat().st_size, page_size)
    if rest and not _in_log(path, whole + 1, page_size):
        raise Damaged("backups.error.cut_short", path=str(path))


def check_format(path: Path | None, found: int) -> None:
    if found > versions.FORMAT:
        raise StorageFailure("error.newer_database", path=str(path), found=found, known=versions.FORMAT)


def _has_its_keys(db: sqlite3.Connection) -> bool:
    """Check what a start reads before opening any table, since it could not report damage there."""
    settings = db.execute("SELECT name, value FROM settings WHERE name LIKE '%key' OR name = 'last_port'")
    ids = [id for id, *_ in db.execute("SELECT id, name, lang, gm_key_hash, invite FROM tables")]
    texts = (*ids, *(text for row in settings for text in row))
    return all(isinstance(text, str) and text.isprintable() for text in texts)


def inspect(path: Path, *, thoroughly: bool = False) -> int:
    """The format of a sound database of ours, 0 if it is still empty. The file is never written to.

    `thoroughly` compares each index with its rows, which is too slow for a start.
    """
    check = "integrity_check" if thoroughly else "quick_check"
    try:
        with closing(read_only(path)) as db:
            (owner,), (version,) = (
                db.execute("PRAGMA application_id").fetchone(),
                db.execute("PRAGMA user_version").fetchone(),
            )
            check_format(path, version)
            check_length(path, db)
            empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
            ours = empty or (owner == APPLICATION_ID and version > 0 and _has_its_keys(db))
            if ours and db.execute(f"PRAGMA {check}(1)").fetchone() == ("ok",):
                return 0 if empty else int(version)
    except sqlite3.OperationalError as failure:
        # SQLite has no specific error code for a corrupt header.
        if getattr(failure, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR and not shows_damage(failure):
            raise unwritable(path.parent, failure) from None
    except (sqlite3.DatabaseError, UnicodeError):
        pass
    raise Damaged("error.damaged_database", path=str(path))


def is_data(path: Path, folder: Path) -> bool:
    """Whether writing here could spoil `folder`, or any other data folder."""
    # A rename replaces a symlink, and not its target.
    place = path.parent.resolve()
    own = (folder, folder / "backups", folder / "pictures")  # each may be a link to another disk
    if path.exists() and any(place.is_relative_to(one.resolve()) for one in own):
        return True
    if place / path.name in ((folder / FILE_NAME).resolve(), log_of(folder / FILE_NAME)):
        return True
    if place.name in ("backups", "pictures") and any((up / FILE_NAME).exists() for up in place.parents[:2]):
        return True
    reserved = path.name.lower().startswith((FILE_NAME, "incoming.", "replaced-", "revoked.txt"))
    return (place / FILE_NAME).exists() and (reserved or os.path.lexists(path))
