"""Sheets that the rules themselves give: spirits, sprites, IC and quick NPCs."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from .damage_code import Damage
from .sheet import TIERS, Amp, Effect, IcProgram, Sheet, SpiritType, SpriteType, Tier, Trait, Weapon
from .skills import ADVERSARIES, ATTRIBUTES, Adversary, Skill

# Turns a label's key into a name, since rules/ has no text of its own.
Namer = Callable[[str], str]

SKILL_RATING = 3
# A minor spirit's Strength, Agility, Willpower, Logic and Charisma.
SPIRITS: dict[SpiritType, tuple[int, ...]] = {
    "air": (1, 7, 3, 3, 3),
    "water": (3, 5, 3, 3, 3),
    "fire": (3, 5, 3, 3, 3),
    "earth": (7, 1, 3, 3, 3),
    "man": (3, 4, 3, 4, 3),
    "beasts": (5, 3, 3, 3, 3),
}
SPIRIT_STEP = 2  # what each tier adds to attributes, damage and powers
SPRITES: tuple[SpriteType, ...] = get_args(SpriteType)
IC: tuple[IcProgram, ...] = get_args(IcProgram)
IC_FIREWALL = 6
IC_LOGIC = 5
IC_MONITOR = 11
IC_PROGRAM = 2  # dice or rerolls
QUICK_ARMOR = dict(zip(ADVERSARIES, (0, 3, 6, 9, 12), strict=True))
QUICK_DAMAGE = dict(zip(ADVERSARIES, (4, 5, 6, 7, 8), strict=True))


def spirit(element: SpiritType, tier: Tier, name: Namer) -> Sheet:
    rank = TIERS.index(tier)
    step = SPIRIT_STEP * rank
    damage = {
        "air": Damage(4 + step, bypass=True),
        "water": Damage(5 + step, "stun"),
        "fire": Damage(4 + step),
        "earth": Damage(6 + step),
        "man": Damage(0, "stun", attribute="strength"),
        "beasts": Damage(2, attribute="strength"),
    }[element]
    burns = (Effect(armor_damage=2),) if element == "fire" else ()
    social: tuple[Skill, ...] = ("intimidation", "negotiation") if element == "man" else ()
    influence = Trait(name("label.power.influence"), effects=(Effect(dice=1 + step, applies_to=social),))
    ratings = (*(rating + step for rating in SPIRITS[element]), 1 + rank)
    return Sheet(
        f"{name(f'label.spirit.{element}')} ({name(f'label.tier.{tier}')})",
        "spirit",
        dict(zip(ATTRIBUTES, ratings, strict=True)),
        talent="awakened",
        skills=dict.fromkeys(("close_combat", "astral_combat", *social), SKILL_RATING),
        armor=6 if element == "earth" else 0,
        weapons=(
            Weapon(name(f"label.power.{element}"), "close_combat", damage, effects=burns, magical=True),
        ),
        traits=(influence,) if social else (),
        type=element,
        tier=tier,
    )


def sprite(family: SpriteType, tier: Tier, name: Namer) -> Sheet:
    rank = TIERS.index(tier)
    strength = 2 + rank
    power = name(f"label.power.{family}")
    effects = (
        {
            "courier": Effect(rerolls=strength, applies_to=("tracking",)),
            "cracker": Effect(dice=strength, applies_to=("hacking",), except_for=("cybercombat",)),
            "fault": Effect(opponent_rerolls=strength),
            "machine": Effect(matrix_damage_reduction=strength),
        }[family],
    )
    # A machine sprite's power shields someone else, so it is woven like a complex form, with no drain.
    woven = family == "machine"
    return Sheet(
        f"{name(f'label.sprite.{family}')} ({name(f'label.tier.{tier}')})",
        "sprite",
        {"logic": 3 + 2 * rank, "edge": min(2, 1 + rank)},
        talent="emerged",
        skills=dict.fromkeys(("hacking", "tracking", "tasking"), SKILL_RATING),
        amps=(Amp(power, "complex_form", level=0, effects=effects),) if woven else (),
        traits=() if woven else (Trait(power, effects=effects),),
        type=family,
        tier=tier,
        monitor=9 + rank,
    )


def ic(program: IcProgram, name: Namer) -> Sheet:
    title = name(f"label.ic.{program}")
    effect = {
        "killer": Effect(dice=IC_PROGRAM, applies_to=("cybercombat",)),
        "patrol": Effect(rerolls=IC_PROGRAM, applies_to=("matrix_perception",)),
        "tracer": Effect(dice=IC_PROGRAM, applies_to=("tracking",)),
    }.get(program)
    return Sheet(
        title,
        "ic",
        {"logic": IC_LOGIC},
        skills=dict.fromkeys(("hacking", "tracking"), SKILL_RATING),
        traits=(Trait(title, effects=(effect,)),) if effect else (),
        type=program,
        firewall=IC_FIREWALL,
        monitor=IC_MONITOR,
    )


def quick_npc(title: str, adversary: Adversary, name: Namer) -> Sheet:
    weapon = Weapon(name("label.power.attack"), "firearms", Damage(QUICK_DAMAGE[adversary]), (0, 0, 0))
    return Sheet(
        title,
        # Its pools ignore these; they only feed damage that derives from an attribute.
        attributes=dict.fromkeys(ATTRIBUTES, ADVERSARIES[adversary] // 2) | {"edge": 0},
        armor=QUICK_ARMOR[adversary],
        weapons=(weapon,),
        adversary=adversary,
    )


def stand_in(sheet: Sheet) -> Sheet:
    """What a forecast counts for a sheet on paper: a quick NPC with its monitors and armour."""
    if not sheet.on_paper or not sheet.adversary:
        return sheet
    unmarked = tuple(replace(trait, name="") for trait in sheet.traits)
    quick = quick_npc("", sheet.adversary, str)
    attributes = {**quick.attributes, **sheet.attributes}
    return replace(sheet, attributes=attributes, traits=unmarked, weapons=quick.weapons)
