"""Numbering actors who share a name."""

from collections.abc import Sequence

from ..model.records import ROLE, SHEET
from ..model.state import State


def number(state: State, ids: Sequence[str]) -> None:
    """Visible actors are numbered among those that players have met, or a gap would betray a hidden one."""
    # Actors who come back get their former number, so they are numbered first.
    ids = sorted(ids, key=lambda id: not state.role(id).met)
    for place, id in enumerate(ids):
        name, role = state.known_as(id), state.role(id)
        sheets = state.records[SHEET.name]
        namesakes = [
            other
            for other, theirs in state.records[ROLE.name].items()
            if (theirs.alias or sheets[other].name) == name and other != id and theirs.shelf == role.shelf
            if state.visible(other) or theirs.met or not state.visible(id)
            if not state.actor(other).vanished
        ]
        taken = [max(1, state.role(other).number) for other in namesakes if other not in ids[place:]]
        if not role.met or max(1, role.number) in taken:
            state.change_role(id, number=max(taken, default=0) + 1 if namesakes else 0)
