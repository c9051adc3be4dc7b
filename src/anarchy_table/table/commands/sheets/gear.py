"""Ticking off gear that is used up."""

from typing import Literal

from ....rules.errors import NotFound, Stale
from ....rules.names import named
from ....rules.supplies import supplies
from ...engine.command import Command, seat
from ...engine.fields import ActorId, Flag, Text
from ...engine.play import Play


class UseGear(Command):
    """Use one of something that is used up, or put one back. The sheet itself does not change."""

    SEAT = seat("actor", "gear", "put_back")
    do: Literal["use_gear"] = "use_gear"
    actor: ActorId
    gear: Text  # a label can be longer than a name
    put_back: Flag = False

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        used = list(actor.condition.gear_used)
        supply = named(tuple(supplies(actor.sheet.gear, actor.condition.gear_used)), self.gear)
        if supply is None:
            key = "kit.not_counted" if named(actor.sheet.gear, self.gear) else "error.not_on_sheet"
            raise NotFound(key, name=self.gear[:60])
        left = supply.left + (1 if self.put_back else -1)
        if not 0 <= left <= supply.uses:
            key = "kit.all_there" if self.put_back else "kit.none_left"
            raise Stale(key, actor=play.state.name(actor.id), gear=supply.name, uses=supply.uses)
        if self.put_back:
            used.remove(supply.name)
        else:
            used.append(supply.name)
        play.change(actor, gear_used=tuple(used))
        play.card(
            "kit.log.put_back" if self.put_back else "kit.log.used",
            secret=not play.public.reads_sheet(actor.id),
            actor=actor,
            gear=supply.name,
            left=left,
            uses=supply.uses,
        )
