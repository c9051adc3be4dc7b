"""A live page's regions and the TV's, as text."""

from anarchy_table.pages.live import regions
from anarchy_table.pages.tv import tv


def _as_text(drawn):
    return {name: {id: html.decode() for id, html in found.items()} for name, found in drawn.items()}


def draw(reader):
    return _as_text(regions.draw(reader))


def draw_tv(reader):
    return _as_text(tv.draw(reader))
