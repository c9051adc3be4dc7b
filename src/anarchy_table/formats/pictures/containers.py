"""JPEG, PNG, WebP and GIF as containers: their size, and a copy with only what draws the picture.

No pixel is decoded here, so a file that claims too many is refused at no cost.
"""

import re
import struct
import zlib
from dataclasses import dataclass
from typing import Literal

from ...rules.errors import Invalid, Limit

Kind = Literal["jpeg", "png", "webp", "gif"]
MAX_BYTES = 25_000_000
MAX_PIXELS = 65_000_000
MAX_SIDE = 16_000
MAX_PARTS = 200_000  # segments, chunks or blocks
MAX_SCANS = 100  # each scan of a JPEG costs a pass over all its pixels
UPRIGHT = 1  # in EXIF's numbering of orientations

_PNG = b"\x89PNG\r\n\x1a\n"
_EXIF = b"Exif\0\0"
_ORIENTATION_TAG = 0x0112
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # the excluded markers occur inside a scan
_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds of JPEG that browsers draw
_SCAN, _END, _APP1, _ADOBE = 0xDA, 0xD9, 0xE1, 0xEE
_TABLES = (0xC4, 0xDB, 0xDD)


@dataclass(frozen=True, slots=True)
class Stripped:
    data: bytes
    width: int
    height: int
    orientation: int = UPRIGHT


def kind_of(data: bytes) -> Kind:
    """By its first bytes, whatever the file is called."""
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if data.startswith(_PNG):
        return "png"
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "webp"
    if data.startswith((b"GIF87a", b"GIF89a")):
        return "gif"
    if data[4:8] == b"ftyp" and b"avif" not in data[8:40] and re.search(rb"hei[cx]|mif1", data[8:40]):
        raise Invalid("picture.heic")
    if b"<svg" in data[:4096]:
        raise Invalid("picture.svg")
    raise Invalid("picture.unknown_format" if data else "picture.empty")


