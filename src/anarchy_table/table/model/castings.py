"""From a contract's ids to those of the table."""

from collections.abc import Iterator
from typing import Literal

from .records import COUNTER, HOST
from .runs import current_run
from .state import State
from .story import CASTING, Casting

Thing = Literal["member", "host", "counter"]


def castings_of(state: State, run: str, thing: Thing) -> dict[str, Casting]:
    return {id: one for id, one in state.all(CASTING).items() if one.run == run and getattr(one, thing)}


def _on_stage(state: State, thing: Thing, id: str) -> bool | None:
    """None for what is not at the table."""
    if thing == "member":
        members = state.members(id)
        return any(not state.role(one).shelf for one in members) if members else None
    prop = state.get(HOST, id) if thing == "host" else state.get(COUNTER, id)
    return None if prop is None else not prop.shelved


def _names(state: State, casting: Casting, thing: Thing) -> Iterator[tuple[str, str]]:
    """Pairs of an id in the contract and the table's id. A group's members count from 1."""
    key = getattr(casting, thing).id
    if key and len(casting.ids) == 1:
        yield key, casting.ids[0]
    elif key:
        yield from ((f"{key}-{number}", id) for number, id in enumerate(casting.ids, 1))
        groups = (state.role(id).group for id in casting.ids if state.exists(id))
        if group := next(filter(None, groups), None):
            yield key, group


def table_ids(state: State, thing: Thing, run: str | None = None) -> dict[str, str]:
    """The table's ids, by the id that a contract gives each.

    If contracts share an id, prefer what is on stage, then the current contract, then the latest.
    """
    current, found = current_run(state), []
    for casting in state.all(CASTING).values():
        if getattr(casting, thing) and run in (None, casting.run):
            for key, id in _names(state, casting, thing):
                if (on_stage := _on_stage(state, thing, id)) is not None:
                    found.append(((on_stage, casting.run == current, casting.rank), key, id))
    return {key: id for _, key, id in sorted(found)}


class ContractIds:
    """Resolves the ids in a GM's command. The table's own ids take priority over a contract's."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._known: dict[Thing, dict[str, str]] = {}

    def table_id(self, said: str, *things: Thing) -> str:
        if all(_on_stage(self._state, thing, said) is None for thing in things):
            for thing in things:
                if thing not in self._known:
                    self._known[thing] = table_ids(self._state, thing)
                if said in self._known[thing]:
                    return self._known[thing][said]
        return said


def person_at(state: State, person: str) -> list[str]:
    """The actors that `person` refers to: that actor, or the copy that an earlier contract made of them."""
    if not person:
        return []
    copies = (one.ids for one in state.all(CASTING).values() if one.member and one.member.person == person)
    present = (list(filter(state.exists, ids)) for ids in copies)
    return state.members(person) or next(filter(None, present), [])
