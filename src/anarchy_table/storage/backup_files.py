"""One backup: its name, and its two forms, a database or a zip of one."""

import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Literal, get_args
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ..rules.errors import StorageFailure
from ..rules.names import one_of
from . import picture_files
from .durable import writing
from .folder import FILE_NAME, inspect
from .picture_files import PictureFiles

FOLDER_NAME = "backups"
# Only the first kind is ever pruned, by this version or an older one.
Kind = Literal["anarchy", "manual", "before-update", "before-restore", "before-reset"]
_NAME = re.compile(
    r"(anarchy|manual|before-(?:update|restore|reset))-(\d{8}-\d{6})[\w-]*?(?:-n(\d{1,9}))?\.sqlite3(?:\.zip)?"
)
_STAMP = "%Y%m%d-%H%M%S"


@dataclass(frozen=True, order=True)
class Backup:
    number: int  # it orders them, since a clock can be set back. Format 1 gave none.
    made: datetime
    kind: Kind
    path: Path
    size: int

    @property
    def id(self) -> str:
        """Compressing it does not change this."""
        return self.path.name.partition(".")[0]


def found(folder: Path) -> list[Backup]:
    """Oldest first."""
    backups = []
    for path in (folder / FOLDER_NAME).glob("*.sqlite3*"):
        if parts := _NAME.fullmatch(path.name):
            with suppress(OSError, ValueError):  # it has just been pruned, or that is no date
                made = datetime.strptime(parts[2], _STAMP)
                backups.append(
                    Backup(
                        int(parts[3] or 0),
                        made,
                        one_of(get_args(Kind), parts[1], "kind"),
                        path,
                        path.stat().st_size,
                    )
                )
    return sorted(backups)


def next_path(folder: Path, kind: Kind, now: datetime, detail: str = "") -> Path:
    number = 1 + max((backup.number for backup in found(folder)), default=0)
    return folder / FOLDER_NAME / f"{kind}-{now:{_STAMP}}{detail}-n{number}.sqlite3"


def compress(plain: Path) -> Path:
    """Its pictures stay beside it, shared with the other backups."""
    target = Path(f"{plain}.zip")
    with writing(target) as file, ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(plain, FILE_NAME)
        archive.writestr(picture_files.LIST_NAME, "\n".join(sorted(picture_files.named_by(plain))))
    plain.unlink()
    return target


@contextmanager
def opened(backup: Path) -> Iterator[tuple[Path, Path]]:
    """Its database, found sound, and the folder whose pictures are its own."""
    damaged = StorageFailure("backups.error.damaged", name=backup.name)
    if not backup.is_file():
        raise damaged
    with TemporaryDirectory() as scratch:
        database, beside = backup, backup.parent
        try:
            if _is_zip(backup):
                database = Path(scratch) / FILE_NAME
                beside = _unpack(backup, database) or beside
            if not inspect(database):
                raise damaged
        except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
            raise damaged from None
        except OSError as failure:
            raise StorageFailure("backups.error.unreadable", name=backup.name, cause=str(failure)) from None
        except StorageFailure as failure:
            raise (failure if failure.note.key == "error.newer_database" else damaged) from None
        yield database, beside


def starts_like_one(start: bytes) -> bool:
    """A zip names its first file from its byte 30."""
    return start.startswith(b"SQLite format 3") or start[30:].startswith(FILE_NAME.encode())


def _is_zip(path: Path) -> bool:
    """By its start: `zipfile` looks near the end, where a database may hold any bytes."""
    with path.open("rb") as file:
        return file.read(2) == b"PK"


def _unpack(backup: Path, database: Path) -> Path | None:
    """Gives where its pictures now are, if it carries them. No name in the zip is used as a path."""
    with ZipFile(backup) as archive:
        # Safari unpacks what it downloads, and zipping that again puts it all in a folder.
        names = [name for name in archive.namelist() if name.rpartition("/")[2] == FILE_NAME]
        inner = min(names, key=len, default=FILE_NAME)
        with archive.open(inner) as source, database.open("wb") as target:
            shutil.copyfileobj(source, target)
        picture = re.escape(inner.removesuffix(FILE_NAME)) + r"pictures/\w{64}\.\w+"
        carried = [name for name in archive.namelist() if re.fullmatch(picture, name)]
        for name in carried:
            PictureFiles(database.parent).put(archive.read(name))
    return database.parent if carried else None


def bundle(backup: Path, file: IO[bytes]) -> None:
    """A zip that needs nothing else. Unpacked, it is a data folder."""
    with (
        opened(backup) as (database, beside),
        ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.write(database, FILE_NAME)
        for name in sorted(picture_files.named_by(database)):
            if (picture := beside / picture_files.FOLDER_NAME / name).is_file():
                archive.write(picture, f"{picture_files.FOLDER_NAME}/{name}", ZIP_STORED)
