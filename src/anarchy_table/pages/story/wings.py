"""Who waits in the wings, by scene."""

from dataclasses import dataclass

from ...table.model.records import ROLE, Role
from ...table.model.retired import RETIRED
from ...table.model.runs import shelf_of
from ...table.model.state import State
from ...table.model.story import STAGING


@dataclass(frozen=True)
class Shelf:
    name: str
    ids: list[str]
    retired: int  # how many extras come back with it


def waiting(state: State, id: str) -> bool:
    return state.exists(id) and bool(state.role(id).shelf) and not state.actor(id).vanished


def _place(roles: list[Role]) -> tuple[int, bool, int]:
    """Scenes that were prepared together keep the order that they were made in."""
    played, ranks = any(role.met for role in roles), [role.rank for role in roles]
    return -max(role.since for role in roles), played, -max(ranks) if played else min(ranks)


def shelves(state: State) -> list[Shelf]:
    """The one with the latest arrival comes first. A scene still to play is listed with its contract."""
    planned = {shelf_of(state, one) for one in state.all(STAGING).values() if not (one.played or one.cut)}
    ids: dict[str, list[str]] = {}
    for id, role in state.all(ROLE).items():
        if waiting(state, id):
            ids.setdefault(role.shelf, []).append(id)
    roles = {name: list(map(state.role, ids[name])) for name in ids}
    for one in state.all(RETIRED).values():
        roles.setdefault(one.role.shelf, []).append(one.role)
    names = sorted((name for name in roles if name not in planned), key=lambda name: _place(roles[name]))
    return [Shelf(name, ids.get(name, []), len(roles[name]) - len(ids.get(name, []))) for name in names]
