"""A sheet in a link's fragment, which a browser never sends to the link's host."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import astuple, dataclass
from typing import Annotated, Any
from urllib.parse import unquote

from pydantic import StringConstraints, TypeAdapter

from ...rules.errors import Invalid
from ...rules.sheet import Sheet
from ..documents import MAX_YAML_BYTES, parse_json
from ..stored import compact
from .sheet_file import read_sheet, write_sheet

MAX_LINK = 32_000  # characters, well within what browsers open
START = "#sheet="
_Short = Annotated[str, StringConstraints(max_length=100)]
# It becomes a link on the player's page, so nothing but a web address will do.
_Address = Annotated[str, StringConstraints(max_length=500, pattern=r"^(https?://[^\s#]+)?$")]
_FIELDS = TypeAdapter(tuple[dict[str, Any], tuple[_Short, _Short, _Address]])


@dataclass(frozen=True)
class Origin:
    """Where and when a link was made. It holds no key."""

    table: str = ""
    time: str = ""
    way_back: str = ""  # the page of that table that takes the sheet, if its address will last


def link_to(address: str, sheet: Sheet, origin: Origin | None = None) -> str | None:
    """Nothing, if the sheet is too large for a link."""
    data = compact([write_sheet(sheet), astuple(origin or Origin())]).encode()
    link = address + START + urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return link if len(link) <= MAX_LINK and len(data) <= MAX_YAML_BYTES else None


def is_link(data: bytes) -> bool:
    return re.match(rb"\s*(https?://[^\s#]*)?" + START.encode(), data) is not None


def read_link(link: str) -> tuple[Sheet, Origin]:
    """The whole sheet or none of it: the compressed data ends with its own checksum."""
    # A mail program breaks a long line, and may quote it or add a full stop.
    word = re.sub(r"[^A-Za-z0-9_-]", "", unquote(link.partition(START)[2][: 2 * MAX_LINK]))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(word + "A" * (-len(word) % 4)), MAX_YAML_BYTES)
        if not unpacker.eof:
            raise Invalid("trip.cut_short")
        sheet, origin = _FIELDS.validate_python(parse_json(data))
    except (ValueError, zlib.error):
        raise Invalid("trip.cut_short") from None
    return read_sheet(sheet), Origin(*origin)
