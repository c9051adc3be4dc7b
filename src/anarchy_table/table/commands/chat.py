"""Words in the log."""

from typing import Literal

from ...rules.errors import Invalid
from ...rules.notes import note
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Flag, Text
from ..engine.play import Play
from ..model.entries import Card
from .story.handouts import Readers, add_to_notebook, names, readers, tell_only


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
            to, author = readers(play, self.to), play.find(who) if who else None
            add_to_notebook(play, "whisper", self.text, to=to, author=author)
            play.card("story.whispers_to", secret=True, names=names(play, to), text=self.text)
            name = play.public.name(author.id) if author else None
            key = "private.whisper" if name else "private.gm_whisper"
            tell_only(play, to, Card(note(key, name=name, text=self.text)))
        elif who and self.secret and not play.by_gm:
            speaker, to = play.mine(who), readers(play, who)
            add_to_notebook(play, "whisper", self.text, to=to, author=speaker)
            play.card("story.whispers", secret=True, actor=speaker, text=self.text)
            tell_only(play, to, play.first_card)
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
