"""The engine's entry point: a command is decided into entries, or refused."""

from dataclasses import dataclass
from typing import cast

from ..model.asides import ASIDE
from ..model.entries import Entry
from ..model.records import ACTION
from ..model.sight import Viewer
from ..model.state import State
from .cleanup import conclude
from .command import Command
from .play import Play, World
from .results import Reply


@dataclass(frozen=True)
class Decision:
    state: State
    entries: list[Entry]
    result: Reply


def decide(state: State, command: Command, viewer: Viewer, world: World) -> Decision:
    """Decide one command. `state` is not modified."""
    play = Play(state, viewer, world, force=command.force)
    if viewer.gm:
        command = command.without_asides(play.asides)
    command.prepare(play)
    command.run(play)
    result = cast(Reply, {"ok": True, **play.result})
    # Undo, redo and rewind close their own entries, so the records that they restore stay exact.
    ordinary = play.has_cards
    if ordinary:
        for aside in play.asides:
            play.line(ASIDE, secret=True, text=aside)
        conclude(play, command.do)
    if play.entries:
        result["entry"] = play.entries[-1].id
    if ordinary:
        world.afterwards(play, state)
    still_open = {id for action in play.state.all(ACTION).values() for id in (action.id, action.volley)}
    if "action" in result and result["action"] not in still_open:
        del result["action"], result["revision"]
    return Decision(play.state, play.entries, result)
