"""The one way through: a command is decided into entries, or refused."""

from dataclasses import dataclass
from typing import cast

from ..model.entries import Entry
from ..model.sight import Viewer
from ..model.state import State
from .cleanup import clean_up
from .command import Command
from .play import Play, World
from .results import Reply


@dataclass(frozen=True)
class Decision:
    state: State
    entries: list[Entry]
    result: Reply


def decide(state: State, command: Command, viewer: Viewer, world: World) -> Decision:
    """`state` is left as it is."""
    play = Play(state, viewer, world, force=command.force)
    command.run(play)
    if play.has_cards:
        clean_up(play)
        play.close_entry(command.do)
    result = cast(Reply, {"ok": True, **play.result})
    if play.entries:
        result["entry"] = play.entries[-1].id
    return Decision(play.state, play.entries, result)
