"""Undoing one change to a record that has changed again since."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from ..model.records import Narration


def merged(current: Any, expected: Any, wanted: Any) -> Any:
    """Go from `expected` to `wanted`, keeping whatever else has changed in `current` since."""
    if current == expected:
        return wanted
    if expected == wanted or (current is None and not isinstance(expected, Narration)):
        return current
    current = Narration() if current is None else current  # a Narration with nothing used is not stored
    values = (current, expected, wanted)
    if is_dataclass(current):
        return _merged_record(current, expected, wanted)
    if all(type(value) is int for value in values):
        return max(0, current + wanted - expected)
    if all(isinstance(value, tuple) for value in values):
        retained = _without(wanted, _without(expected, current))
        return (*retained, *_without(_without(current, expected), _without(wanted, expected)))
    return wanted


def _without(items: Iterable[Any], others: Iterable[Any]) -> list[Any]:
    """Remove one equal item for each of `others`."""
    rest = list(items)
    for other in others:
        if other in rest:
            rest.remove(other)
    return rest


def _merged_record(current: Any, expected: Any, wanted: Any) -> Any:
    """Field by field. A missing record counts as its defaults."""
    if expected is None or wanted is None:
        if not _has_defaults(current):
            # The record was created or removed, so there are no fields to merge.
            return None if wanted is None else current
        blank = type(current)()
        expected, wanted = expected or blank, wanted or blank
    changes = {}
    for name in (field.name for field in fields(current)):
        merge = _merged_uses if name == "gear_used" else merged
        changes[name] = merge(getattr(current, name), getattr(expected, name), getattr(wanted, name))
    return replace(current, **changes)


def _merged_uses(current: Iterable[str], expected: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    """Merge uses of gear. Unlike in other lists, two equal items count as two."""
    return tuple(sorted((Counter(current) + Counter(wanted) - Counter(expected)).elements()))


def _has_defaults(record: Any) -> bool:
    return all(
        field.default is not MISSING or field.default_factory is not MISSING for field in fields(record)
    )
