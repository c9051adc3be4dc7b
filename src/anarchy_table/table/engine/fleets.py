"""As each entry closes, the drones and vehicles on a sheet are actors that come and go with their owner."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...rules import vehicles
from ...rules.advancement.ledger import short_digest
from ...rules.condition import Condition
from ...rules.errors import Limit
from ...rules.names import fold
from ...rules.vehicles import MAX_VEHICLES, Listed
from ..model.places import where
from ..model.records import ACTOR_KINDS, CONDITION, FLEET, MAX_ACTORS, ROLE, SHEET, Fleet, FleetMember, Role
from ..model.retired import next_actor_rank
from ..model.state import State
from .namesakes import number
from .naming import rename
from .play import Play
from .positions import come_on, set_place


def fleet_of(state: State, owner: str) -> list[str]:
    """The actors that came from this sheet, and are still here and theirs."""
    fleet = state.get(FLEET, owner)
    ids = (member.id for member in (fleet.members if fleet else ()))
    return [id for id in ids if state.exists(id) and state.role(id).owner == _keeper(state, owner)]


def _keeper(state: State, id: str) -> str:
    """Someone who has an owner cannot be one."""
    return state.role(id).owner or id


def follow_fleets(play: Play) -> None:
    state, before = play.state, play.before
    for owner in sorted(before.ids(FLEET)):
        if not state.exists(owner):
            for id in filter(state.exists, fleet_of(before, owner)):
                _erase(state, id)
        elif state.role(owner) is not before.role(owner):
            _follow_owner(play, owner)
    written = set(filter(state.exists, state.written_since(before, SHEET)))
    for owner in sorted(written, key=lambda id: state.role(id).rank):
        if state.exists(owner):
            _follow_sheet(play, owner)
    for owner in sorted(state.ids(FLEET)) if written else ():
        if state.exists(owner):
            _write_back(state, owner, written & before.ids(SHEET))


def _erase(state: State, id: str) -> None:
    for kind in ACTOR_KINDS:
        state.put(kind, id, None)


def _follow_owner(play: Play, owner: str) -> None:
    """A vehicle that the GM has hidden or shelved apart from its owner stays so."""
    state, old, new = play.state, play.before.role(owner), play.state.role(owner)
    for id in fleet_of(state, owner):
        role, was = state.role(id), play.before.get(ROLE, id)
        if was is None:
            continue
        seen = state.visible(id)
        state.change_role(
            id,
            hidden=new.hidden if role.hidden == was.hidden == old.hidden else role.hidden,
            shelf=new.shelf if role.shelf == was.shelf == old.shelf else role.shelf,
        )
        now = state.role(id)
        if now == role:
            continue
        if role.shelf and not now.shelf:
            come_on(state, [id])
        if state.concealed(owner) and not seen:
            set_place(state, id, where(state, owner))
        state.change_role(id, prepared=role.prepared and new.prepared, met=role.met or seen)
        if state.visible(id) and not seen:
            number(state, [id])
            _announce(play, id)


def _announce(play: Play, id: str) -> None:
    actor, state = play.state.actor(id), play.state
    key = "log.prepared" if state.role(id).shelf else "log.enters" if state.visible(id) else "log.lurks"
    play.card(key, actor=actor)


def _paired(state: State, rows: Sequence[Listed], members: Sequence[FleetMember]) -> dict[int, FleetMember]:
    """The actor that each row already is, by the row's place."""
    pairs: dict[int, FleetMember] = {}
    free = list(members)

    def pair(alike: Callable[[Listed, FleetMember], bool]) -> None:
        for place, row in enumerate(rows):
            if place not in pairs and (found := next((one for one in free if alike(row, one)), None)):
                pairs[place] = found
                free.remove(found)

    def same_id(row: Listed, one: FleetMember) -> bool:
        return bool(row.vehicle.id) and row.vehicle.id == one.listed.vehicle.id

    def same_name(row: Listed, one: FleetMember) -> bool:
        return fold(row.name) == fold(one.listed.name)

    def in_use(id: str) -> bool:
        return state.exists(id) and not state.actor(id).lost

    # Of several alike, a sheet that now lists fewer has dropped the wrecks.
    if len(rows) < len(members):
        free.sort(key=lambda one: not in_use(one.id))
    # A row copied by hand has its model's id, so the one that kept the name comes first.
    pair(lambda row, one: same_id(row, one) and same_name(row, one))
    pair(same_id)
    # A text has no ids. Of namesakes, each is first the one that it still describes.
    pair(lambda row, one: row == one.listed)
    pair(same_name)
    return pairs


