"""Icons: each is a vendored file, which masks an empty element of the colour of its text."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from ...table.views.emblems import Emblem
from .assets import PAGES

VENDOR = PAGES / "vendor"
EMBLEMS: dict[Emblem, str] = {
    "gunner": "pistol-gun",
    "blade": "katana",
    "brawler": "punch",
    "sniper": "crosshair",
    "mage": "fire-spell-cast",
    "decker": "vr-headset",
    "technomancer": "cyborg-face",
    "rigger": "steering-wheel",
    "talker": "domino-mask",
    "sneak": "ninja-mask",
    "medic": "medical-pack",
    "mechanic": "spanner",
    "guard": "police-officer-head",
    "ganger": "brass-knuckles",
    "boss": "crowned-skull",
    "suit": "tie",
    "bartender": "martini",
    "beast": "wolf-head",
    "stranger": "hood",
    "civilian": "person",
    "spirit": "spark-spirit",
    "sprite": "circuitry",
    "ic": "processor",
    "device": "cctv-camera",
    "drone": "delivery-drone",
    "bike": "full-motorcycle-helmet",
    "vehicle": "city-car",
}


@cache
def files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(VENDOR.glob("*/*.svg"))}


@cache
def icon(name: str) -> Markup:
    if name not in files():
        raise LookupError(f"No icon {name!r}: run scripts/icons.py {name}")
    return Markup('<i class="i-{}"></i>').format(name)


def emblem(trade: Emblem) -> Markup:
    return icon(EMBLEMS[trade])


def _address(path: Path) -> str:
    # A Lucide icon weighs less than the headers of a request. The others are fetched when first shown.
    if path.parent.name != "lucide":
        return f"../vendor/{path.parent.name}/{path.name}"
    drawing = " ".join(re.sub(r'<!--.*?-->|class="[^"]*"', "", path.read_text("utf-8")).split())
    return "data:image/svg+xml," + quote(drawing.replace('"', "'"), safe=" '=/:<>,")


@cache
def style_sheet() -> str:
    rules = (f'.i-{name}{{--icon:url("{_address(path)}")}}' for name, path in files().items())
    return "\n".join(("/* Licences: vendor/lucide/LICENSE, vendor/game-icons/LICENSE */", *rules))
