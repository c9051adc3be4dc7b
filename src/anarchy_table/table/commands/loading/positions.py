"""Where a contract's people come on, or stand if their scene is being played."""

from collections.abc import Mapping

from ...engine.positions import passengers, set_place
from ...model.places import places_of
from ...model.records import POSITION, SETTING
from ...model.story import STAGING
from .load import Load


def write_positions(load: Load, scene: str, written: Mapping[str, str]) -> dict[str, str]:
    """Returns the setting's positions. The scene's places and its staging are up to date."""
    state = load.play.state
    places, staging = places_of(state, scene), state.all(STAGING)[scene]
    edited, positions = staging.written_setting.positions, dict(state.of(SETTING, scene).positions)
    on_stage = state.on_stage() if scene == state.setting else []
    for id in filter(state.exists, dict.fromkeys((*positions, *written, *edited, *on_stage))):
        now = was = state.of(POSITION, id).place if id in on_stage else positions.get(id, "")
        # Someone who has left the cast of a played scene stays where they stand.
        if id in staging.cast or not staging.played:
            now = load.merged(written.get(id, ""), edited.get(id, ""), was, state.sheet(id).name)
        if id in on_stage:
            _move(load, id, was, now)
            continue
        positions[id] = now
        if (id in staging.cast or staging.played) and _leaves_hiding(load, scene, id, was, now):
            load.remark("in_sight", state.sheet(id).name)
    return {id: place for id, place in positions.items() if place in places and state.exists(id)}


def _leaves_hiding(load: Load, scene: str, id: str, was: str, now: str) -> bool:
    state = load.play.state
    left, reached = places_of(load.play.before, scene).get(was), places_of(state, scene).get(now)
    if left is None or not left.hidden or state.role(id).hidden:
        return False
    return reached is None or (now != was and not reached.hidden)


def _move(load: Load, id: str, was: str, now: str) -> None:
    """Move someone on stage, whom this must not reveal."""
    state, name = load.play.state, load.play.state.sheet(id).name
    places, seen = places_of(state), load.play.before.visible(id)
    meant_in_sight = (one.id for one in state.all(STAGING)[state.setting].written_places if not one.hidden)
    if now != was and (state.actor(id).condition.aboard or passengers(state, [id])):
        load.remark("played", name)
        now = was
    elif now != was and seen and now in places and places[now].hidden and now in meant_in_sight:
        load.remark("stays", name)
        now = was
    if _leaves_hiding(load, state.setting, id, was, now):
        state.change_role(id, hidden=True)
        load.remark("hidden", name)
    set_place(state, id, now if now in places else None)
    if seen and state.concealed(id):
        state.change_role(id, met=True)
