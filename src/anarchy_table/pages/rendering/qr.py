"""A link as a QR code."""

from functools import lru_cache

import segno
from markupsafe import Markup


@lru_cache(maxsize=64)  # a TV draws its own again at each change of the table
def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, border=3, light="#fff"))
