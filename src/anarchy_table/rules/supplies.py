"""Gear that is used up. The sheet says how many there are, and the condition how many have gone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .names import fold, labels
from .sheet import Item


@dataclass(frozen=True, slots=True)
class Supply:
    name: str  # a second Flare is "Flare (2)"
    uses: int
    left: int


class _Row(NamedTuple):
    place: int
    label: str
    item: Item


def _rows(gear: tuple[Item, ...]) -> list[_Row]:
    rows = enumerate(zip(labels(gear), gear, strict=True))
    return [_Row(place, label, item) for place, (label, item) in rows if item.uses]


def _words(row: _Row) -> set[str]:
    return {word.removesuffix("s") for word in fold(row.item.name).split()}


# Ways to match a piece of gear with its version before an edit, best first.
_LIKENESSES: tuple[Callable[[_Row, _Row], bool], ...] = (
    lambda old, new: old.item == new.item,
    lambda old, new: fold(old.item.name) == fold(new.item.name),
    lambda old, new: _words(old) <= _words(new) or _words(new) <= _words(old),
    lambda old, new: (old.place, old.item.uses) == (new.place, new.item.uses),
)


def supplies(gear: tuple[Item, ...], used: tuple[str, ...]) -> list[Supply]:
    gone = Counter(used)
    return [Supply(label, item.uses, max(0, item.uses - gone[label])) for _, label, item in _rows(gear)]


def fitted(gear: tuple[Item, ...], used: tuple[str, ...]) -> tuple[str, ...]:
    """Drop the recorded uses that exceed what this gear has."""
    if not used:
        return used
    counts = {supply.name: supply.uses - supply.left for supply in supplies(gear, used)}
    return tuple(sorted(Counter(counts).elements()))


def carried_over(before: tuple[Item, ...], after: tuple[Item, ...], used: tuple[str, ...]) -> tuple[str, ...]:
    """Carry uses over to gear that is renamed or moved. Lowering its total removes used ones first."""
    gone = Counter(used)
    carried: Counter[str] = Counter()
    earlier, later = _rows(before), _rows(after)
    for alike in _LIKENESSES:
        for old in earlier.copy():
            if new := next((row for row in later if alike(old, row)), None):
                carried[new.label] = gone[old.label] - max(0, old.item.uses - new.item.uses)
                earlier.remove(old)
                later.remove(new)
    return tuple(sorted(carried.elements()))
