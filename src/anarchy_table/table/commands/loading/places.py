"""The places of a contract's scenes, and their plans."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ....rules.errors import Invalid, Limit
from ...model.contract_ids import Identity, paired, same_name
from ...model.contracts import PlannedScene
from ...model.places import MAX_PLACES, places_of
from ...model.planned_places import PlaceFinder, place_in
from ...model.records import PLACE, SETTING, Place, Setting, place_record
from ...model.state import State
from ...model.story import STAGING
from .load import Load
from .positions import write_positions

Places = Mapping[str, Place]


def write_places(load: Load, casts: Mapping[str, Sequence[Sequence[str]]]) -> None:
    """`casts` has, for each scene in order, the actors of each item of its cast."""
    state = load.play.state
    for (scene, cast), planned in zip(casts.items(), load.contract.scenes, strict=True):
        staging, current = state.all(STAGING)[scene], places_of(state, scene)
        written = {place.id: place for place in staging.written_places}
        edited = _as_written(load, scene, planned, {**current, **written})
        setting = Setting(planned.plan, _positions(planned, list(edited), cast))
        places = _merged(load, written, edited, current)
        _check(planned.name, places)
        for id in {**current, **places}:
            state.put(PLACE, place_record(scene, id), places.get(id))
        was = state.of(SETTING, scene)
        plan = load.merged(staging.written_setting.plan, planned.plan, was.plan, planned.name)
        state.put(
            STAGING, scene, replace(staging, written_places=(*edited.values(),), written_setting=setting)
        )
        positions = write_positions(load, scene, staging.written_setting.positions)
        now = replace(was, plan=plan, positions=positions)
        state.put(SETTING, scene, None if now == Setting() else now)


def _as_written(load: Load, scene: str, planned: PlannedScene, earlier: Places) -> dict[str, Place]:
    """By their ids at the table. A place made in play under the same name is the same place."""
    known = load.identified({id: Identity(one.key, one.name, scene) for id, one in earlier.items()})
    pairs = paired([Identity(one.id, one.name, scene) for one in planned.places], known)
    ids = [pairs.get(index) or load.play.world.new_id() for index in range(len(planned.places))]
    finder, found = PlaceFinder(planned.places), {}
    for id, one in zip(ids, planned.places, strict=True):
        next_to = dict.fromkeys(ids[index] for index in map(finder.index, one.next_to) if index is not None)
        key = one.id or (earlier[id].key if id in earlier else "")
        found[id] = Place(0, scene, id, one.name, tuple(next_to), one.enclosed, one.hidden, one.pin, key)
    return found


def _positions(planned: PlannedScene, ids: Sequence[str], cast: Sequence[Sequence[str]]) -> dict[str, str]:
    finder, found = PlaceFinder(planned.places), dict[str, str]()
    for one, actors in zip(planned.cast, cast, strict=True):
        if (index := finder.index(place_in(planned, one))) is not None:
            found |= dict.fromkeys(actors, ids[index])
    return found


def _links(places: Iterable[Place]) -> set[frozenset[str]]:
    return {frozenset((place.id, other)) for place in places for other in place.next_to}


def _merged(load: Load, written: Places, edited: Places, current: Places) -> dict[str, Place]:
    """The contract's places, less those removed in play, and then those made in play."""
    places = {}
    for id, new in edited.items():
        if id in current:
            old = written.get(id) or Place(0, new.setting, id, current[id].name)
            places[id] = _updated(load, old, new, current[id])
        elif id not in written:
            places[id] = _made(load, new)
        elif new != written[id]:
            load.remark("played", new.name)
    places |= {id: place for id, place in current.items() if id not in written and id not in edited}
    before, after = _links(written.values()), _links(edited.values())
    links = _links(current.values()) - (before - after) | (after - before)

    def neighbours(id: str) -> tuple[str, ...]:
        listed = (other for source in (current, edited) if id in source for other in source[id].next_to)
        return tuple(one for one in dict.fromkeys(listed) if one in places and frozenset((id, one)) in links)

    return {
        id: replace(place, rank=rank if id in edited else max(rank, place.rank), next_to=neighbours(id))
        for rank, (id, place) in enumerate(places.items(), 1)
    }


def _made(load: Load, place: Place) -> Place:
    if place.setting == load.play.state.setting and not place.hidden:
        load.remark("hidden", place.name)
        return replace(place, hidden=True)
    return place


def _updated(load: Load, old: Place, new: Place, current: Place) -> Place:
    name = load.renamed(old.name, new.name, current.name)
    hidden = load.merged(old.hidden, new.hidden, current.hidden, name)
    if current.hidden and not hidden:
        hidden = current.setting == load.play.state.setting
        load.remark("hidden" if hidden else "in_sight", name)
    return replace(
        current,
        key=new.key,
        name=name,
        hidden=hidden,
        enclosed=load.merged(old.enclosed, new.enclosed, current.enclosed, name),
        pin=load.merged(old.pin, new.pin, current.pin, name),
    )


def _check(scene: str, places: Places) -> None:
    """A contract that is right in itself may still clash with what play has made."""
    if len(places) > MAX_PLACES:
        raise Limit("contract_places.crowded", scene=scene, n=len(places), high=MAX_PLACES)
    taken = set()
    for place in places.values():
        if same_name(place.name) in taken:
            raise Invalid("contract_places.taken", scene=scene, name=place.name)
        taken.add(same_name(place.name))


def remove_settings(state: State, before: State) -> None:
    """Remove the places of the scenes that have gone since `before`."""
    gone = before.all(STAGING).keys() - state.all(STAGING).keys()
    for scene in sorted(gone):
        state.put(SETTING, scene, None)
    for key, place in state.all(PLACE).items():
        if place.setting in gone:
            state.put(PLACE, key, None)
