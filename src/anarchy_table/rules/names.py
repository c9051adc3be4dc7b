"""Comparing names as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Protocol, TypeVar

from .errors import Invalid

Id = TypeVar("Id", bound=str)
_WORD = re.compile("[a-z0-9]+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold(text: str) -> str:
    """`Armes à feu`, `armes_a_feu` and `ARMES-A-FEU` all give `armes a feu`."""
    if text.isascii():
        return " ".join(_WORD.findall(text.lower()))
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    letters = (c if c.isalnum() else " " for c in plain if not unicodedata.combining(c))
    return " ".join("".join(letters).split())


def one_of(choices: Collection[Id], value: object, field: str) -> Id:
    """A plain value as a member of a closed set."""
    for choice in choices:
        if choice == value:
            return choice
    raise Invalid("error.not_one_of", field=field, value=str(value), choices=", ".join(choices))


class _Named(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_Named)


def labels(items: Iterable[_Named]) -> list[str]:
    """Their names, where a second "Knife" is "Knife (2)"."""
    seen: Counter[str] = Counter()
    found = []
    for item in items:
        seen[item.name] += 1
        found.append(item.name if seen[item.name] == 1 else f"{item.name} ({seen[item.name]})")
    return found


def named(items: tuple[Named, ...], name: str) -> Named | None:
    """By its exact name, else by its label, however that is typed."""
    exact = next((item for item in items if item.name == name), None)
    by_label = (
        item for item, label in zip(items, labels(items), strict=True) if fold(label) == fold(name) != ""
    )
    return exact or next(by_label, None)


def label_in(items: tuple[Named, ...], item: Named) -> str:
    return next(label for other, label in zip(items, labels(items), strict=True) if other is item)


def swap(items: tuple[Named, ...], old: Named | None, *new: Named) -> tuple[Named, ...]:
    if old is None:
        return items
    place = next(place for place, item in enumerate(items) if item is old)
    return (*items[:place], *new, *items[place + 1 :])
