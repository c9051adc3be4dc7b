"""Attacks with a weapon."""

from collections.abc import Sequence

from ..actor import Actor, Source
from ..attempt import Attempt, blow_of, objection, talent_objections
from ..damage_code import Damage
from ..notes import note
from ..places import dice_at
from ..pools import Part, named_check, skill_check
from ..sheet import MATRIX_KINDS, Range, Weapon
from ..skills import Attribute

GAS_DICE = -2
MOVES = 1  # beside the offensive action
MOVES_ALONE = 2
UNARMED = Weapon("", "close_combat", Damage(0, "stun", attribute="strength"))
# Its player counts the range into their own pool, and says the damage.
ON_PAPER = Weapon("", "firearms", Damage(0), (0, 0, 0))


def attack(
    actor: Actor,
    weapon: Weapon,
    targets: Sequence[Actor] = (),
    band: Range = "short",
    *,
    through_gas: bool = False,
    from_vehicle: int = 0,
    at_vehicle: int = 0,
) -> Attempt:
    range_dice = dice_at(weapon.ranges, band)
    against_spirits = targets and all(target.sheet.kind == "spirit" for target in targets)
    attribute: Attribute | None = "willpower" if against_spirits and weapon.skill == "close_combat" else None
    objections = [
        *talent_objections(actor.roller, weapon.skill),
        *objection(actor.condition.astral and not weapon.magical, "refusal.astral_weapon", "magic.astral"),
        *objection(
            any(one.sheet.kind in MATRIX_KINDS for one in (actor, *targets)),
            "refusal.no_body",
            "combat.attack",
        ),
    ]
    if range_dice is None:
        objections.append(note("refusal.out_of_range", "modifier.range", range=band))
    return Attempt(
        "combat.attack",
        skill_check(weapon.skill, attribute),
        weapon.name,
        parts=(
            Part("modifier.range", f"label.part.range_{band}", range_dice or 0),
            Part("hazard.gas", "label.part.gas", GAS_DICE * through_gas),
            Part("rigging.fire", "label.part.from_vehicle", from_vehicle),
            Part("rigging.fire", "label.part.at_vehicle", at_vehicle),
        ),
        own=tuple(Source("weapon", weapon.name, effect) for effect in weapon.effects),
        defense=named_check(weapon.defense),
        blow=blow_of(actor, weapon.damage, magical=weapon.magical),
        offensive=True,
        reach="any_band",
        coverable=True,
        objections=tuple(objections),
    )
