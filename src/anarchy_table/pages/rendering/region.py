"""A part of a live page: where it goes, its stable id, and what it is drawn from."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import NamedTuple, ParamSpec

from .context import Part

P = ParamSpec("P")


class Region(NamedTuple):
    container: str
    id: str
    part: Part


Regions = tuple[Region, ...]  # those that tend to change together


def gathered(regions: Callable[P, Iterable[Region]]) -> Callable[P, Regions]:
    """A generator's regions all at once, so that they can be cached."""

    @wraps(regions)
    def all_of(*args: P.args, **named: P.kwargs) -> Regions:
        return tuple(regions(*args, **named))

    return all_of
