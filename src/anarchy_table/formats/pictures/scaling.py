"""Turning and scaling, with Pillow."""

import io
import struct
import threading
from contextlib import suppress
from math import sqrt

from PIL import Image, ImageCms

from ...rules.errors import Invalid
from .containers import UPRIGHT, check_size, kind_of, stripped
from .sizes import QUALITIES, SMALL, STEP, Bounds

# By EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    EOFError,
    LookupError,
    struct.error,
    Image.DecompressionBombError,
)
# The largest pictures take hundreds of megabytes once decoded.
_one_at_a_time = threading.Lock()


def scaled(data: bytes, bounds: Bounds) -> tuple[bytes, bytes]:
    """The picture, and its small version."""
    clean = stripped(data)
    with _one_at_a_time:
        try:
            with Image.open(io.BytesIO(data), formats=[kind_of(data).upper()]) as file:
                check_size(*file.size)
                profile, size = _foreign_profile(file), bounds.fitted(*file.size)
                as_it_is = (
                    file.size == size
                    and len(clean.data) <= bounds.bytes
                    and clean.orientation == UPRIGHT
                    and file.mode != "CMYK"
                    and not (profile or getattr(file, "is_animated", False))
                )
                image = _decoded(file, size, profile)
        except _DAMAGE:
            raise Invalid("picture.damaged") from None
        if clean.orientation != UPRIGHT:
            image = image.transpose(_TURNS[clean.orientation])
        full = clean.data if as_it_is else _light(image, bounds.bytes)
        if max(image.size) <= SMALL.side:
            return full, full
        return full, _light(_resized(image, SMALL.fitted(*image.size)), SMALL.bytes)


def _foreign_profile(file: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """Its colour profile, unless that is what browsers assume."""
    with suppress(OSError, ImageCms.PyCMSError):
        profile = ImageCms.ImageCmsProfile(io.BytesIO(file.info.get("icc_profile") or b""))
        if "sRGB" not in ImageCms.getProfileDescription(profile):
            return profile
    return None


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def _decoded(
    file: Image.Image, size: tuple[int, int], profile: ImageCms.ImageCmsProfile | None
) -> Image.Image:
    file.draft(None, size)
    # Converting 16 bits to 8 would clip them to white.
    image = file.point(lambda level: level / 256) if file.mode == "I;16" else file
    mode = "RGBA" if file.has_transparency_data else "RGB"
    image = _resized(image.convert("CMYK" if file.mode == "CMYK" else mode), size)
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, profile, srgb, outputMode=mode) or image
    opaque = mode == "RGB" or image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if opaque else image


def _light(image: Image.Image, most_bytes: int) -> bytes:
    for quality in QUALITIES:
        if len(data := _encoded(image, quality)) <= most_bytes:
            return data
    scale = 1.0
    while len(data) > most_bytes:
        scale *= min(STEP, sqrt(most_bytes / len(data)))
        size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
        data = _encoded(_resized(image, size), QUALITIES[-1])
    return data


def _encoded(image: Image.Image, quality: int) -> bytes:
    image.info.clear()  # Pillow would write some of it back
    file = io.BytesIO()
    image.save(file, "WEBP" if image.mode == "RGBA" else "JPEG", quality=quality)
    return stripped(file.getvalue()).data
