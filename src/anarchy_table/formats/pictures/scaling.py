"""Turning and scaling, with Pillow."""

import io
import struct
import threading
from contextlib import suppress

from PIL import Image, ImageCms

from ...rules.errors import Invalid
from .containers import UPRIGHT, check_size, kind_of, stripped

LIGHT_BYTES = 1_000_000  # a picture that needs no other change is not compressed again below this
QUALITY = 85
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


def scaled(data: bytes, long_side: int, small_side: int) -> tuple[bytes, bytes]:
    """The picture, and its small version."""
    clean = stripped(data)
    try:
        with _one_at_a_time, Image.open(io.BytesIO(data), formats=[kind_of(data).upper()]) as file:
            check_size(*file.size)
            profile = _foreign_profile(file)
            as_it_is = (
                max(file.size) <= long_side
                and len(clean.data) <= LIGHT_BYTES
                and clean.orientation == UPRIGHT
                and file.mode != "CMYK"
                and not (profile or getattr(file, "is_animated", False))
            )
            image = _decoded(file, long_side, profile)
    except _DAMAGE:
        raise Invalid("picture.damaged") from None
    if clean.orientation != UPRIGHT:
        image = image.transpose(_TURNS[clean.orientation])
    full = clean.data if as_it_is else _encoded(image)
    if max(image.size) <= small_side:
        return full, full
    image.thumbnail((small_side, small_side), Image.Resampling.LANCZOS)
    return full, _encoded(image)


def _foreign_profile(file: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """Its colour profile, unless that is what browsers assume."""
    with suppress(OSError, ImageCms.PyCMSError):
        profile = ImageCms.ImageCmsProfile(io.BytesIO(file.info.get("icc_profile") or b""))
        if "sRGB" not in ImageCms.getProfileDescription(profile):
            return profile
    return None


def _decoded(file: Image.Image, long_side: int, profile: ImageCms.ImageCmsProfile | None) -> Image.Image:
    shrink = max(1, max(file.size) // long_side)
    file.draft(None, (max(1, file.width // shrink), max(1, file.height // shrink)))
    # Converting 16 bits to 8 would clip them to white.
    image = file.point(lambda level: level / 256) if file.mode == "I;16" else file
    mode = "RGBA" if file.has_transparency_data else "RGB"
    image = image.convert("CMYK" if file.mode == "CMYK" else mode)
    image.thumbnail((long_side, long_side), Image.Resampling.LANCZOS)
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, profile, srgb, outputMode=mode) or image
    opaque = mode == "RGB" or image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if opaque else image


def _encoded(image: Image.Image) -> bytes:
    image.info.clear()  # Pillow would write some of it back
    file = io.BytesIO()
    image.save(file, "WEBP" if image.mode == "RGBA" else "JPEG", quality=QUALITY)
    return stripped(file.getvalue()).data
