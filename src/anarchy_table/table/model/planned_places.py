"""Finding the place that a contract means, where it may give an id or a name."""

from collections.abc import Sequence

from .asides import split
from .contract_ids import same_name
from .contracts import CastMember, PlannedPlace, PlannedScene


def public_name(name: str) -> str:
    """For comparing. Asides do not tell two places apart, since the table never has them."""
    return same_name(split(name)[0])


class PlaceFinder:
    def __init__(self, places: Sequence[PlannedPlace]) -> None:
        self._by_id = {place.id: index for index, place in enumerate(places) if place.id}
        self._by_name = {public_name(place.name): index for index, place in enumerate(places)}

    def index(self, said: str) -> int | None:
        """Its position in the scene's list. An id counts before a name."""
        return self._by_id.get(said, self._by_name.get(public_name(said))) if said else None


def place_in(scene: PlannedScene, one: str | CastMember) -> str:
    """Where an item of a scene's cast comes on, as it is written."""
    return scene.positions.get(one, "") if isinstance(one, str) else one.place
