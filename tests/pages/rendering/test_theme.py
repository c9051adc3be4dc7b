import re

import pytest

from anarchy_table.pages.rendering.assets import PAGES

NEONS = ("pink", "cyan", "amber", "red", "violet", "green")


def luminance(colour):
    """As WCAG 2 defines it."""
    digits = colour if len(colour) == 6 else "".join(2 * digit for digit in colour)
    channels = [byte / 255 for byte in bytes.fromhex(digits)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_every_text_colour_is_aa_on_every_surface(scheme):
    block = (
        (PAGES / "common" / "theme.css").read_text("utf-8").split(f"color-scheme: {scheme};")[1].split("}")[0]
    )
    light = {name: luminance(colour) for name, colour in re.findall(r"--([\w-]+): #(\w+);", block)}
    pairs = [(text, surface) for text in ("ink", "dim", *NEONS) for surface in ("ground", "panel", "raised")]
    for pair in (*pairs, *(("on-neon", neon) for neon in NEONS)):
        darker, lighter = sorted(light[name] + 0.05 for name in pair)
        assert lighter / darker >= 4.5, pair
