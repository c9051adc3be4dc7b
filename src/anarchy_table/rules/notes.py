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


_CONTROLS = dict.fromkeys(
    [*range(0x09), *range(0x0B, 0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


def without_controls(text: str) -> str:
    """Remove control characters, which could drive a terminal or reverse the direction of later text."""
    return text if text.isprintable() else text.translate(_CONTROLS)
