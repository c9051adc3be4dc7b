"""One backup: its name, and its two forms, a database or a zip of one."""

import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, Literal, get_args
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ..rules.errors import Invalid, StorageFailure
from ..rules.names import one_of
from . import picture_files, revoked
from .durable import writing
from .folder import BACKUPS, FILE_NAME, Damaged, inspect
from .picture_files import PictureFiles
from .scratch import needing_room, scratch

FOLDER_NAME = BACKUPS
DAMAGED = "-damaged"  # in the name of a copy in which some table does not read back
REFUSED = "-refused"  # in the name of one that came from a file, and was not restored
# Only the first kind is ever pruned, by this version or an older one.
Kind = Literal["anarchy", "manual", "before-update", "before-restore", "before-reset", "before-damage"]
_NAME = re.compile(
    r"(anarchy|manual|before-(?:update|restore|reset|damage))-(\d{8}-\d{6})[\w-]*?(?:-n(\d{1,9}))?\.sqlite3(?:\.zip)?"
)
_STAMP = "%Y%m%d-%H%M%S"


@dataclass(frozen=True, order=True)
class Backup:
    number: int  # orders the backups, since a clock can be set back; format 1 had none
    made: datetime
    kind: Kind
    path: Path
    size: int

    @property
    def id(self) -> str:
        """The same whether or not the backup is compressed."""
        return self.path.name.partition(".")[0]

    def goes_by(self, id: str) -> bool:
        """Whether this id names it. A page may still use its id from before damage was found."""
        return id == self.id or (f"-{self.made:{_STAMP}}" in id and id.endswith(f"-n{self.number}"))

    @property
    def damaged(self) -> bool:
        return DAMAGED in self.id

    @property
    def label(self) -> str:
        return "refused" if REFUSED in self.id else self.kind.replace("-", "_")


def marked_damaged(path: Path) -> Path:
    if DAMAGED in path.name:
        return path
    return path.with_name(re.sub(r"\d{8}-\d{6}", rf"\g<0>{DAMAGED}", path.name, count=1))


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
def opened(backup: Path, folder: Path) -> Iterator[tuple[Path, Path]]:
    """Yield its database, checked as a file, and its pictures' folder. A zip is unpacked in `folder`."""
    damaged = StorageFailure("backups.error.damaged", name=backup.name)
    if not backup.is_file():
        raise damaged
    with ExitStack() as stack:
        database, beside = backup, backup.parent
        try:
            if _is_zip(backup):
                database = stack.enter_context(scratch(folder)) / FILE_NAME
                with needing_room():
                    beside = _unpack(backup, database) or beside
            if not inspect(database):
                raise damaged
        except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error):
            raise damaged from None
        except OSError as failure:
            raise StorageFailure("backups.error.unreadable", name=backup.name, cause=str(failure)) from None
        except StorageFailure as failure:
            raise (damaged if isinstance(failure, Damaged) else failure) from None
        yield database, beside


def starts_like_one(start: bytes) -> bool:
    """A zip has the name of its first file at byte 30."""
    return start.startswith(b"SQLite format 3") or start[30:].startswith(FILE_NAME.encode())


def _is_zip(path: Path) -> bool:
    """Check the first bytes: `zipfile` looks near the end, where a database may hold any bytes."""
    with path.open("rb") as file:
        return file.read(2) == b"PK"


def _unpack(backup: Path, database: Path) -> Path | None:
    """Returns where its pictures and revoked keys now are, if any. No name in the zip is used as a path."""
    with ZipFile(backup) as archive:
        # Safari unpacks what it downloads, and zipping that again puts it all in a folder.
        names = [name for name in archive.namelist() if name.rpartition("/")[2] == FILE_NAME]
        inner = min(names, key=len, default=FILE_NAME)
        with archive.open(inner) as source, database.open("wb") as target:
            shutil.copyfileobj(source, target)
        picture = re.escape(inner.removesuffix(FILE_NAME)) + r"pictures/\w{64}\.\w+"
        carried = [name for name in archive.namelist() if re.fullmatch(picture, name)]
        for name in carried:
            with suppress(BadZipFile, zlib.error, EOFError, Invalid):  # only that picture is lost
                PictureFiles(database.parent).put(archive.read(name))
        if (keys := inner.removesuffix(FILE_NAME) + revoked.FILE_NAME) in archive.namelist():
            carried.append(keys)
            (database.parent / revoked.FILE_NAME).write_bytes(archive.read(keys))
    return database.parent if carried else None


def bundle(backup: Path, folder: Path, file: IO[bytes]) -> None:
    """A self-contained zip. Unpacked, it is a data folder."""
    with (
        opened(backup, folder) as (database, beside),
        ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.write(database, FILE_NAME)
        for name in sorted(picture_files.named_by(database)):
            if picture := PictureFiles(beside).intact(name) or PictureFiles(folder).intact(name):
                archive.writestr(f"{picture_files.FOLDER_NAME}/{name}", picture, ZIP_STORED)
        if ended := revoked.read(folder):
            archive.writestr(revoked.FILE_NAME, "\n".join(sorted(ended)))
