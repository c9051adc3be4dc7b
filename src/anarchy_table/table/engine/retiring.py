"""Taking extras off the working table, and bringing them back."""

from collections.abc import Collection, Iterable

from ...rules.errors import Limit
from ...rules.names import fold
from ..model.people import PERSON_NOTE, PROFILE
from ..model.records import (
    ACTOR_KINDS,
    AIM,
    CONDITION,
    FLEET,
    MAX_ACTORS,
    NARRATION,
    POSITION,
    ROLE,
    SHEET,
    SPELL,
    SURVEILLANCE,
    TEAMWORK,
)
from ..model.retired import RETIRED, Retired
from ..model.runs import open_runs, shelf_of
from ..model.state import State
from ..model.story import ACQUAINTANCE, CASTING, STAGING
from .people import is_known

# An actor with any other kind of record, such as a purse, stays.
_STORED = (ROLE, SHEET, CONDITION, FLEET)
_PASSING = (AIM, NARRATION, POSITION, SURVEILLANCE, TEAMWORK)


def _shelves(state: State, runs: Collection[str]) -> set[str]:
    return {fold(shelf_of(state, one)) for one in state.all(STAGING).values() if one.run in runs}


def _remembered(state: State) -> set[str]:
    """Those whom something at the table still refers to."""
    in_play = open_runs(state)
    ids = {id for kind in ACTOR_KINDS if kind not in _STORED + _PASSING for id in state.ids(kind)}
    ids.update(state.ids(ACQUAINTANCE), state.ids(PROFILE))
    ids.update(note.person for note in state.all(PERSON_NOTE).values())
    ids.update(id for spell in state.all(SPELL).values() for id in (spell.caster, *spell.targets))
    ids.update(id for one in state.all(CASTING).values() if one.run in in_play for id in one.ids)
    ids.update(id for one in state.all(STAGING).values() if one.run in in_play for id in one.cast)
    return ids


def _nobodies(state: State) -> list[str]:
    """Those in the wings who have no more to them than their numbers."""
    remembered = _remembered(state)
    return [
        id
        for id, role in state.all(ROLE).items()
        if role.shelf and not (role.player or role.secret or role.portrait or id in remembered)
        if role.group or state.sheet(id).kind != "character" or not is_known(state, id)
    ]


def _ties(state: State, id: str) -> list[str]:
    condition = state.of(CONDITION, id)
    return list(filter(None, (state.role(id).owner, condition.pilot, condition.aboard)))


def _apart(state: State, ids: Iterable[str]) -> list[str]:
    """Less any who own, ride in or belong to someone who stays, or who waits with another scene."""
    leaving = dict.fromkeys(ids)
    pairs = [(id, other) for id in state.ids(ROLE) for other in _ties(state, id) if state.exists(other)]
    pairs += [(other, id) for id, other in pairs]

    def parts(one: str, other: str) -> bool:
        return other not in leaving or state.role(one).shelf != state.role(other).shelf

    while held := {one for one, other in pairs if one in leaving and parts(one, other)}:
        leaving = {id: None for id in leaving if id not in held}
    return list(leaving)


def _erase(state: State, id: str) -> None:
    for kind in ACTOR_KINDS:
        state.put(kind, id, None)


def retire(state: State, ids: Iterable[str]) -> None:
    for id in ids:
        retired = Retired(state.role(id), state.sheet(id), state.of(CONDITION, id), state.get(FLEET, id))
        state.put(RETIRED, id, retired)
        _erase(state, id)


def clear_the_wings(state: State) -> None:
    """Summoned spirits and sprites that have gone are erased, and finished contracts' extras retire."""
    nobodies = _nobodies(state)
    written = {id for casting in state.all(CASTING).values() for id in casting.ids}
    for id in nobodies:
        if state.role(id).owner and id not in written and state.actor(id).vanished:
            _erase(state, id)
    in_play = open_runs(state)
    finished = {one.run for one in state.all(STAGING).values()} - in_play.keys()
    shelves = _shelves(state, finished) - _shelves(state, in_play)
    over = (id for id in filter(state.exists, nobodies) if fold(state.role(id).shelf) in shelves)
    retire(state, _apart(state, over))


def loose_extras(state: State) -> list[str]:
    """Extras whom players have seen, and who wait with no contract in play."""
    shelves = _shelves(state, open_runs(state))
    seen = (id for id in _nobodies(state) if is_known(state, id))
    return _apart(state, (id for id in seen if fold(state.role(id).shelf) not in shelves))


def _recall(state: State, shelves: Collection[str]) -> None:
    """Whole shelves, so that nobody comes back without their owner or their vehicle."""
    retired = state.all(RETIRED)
    named = {shelf for shelf in {one.role.shelf for one in retired.values()} if fold(shelf) in shelves}
    back = {id: one for id, one in retired.items() if one.role.shelf in named}
    if back and len(state.ids(ROLE)) + len(back) > MAX_ACTORS:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS)
    for id, one in back.items():
        state.put(RETIRED, id, None)
        state.put(SHEET, id, one.sheet)
        state.put(ROLE, id, one.role)
        state.put(CONDITION, id, one.condition)
        state.put(FLEET, id, one.fleet)


def recall_scene(state: State, name: str) -> None:
    """Put a scene's extras back in the wings."""
    _recall(state, {fold(name)} - {""})


def recall_units(state: State, units: Collection[str]) -> None:
    """The same, for the scenes that these actors or groups were left in."""
    retired = state.all(RETIRED).items()
    if shelves := {fold(one.role.shelf) for id, one in retired if id in units or one.role.group in units}:
        _recall(state, shelves)


def recall_run(state: State, run: str) -> None:
    _recall(state, _shelves(state, {run}))
    recall_units(state, {id for one in state.all(CASTING).values() if one.run == run for id in one.ids})


def is_retired(state: State, unit: str) -> bool:
    """Whether a retired actor or group has this id."""
    return any(unit in (id, one.role.group) for id, one in state.records.get(RETIRED.name, {}).items())
