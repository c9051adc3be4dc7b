"""A chase, by our own ruling: an opposed piloting roll moves the gap between two vehicles."""

from dataclasses import replace
from typing import Literal

from ..attempt import Attempt
from ..pools import skill_check
from ..sheet import Sheet
from ..skills import Skill

RULE = "rigging.chase"
START_GAP = 3
ESCAPE_GAP = 8
Ending = Literal["caught", "escaped"]


def usual_skill(vehicle: Sheet) -> Skill:
    """A sheet does not say whether its vehicle flies. Most drones do."""
    return "piloting_other" if vehicle.drone else "piloting_ground"


def manoeuvre(skill: Skill, rival_skill: Skill) -> Attempt:
    own, rival = (replace(skill_check(name), with_mobility=True) for name in (skill, rival_skill))
    return Attempt(RULE, own, defense=replace(rival, defensive=True))


def moved(gap: int, net_hits: int, *, fleeing: bool, escape: int) -> int:
    """`net_hits` are the roller's, and negative when the rival did better."""
    return max(0, min(escape, gap + (net_hits if fleeing else -net_hits)))


def ending(gap: int, escape: int | None) -> Ending | None:
    if gap <= 0:
        return "caught"
    return "escaped" if escape and gap >= escape else None
