"""The floor plans of the shipped contracts, drawn from `data/plan_*.yaml`.

They are drawn without Pillow, which the browser edition lacks. Every table has them without storing them, and
browsers keep a picture by its id, so a released plan is never changed or removed: add one under another name.
"""

import struct
import zlib
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from ...table.model.pictures import PREFIX
from ...text import DEFAULT_LANGUAGE
from ..pictures import Picture
from ..pictures.sizes import SMALL
from . import bundle


def picture_id(name: str) -> str:
    return PREFIX + sha256(name.encode()).hexdigest()[:32]


@cache
def names() -> dict[str, str]:
    """By picture id."""
    stems = (file.name.removesuffix(".yaml") for file in (files(__package__) / "data").iterdir())
    return {picture_id(stem): stem for stem in stems if stem.startswith("plan_")}


@cache
def picture(id: str) -> Picture:
    drawing = bundle.read(names()[id], DEFAULT_LANGUAGE)
    return Picture(_png(drawing, 1), _png(drawing, SMALL.side / max(drawing["size"])))


def id_of(sent: Picture) -> str | None:
    """Recognise a plan that comes back in an exported contract."""
    return next((id for id in names() if picture(id).full == sent.full), None)


def _boxes(shape: dict[str, Any]) -> Iterator[tuple[int, int, int, int]]:
    """Left, top, right and bottom. `across` and `down` repeat a box: how many times, and how far apart."""
    x, y, width, height = shape["box"]
    (columns, step_x), (rows, step_y) = shape.get("across", (1, 0)), shape.get("down", (1, 0))
    for top in (y + row * step_y for row in range(rows)):
        for left in (x + column * step_x for column in range(columns)):
            yield left, top, left + width, top + height


def _png(drawing: dict[str, Any], scale: float) -> bytes:
    """The first colour is the background."""
    width, height = (round(side * scale) for side in drawing["size"])
    colours = list(drawing["colours"])
    rows = [bytearray(width) for _ in range(height)]
    for shape in drawing["shapes"]:
        for box in _boxes(shape):
            left, top, right, bottom = (round(edge * scale) for edge in box)
            run = bytes([colours.index(shape["fill"])]) * (min(right, width) - left)
            for row in rows[top:bottom]:
                row[left:right] = run
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),  # 8 bits, with a palette
        b"PLTE": bytes.fromhex("".join(drawing["colours"].values()).replace("#", "")),
        b"IDAT": zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
