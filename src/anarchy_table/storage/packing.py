"""The JSON of entries and receipts, as the database holds it: compressed, or as plain text. And checksums."""

import json
import zlib
from pathlib import Path
from typing import Any

from ..rules.errors import StorageFailure
from ..table.model.pictures import PREFIX

# Common strings, as a dictionary that lets short entries compress. Part of the stored format: never edit it.
_USUAL = b"".join((Path(__file__).parent / "usual_words.txt").read_bytes().split())
_PRIMED = zlib.compressobj(wbits=14, memLevel=5, zdict=_USUAL)
# The columns of an entry that its checksum covers, in order. This too is part of the stored format.
ENTRY_SUM = ("id", "session", "thread", "actors", "public_actors", "data", "changes")


def checksum(*columns: object) -> int:
    """Detects damage that leaves a row readable, such as one digit turned into another."""
    total = 0
    for value in columns:
        total = zlib.crc32(
            value if isinstance(value, bytes) else f"{value}\n".encode(errors="replace"), total
        )
    return total


def parsed(text: str) -> Any:
    """Report a failure to parse as damage to the database, and not as the caller's error."""
    try:
        return json.loads(text)
    except (ValueError, TypeError):
        raise StorageFailure("error.unreadable_table") from None


def pack(text: str) -> str | bytes:
    """JSON that cites a picture is not compressed, so that SQL alone can find the pictures in use."""
    if PREFIX in text:
        return text
    packer, plain = _PRIMED.copy(), text.encode()
    packed = packer.compress(plain) + packer.flush()
    return packed if len(packed) < len(plain) else text


def unpack(stored: str | bytes) -> str:
    """Format 1 wrote only text. Damage to compressed data raises ValueError, thanks to its checksum."""
    if isinstance(stored, str):
        return stored
    unpacker = zlib.decompressobj(zdict=_USUAL)
    try:
        plain = unpacker.decompress(stored)
    except zlib.error as failure:
        raise ValueError(str(failure)) from None
    if not unpacker.eof:
        raise ValueError("The stored value is cut short.")
    return plain.decode()
