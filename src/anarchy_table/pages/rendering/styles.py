"""The style sheets that a page always needs together, joined so that they are one request."""

from functools import cache

from . import icons
from .assets import PAGES

_TABLE = ("live/table", "cards/cards", "sheet/sheet", "live/panel", "story/story", "story/rounds")
JOINED = {
    "page": ("common/theme", "common/base", "search/search"),
    "player": (*_TABLE, "player/player"),
    "gm": (
        *_TABLE,
        *("gm/gm", "gm/stage", "gm/gm_dialogs", "house_rules/house_rules"),
        *("evening/evening", "places/lanes", "sheet/judging", "tv_remote/tv_remote", "common/self_saving"),
    ),
}


@cache
def joined(name: str) -> str:
    """It is served one folder deep, like its parts, so their relative addresses hold."""
    parts = [(PAGES / f"{part}.css").read_text("utf-8") for part in JOINED[name]]
    return "\n".join([*parts, icons.style_sheet()] if name == "page" else parts)
