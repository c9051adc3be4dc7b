"""Named counters: an alarm, a countdown, a distance."""

from dataclasses import replace
from typing import Literal

from ....rules.errors import Invalid, Limit, NotFound
from ...engine.command import Command
from ...engine.fields import MAX_LIST, Count, CounterId, Flag, Name, Signed, given
from ...engine.play import Play
from ...model.records import COUNTER, Counter
from .gauges import with_gauge


class SetCounter(Command):
    """Create, change or remove a named counter."""

    do: Literal["counter"] = "counter"
    id: CounterId | None = None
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
        if before is None and len(play.sight.counters()) >= MAX_LIST:
            raise Limit("error.too_many", what="counters", high=MAX_LIST)
        counter = before or Counter(state.next_rank(COUNTER), "")
        counter = replace(
            with_gauge(counter, self.value, self.add, self.maximum),
            name=given(self.name, counter.name),
            hidden=given(self.hidden, counter.hidden),
        )
        state.put(COUNTER, id, None if self.remove else counter)
        if self.remove:
            play.card("log.counter_removed", secret=counter.hidden or counter.shelved, name=counter.name)
        else:
            play.card(
                "log.counter",
                secret=counter.hidden or counter.shelved,
                name=counter.name,
                value=counter.value,
            )
        play.result = {"id": id, "value": counter.value}
