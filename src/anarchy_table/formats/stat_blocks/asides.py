"""A stat block's asides. They are not parsed, but appended to its description, where the table finds them."""

from collections.abc import Callable
from dataclasses import replace

from ...table.engine.fields import MAX_TEXT
from ...table.model.asides import as_aside, located, split
from ..sheets.found import Found, Reading


def read_around_asides(text: str, read: Callable[[str], Reading]) -> Reading:
    public, asides = split(text)
    reading = read(public)
    if not asides:
        return reading
    # Each goes to the last actor whose name comes before it.
    starts, start = [], 0
    for found in reading.found:
        starts.append(start := max(start, text.find(found.sheet.name, start)))
    own: list[list[str]] = [[] for _ in starts]
    for place, aside in located(text):
        line_end = text.find("\n", place) % (len(text) + 1)
        own[max(0, sum(start < line_end for start in starts) - 1)].append(aside)
    return replace(reading, found=tuple(map(_with_asides, reading.found, own)))


def _with_asides(found: Found, asides: list[str]) -> Found:
    if not asides:
        return found
    description = "\n".join((found.sheet.description, as_aside("\n".join(asides)))).strip()
    return replace(found, sheet=replace(found.sheet, description=description[:MAX_TEXT]))
