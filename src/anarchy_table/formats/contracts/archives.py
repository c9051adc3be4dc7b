"""A .zip that holds one contract beside its pictures. Nothing is written to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath, PureWindowsPath

from ...rules.errors import Invalid, Limit, Problem
from ..documents import MAX_BYTES
from ..sheets.shapes import shown

MAX_ARCHIVE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_MEMBERS = 500
_CONTRACTS = (".yaml", ".yml", ".json")
_PICTURES = (
    ".jpg",
    ".jpeg",
    ".png",
    ".gif",
    ".webp",
    ".avif",
    ".svg",
    ".heic",
    ".heif",
    ".bmp",
    ".tif",
    ".tiff",
    ".jfif",
)
_UTF_8 = 0x800  # among a member's flags
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


@dataclass(frozen=True, slots=True)
class Unpacked:
    contract: bytes
    pictures: dict[str, bytes]  # by path, from the contract's own folder if they are in it
    others: list[str]


def is_archive(data: bytes, name: str) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or name.lower().endswith(".zip")


def unpack(data: bytes) -> Unpacked:
    if len(data) > MAX_ARCHIVE_BYTES:
        raise Limit("error.file_too_large", high=MAX_ARCHIVE_BYTES // 1_000_000)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _contents(archive)
    except Problem:
        raise
    except _DAMAGE:
        raise Invalid("contract_file.zip.damaged") from None


def _contents(archive: zipfile.ZipFile) -> Unpacked:
    members = archive.infolist()
    if len(members) > MAX_MEMBERS:
        raise Limit("contract_file.zip.crowded", high=MAX_MEMBERS)
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise Limit("contract_file.zip.too_large", high=MAX_UNPACKED_BYTES // 1_000_000)
    for member in members:
        path = PureWindowsPath(member.filename)  # accepts both kinds of slash
        if path.anchor or ".." in path.parts:
            raise Invalid("contract_file.zip.outside", name=shown(member.filename))
    files = [member for member in members if not _is_clutter(member.filename)]
    contracts = [member for member in files if member.filename.lower().endswith(_CONTRACTS)]
    if not contracts:
        raise Invalid("contract_file.zip.empty")
    if len(contracts) > 1:
        first, second = (shown(member.filename) for member in contracts[:2])
        raise Invalid("contract_file.zip.several", first=first, second=second)
    text = _read(archive, contracts[0], MAX_BYTES)
    folder = "".join(_path(contracts[0]).rpartition("/")[:2])
    rest = {_path(member).removeprefix(folder): member for member in files if member is not contracts[0]}
    return Unpacked(
        text,
        pictures={
            path: _read(archive, member, member.file_size)
            for path, member in rest.items()
            if path.lower().endswith(_PICTURES)
        },
        others=[path for path in rest if not path.lower().endswith(_PICTURES)],
    )


def _path(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF_8:
        # A Mac writes UTF-8 without saying so. Windows writes its DOS code page, which is nearly the default.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    # Only these two methods unpack a little at a time, whatever size the archive declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Invalid("contract_file.zip.damaged")
    with archive.open(member) as file:
        return file.read(limit + 1)


def pack(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Uncompressed, since it is nearly all pictures."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, content in files:
            archive.writestr(path, content)
    return data.getvalue()


def _is_clutter(name: str) -> bool:
    """Whether it is a folder, or a file that an operating system adds by itself."""
    parts = PurePosixPath(name.replace("\\", "/")).parts
    added = any(part.startswith(".") or part in ("__MACOSX", "Thumbs.db", "desktop.ini") for part in parts)
    return added or not parts or name.endswith(("/", "\\"))
