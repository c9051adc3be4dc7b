"""A copy's mark as one word, which a file or a message carries as it is."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from dataclasses import astuple
from typing import Annotated, Any

from pydantic import Field, StringConstraints, TypeAdapter

from ...rules.sheet import MAX_KARMA, MAX_LEDGER, Mark
from ..documents import MAX_BYTES
from ..stored import compact

# Chats break long words, and a text may lose its end.
IN_A_TEXT = re.compile(r"\[anarchy:(?:([A-Za-z0-9+/=\s]*)\]|\S*)")
_Ids = Annotated[tuple[Annotated[str, StringConstraints(max_length=64)], ...], Field(max_length=MAX_LEDGER)]
_Count = Annotated[int, Field(ge=0, le=max(MAX_KARMA, MAX_LEDGER))]
_FIELDS = tuple[_Ids, _Ids, str, _Count, _Count, _Ids]


def packed(mark: Mark, *more: object) -> str:
    """`more` is extra data that a stat block has no other place for."""
    return b64encode(zlib.compress(compact([astuple(mark), *more]).encode(), 9)).decode()


def unpacked(word: str) -> tuple[Mark | None, list[Any]]:
    """A damaged mark counts as none: its sheet still reads, and the user is asked whose it is."""
    try:
        unpacker = zlib.decompressobj()
        fields, *more = json.loads(unpacker.decompress(b64decode(word), MAX_BYTES))
        return (Mark(*TypeAdapter(_FIELDS).validate_python(fields)), more) if unpacker.eof else (None, [])
    except (ValueError, TypeError, RecursionError, zlib.error):
        return None, []
