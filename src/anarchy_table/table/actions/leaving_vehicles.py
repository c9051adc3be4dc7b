"""Letting go of a vehicle's controls, and getting out of it."""

from ..engine.play import Play
from ..model.records import CONDITION


def let_go(play: Play, pilot: str, id: str) -> None:
    """A vehicle that was jumped into falls back to remote control, and one driven by hand to Autopilote."""
    state = play.state
    jumped = state.of(CONDITION, id).control == "jumped_in"
    play.card(
        "machines.log.to_remote" if jumped else "machines.log.to_autopilot",
        "rigging.control",
        secret=not (state.on_team(pilot) and state.visible(id)),
        actor=state.actor(pilot),
        vehicle=state.actor(id),
    )
    state.update(CONDITION, id, control="remote" if jumped else "autonomous", pilot=pilot if jumped else None)


def get_out(play: Play, id: str) -> None:
    state = play.state
    vehicle = state.of(CONDITION, id).aboard or ""
    driven = state.of(CONDITION, vehicle)
    if (driven.pilot, driven.control) == (id, "manual"):
        let_go(play, id, vehicle)
    state.update(CONDITION, id, aboard=None)
