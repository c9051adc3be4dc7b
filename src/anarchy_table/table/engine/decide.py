"""The one way through: a command is decided into entries, or refused."""

from dataclasses import dataclass
from typing import Any

from ..model.entries import Entry
from ..model.state import State, Viewer
from .cleanup import clean_up
from .command import Command
from .play import Play, World


@dataclass(frozen=True)
class Decision:
    state: State
    entries: list[Entry]
    result: dict[str, Any]


def decide(state: State, command: Command, viewer: Viewer, world: World) -> Decision:
    """`state` is left as it is."""
    play = Play(state, viewer, world, force=command.force)
    command.run(play)
    if play.has_cards:
        clean_up(play)
        play.close_entry(command.do)
    entry = {"entry": play.entries[-1].id} if play.entries else {}
    return Decision(play.state, play.entries, {"ok": True, **play.result, **entry})
