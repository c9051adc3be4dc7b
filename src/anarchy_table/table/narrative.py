"""Words in the log, counters, and the table's options."""

from dataclasses import replace
from typing import Annotated, Literal

from ..rules.errors import Invalid, Limit, NotFound
from ..rules.options import OPTION_RULES, OPTIONS
from ..rules.pools import clamp
from . import records
from .command import MAX_LIST, MAX_NUMBER, Command, Count, Flag, Id, Name, OneOf, Signed, Text, seat
from .play import Play
from .records import COUNTER, Counter

OptionValues = dict[Annotated[str, OneOf(OPTIONS)], Flag]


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
        elif play.viewer.gm:
            play.card("log.text", secret=self.secret, text=self.text)
        else:
            raise Invalid("error.missing_field", field="actor")


class SetCounter(Command):
    """Create, change or remove a named counter."""

    do: Literal["counter"] = "counter"
    id: Id | None = None
    name: Name | None = None
    value: Signed | None = None
    add: Signed = 0
    maximum: Count | None = None
    hidden: Flag | None = None
    remove: Flag = False

    def run(self, play: Play) -> None:
        state = play.state
        id = self.id or play.world.new_id()
        before = state.get(COUNTER, id)
        if before is None and (self.remove or not self.name):
            raise (
                NotFound("error.unknown_id", id=id)
                if self.id
                else Invalid("error.missing_field", field="name")
            )
        if before is None and len(state.all(COUNTER)) >= MAX_LIST:
            raise Limit("error.too_many", what="counters", high=MAX_LIST)
        counter = before or Counter(state.next_rank(COUNTER), "")
        counter = replace(counter, **self.given("name", "value", "maximum", "hidden"))
        low = -MAX_NUMBER if not counter.maximum else 0
        counter = replace(counter, value=clamp(counter.value + self.add, low, counter.maximum or MAX_NUMBER))
        state.put(COUNTER, id, None if self.remove else counter)
        if self.remove:
            play.card("log.counter_removed", secret=counter.hidden, name=counter.name)
        else:
            play.card("log.counter", secret=counter.hidden, name=counter.name, value=counter.value)
        play.result = {"id": id, "value": counter.value}


class SetOptions(Command):
    """Switch optional rules on or off."""

    do: Literal["set_options"] = "set_options"
    options: OptionValues

    def run(self, play: Play) -> None:
        play.state.update(records.OPTIONS, **self.options)
        play.card("log.options")
        for name, on in self.options.items():
            play.say("log.option_on" if on else "log.option_off", OPTION_RULES.get(name), option=name)
