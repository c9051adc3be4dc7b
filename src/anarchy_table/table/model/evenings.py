"""Where a table stands between the end of one evening and the start of the next."""

from dataclasses import dataclass

from .records import SCENE, Kind
from .state import State


@dataclass(frozen=True, slots=True)
class Evening:
    """The last time that a séance was begun or ended. Players may know all of it."""

    entry: str = ""  # the one that did so
    over: bool = False
    moment: str = ""  # where play stood after it
    run: str = ""  # the contract that players followed then
    on_paper: tuple[str, ...] = ()  # the absent who will come back without a phone


EVENING = Kind("evening", Evening)


def is_over(state: State) -> bool:
    """Whether the evening has ended. If the table plays on all the same, it has not."""
    evening = state.of(EVENING)
    return evening.over and evening.moment == state.moment


def has_just_begun(state: State) -> bool:
    """Whether no turn, scene or brief has come since the séance began."""
    evening = state.of(EVENING)
    return not evening.over and (evening.moment, evening.run) == (state.moment, state.of(SCENE).run)


def mark_evening(state: State, entry: str, *, over: bool) -> None:
    state.update(EVENING, entry=entry, over=over, moment=state.moment, run=state.of(SCENE).run)
