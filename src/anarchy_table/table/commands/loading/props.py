"""A contract's hosts and counters."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, Literal

from ...model.castings import castings_of
from ...model.contract_ids import Identity, paired
from ...model.contracts import PlannedCounter, PlannedHost
from ...model.records import COUNTER, HOST, SCENE, Counter, Difficulty, Host, Kind
from ...model.state import State
from ...model.story import CASTING, STAGING, Casting
from .load import Load

Planned = PlannedHost | PlannedCounter
Prop = Host | Counter
_KINDS: dict[Literal["host", "counter"], Kind[Any, ...]] = {"host": HOST, "counter": COUNTER}


def _as_written(planned: Planned, rank: int) -> Prop:
    if isinstance(planned, PlannedCounter):
        return Counter(rank, planned.name, planned.value, planned.maximum, planned.hidden, shelved=True)
    difficulty = Difficulty(planned.difficulty_dice, planned.threshold)
    return Host(rank, planned.name, difficulty, planned.marks, planned.ic, planned.hidden, shelved=True)


def write_props(load: Load, scenes: Sequence[str]) -> None:
    state = load.play.state
    for thing, kind in _KINDS.items():
        written: list[tuple[str, Planned]] = [
            (scene, one)
            for scene, planned in zip(scenes, load.contract.scenes, strict=True)
            for one in (planned.hosts if thing == "host" else planned.counters)
        ]
        earlier = castings_of(state, load.run, thing)
        known = {
            key: Identity(getattr(one, thing).id, getattr(one, thing).name, one.scene, one.inferred)
            for key, one in earlier.items()
        }
        pairs = paired([Identity(one.id, one.name, scene) for scene, one in written], load.identified(known))
        remove_props(state, {key: one for key, one in earlier.items() if key not in pairs.values()})
        listed: dict[str, list[str]] = {scene: [] for scene in scenes}
        for place, (scene, planned) in enumerate(written):
            if old := earlier.get(pairs.get(place, "")):
                planned = replace(planned, id=planned.id or getattr(old, thing).id)
                _update(load, kind, old, getattr(old, thing), planned)
            else:
                old = Casting(state.next_rank(CASTING), load.run, scene, (_made(load, kind, scene, planned),))
            part: dict[str, Any] = {thing: planned}
            casting = replace(old, scene=scene, inferred=False, **part)
            state.put(CASTING, pairs.get(place) or load.play.world.new_id(), casting)
            listed[scene] += casting.ids
        for scene, staging in state.all(STAGING).items():
            if scene in listed:
                # A played scene still lists what came on in it, or those would never leave the stage.
                came_on = getattr(staging, f"{thing}s") if staging.played else ()
                ids: dict[str, Any] = {f"{thing}s": tuple(dict.fromkeys((*came_on, *listed[scene])))}
                state.put(STAGING, scene, replace(staging, **ids))


def _made(load: Load, kind: Kind[Any, ...], scene: str, planned: Planned) -> str:
    state, id = load.play.state, load.play.world.new_id()
    prop = _as_written(planned, state.next_rank(kind))
    if scene == state.of(SCENE).staging:
        prop = replace(prop, shelved=False, hidden=True)
        if not planned.hidden:
            load.remark("hidden", planned.name)
    state.put(kind, id, prop)
    return id


def _update(load: Load, kind: Kind[Any, ...], casting: Casting, written: Planned, edited: Planned) -> None:
    state, (id,) = load.play.state, casting.ids
    if (current := state.get(kind, id)) is None:
        return
    old, new = _as_written(written, 0), _as_written(edited, 0)
    if casting.inferred:
        old = replace(new, name=current.name) if id in _used(state) else current
    merged = {
        name: load.merged(getattr(old, name), getattr(new, name), getattr(current, name), current.name)
        for name in (field.name for field in fields(new))
        if name not in ("rank", "name", "held", "shelved")
    }
    merged["name"] = load.renamed(old.name, new.name, current.name)
    if current.hidden and not merged["hidden"] and not current.shelved:
        load.remark("hidden", current.name)
        merged["hidden"] = True
    elif current.hidden and not merged["hidden"]:
        load.remark("in_sight", current.name)
    if merged.get("maximum"):
        merged["value"] = min(merged["value"], merged["maximum"])
    state.put(kind, id, replace(current, **merged))


def _used(state: State) -> set[str]:
    return {id for one in state.all(STAGING).values() if one.played for id in (*one.hosts, *one.counters)}


def remove_props(state: State, castings: Mapping[str, Casting]) -> None:
    """Remove a contract's hosts and counters, except those of a played scene."""
    used = _used(state)
    for key, casting in castings.items():
        if not casting.member and casting.ids[0] not in used:
            state.write(HOST.name if casting.host else COUNTER.name, casting.ids[0], None)
            state.put(CASTING, key, None)
