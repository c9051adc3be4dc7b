"""The Anarchy economy."""

PLAYER_START = 3
PLAYER_MAX = 6
GM_START = 1
GM_LIMIT_PER_PLAYER = 2

SPENDS = {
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
ROLL_SPENDS = ("well_disposed", "take_risk")
AWARD_REASONS = ("narration", "cue", "costly_choice", "arbitrary_call")
