"""The scene's places as one viewer may know them, and where an actor can go."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from ...rules.sheet import MATRIX_KINDS
from ..actions.turn_budget import running, speakers, unit_of
from ..commands.places.moving import moves_left, way_objections
from ..model.places import where
from ..model.sight import Sight
from .memoized import memoized_for_all

Realm = Literal["matrix", "astral"]


class PlaceView(TypedDict):
    id: str
    name: str
    next_to: list[str]
    enclosed: bool
    hidden: bool
    pin: list[int] | None  # on the plan, in thousandths of its width and height
    actors: list[str]


def realm(sight: Sight, id: str) -> Realm | None:
    """Where their mind is, if not with their body. Players do not see an NPC leave for the astral."""
    actor = sight.state.actor(id)
    if actor.condition.connection == "vr" or actor.sheet.kind in MATRIX_KINDS:
        return "matrix"
    return "astral" if actor.condition.astral and sight.reads_sheet(id) else None


@memoized_for_all
def _occupants(sight: Sight) -> dict[str | None, list[str]]:
    state = sight.state
    found: dict[str | None, list[str]] = {}
    for id in sight.on_stage():
        if not state.actor(id).vanished:
            found.setdefault(where(state, id), []).append(id)
    return found


@memoized_for_all
def place_views(sight: Sight) -> list[PlaceView]:
    return [
        PlaceView(
            id=id,
            name=place.name,
            next_to=list(place.next_to),
            enclosed=place.enclosed,
            hidden=place.hidden,
            pin=list(place.pin) if place.pin else None,
            actors=_occupants(sight).get(id, []),
        )
        for id, place in sight.places().items()
    ]


def destinations(sight: Sight, id: str) -> Sequence[tuple[str, str]]:
    """The id and name of each place that this actor can be offered to move to now."""
    state = sight.state
    if not sight.places() or not moves_left(state, id):
        return []
    if running(state) and unit_of(state, id) not in (None, *speakers(state)):
        return []
    if state.concealed(id) and (here := sight.places().get(where(state, id) or "")):
        # The GM is asked before such a move, which shows the actor.
        return [(other, sight.places()[other].name) for other in here.next_to]
    others = (place for place in sight.places().values() if place.id != where(state, id))
    return [(place.id, place.name) for place in others if not way_objections(state, id, place)]
