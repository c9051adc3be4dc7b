"""A part of a live page: where it goes, its stable id, and the macro that draws it from `args`."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import NamedTuple, ParamSpec

P = ParamSpec("P")


class Region(NamedTuple):
    container: str
    id: str
    template: str
    macro: str
    args: tuple[object, ...]


Regions = tuple[Region, ...]  # those that tend to change together


def gathered(regions: Callable[P, Iterable[Region]]) -> Callable[P, Regions]:
    """A generator's regions all at once, so that they can be kept."""

    @wraps(regions)
    def all_of(*args: P.args, **named: P.kwargs) -> Regions:
        return tuple(regions(*args, **named))

    return all_of
