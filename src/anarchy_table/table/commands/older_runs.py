"""Runs stored before format 3, converted by the first command that could show players more of them.

A migration could not do it: the log's entries hold the old ids, and must still undo.
"""

from dataclasses import replace

from ..engine.people import is_known
from ..engine.play import Play
from ..model.asides import without_asides
from ..model.contracts import CastMember, PlannedCounter, PlannedHost
from ..model.records import ACTOR_KINDS, CONDITION, COUNTER, HOST, ROLE, SCENE
from ..model.runs import scenes_of, shelf_of
from ..model.state import State
from ..model.story import CASTING, RUN, STAGING, Casting


def convert_older_runs(play: Play) -> dict[str, str]:
    """Give them castings and remove their asides. Returns the new id of each thing that nobody has seen."""
    state = play.state
    older = {id: run for id, run in state.all(RUN).items() if not run.revision}
    if not older:
        return {}
    state.put(SCENE, "", without_asides(state.get(SCENE, ""), []))
    played = [one for one in state.all(STAGING).values() if one.played]
    used = {id for one in played for id in (*one.cast, *one.hosts, *one.counters)}
    castings = []
    for id, run in older.items():
        for key, staging in scenes_of(state, id).items():
            state.put(STAGING, key, replace(without_asides(staging, []), shelf=shelf_of(state, staging)))
        state.put(RUN, id, replace(without_asides(run, []), revision=1))
        castings += _people(state, id, state.shelved(run.name)) + _props(state, id)
    new_ids: dict[str, str] = {}
    for casting in castings:
        unseen = [id for id in casting.ids if id not in used and id not in new_ids]
        if casting.member:
            _move_actors(play, [id for id in unseen if _waits_unseen(state, id)], new_ids)
        elif unseen:
            _move_prop(play, casting, new_ids)

    def renewed(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new_ids.get(id, id) for id in ids)

    for casting in castings:
        casting = replace(casting, rank=state.next_rank(CASTING), ids=renewed(casting.ids))
        state.put(CASTING, play.world.new_id(), casting)
    for key, one in state.all(STAGING).items():
        if one.run in older:
            one = replace(one, cast=renewed(one.cast), hosts=renewed(one.hosts))
            state.put(STAGING, key, replace(one, counters=renewed(one.counters)))
    for id, role in state.all(ROLE).items():
        condition = state.of(CONDITION, id)
        state.change_role(id, owner=new_ids.get(role.owner or "", role.owner))
        state.update(CONDITION, id, pilot=new_ids.get(condition.pilot or "", condition.pilot))
        state.update(CONDITION, id, aboard=new_ids.get(condition.aboard or "", condition.aboard))
    return new_ids


def _waits_unseen(state: State, id: str) -> bool:
    return state.exists(id) and bool(state.role(id).shelf) and not is_known(state, id)


def _people(state: State, run: str, in_no_scene: list[str]) -> list[Casting]:
    """An actor's id was the contract's, if it gave one."""
    listed = [(key, id) for key, staging in scenes_of(state, run).items() for id in staging.cast]
    units: dict[str, tuple[str, dict[str, None]]] = {}
    for scene, id in (*listed, *(("", id) for id in in_no_scene)):
        if state.exists(id):
            units.setdefault(state.role(id).group or id, (scene, {}))[1][id] = None
    return [
        Casting(0, run, scene, tuple(ids), CastMember(unit, state.sheet(next(iter(ids))).name), inferred=True)
        for unit, (scene, ids) in units.items()
    ]


def _props(state: State, run: str) -> list[Casting]:
    """If an id was already taken, the run's id was added to it."""
    found = []
    for scene, staging in scenes_of(state, run).items():
        for id in staging.hosts:
            if host := state.get(HOST, id):
                planned = PlannedHost(host.name, id.removesuffix(f"-{run}"))
                found.append(Casting(0, run, scene, (id,), host=planned, inferred=True))
        for id in staging.counters:
            if counter := state.get(COUNTER, id):
                counted = PlannedCounter(counter.name, id.removesuffix(f"-{run}"))
                found.append(Casting(0, run, scene, (id,), counter=counted, inferred=True))
    return found


def _move_actors(play: Play, ids: list[str], new_ids: dict[str, str]) -> None:
    state = play.state
    for id in ids:
        new_ids[id] = play.world.new_id()
        for kind in ACTOR_KINDS:
            state.put(kind, new_ids[id], state.get(kind, id))
            state.put(kind, id, None)
        state.change_role(new_ids[id], prepared=True)


def _move_prop(play: Play, casting: Casting, new_ids: dict[str, str]) -> None:
    state, (id,), kind = play.state, casting.ids, HOST.name if casting.host else COUNTER.name
    new_ids[id] = play.world.new_id()
    state.write(kind, new_ids[id], without_asides(state.records[kind][id], []))
    state.write(kind, id, None)
