"""Switching the table's optional rules."""

from typing import Annotated, Literal

from ...rules.options import OPTION_RULES, OPTIONS
from ..engine.command import Command
from ..engine.fields import Flag, OneOf
from ..engine.play import Play
from ..model import records

OptionValues = dict[Annotated[str, OneOf(OPTIONS)], Flag]


class SetOptions(Command):
    """Switch optional rules on or off."""

    do: Literal["set_options"] = "set_options"
    options: OptionValues

    def run(self, play: Play) -> None:
        play.state.update(records.OPTIONS, **self.options)
        play.card("log.options")
        for name, on in self.options.items():
            play.line("log.option_on" if on else "log.option_off", OPTION_RULES.get(name), option=name)
