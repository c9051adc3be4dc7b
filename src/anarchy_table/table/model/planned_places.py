"""Finding the place that a contract means, where it may give an id or a name."""

from collections.abc import Sequence
from dataclasses import replace

from .asides import split
from .contract_ids import same_name
from .contracts import CastMember, Contract, PlannedPlace, PlannedScene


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


def without_places(contract: Contract) -> Contract:
    """For the demo, which shows the game at its plainest. Someone described in a hidden place is hidden."""

    def bare(scene: PlannedScene) -> PlannedScene:
        finder = PlaceFinder(scene.places)
        hidden = [index for index, place in enumerate(scene.places) if place.hidden]
        cast = (
            one
            if isinstance(one, str)
            else replace(one, place="", hidden=one.hidden or finder.index(one.place) in hidden)
            for one in scene.cast
        )
        return replace(scene, cast=tuple(cast), places=(), plan="", positions={})

    return replace(contract, scenes=tuple(map(bare, contract.scenes)))
