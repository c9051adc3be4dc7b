"""The Anarchy economy."""

from typing import Literal, get_args

from .ruleset import Ruleset

GM_LIMIT_PER_PLAYER = 2

Spend = Literal[
    "well_disposed",
    "right_gear",
    "interrupt",
    "rush",
    "new_element",
    "first_aid",
    "take_risk",
    "counterattack",
    "interpose",
]
SPENDS: dict[Spend, str] = {
    "well_disposed": "anarchy.well-disposed",
    "right_gear": "anarchy.right-gear",
    "interrupt": "anarchy.interrupt",
    "rush": "anarchy.rush",
    "new_element": "anarchy.new-element",
    "first_aid": "anarchy.first-aid",
    "take_risk": "anarchy.take-risk",
    "counterattack": "anarchy.counterattack",
    "interpose": "anarchy.interpose",
}
OWN_SPEND_RULE = "anarchy.players"
RollSpend = Literal["well_disposed", "take_risk"]
ROLL_SPENDS: tuple[RollSpend, ...] = get_args(RollSpend)
Cost = Literal[Spend, "counterspell"]  # everything that takes a point
AWARD_REASONS = ("narration", "cue", "costly_choice", "arbitrary_call")


def can_be_spent(effect: RollSpend, rules: Ruleset) -> bool:
    return not rules.quality if effect == "take_risk" else rules.well_disposed_dice > 0
