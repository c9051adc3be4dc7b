"""Where the turn bar's Move can take whoever narrates."""

from typing import NamedTuple

from ...table.model.places import where
from ...table.model.sight import Sight
from ...table.views.places_view import destinations
from ...table.views.turn_view import TurnView


class Way(NamedTuple):
    actors: list[str]
    to: str
    name: str
    start: str | None  # the name of their place
    is_part: bool  # others of their group are elsewhere, or cannot go


def ways(sight: Sight, turn: TurnView | None) -> list[Way]:
    """The members of a group who are in one place move together."""
    state, unit, places = sight.state, sight.current_unit(), sight.places()
    if not (turn and turn["current"] and unit and places):
        return []
    going: dict[tuple[str | None, str, str], list[str]] = {}
    able = [id for id in sight.members(unit) if sight.controls(id) and state.status(id) == "ok"]
    for id in able:
        for to, name in destinations(sight, id):
            going.setdefault((where(state, id), to, name), []).append(id)
    return [
        Way(ids, to, name, places[start].name if start else None, ids != able)
        for (start, to, name), ids in going.items()
    ]