def check_size(width: int, height: int) -> None:
    if not width or not height:
        raise Invalid("picture.damaged")
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise Limit("picture.too_many_pixels", high=MAX_PIXELS // 1_000_000, side=MAX_SIDE)


def stripped(data: bytes) -> Stripped:
    """Remove all metadata but the orientation, which a browser needs to turn the picture."""
    if len(data) > MAX_BYTES:
        raise Limit("picture.too_heavy", high=MAX_BYTES // 1_000_000)
    read = {"jpeg": _jpeg, "png": _png, "webp": _webp, "gif": _gif}[kind_of(data)]
    try:
        return read(data)
    except (struct.error, IndexError):
        raise Invalid("picture.damaged") from None


def _orientation(exif: bytes) -> int:
    """Cameras and editors often write faulty EXIF around a sound picture."""
    exif = exif.removeprefix(_EXIF)
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", exif, 4)
        (count,) = struct.unpack_from(f"{order}H", exif, start)
        for place in range(min(count, 200)):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", exif, start + 2 + 12 * place)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    except struct.error:
        pass
    return UPRIGHT


def _exif(orientation: int) -> bytes:
    return struct.pack(">2sHIHHHIHHI", b"MM", 42, 8, 1, _ORIENTATION_TAG, 3, 1, orientation, 0, 0)


def _segment(marker: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def _jpeg(data: bytes) -> Stripped:
    retained: list[bytes] = []
    at, scans, orientation, width, height = 2, 0, UPRIGHT, 0, 0
    for _ in range(MAX_PARTS):
        if not (found := _MARKER.search(data, at)) or scans > MAX_SCANS:
            break
        marker = found[0][1]
        if marker == _END:
            if not scans:
                break
            turn = _segment(_APP1, _EXIF + _exif(orientation)) if orientation != UPRIGHT else b""
            # Drop whatever follows the end marker: phones put a video or a depth map there.
            return Stripped(b"".join((b"\xff\xd8", turn, *retained, b"\xff\xd9")), width, height, orientation)
        at = found.end() + struct.unpack_from(">H", data, found.end())[0]
        body = data[found.end() + 2 : at]
        if marker in _FRAMES:
            height, width = struct.unpack_from(">HH", body, 1)
            check_size(width, height)
        elif marker == _SCAN:
            check_size(width, height)
            scans += 1
            at = end.start() if (end := _MARKER.search(data, at)) else len(data)
        elif marker == _APP1 and body.startswith(_EXIF) and orientation == UPRIGHT:
            orientation = _orientation(body)
        elif marker == _ADOBE and body.startswith(b"Adobe"):
            retained.append(_segment(marker, body[:12]))  # it says how the colours are coded
        if marker in (*_FRAMES, *_TABLES, _SCAN):
            retained.append(data[found.start() : at])
    raise Invalid("picture.damaged")


def _png_chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def _png(data: bytes) -> Stripped:
    first, width, height = struct.unpack_from(">4sII", data, 12)
    if first != b"IHDR":
        raise Invalid("picture.damaged")
    check_size(width, height)
    retained: list[bytes] = []
    at, orientation, drawn = len(_PNG), UPRIGHT, False
    for _ in range(MAX_PARTS):
        length, name = struct.unpack_from(">I4s", data, at)
        body = data[at + 8 : at + 8 + length]
        if name == b"IEND" and drawn:
            turn = _png_chunk(b"eXIf", _exif(orientation)) if orientation != UPRIGHT else b""
            whole = b"".join((_PNG, retained[0], turn, *retained[1:], _png_chunk(name, b"")))
            return Stripped(whole, width, height, orientation)
        if name == b"eXIf":
            orientation = _orientation(body)
        elif name in (b"PLTE", b"tRNS", b"IDAT") or not retained:
            retained.append(_png_chunk(name, body))
            if not data.startswith(retained[-1], at):  # its checksum is wrong
                break
        drawn |= name == b"IDAT"
        at += length + 12
    raise Invalid("picture.damaged")


def _riff_chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack("<4sI", name, len(body)) + body + b"\0" * (len(body) % 2)


def _webp_size(name: bytes, body: bytes) -> tuple[int, int]:
    if name == b"VP8X":
        return int.from_bytes(body[4:7], "little") + 1, int.from_bytes(body[7:10], "little") + 1
    if name == b"VP8L":
        (bits,) = struct.unpack_from("<I", body, 1)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", body, 6)
    return width & 0x3FFF, height & 0x3FFF


def _webp(data: bytes) -> Stripped:
    end = 8 + struct.unpack_from("<I", data, 4)[0]
    retained: list[tuple[bytes, bytes]] = []
    at, orientation, size = 12, UPRIGHT, (0, 0)
    for _ in range(MAX_PARTS):
        if at >= end:
            break
        name, length = struct.unpack_from("<4sI", data, at)
        body = data[at + 8 : at + 8 + length]
        if name in (b"VP8X", b"VP8 ", b"VP8L"):
            check_size(*(size := _webp_size(name, body)))
        if name == b"EXIF":
            orientation = _orientation(body)
        elif name in (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ANIM", b"ANMF"):
            retained.append((name, body))
        at += 8 + length + length % 2
    if not end <= at <= len(data) + 1 or not {b"VP8 ", b"VP8L", b"ANMF"} & dict(retained).keys():
        raise Invalid("picture.damaged")
    check_size(*size)
    if retained[0][0] == b"VP8X":
        # Its first byte lists what the file holds: 0x12 is transparency and animation, 0x08 is EXIF.
        head, turned = retained[0][1], orientation != UPRIGHT
        retained[0] = (b"VP8X", bytes([head[0] & 0x12 | (0x08 if turned else 0)]) + head[1:10])
        retained += [(b"EXIF", _exif(orientation))] if turned else []
    whole = _riff_chunk(b"RIFF", b"WEBP" + b"".join(_riff_chunk(*chunk) for chunk in retained))
    return Stripped(whole, *size, orientation)


def _palette_size(flags: int) -> int:
    return 3 << (flags & 7) + 1 if flags & 0x80 else 0


def _after_blocks(data: bytes, at: int) -> int:
    for _ in range(MAX_PARTS):
        if not data[at]:
            return at + 1
        at += data[at] + 1
    raise Invalid("picture.damaged")


def _gif(data: bytes) -> Stripped:
    """Its first frame."""
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    check_size(width, height)
    at = 13 + _palette_size(flags)
    head, control = data[:at], b""
    for _ in range(MAX_SCANS):
        if data[at] == ord(","):
            left, top, across, down, flags = struct.unpack_from("<HHHHB", data, at + 1)
            check_size(width := max(width, left + across), height := max(height, top + down))
            end = _after_blocks(data, at + 11 + _palette_size(flags))
            return Stripped(head + control + data[at:end] + b";", width, height)
        if data[at] != ord("!"):
            break
        end = _after_blocks(data, at + 2)
        if data[at + 1] == 0xF9:  # it says which colour is transparent
            control = data[at:end]
        at = end
    raise Invalid("picture.damaged")
