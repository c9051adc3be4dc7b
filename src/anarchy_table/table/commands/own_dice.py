"""Saying, once, that one prefers real dice."""

from typing import Literal

from ...rules.errors import Forbidden, Invalid
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Flag
from ..engine.play import Play
from ..model.records import GM_HABITS
from ..model.sight import Sight


def _own_character(sight: Sight) -> str | None:
    """Where a seat's preference is stored, so that it follows them to another phone."""
    return next(filter(sight.controls, sight.viewer.own_first), None)


def prefers_own_dice(sight: Sight) -> bool:
    state = sight.state
    if sight.viewer.gm:
        return state.of(GM_HABITS).own_dice
    id = _own_character(sight)
    return id is not None and state.role(id).own_dice and state.rules.real_dice


class OwnDice(Command):
    """The sender's panel opens on the hits from now on, and a player's defence waits for them."""

    SEAT = seat("actor", "always")
    do: Literal["own_dice"] = "own_dice"
    actor: ActorId | None = None
    always: Flag = True

    def run(self, play: Play) -> None:
        play.marks["interim"] = True
        key = "log.own_dice" if self.always else "log.table_dice"
        if play.by_gm and not self.actor:
            play.state.update(GM_HABITS, own_dice=self.always)
            play.card(key, secret=True, actor=play.word("label.gm"))
            return
        id = self.actor or _own_character(play.sight)
        if id is None:
            raise Invalid("error.missing_field", field="actor")
        if self.always and not play.rules.real_dice:
            raise Forbidden("error.real_dice_off")
        actor = play.mine(id)
        play.state.change_role(actor.id, own_dice=self.always)
        play.card(key, secret=not play.state.on_team(actor.id), actor=actor)
