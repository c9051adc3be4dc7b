"""The menus of the Karma dialog, where what would be refused stands apart from plain purchases."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...rules.notes import Note

Standing = Literal["plain", "too_dear", "against_rules"]


class Option(NamedTuple):
    value: object
    words: str
    standing: Standing = "plain"


def rule_breaches(objections: Iterable[Note]) -> list[Note]:
    """What more Karma would not mend."""
    return [objection for objection in objections if objection.key != "refusal.karma"]


def option(value: object, words: str, objections: tuple[Note, ...] = ()) -> Option:
    if rule_breaches(objections):
        return Option(value, words, "against_rules")
    return Option(value, words, "too_dear" if objections else "plain")
