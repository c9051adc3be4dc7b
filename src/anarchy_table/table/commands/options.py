"""Switching the table's optional rules."""

from dataclasses import replace
from typing import Annotated, Literal

from ...rules.dice import MAX_DICE
from ...rules.options import OPTION_RULES, OPTIONS
from ...rules.skills import dice_for
from ..engine.command import Command
from ..engine.fields import Flag, OneOf
from ..engine.play import Play
from ..model import records
from ..model.records import CALL, DIFFICULTY, HOST, Difficulty
from ..model.state import State

OptionValues = dict[Annotated[str, OneOf(OPTIONS)], Flag]


def _in_dice(difficulty: Difficulty) -> Difficulty:
    if difficulty.threshold is None:
        return difficulty
    return Difficulty(min(MAX_DICE, dice_for(difficulty.threshold)), blind=difficulty.blind)


def _back_to_dice(state: State) -> None:
    """A threshold that was set under the option must not outlive it."""
    if standing := state.get(DIFFICULTY, ""):
        state.put(DIFFICULTY, "", _in_dice(standing))
    for id, host in state.all(HOST).items():
        state.put(HOST, id, replace(host, difficulty=_in_dice(host.difficulty)))
    for id, call in state.all(CALL).items():
        state.put(CALL, id, replace(call, difficulty=_in_dice(call.difficulty)))


class SetOptions(Command):
    """Switch optional rules on or off."""

    do: Literal["set_options"] = "set_options"
    options: OptionValues

    def run(self, play: Play) -> None:
        if play.options.thresholds and self.options.get("thresholds") is False:
            _back_to_dice(play.state)
        play.state.update(records.OPTIONS, **self.options)
        play.card("log.options")
        for name, on in self.options.items():
            play.line("log.option_on" if on else "log.option_off", OPTION_RULES.get(name), option=name)
