"""What picture_field.js is told, so that the limits and their words stand in one place."""

from dataclasses import asdict

from ...formats.pictures.containers import MAX_BYTES, MAX_PIXELS, MAX_SIDE
from ...formats.pictures.sizes import BOUNDS, QUALITIES, SMALL, STEP, Use
from ...text import translate

PICTURE_LIMITS = {"bytes": MAX_BYTES // 1_000_000, "pixels": MAX_PIXELS // 1_000_000}
_PLAIN = ("heic", "svg", "unknown_format", "empty", "damaged", "busy", "no_file")


def picture_words(lang: str) -> dict[str, str]:
    words = {key: translate(lang, f"picture.{key}") for key in _PLAIN}
    words["too_heavy"] = translate(lang, "picture.too_heavy", high=PICTURE_LIMITS["bytes"])
    words["too_many_pixels"] = translate(
        lang, "picture.too_many_pixels", high=PICTURE_LIMITS["pixels"], side=MAX_SIDE
    )
    return words


def picture_settings(kind: str, at_once: bool) -> dict[str, object]:
    use: Use = next((use for use in BOUNDS if use == kind), "handout")
    return {
        "use": use,
        "full": asdict(BOUNDS[use]),
        "small": asdict(SMALL),
        "qualities": QUALITIES,
        "step": STEP,
        "maxBytes": MAX_BYTES,
        "maxPixels": MAX_PIXELS,
        "maxSide": MAX_SIDE,
        "atOnce": at_once,
    }