def _follow_sheet(play: Play, owner: str) -> None:
    state, fleet = play.state, play.state.get(FLEET, owner)
    rows = list(map(vehicles.listed, vehicles.rows_of(state.sheet(owner))))
    members = fleet.members if fleet else ()
    if [(row, row.vehicle.id) for row in rows] == [(one.listed, one.listed.vehicle.id) for one in members]:
        return
    if len(rows) > MAX_VEHICLES:
        raise Limit("vehicles.too_many", high=MAX_VEHICLES)
    pairs, theirs = _paired(state, rows, members), fleet_of(state, owner)
    rows = _identified(state, owner, rows, pairs)
    for member in members:
        if member.id in theirs and member not in pairs.values():
            play.card("log.leaves", actor=state.actor(member.id))
            _erase(state, member.id)
    ids, new = list[str](), list[str]()
    for place, row in enumerate(rows):
        if paired := pairs.get(place):
            id = paired.id
            if id in theirs:
                _update(state, paired, row)
        elif not (id := _added_by_hand(state, owner, row, [*theirs, *ids])):
            new.append(id := _bring(play, owner, row, place))
        ids.append(id)
    state.put(FLEET, owner, Fleet(tuple(map(FleetMember, ids, rows))) if rows else None)
    number(state, new)
    for id in new:
        if not state.role(id).prepared:
            _announce(play, id)


def _identified(state: State, owner: str, rows: list[Listed], pairs: dict[int, FleetMember]) -> list[Listed]:
    """Write each one's id on its owner's sheet, whose files will carry it."""
    taken = {member.listed.vehicle.id for member in pairs.values()}
    ids = ["" if row.vehicle.id in taken else row.vehicle.id for row in rows]
    for place, member in pairs.items():
        ids[place] = member.listed.vehicle.id
    state.put(SHEET, owner, sheet := vehicles.identified(state.sheet(owner), ids))
    return list(map(vehicles.listed, vehicles.rows_of(sheet)))


def _update(state: State, member: FleetMember, row: Listed) -> None:
    if row.name != member.listed.name:
        rename(state, member.id, row.name)
    state.put(SHEET, member.id, vehicles.updated(state.sheet(member.id), member.listed.vehicle, row.vehicle))


def _added_by_hand(state: State, owner: str, row: Listed, taken: Sequence[str]) -> str:
    """A vehicle that the GM gave them before their sheet had its figures."""
    owned = (id for id in state.owned_by(owner) if id not in taken and state.sheet(id).kind == "vehicle")
    return next((id for id in owned if fold(state.sheet(id).name) == fold(row.name)), "")


def _bring(play: Play, owner: str, row: Listed, place: int) -> str:
    state, theirs = play.state, play.state.role(owner)
    if len(state.ids(ROLE)) >= MAX_ACTORS:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS)
    id = short_digest(play.entry_id, owner, place)
    # Editing an NPC who is on stage shows the players nothing.
    unannounced = play.before.exists(owner) and not state.on_team(owner) and not theirs.shelf
    role = Role(
        next_actor_rank(state),
        hidden=theirs.hidden or unannounced,
        shelf=theirs.shelf,
        owner=_keeper(state, owner),
        stance=theirs.stance,
        prepared=theirs.prepared,
    )
    state.put(SHEET, id, vehicles.sheet_of(row))
    state.put(ROLE, id, role)
    state.put(CONDITION, id, Condition())
    if not role.shelf:
        set_place(state, id, where(state, owner))
    return id


def _write_back(state: State, owner: str, edited: set[str]) -> None:
    """What is changed on a vehicle's own sheet goes on its owner's, and so home with them."""
    members = list(state.all(FLEET)[owner].members)
    for place, member in enumerate(members):
        if member.id not in edited or member.id not in fleet_of(state, owner):
            continue
        row = vehicles.rows_of(state.sheet(owner))[place]
        if row.vehicle and row.vehicle.count > 1:
            continue  # the row stands for the others too
        sheet = vehicles.with_figures(state.sheet(owner), row, state.sheet(member.id))
        if (now := vehicles.listed(vehicles.rows_of(sheet)[place])) != member.listed:
            members[place] = replace(member, listed=now)
            state.put(SHEET, owner, sheet)
            state.put(FLEET, owner, Fleet(tuple(members)))
