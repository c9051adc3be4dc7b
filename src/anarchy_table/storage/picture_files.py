"""Pictures on disk: one file for each content, named after its digest, and never changed."""

import re
import sqlite3
import time
import zlib
from collections.abc import Iterable
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from ..formats.pictures import kind_of
from .durable import writing
from .folder import BACKUPS, read_only, unwritable

FOLDER_NAME = "pictures"
LIST_NAME = "pictures.txt"  # in a compressed backup: the files that its database names
_NAME = re.compile(rb"[0-9a-f]{64}\.[a-z]+")
GRACE_SECONDS = 24 * 3600  # a file is written before the row that names it, perhaps by another process


def name_of(data: bytes) -> str:
    return f"{sha256(data).hexdigest()}.{kind_of(data)}"


class PictureFiles:
    def __init__(self, beside: Path | None) -> None:
        """`beside` is the folder of the databases that refer to the pictures.

        With none, they are in memory.
        """
        self.folder = beside / FOLDER_NAME if beside else None
        self._memory: dict[str, bytes] = {}
        self.missed = False  # set when a file is not found; the caller clears it

    def put(self, data: bytes) -> str:
        """Returns the file's name, once it is safely on disk."""
        name = name_of(data)
        if self.folder is None:
            self._memory[name] = data
            return name
        try:
            if self.read(name) == data:
                (self.folder / name).touch()
            else:
                _write(self.folder / name, data)
        except OSError as failure:
            raise unwritable(self.folder, failure) from None
        return name

    def read(self, name: str) -> bytes | None:
        """None if it is missing, as it is after a move of the database alone."""
        if self.folder is None:
            return self._memory.get(name)
        try:
            return (self.folder / Path(name).name).read_bytes()
        except (OSError, ValueError):
            return None

    def intact(self, name: str) -> bytes | None:
        data = self.read(name)
        return data if data and name.startswith(sha256(data).hexdigest()) else None

    def sound(self, name: str) -> bytes | None:
        """Read a picture, restoring it from the backups if it is damaged or missing. None if that fails."""
        data = self.intact(name)
        if data is None and self.folder and (data := PictureFiles(self.folder.parent / BACKUPS).intact(name)):
            with suppress(OSError):
                _write(self.folder / Path(name).name, data)
        self.missed |= data is None
        return data


def _write(target: Path, data: bytes) -> None:
    target.parent.mkdir(mode=0o700, exist_ok=True)
    with writing(target) as file:
        file.write(data)


def named_by(database: Path) -> set[str]:
    if database.suffix == ".zip":
        with ZipFile(database) as archive:
            return set(archive.read(LIST_NAME).decode().split())
    with closing(read_only(database)) as sql:
        if not sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'pictures'").fetchone():
            return set()
        # Read as bytes: a damaged name affects only its table, and must not make a backup fail.
        found = sql.execute("SELECT CAST(full AS BLOB), CAST(small AS BLOB) FROM pictures")
        return {name.decode() for row in found for name in row if _NAME.fullmatch(name or b"")}


def share(names: Iterable[str], source: Path, target: Path) -> None:
    """Copy pictures to another database's folder, which then has its own intact file for each."""
    originals, copies = PictureFiles(source), PictureFiles(target)
    for name in names:
        copy = target / FOLDER_NAME / name
        # Earlier versions made hard links, where damage to one file damages both.
        if copies.intact(name) and copy.stat().st_nlink == 1:
            continue
        if data := originals.intact(name) or copies.intact(name):
            _write(copy, data)


def sweep(beside: Path) -> None:
    """Remove the files that no database of this folder names. An unreadable database might name any."""
    with suppress(
        OSError, sqlite3.Error, BadZipFile, KeyError, EOFError, RuntimeError, ValueError, zlib.error
    ):
        files = list((beside / FOLDER_NAME).iterdir())
        databases = (*beside.glob("*.sqlite3"), *beside.glob("*.sqlite3.zip"))
        named = {name for database in databases for name in named_by(database)}
        for file in files:
            ours = file.suffix == ".partial" or len(file.stem) == sha256().digest_size * 2
            if ours and file.name not in named and file.stat().st_mtime < time.time() - GRACE_SECONDS:
                file.unlink()
