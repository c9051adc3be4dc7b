"""Numbering actors who share a name."""

from collections.abc import Sequence

from ..model.records import SHEET
from ..model.state import State


def number(state: State, ids: Sequence[str]) -> None:
    """Those on show count only each other, or a number would betray a hidden one."""
    for place, id in enumerate(ids):
        name, shelf = state.actor(id).sheet.name, state.role(id).shelf
        namesakes = [
            other
            for other, sheet in state.all(SHEET).items()
            if other != id and sheet.name == name and state.role(other).shelf == shelf
            if state.visible(other) or not state.visible(id)
        ]
        taken = [max(1, state.role(other).number) for other in namesakes if other not in ids[place:]]
        state.change_role(id, number=max(taken, default=0) + 1 if namesakes else 0)
