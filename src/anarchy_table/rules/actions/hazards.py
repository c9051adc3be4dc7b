"""Falls, fire, gas, cold and the like."""

from typing import Literal, get_args

from ..actor import Actor
from ..attempt import Attempt
from ..condition import HazardKind
from ..damage import Blow, Harm, suffer
from ..pools import skill_check

HAZARDS: dict[HazardKind, str] = {
    "fall": "hazard.fall",
    "fire": "hazard.fire",
    "acid": "hazard.fire",
    "gas": "hazard.gas",
    "molten": "hazard.molten",
    "cold": "hazard.cold",
    "electricity": "hazard.cold",
}
FallSkill = Literal["athletics", "acrobatics"]
FALL_SKILLS: tuple[FallSkill, ...] = get_args(FallSkill)
FALL_PER_STOREY = 2
BURN_ARMOR = 2
BURN_DAMAGE = 1
GAS_DAMAGE = 2
COLD_DAMAGE = 1


def fall(skill: FallSkill) -> Attempt:
    return Attempt("hazard.fall", skill_check(skill))


def fall_blow(storeys: int, hits: int) -> Blow:
    return Blow(max(0, FALL_PER_STOREY * storeys - hits), ignores_armor=True)


def dose(actor: Actor, kind: HazardKind) -> Harm:
    """One turn's worth of a lasting hazard."""
    if kind == "gas":
        return suffer(actor, Blow(GAS_DAMAGE, ignores_armor=True))
    if kind in ("fire", "acid"):
        burn = Blow(0, armor_damage=BURN_ARMOR) if actor.armor_left else Blow(BURN_DAMAGE, ignores_armor=True)
        return suffer(actor, burn)
    harm = suffer(actor, Blow(COLD_DAMAGE, ignores_armor=True))
    return harm.then(suffer(harm.actor, Blow(COLD_DAMAGE, "stun", ignores_armor=True)))
