"""Open actions that are applied automatically, when nobody is left to react or when play moves on.

This is only for `hold: "auto"`. With `hold: true`, an action stays open until it is applied or cancelled.
"""

from collections.abc import Iterable

from ...rules.attempt import objection, status_objections
from ...rules.errors import Problem, Stale
from ...rules.notes import Note
from ..engine.cleanup import conclude
from ..engine.command import Command
from ..engine.fields import Name
from ..engine.play import Play
from ..model.records import ACTION, Action
from ..model.state import State
from . import cards
from .declaration import traits_of
from .pipeline import drop, resolve
from .reactions import blocked, owes_hits, waiting_for


def lapsed(state: State, action: Action) -> tuple[Note, ...]:
    """Why an action that was legal when it was rolled is no longer legal."""
    actor = state.actor(action.actor)
    if traits_of(action).reflex:
        return ()
    return status_objections(actor) or objection(
        action.online and not actor.connected, "refusal.offline", "matrix.hack"
    )


def _volleys(state: State) -> dict[str, list[Action]]:
    """The automatic open actions, by volley. A lone action counts as a volley of one."""
    found: dict[str, list[Action]] = {}
    for action in state.all(ACTION).values():
        if action.automatic:
            found.setdefault(action.volley or action.id, []).append(action)
    return found


def settle(play: Play, actions: Iterable[Action]) -> None:
    """Settle each action with the rest of its volley, in an entry of its own.

    The GM's override of the current command does not apply to them. Those that wait for real dice stay open.
    """
    chosen = {action.volley or action.id for action in actions}
    saved = play.force, play.result
    play.force = False
    for id, volley in _volleys(play.state).items():
        waits = any(owes_hits(play.state, action) and not lapsed(play.state, action) for action in volley)
        if id in chosen and not waits:
            for action in volley:
                possible = not lapsed(play.state, action) and _goes_through(play, action)
                play.add(*cards.both(play.state, action))
                (resolve if possible else drop)(play, action)
            conclude(play, "apply")
    play.force, play.result = saved


def _goes_through(play: Play, action: Action) -> bool:
    trial = play.rehearsal()
    trial.add(*cards.both(trial.state, action))
    try:
        resolve(trial, action)
    except Problem:
        return False
    return not trial.overridden


def within_rights(play: Play) -> list[Action]:
    """The open actions that this viewer may settle: a player never cuts short someone else's answer."""
    return [action for action in play.sight.actions() if not blocked(play.sight, action)]


def settle_own(play: Play, actor: str, *, secret: bool = False) -> None:
    """Settle an actor's open actions when they act again, except those with a defence still to roll."""
    state = play.state
    # A secret roll must not close an action that players see, or they would notice it.
    unseen = secret or not state.visible(actor)
    own = (action for action in within_rights(play) if state.master(action.actor) == state.master(actor))
    rolled = (action for action in own if not any(side.pending for side in action.against))
    settle(play, [action for action in rolled if action.secret or not unseen])


def settle_what_is_due(play: Play, earlier: State) -> None:
    """After a command, settle actions whose answer can no longer come, or that belong to a past turn."""

    def awaited(state: State, volley: list[Action]) -> bool:
        return any(waiting_for(state, action) for action in volley)

    before, moved_on = _volleys(earlier), earlier.moment != play.state.moment
    due = [
        volley[0]
        for id, volley in _volleys(play.state).items()
        if id in before and (moved_on or (awaited(earlier, before[id]) and not awaited(play.state, volley)))
    ]
    settle(play, due)


class TimePasses(Command):
    """Settles open actions first. `expect_moment` stops two screens from passing time twice."""

    expect_moment: Name | None = None

    def prepare(self, play: Play) -> None:
        if self.expect_moment not in (None, play.state.moment):
            raise Stale("error.time_has_passed")
        settle(play, play.state.all(ACTION).values())
