"""Users' pictures, from the bytes that they send to those that are stored."""

from dataclasses import dataclass
from importlib.util import find_spec

from ...rules.errors import Invalid
from .containers import MAX_BYTES, kind_of, stripped
from .sizes import BOUNDS, SMALL, Use

__all__ = ["MAX_BYTES", "MAX_SMALL_BYTES", "Picture", "can_scale", "checked", "kind_of", "prepared"]

MAX_SMALL_BYTES = SMALL.bytes


@dataclass(frozen=True, slots=True)
class Picture:
    full: bytes
    small: bytes  # for lists; the same bytes if there is no smaller version


def can_scale() -> bool:
    """Pillow does not exist everywhere that Python runs."""
    return find_spec("PIL") is not None


def checked(data: bytes, small: bytes = b"") -> Picture:
    """The picture stripped of metadata, without decoding it."""
    full = stripped(data).data
    if not small or small == data:
        return Picture(full, full)
    thumbnail = stripped(small)
    if len(small) > MAX_SMALL_BYTES or max(thumbnail.width, thumbnail.height) > SMALL.side:
        raise Invalid("picture.damaged")
    return Picture(full, thumbnail.data)


def prepared(data: bytes, small: bytes = b"", use: Use = "handout") -> Picture:
    """Also turned upright and scaled, which is slow.

    The sender's `small` is used only if none can be made.
    """
    if not can_scale():
        return checked(data, small)
    from .scaling import scaled

    return Picture(*scaled(data, BOUNDS[use]))
