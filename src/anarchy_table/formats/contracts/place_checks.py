"""Checks of a scene's places, and of whatever names one."""

from collections.abc import Iterator

from ...table.model.contracts import PlannedPlace
from ...table.model.planned_places import PlaceFinder, public_name
from ..sheets.shapes import Place
from .shapes import Mention, Reading, unknown


def _places(scene: Reading) -> list[PlannedPlace]:
    found = (place.values for place in scene.all("places"))
    return [PlannedPlace(one.get("name") or "", one.get("id") or "") for one in found]


def _named(scene: Reading) -> Iterator[tuple[Mention, int | None]]:
    """Each mention of a place, with the place that it is a neighbour of."""
    for index, place in enumerate(scene.all("places")):
        yield from ((other, index) for other in place.all("next_to"))
    for one in scene.all("cast"):
        if at := one.at if isinstance(one, Mention) else one.values.get("place"):
            yield at, None


def _unknown(said: Mention, places: list[PlannedPlace]) -> None:
    words = (word for place in places for word in (place.id, place.name) if word)
    unknown(said.place, "contract_places.unknown", said.id, words)


def _check_names(scene: Reading) -> None:
    taken: set[str] = set()
    for place in scene.all("places"):
        if name := place.values.get("name"):
            at: Place = place.places["name"]
            if not (public := public_name(name)):
                at.wrong("sheet.blank")
            elif public in taken:
                at.wrong("contract_places.twice", value=name)
            taken.add(public)


def check_places(contract: Reading) -> None:
    # A list that was refused as too long has no places to find.
    scenes = [scene for scene in contract.all("scenes") if scene.values.get("places", ()) is not None]
    for scene in scenes:
        _check_names(scene)
        finder = PlaceFinder(places := _places(scene))
        for said, beside in _named(scene):
            if (index := finder.index(said.id)) is None:
                _unknown(said, places)
            elif index == beside:
                said.place.wrong("contract_places.next_to_itself", value=said.id)
    for member in contract.all("cast"):
        if said := member.values.get("place"):
            theirs = (scene for scene in scenes if member.values.get("id") in _called(scene))
            places = [place for scene in theirs for place in _places(scene)]
            if PlaceFinder(places).index(said.id) is None:
                _unknown(said, places)


def _called(scene: Reading) -> set[str]:
    return {one.id for one in scene.all("cast") if isinstance(one, Mention)}
