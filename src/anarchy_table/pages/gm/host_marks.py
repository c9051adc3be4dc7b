"""The screen's marks for each difficulty, for the forms that make a host."""

from typing import NamedTuple

from ...rules.actions.matrix import proposed_marks, usual_marks
from ...rules.skills import DIFFICULTIES, THRESHOLDS


class Proposals(NamedTuple):
    spans: dict[str, str]  # by the difficulty's name
    proposed: dict[str, int]  # by its dice or its threshold


def marks_span(dice: int | None, threshold: int | None) -> str:
    return "\N{EN DASH}".join(map(str, dict.fromkeys(usual_marks(dice, threshold))))


def marks_by_difficulty(thresholds: bool) -> Proposals:
    found = Proposals({}, {})
    for level, amount in (THRESHOLDS if thresholds else DIFFICULTIES).items():
        difficulty = (None, amount) if thresholds else (amount, None)
        found.spans[level] = marks_span(*difficulty)
        found.proposed[str(amount)] = proposed_marks(*difficulty)
    return found
