"""Finding one's way among the contracts at a table."""

from collections.abc import Callable

from ...rules.names import fold
from .contract_ids import Identity, paired
from .state import State
from .story import FOCUS, RUN, STAGING, Staging


def current_run(state: State) -> str | None:
    runs, focus = state.all(RUN), state.of(FOCUS).run
    return focus if focus in runs else next(reversed(runs), None)


def run_of(state: State, contract_id: str, title: str) -> str | None:
    """The run that this contract would update."""
    runs = reversed(state.all(RUN).items())
    known = {id: Identity(run.key or id, run.name, unsure=not run.key) for id, run in runs}
    return paired([Identity(contract_id, title)], known).get(0)


def scenes_of(state: State, run: str | None) -> dict[str, Staging]:
    return {id: one for id, one in state.all(STAGING).items() if one.run == run and not one.cut}


def _names(state: State, staging: Staging) -> set[str]:
    return {fold(staging.name), fold(shelf_of(state, staging))} - {""}


def _likeliest(state: State, meant: Callable[[Staging], bool]) -> str | None:
    """Where several fit, the current contract's comes first, then one still to play."""
    run, stagings = current_run(state), state.all(STAGING)
    ids = [id for id, staging in stagings.items() if not staging.cut and meant(staging)]
    return min(reversed(ids), key=lambda id: (stagings[id].run != run, stagings[id].played), default=None)


def scene_named(state: State, name: str) -> str | None:
    return _likeliest(state, lambda staging: fold(name) in _names(state, staging))


def scene_with_id(state: State, id: str) -> str | None:
    """By the table's id, or by its contract's."""
    return id if state.get(STAGING, id) else _likeliest(state, lambda staging: staging.key == id)


def shelf_of(state: State, staging: Staging) -> str:
    """Where its cast waits. Before format 3 that was not stored."""
    run = state.get(RUN, staging.run)
    return staging.shelf or (f"{staging.name} ({run.name})" if run else staging.name)


def up_next(state: State) -> str | None:
    """The first scene still to play after the furthest one played. Those that were skipped stay behind."""
    run = current_run(state)
    played = (one.rank for one in state.all(STAGING).values() if one.run == run and one.played)
    furthest = max(played, default=0)
    return next((id for id, staging in scenes_of(state, run).items() if staging.rank > furthest), None)
