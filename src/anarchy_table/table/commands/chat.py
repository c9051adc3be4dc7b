"""Words in the log."""

from typing import Literal

from ...rules.errors import Invalid
from ..engine.command import Command, seat
from ..engine.fields import Flag, Id, Text
from ..engine.play import Play


class Say(Command):
    """A line of text in the log. With `cue`, it is the character's Réplique, which the GM can reward."""

    SEAT = seat("actor", "text", "cue")
    do: Literal["say"] = "say"
    text: Text
    actor: Id | None = None
    cue: Flag = False
    secret: Flag = False

    def run(self, play: Play) -> None:
        if not self.text:
            raise Invalid("error.missing_field", field="text")
        if who := self.actor or next(iter(play.viewer.actors), None):
            play.card(
                "log.cue" if self.cue else "log.says",
                secret=self.secret,
                actor=play.mine(who),
                text=self.text,
            )
        elif play.by_gm:
            play.card("log.text", secret=self.secret, text=self.text)
        else:
            raise Invalid("error.missing_field", field="actor")
