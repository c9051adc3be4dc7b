"""What the rules have to say, as data: the words are chosen later, in each reader's language."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Value = str | int | float | None


@dataclass(frozen=True, slots=True)
class Note:
    """A message key, the rule behind it, and the plain values that fill it."""

    key: str
    rule: str | None = None
    values: Mapping[str, Value] = field(default_factory=dict)


def note(key: str, rule: str | None = None, /, **values: Value) -> Note:
    return Note(key, rule, values)
