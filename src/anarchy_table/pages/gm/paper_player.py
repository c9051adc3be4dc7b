"""A player whose sheet stays on paper: the table needs only a name and monitors."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field, StrictInt

from ...formats.sheets.sheet_file import write_sheet
from ...rules.actor import QUICK_MONITOR
from ...rules.creatures import quick_npc
from ...rules.sheet import Effect, Trait
from ...table.engine.command import RawCommand
from ...table.engine.fields import Fields, Name
from ...text import translate

Boxes = Annotated[StrictInt, Field(ge=1, le=99)]
Rating = Annotated[StrictInt, Field(ge=0, le=99)]


class PaperPlayer(Fields):
    name: Name
    physical: Boxes = QUICK_MONITOR
    stun: Boxes = QUICK_MONITOR
    armor: Rating = 9
    edge: Rating = 2

    def commands(self, lang: str, id: str) -> list[RawCommand]:
        """A quick character, whose one trait marks the sheet and brings each monitor to its size."""
        word = partial(translate, lang)
        quick = quick_npc(self.name, "trained", word)
        sizes = Effect(physical_monitor=self.physical - QUICK_MONITOR, stun_monitor=self.stun - QUICK_MONITOR)
        sheet = replace(
            quick,
            armor=self.armor,
            weapons=(),
            attributes={"edge": self.edge},
            traits=(Trait(word("runners.paper.title"), effects=(sizes,) if sizes != Effect() else ()),),
        )
        return [
            {"do": "add", "id": id, "sheet": write_sheet(sheet), "player": True, "join_order": True},
            {"do": "set_role", "actor": id, "presence": "paper"},
        ]
