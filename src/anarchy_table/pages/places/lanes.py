"""The GM's tiles: in one block, or in a lane for each place that someone is in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ...table.actions.turn_budget import running, takes_part
from ...table.model.records import Place
from ...table.model.sight import Sight
from ...table.views.actor_view import GmActor, gm_actor
from ...table.views.memoized import memoized
from ...table.views.turn_view import turn_view
from ..gm import moment
from ..rendering import present
from ..rendering.context import Part
from ..rendering.region import Region, gathered

# A row takes a whole line, so fewer members than this, apart from their group, get ordinary tiles.
SMALLEST_PART = 3


class UnitRow(Part, template="gm/gm_parts.html", macro="unit"):
    unit: str
    members: list[GmActor]
    gauged: list[str]  # those of them whose monitors show
    total: int  # in all places
    volley: int  # how many would attack, if this tile has its group's button for want of a row
    current: bool
    online: bool
    has_places: bool
    want: str


class Idle(Part, template="gm/gm_parts.html", macro="idle"):
    actors: list[GmActor]


class LaneHead(Part, template="places/lane_parts.html", macro="head"):
    place: Place | None
    fighting: bool


class EmptyPlaces(Part, template="places/lane_parts.html", macro="empty_places"):
    places: list[Place]


def _unit(actor: GmActor) -> str:
    return actor["group"] or actor["id"]


def _lane(actors: Iterable[GmActor], sizes: Counter[str]) -> list[list[GmActor]]:
    """The members of each tile or row."""
    units: dict[str, list[GmActor]] = {}
    for actor in actors:
        units.setdefault(_unit(actor), []).append(actor)
    blocks: list[list[GmActor]] = []
    for unit, members in units.items():
        is_row = len(members) >= min(sizes[unit], SMALLEST_PART)
        blocks += [members] if is_row else [[member] for member in members]
    return blocks


@memoized
@gathered
def regions(sight: Sight, online: tuple[str, ...]) -> Iterator[Region]:
    state, turn, places = sight.state, turn_view(sight), sight.places()
    now = turn["current"] if turn else None
    fighting = running(state)
    everyone = present.team_first(gm_actor(state, id) for id in present.ids(sight))
    idle = {one["id"]: one for one in everyone if one["id"] != now and moment.is_idle(sight, one, everyone)}
    actors = [actor for actor in everyone if actor["id"] not in idle]
    if not fighting:
        # The GM speaks for the others, so they come first.
        actors.sort(key=lambda actor: actor["team"])
    sizes = Counter(map(_unit, actors))
    standing = Counter(_unit(actor) for actor in actors if takes_part(state, actor["id"]))
    there: dict[str | None, list[GmActor]] = {}
    for actor in actors:
        there.setdefault(actor["place"], []).append(actor)
    lanes = {place: _lane(there[place], sizes) for place in (*places, None) if place in there}
    with_button = {_unit(members[0]) for lane in lanes.values() for members in lane if len(members) > 1}
    for place, lane in lanes.items():
        if places:
            yield Region(
                "cast", f"lane-{place or ''}", LaneHead(place=places.get(place or ""), fighting=fighting)
            )
        if fighting:
            lane.sort(key=lambda members: len(members) > 1 and bool(places or not members[0]["team"]))
        for members in lane:
            unit, ids = _unit(members[0]), [member["id"] for member in members]
            leads = standing[unit] > 1 and unit not in with_button and takes_part(state, ids[0])
            row = UnitRow(
                unit=unit,
                members=members,
                gauged=[
                    one["id"] for one in members if not one["sketch"] and (fighting or moment.is_marked(one))
                ],
                total=sizes[unit],
                volley=standing[unit] if leads else 0,
                current=now in (unit, *ids),
                online=unit in online,
                has_places=bool(places),
                want="" if fighting or members[0]["team"] else moment.want(state, ids[0]),
            )
            if leads:
                with_button.add(unit)
            is_whole = len(ids) == sizes[unit]
            name = unit if is_whole else ids[0] if len(ids) == 1 else f"{unit}-in-{place or ''}"
            yield Region("cast", f"unit-{name}", row)
    if empty := [place for id, place in places.items() if id not in lanes]:
        yield Region("cast", "empty-places", EmptyPlaces(places=empty))
    if idle:
        yield Region("cast", "idle", Idle(actors=list(idle.values())))
