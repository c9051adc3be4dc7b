"""Looking up the contracts at a table, and their scenes."""

from collections.abc import Callable

from ...rules.names import fold
from .contract_ids import Identity, paired
from .records import SCENE
from .state import State
from .story import FOCUS, RUN, STAGING, Run, Staging


def open_runs(state: State) -> dict[str, Run]:
    return {id: run for id, run in state.all(RUN).items() if not run.finished}


def has_begun(state: State, id: str) -> bool:
    """Whether this run has any history worth preserving."""
    run = state.all(RUN)[id]
    played = (one.played for one in state.all(STAGING).values() if one.run == id)
    return bool(run.briefed) or run.paid or any(goal.paid for goal in run.goals) or any(played)


def current_run(state: State) -> str | None:
    runs, focus = open_runs(state), state.of(FOCUS).run
    return focus if focus in runs else next(reversed(runs), None)


def paid_runs(state: State) -> list[str]:
    """Those still in play that owe nothing more, but for the one on the GM's page and the scene's."""
    now = (current_run(state), state.of(SCENE).run)
    return [id for id, run in open_runs(state).items() if run.paid and not run.due and id not in now]


def run_of(state: State, contract_id: str, title: str) -> str | None:
    """This contract's run in play, or else its latest finished one."""

    def among(runs: dict[str, Run]) -> str | None:
        latest_first = reversed(runs.items())
        known = {id: Identity(run.key or id, run.name, unsure=not run.key) for id, run in latest_first}
        return paired([Identity(contract_id, title)], known).get(0)

    return among(open_runs(state)) or among(state.all(RUN))


def scenes_of(state: State, run: str | None) -> dict[str, Staging]:
    return {id: one for id, one in state.all(STAGING).items() if one.run == run and not one.cut}


def _names(state: State, staging: Staging) -> set[str]:
    return {fold(staging.name), fold(shelf_of(state, staging))} - {""}


def _likeliest(state: State, meant: Callable[[Staging], bool]) -> str | None:
    """If several match, prefer the current contract's, then one that is still to play."""
    run, stagings, in_play = current_run(state), state.all(STAGING), open_runs(state)
    ids = [id for id, one in stagings.items() if one.run in in_play and not one.cut and meant(one)]
    return min(reversed(ids), key=lambda id: (stagings[id].run != run, stagings[id].played), default=None)


def scene_named(state: State, name: str) -> str | None:
    return _likeliest(state, lambda staging: fold(name) in _names(state, staging))


def scene_with_id(state: State, id: str) -> str | None:
    """By the table's id, or by its contract's."""
    return id if state.get(STAGING, id) else _likeliest(state, lambda staging: staging.key == id)


def shelf_of(state: State, staging: Staging) -> str:
    """The shelf where a scene's cast waits. Before format 3 it was not stored."""
    run = state.get(RUN, staging.run)
    return staging.shelf or (f"{staging.name} ({run.name})" if run else staging.name)


def up_next(state: State) -> str | None:
    """The first unplayed scene after the furthest one played. Skipped scenes are passed over."""
    run = current_run(state)
    played = (one.rank for one in state.all(STAGING).values() if one.run == run and one.played)
    furthest = max(played, default=0)
    return next((id for id, staging in scenes_of(state, run).items() if staging.rank > furthest), None)
