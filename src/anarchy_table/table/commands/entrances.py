"""The card for those who come on."""

from collections.abc import Sequence

from ..engine.play import Play
from ..model.state import State


def whereabouts(state: State, id: str) -> str:
    return "log.prepared" if state.role(id).shelf else "log.enters" if state.visible(id) else "log.lurks"


def announce(play: Play, ids: Sequence[str]) -> None:
    first, *others = (play.state.actor(id) for id in sorted(ids, key=lambda id: not play.state.visible(id)))
    play.card(whereabouts(play.state, first.id), actor=first)
    for other in others:
        play.line("log.along", actor=other)
