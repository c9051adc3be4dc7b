"""Words in the log."""

from typing import Literal

from ...rules.errors import Invalid
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Flag, Text
from ..engine.play import Play
from .pages import Readers, add_page, names, readers


class Say(Command):
    """A line of text in the log. With `cue`, it is the character's Réplique, which the GM can reward.

    With `to`, it is the GM's whisper. A seat's `secret` line is a whisper to the GM.
    """

    SEAT = seat("actor", "text", "cue", "secret")
    do: Literal["say"] = "say"
    text: Text
    actor: ActorId | None = None
    cue: Flag = False
    secret: Flag = False
    to: Readers = None

    def run(self, play: Play) -> None:
        if not self.text and play.asides:
            play.card("log.text", secret=True, text=play.asides.pop(0))
            return
        if not self.text:
            raise Invalid("error.missing_field", field="text")
        who = self.actor or play.viewer.usual
        if self.to == []:
            raise Invalid("error.missing_field", field="to")
        if self.to:
            to = readers(play, self.to)
            add_page(play, "whisper", self.text, to=to, author=play.find(who) if who else None)
            play.card("story.whispers_to", secret=True, names=names(play, to), text=self.text)
        elif who and self.secret and not play.by_gm:
            speaker = play.mine(who)
            add_page(play, "whisper", self.text, to=readers(play, who), author=speaker)
            play.card("story.whispers", secret=True, actor=speaker, text=self.text)
        elif who:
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
