"""The actors that a live page shows: all that its reader sees on stage, but those who have vanished."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from ...rules.condition import LOST
from ...table.model.sight import Sight
from ...table.views.actor_view import Figure, gm_actor, known_actor
from ...table.views.memoized import memoized_for_all

Listed = TypeVar("Listed", bound=Figure)


@memoized_for_all
def _staged(sight: Sight) -> Sequence[str]:
    return [id for id in sight.actors() if not sight.state.role(id).shelf]


@memoized_for_all
def ids(sight: Sight) -> Sequence[str]:
    state = sight.state
    return [id for id in _staged(sight) if not (state.status(id) in LOST and state.actor(id).vanished)]


@memoized_for_all
def actors(sight: Sight) -> Mapping[str, Figure]:
    return {id: gm_actor(sight.state, id) if sight.viewer.gm else known_actor(sight, id) for id in ids(sight)}


def team_first(actors: Iterable[Listed]) -> list[Listed]:
    """Each character is followed by what it owns."""
    listed = list(actors)
    places: dict[object, int] = {actor["id"]: place for place, actor in enumerate(listed)}

    def place(actor: Listed) -> tuple[bool, int, bool]:
        owner = actor.get("owner")
        return not actor["team"], places.get(owner, places[actor["id"]]), owner is not None

    return sorted(listed, key=place)
