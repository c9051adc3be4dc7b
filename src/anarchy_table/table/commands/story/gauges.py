"""The arithmetic of a gauge, which counters and dossiers share."""

from dataclasses import replace
from typing import TypeVar

from ....rules.pools import clamp
from ...engine.fields import MAX_NUMBER, given
from ...model.dossiers import Dossier
from ...model.records import Counter

Gauged = TypeVar("Gauged", Counter, Dossier)


def with_gauge(record: Gauged, value: int | None, add: int, maximum: int | None) -> Gauged:
    """With a maximum, a gauge stays between 0 and that. Without one, it may be negative."""
    maximum = given(maximum, record.maximum)
    low, high = (0, maximum) if maximum else (-MAX_NUMBER, MAX_NUMBER)
    return replace(record, value=clamp(given(value, record.value) + add, low, high), maximum=maximum)
