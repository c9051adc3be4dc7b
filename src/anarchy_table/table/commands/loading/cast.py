"""A contract's people: made, cast from the table, or brought up to date."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....rules.errors import Invalid
from ...engine.namesakes import number
from ...engine.people import is_known
from ...model.castings import castings_of, person_at
from ...model.contract_ids import Identity, paired
from ...model.contracts import CastMember
from ...model.records import ACTOR_KINDS, ROLE
from ...model.state import State
from ...model.story import CASTING, STAGING, Casting
from ..roster import Add, check_owner, sheet_from
from .load import Load
from .people import as_they_are, update_person

Written = tuple[str, CastMember]  # with the scene that it is written in, unless it is recurring


def write_cast(load: Load, scenes: Sequence[str]) -> dict[str, list[tuple[str, ...]]]:
    """Returns, for each scene, the actors that each item of its cast became."""
    state, contract = load.play.state, load.contract
    written: list[Written] = [("", member) for member in contract.cast]
    places = {member.id: place for place, member in enumerate(contract.cast)}
    listed: dict[str, list[int]] = {scene: [] for scene in scenes}
    for scene, planned in zip(scenes, contract.scenes, strict=True):
        for one in planned.cast:
            listed[scene].append(places[one] if isinstance(one, str) else len(written))
            if isinstance(one, CastMember):
                places[one.id] = len(written)
                written.append((scene, one))
    stagings = state.all(STAGING)
    shelves = {place: stagings[scene].shelf for scene in reversed(scenes) for place in listed[scene]}
    wings = f"{load.play.word('page.wings')} ({contract.name})"

    earlier = castings_of(state, load.run, "member")
    pairs = _pairs(load, written, earlier)
    remove_cast(state, {key: one for key, one in earlier.items() if key not in pairs.values()}, written)
    castings, owned = [], []
    for place, (scene, member) in enumerate(written):
        old, shelf = earlier.get(pairs.get(place, "")), shelves.get(place, wings)
        casting = _updated(load, old, member, shelf) if old else _cast(load, member, shelf)
        castings.append(replace(casting, scene=scene))
        state.put(CASTING, pairs.get(place) or load.play.world.new_id(), castings[-1])
        if not casting.borrowed:
            owned += _new_owners(state, old, casting)
        waiting = any(state.role(id).shelf for id in filter(state.exists, casting.ids))
        if scene and stagings[scene].played and not old and waiting:
            load.remark("waits", _name(load, member))
    for id, _ in owned:
        state.change_role(id, owner=None)
    for id, owner in owned:
        if master := owner and next(filter(state.exists, castings[places[owner]].ids), ""):
            check_owner(load.play, master, id)
            state.change_role(id, owner=master)
    for scene in scenes:
        here = [castings[place] for place in listed[scene]]
        cast = dict.fromkeys(id for one in here for id in one.ids)
        unseen = (id for one in here if one.borrowed and one.member and one.member.hidden for id in one.ids)
        state.put(STAGING, scene, replace(stagings[scene], cast=tuple(cast), unseen=tuple(unseen)))
    return {scene: [castings[place].ids for place in listed[scene]] for scene in scenes}


def _is_described(member: CastMember) -> bool:
    """A member who is cast from the table may have no description."""
    return bool(member.name or member.sheet or member.adversary)


def _name(load: Load, member: CastMember) -> str:
    if _is_described(member):
        return sheet_from(load.play, member.sheet, member.adversary, member.name).name
    return member.person


def _pairs(load: Load, written: Sequence[Written], earlier: Mapping[str, Casting]) -> dict[int, str]:
    def identity(scene: str, member: CastMember) -> Identity:
        return Identity(member.id, _name(load, member), scene)

    members = {key: one.member for key, one in earlier.items() if one.member}
    known = {
        key: identity(earlier[key].scene, member)._replace(unsure=earlier[key].inferred)
        for key, member in members.items()
    }
    pairs = paired([identity(*one) for one in written], load.identified(known))
    # A member whose `person` has changed is not paired, and so is cast afresh.
    return {place: key for place, key in pairs.items() if written[place][1].person == members[key].person}


def _cast(load: Load, member: CastMember, shelf: str) -> Casting:
    state = load.play.state
    present = person_at(state, member.person)
    if not present and not _is_described(member):
        raise Invalid("story.nobody_to_cast", id=member.person)
    ids = present or _made(load, member, member.count, shelf)
    return Casting(state.next_rank(CASTING), load.run, "", tuple(ids), member, borrowed=bool(present))


def _made(load: Load, member: CastMember, count: int, shelf: str) -> list[str]:
    state = load.play.state
    _, ids = Add(
        sheet=member.sheet,
        adversary=member.adversary,
        name=member.name or None,
        count=count,
        hidden=member.hidden,
        prompted=member.prompted,
        alias=member.alias,
        stance=member.stance,
        secret=member.secret,
        picture=member.picture,
    ).create(load.play, shelf)
    for id in ids:
        state.change_role(id, prepared=True)
    if member.extra and count == 1:
        state.put(ROLE, ids[0], replace(state.role(ids[0]), group=load.play.world.new_id()))
    return ids


def _updated(load: Load, old: Casting, member: CastMember, shelf: str) -> Casting:
    state, written = load.play.state, old.member or member
    member = replace(member, id=member.id or written.id)
    for id in filter(state.exists, old.ids):
        if old.inferred:
            written = as_they_are(state, id)
            if is_known(state, id):
                # What was written was not stored, so the editor's changes cannot be told from those of play.
                if (_name(load, member), member.alias) != (written.name, written.alias):
                    load.remark("older", written.name)
                written = member
        if _is_described(written) and _is_described(member):
            # Someone cast from the table is hidden only when their scene begins.
            edited = replace(member, hidden=written.hidden) if old.borrowed else member
            update_person(load, id, written, edited)
        if state.role(id).prepared and not old.borrowed and state.role(id).shelf != shelf:
            state.change_role(id, shelf=shelf)
            number(state, [id])
    ids = old.ids if old.borrowed else _resized(load, old, member, shelf)
    return replace(old, ids=ids, member=member, inferred=False)


def _resized(load: Load, old: Casting, member: CastMember, shelf: str) -> tuple[str, ...]:
    """Resize a group. New members wait in the wings, and only those who have not come on are removed."""
    state, ids = load.play.state, list(old.ids)
    present = list(filter(state.exists, ids))
    if old.inferred and not all(state.role(id).prepared for id in present):
        return old.ids
    written = old.member.count if old.member and not old.inferred else len(ids)
    if member.count > len(ids) and member.count > written:
        more = _made(load, member, member.count - max(len(ids), written), shelf)
        group = next(filter(None, (state.role(id).group for id in present)), None) or load.play.world.new_id()
        for id in (*present, *more):
            state.put(ROLE, id, replace(state.role(id), group=group))
        if not all(state.role(id).prepared for id in present):
            load.remark("waits", _name(load, member))
        return (*ids, *more)
    while len(ids) > member.count and state.exists(ids[-1]) and state.role(ids[-1]).prepared:
        _erase(state, ids.pop())
    if len(ids) > member.count < written:
        load.remark("played", _name(load, member))
    return tuple(ids)


def _new_owners(state: State, old: Casting | None, new: Casting) -> list[tuple[str, str]]:
    """The actors whose owner must be set, each with that owner's id in the contract."""
    owner = new.member.owner if new.member else ""
    edited = old is not None and old.member is not None and not old.inferred and old.member.owner != owner
    present = filter(state.exists, new.ids)
    return [(id, owner) for id in present if edited or (owner and state.role(id).prepared)]


def remove_cast(state: State, castings: Mapping[str, Casting], written: Sequence[Written] = ()) -> None:
    """Remove actors who were only prepared, unless they are cast elsewhere.

    The others stay, where another copy of the contract may find them.
    """
    others = (one for key, one in state.all(CASTING).items() if key not in castings)
    needed = {id for one in others for id in one.ids}
    needed.update(id for _, member in written for id in person_at(state, member.person))
    for key, casting in castings.items():
        if not casting.member:
            continue
        for id in filter(state.exists, casting.ids):
            if state.role(id).prepared and not state.role(id).player and id not in needed:
                _erase(state, id)
        if casting.borrowed or not any(map(state.exists, casting.ids)):
            state.put(CASTING, key, None)


def _erase(state: State, id: str) -> None:
    for kind in ACTOR_KINDS:
        state.put(kind, id, None)
