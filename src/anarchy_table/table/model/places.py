"""Looking up a scene's places, and what lies between those who are in them."""

from collections.abc import Mapping
from dataclasses import replace

from ...rules.places import NO_PATH, Gap, Ground
from ...rules.sheet import MATRIX_KINDS
from .frozen import frozen
from .memo import memoize
from .records import PLACE, POSITION, Place
from .state import State

MAX_PLACES = 50  # in one scene
PIN_SCALE = 1000


def _of_setting(state: State, setting: str) -> dict[str, Place]:
    return {place.id: place for place in state.all(PLACE).values() if place.setting == setting}


def places_of(state: State, setting: str | None = None) -> Mapping[str, Place]:
    """A setting's places by id, as they are stored. By default, the current scene's."""
    return memoize(state, _of_setting, state.setting if setting is None else setting)


def _linked(state: State, with_hidden: bool) -> dict[str, Place]:
    places = {id: place for id, place in places_of(state).items() if with_hidden or not place.hidden}
    links = {(id, other) for id, place in places.items() for other in place.next_to}

    def neighbours(id: str) -> tuple[str, ...]:
        return tuple(other for other in places if (id, other) in links or (other, id) in links)

    return {id: replace(place, next_to=neighbours(id)) for id, place in places.items()}


def linked_places(state: State, *, with_hidden: bool) -> Mapping[str, Place]:
    """The current scene's places, with each link listed on both sides."""
    return memoize(state, _linked, with_hidden)


def _ground(state: State) -> Ground:
    places = linked_places(state, with_hidden=False)
    enclosed = frozenset(id for id, place in places.items() if place.enclosed)
    return Ground(frozen({id: place.next_to for id, place in places.items()}), enclosed)


def ground(state: State) -> Ground:
    """A hidden place is on no path, for the GM either."""
    return memoize(state, _ground)


def _paths(state: State, start: str) -> dict[str, tuple[str, ...]]:
    return ground(state).paths(start)


def path_between(state: State, start: str, end: str) -> tuple[str, ...] | None:
    """The places to go through, with the last but not the first."""
    return memoize(state, _paths, start).get(end)


def _gaps(state: State, start: str) -> dict[str, Gap]:
    return ground(state).gaps(start)


def gap_between(state: State, start: str, end: str) -> Gap:
    places = linked_places(state, with_hidden=True)
    if start != end and (places[start].hidden or places[end].hidden):
        # The links still give the band, for a GM who overrides this.
        return Gap("intermediate" if end in places[start].next_to else "long", "hidden_place")
    return memoize(state, _gaps, start).get(end, NO_PATH)


def entrance(state: State) -> str | None:
    """Where the team comes on: the first place that is not hidden."""
    return next((id for id, place in places_of(state).items() if not place.hidden), None)


def where(state: State, id: str) -> str | None:
    """The id of an actor's place."""
    place = state.of(POSITION, id).place
    return place if place and place in places_of(state) else None


def gap_between_bodies(state: State, actor: str, target: str) -> Gap | None:
    """None if one of the two has no place, or no body."""
    start, end = where(state, actor), where(state, target)
    if not start or not end or any(state.sheet(id).kind in MATRIX_KINDS for id in (actor, target)):
        return None
    return gap_between(state, start, end)


def gap_to(state: State, actor: str, target: str) -> Gap | None:
    """The same, but None for an actor who has projected, and so acts from anywhere."""
    return None if state.actor(actor).condition.astral else gap_between_bodies(state, actor, target)
