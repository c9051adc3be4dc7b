"""A long list, a part at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from .query import whole_number

T = TypeVar("T")


@dataclass(frozen=True)
class Paged(Generic[T]):
    items: list[T]
    # The query of the part before and of the part after, if there is one.
    before: dict[str, str] | None
    after: dict[str, str] | None


def paged(items: Sequence[T], size: int, query: Mapping[str, str], name: str) -> Paged[T]:
    """The part that `query[name]` asks for, counted from 0. Past the end, it is the last."""
    last = max(0, len(items) - 1) // size
    number = whole_number(query, name, 0, last)

    def turned(to: int) -> dict[str, str] | None:
        return {name: str(to)} if 0 <= to <= last else None

    return Paged(list(items[number * size : (number + 1) * size]), turned(number - 1), turned(number + 1))
