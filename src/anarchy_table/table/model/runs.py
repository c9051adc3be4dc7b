"""Finding one's way among the contracts at a table."""

from ...rules.names import fold
from .state import State
from .story import FOCUS, RUN, STAGING, Staging


def current_run(state: State) -> str | None:
    runs, focus = state.all(RUN), state.of(FOCUS).run
    return focus if focus in runs else next(reversed(runs), None)


def scenes_of(state: State, run: str | None) -> dict[str, Staging]:
    return {id: staging for id, staging in state.all(STAGING).items() if staging.run == run}


def _names(state: State, staging: Staging) -> set[str]:
    return {fold(staging.name), fold(shelf_of(state, staging))} - {""}


def scene_named(state: State, name: str) -> str | None:
    """Where contracts share a name, the current contract's comes first, then one still to play."""
    run, stagings = current_run(state), state.all(STAGING)
    ids = [id for id, staging in stagings.items() if fold(name) in _names(state, staging)]
    return min(reversed(ids), key=lambda id: (stagings[id].run != run, stagings[id].played), default=None)


def shelf_of(state: State, staging: Staging) -> str:
    """Where its cast waits. The contract's name keeps apart two scenes of one name."""
    run = state.get(RUN, staging.run)
    return f"{staging.name} ({run.name})" if run else staging.name


def up_next(state: State) -> str | None:
    """The first scene still to play after the furthest one played. Those that were skipped stay behind."""
    scenes = scenes_of(state, current_run(state))
    furthest = max((staging.rank for staging in scenes.values() if staging.played), default=0)
    return next((id for id, staging in scenes.items() if staging.rank > furthest), None)
