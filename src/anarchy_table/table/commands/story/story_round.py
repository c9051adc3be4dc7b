"""Narration in turn, outside a fight: the GM, then each player character who is here."""

from typing import Literal

from ....rules.errors import Forbidden, Invalid, Stale
from ...actions.turn_budget import running
from ...engine.command import Command, seat
from ...engine.fields import ActorId
from ...engine.play import Play
from ...model.rounds import ROUND, THE_GM, hand_to, next_teller, teller, tellers
from ...model.state import State


def under_way(state: State) -> bool:
    """A story round waits while combat turns run."""
    return state.of(ROUND).running and not running(state)


def _need_a_round(state: State) -> None:
    if running(state):
        raise Stale("round.error.fighting")
    if not state.of(ROUND).running:
        raise Stale("round.error.no_round")


def _hand_over(play: Play, id: str) -> None:
    hand_to(play.state, id)
    if id == THE_GM:
        play.card("round.log.gm_tells")
    else:
        play.card("round.log.tells", actor=play.state.actor(id))
    # Not listed in the log: the pages already show whose Narration it is.
    play.marks["interim"] = True


class StartRound(Command):
    """Start a story round. The GM tells first."""

    do: Literal["start_round"] = "start_round"

    def run(self, play: Play) -> None:
        if running(play.state):
            raise Stale("round.error.fighting")
        if play.state.of(ROUND).running:
            raise Stale("round.error.started")
        hand_to(play.state, THE_GM)
        play.card("round.log.starts")


class PassRound(Command):
    """Pass the story round's Narration on. Naming its `actor`, "" for the GM, makes a second tap harmless."""

    SEAT = seat("actor")
    do: Literal["pass_round"] = "pass_round"
    actor: ActorId | Literal[""] | None = None

    def run(self, play: Play) -> None:
        state = play.state
        if self.actor:
            play.mine(self.actor)
        _need_a_round(state)
        now = teller(state)
        if self.actor not in (None, now):
            raise Stale("error.narration_over")
        if not play.by_gm and not play.sight.controls(now):
            raise Forbidden("error.not_your_narration")
        if now != state.of(ROUND).teller:
            # An undo has removed the last teller.
            hand_to(state, now)
        _hand_over(play, next_teller(state))


class GiveRound(Command):
    """Give the story round's Narration to a player character, or with no `actor` to the GM."""

    do: Literal["give_round"] = "give_round"
    actor: ActorId | Literal[""] = ""

    def run(self, play: Play) -> None:
        state = play.state
        _need_a_round(state)
        if self.actor not in tellers(state):
            raise Invalid("round.error.not_a_teller", name=state.name(play.find(self.actor).id))
        if self.actor == teller(state):
            raise Stale("round.error.already_telling")
        _hand_over(play, self.actor)


class StopRound(Command):
    """Stop the story round. Its count of Narrations lasts for the séance."""

    do: Literal["stop_round"] = "stop_round"

    def run(self, play: Play) -> None:
        if not play.state.of(ROUND).running:
            raise Stale("round.error.no_round")
        play.state.update(ROUND, running=False)
        play.card("round.log.stops")
