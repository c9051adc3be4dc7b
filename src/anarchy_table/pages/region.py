"""A part of a live page: where it goes, its stable id, and the macro that draws it from `args`."""

from typing import NamedTuple


class Region(NamedTuple):
    container: str
    id: str
    template: str
    macro: str
    args: tuple[object, ...]
