"""Those at the table whom a contract can cast as themselves."""

from dataclasses import replace

from ...formats.contracts.drafts import ContractDraft
from ...table.commands.loading.people import as_they_are
from ...table.engine.people import is_known
from ...table.model.castings import castings_of, person_at
from ...table.model.records import ROLE
from ...table.model.runs import run_of
from ...table.model.state import State


def castable(state: State, draft: ContractDraft) -> dict[str, str]:
    """Each actor's or group's id, with the actor who stands for it. The latest met come first."""
    run = run_of(state, draft.id, draft.name)
    own = castings_of(state, run or "", "member").values()
    cast = {id for casting in own if not casting.borrowed for id in casting.ids}
    units: dict[str, str] = {}
    for id, role in reversed(state.all(ROLE).items()):
        if id not in cast and not role.player and not state.actor(id).lost:
            units.setdefault(role.group or id, id)

    def place(id: str) -> tuple[bool, bool, int]:
        role = state.role(id)
        return not is_known(state, id), bool(role.shelf), -role.since if role.shelf else 0

    return dict(sorted(units.items(), key=lambda unit: place(unit[1])))


def copy_people(state: State, draft: ContractDraft) -> dict[str, str]:
    """Refresh each row that is cast from the table. Returns each one's actor, by the row's key."""
    found = {}
    for key, row in draft.rows.items():
        if ids := person_at(state, row.get("person")):
            draft.recast(key, replace(as_they_are(state, ids[0]), count=len(ids), person=row.get("person")))
            found[key] = ids[0]
    return found
