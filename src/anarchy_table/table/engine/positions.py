"""Keeping positions true: passengers follow their vehicle, and nobody is in a place that has gone."""

from collections.abc import Iterable

from ..model.places import places_of, where
from ..model.records import CONDITION, POSITION, SETTING, Position
from ..model.state import State


def set_place(state: State, id: str, place: str | None) -> None:
    """Going elsewhere ends cover."""
    if state.of(POSITION, id).place != (place or ""):
        state.put(POSITION, id, Position(place) if place else None)


def passengers(state: State, vehicles: Iterable[str]) -> list[str]:
    """Those on stage who ride in any of these."""
    ridden = set(vehicles)
    aboard = (id for id, condition in state.all(CONDITION).items() if condition.aboard in ridden)
    return [id for id in aboard if state.exists(id) and not state.role(id).shelf]


def remember_places(state: State, places: dict[str, str | None], setting: str | None = None) -> None:
    """Note where these actors are to come on in a scene: by default, the current one."""
    setting = state.setting if setting is None else setting
    positions = {**state.of(SETTING, setting).positions, **places}
    state.update(SETTING, setting, positions={id: place for id, place in positions.items() if place})


def come_on(state: State, ids: Iterable[str], entrance: str | None = None) -> None:
    """Put each where the scene has them, or else with their master. The team's others get `entrance`."""
    planned, places = state.of(SETTING, state.setting).positions, places_of(state)
    for id in sorted(ids, key=lambda id: state.master(id) != id):
        place = planned[id] if planned.get(id) in places else where(state, state.master(id))
        set_place(state, id, place or (entrance if state.on_team(id) else None))


def follow_places(state: State) -> None:
    if not state.ids(POSITION):
        return
    for id, position in state.all(POSITION).items():
        if state.role(id).shelf or (position.place and not where(state, id)):
            state.put(POSITION, id, None)
    for id in passengers(state, state.ids(POSITION)):
        if place := where(state, state.of(CONDITION, id).aboard or ""):
            set_place(state, id, place)
