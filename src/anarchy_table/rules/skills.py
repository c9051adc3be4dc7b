"""Attributes, skills, attribute tests and difficulties."""

from typing import Literal, get_args

Attribute = Literal["strength", "agility", "willpower", "logic", "charisma", "edge"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Rating = Literal[Attribute, "firewall"]  # what a pool can be built from, beside a skill
Talent = Literal["mundane", "awakened", "emerged"]

Skill = Literal[
    "athletics",
    "acrobatics",
    "firearms",
    "projectile_weapons",
    "vehicle_weapons",
    "heavy_weapons",
    "close_combat",
    "stealth",
    "piloting_other",
    "piloting_ground",
    "astral_combat",
    "conjuring",
    "sorcery",
    "survival",
    "biotech",
    "electronics",
    "hacking",
    "engineering",
    "tracking",
    "tasking",
    "animals",
    "con",
    "etiquette",
    "intimidation",
    "negotiation",
]
SKILLS: dict[Skill, Attribute] = {
    "athletics": "strength",
    "acrobatics": "agility",
    "firearms": "agility",
    "projectile_weapons": "agility",
    "vehicle_weapons": "agility",
    "heavy_weapons": "agility",
    "close_combat": "agility",
    "stealth": "agility",
    "piloting_other": "agility",
    "piloting_ground": "agility",
    "astral_combat": "willpower",
    "conjuring": "willpower",
    "sorcery": "willpower",
    "survival": "willpower",
    "biotech": "logic",
    "electronics": "logic",
    "hacking": "logic",
    "engineering": "logic",
    "tracking": "logic",
    "tasking": "logic",
    "animals": "charisma",
    "con": "charisma",
    "etiquette": "charisma",
    "intimidation": "charisma",
    "negotiation": "charisma",
}
# These need a talent, and they are the skills that lost Essence hurts.
TALENT_SKILLS: dict[Skill, Talent] = {
    "astral_combat": "awakened",
    "conjuring": "awakened",
    "sorcery": "awakened",
    "tasking": "emerged",
}
PILOTING: tuple[Skill, ...] = ("piloting_ground", "piloting_other")

AttributeTest = Literal[
    "perception",
    "catch",
    "vehicle_defense",
    "judge_intentions",
    "astral_perception",
    "resist_torture",
    "resist_intimidation",
    "remember",
    "lift",
    "matrix_perception",
]
ATTRIBUTE_TESTS: dict[AttributeTest, tuple[Attribute, Attribute]] = {
    "perception": ("logic", "willpower"),
    "catch": ("agility", "agility"),
    "vehicle_defense": ("agility", "logic"),
    "judge_intentions": ("charisma", "charisma"),
    "astral_perception": ("logic", "willpower"),
    "resist_torture": ("strength", "willpower"),
    "resist_intimidation": ("charisma", "willpower"),
    "remember": ("logic", "logic"),
    "lift": ("strength", "strength"),
    "matrix_perception": ("logic", "logic"),
}
# A technomancer's or a sprite's Firewall is their Logic.
Defense = Literal[
    "defense",
    "matrix_defense",
    "astral_defense",
    "physical_resistance",
    "mental_resistance",
    "social_resistance",
    "banishing_resistance",
    "decompiling_resistance",
]
DEFENSES: dict[Defense, tuple[Rating, Rating]] = {
    "defense": ("agility", "logic"),
    "matrix_defense": ("logic", "firewall"),
    "astral_defense": ("logic", "willpower"),
    "physical_resistance": ("strength", "willpower"),
    "mental_resistance": ("logic", "willpower"),
    "social_resistance": ("charisma", "willpower"),
    "banishing_resistance": ("willpower", "willpower"),
    "decompiling_resistance": ("logic", "logic"),
}
TestName = Literal[Skill, AttributeTest, Defense]
# Everything that an effect's `applies_to` may name. An attribute stands for every roll that uses it.
RollTag = Literal[TestName, "cybercombat", Attribute]
ROLL_TAGS: tuple[RollTag, ...] = get_args(RollTag)
ATTACKS: tuple[RollTag, ...] = (
    "close_combat",
    "firearms",
    "projectile_weapons",
    "heavy_weapons",
    "vehicle_weapons",
    "astral_combat",
    "sorcery",
    "tasking",
    "cybercombat",
)

# What an NPC most likely answers a test with. For the rest, it is Perception.
_RESISTED_BY: dict[TestName | None, TestName] = {
    "intimidation": "resist_intimidation",
    "con": "judge_intentions",
    "etiquette": "judge_intentions",
    "negotiation": "negotiation",
    "animals": "social_resistance",
    "judge_intentions": "con",
    "resist_intimidation": "intimidation",
    "resist_torture": "intimidation",
    "perception": "stealth",
    "tracking": "stealth",
    "astral_perception": "stealth",
    "hacking": "matrix_defense",
    "tasking": "matrix_defense",
    "matrix_perception": "hacking",
    "athletics": "athletics",
    "acrobatics": "acrobatics",
    "lift": "lift",
    "piloting_ground": "piloting_ground",
    "piloting_other": "piloting_other",
    "firearms": "defense",
    "projectile_weapons": "defense",
    "vehicle_weapons": "defense",
    "heavy_weapons": "defense",
    "close_combat": "defense",
    "astral_combat": "astral_defense",
}

DIFFICULTIES = {"trivial": 4, "easy": 6, "average": 8, "hard": 10, "very_hard": 12}
Adversary = Literal["extra", "amateur", "capable", "trained", "expert"]
ADVERSARIES: dict[Adversary, int] = dict(zip(get_args(Adversary), DIFFICULTIES.values(), strict=True))
THRESHOLDS = {"trivial": 1, "fairly_easy": 2, "fairly_hard": 3, "very_hard": 4}
DICE_PER_THRESHOLD = 3


def half(value: int) -> int:
    """Halves round up everywhere in this game."""
    return (value + 1) // 2


def threshold_for(dice: int) -> int:
    return round(dice / DICE_PER_THRESHOLD)


def dice_for(threshold: int) -> int:
    """The nearest of the named difficulties, or more dice for a threshold beyond them."""
    dice = threshold * DICE_PER_THRESHOLD
    return (
        dice if dice > max(DIFFICULTIES.values()) else min(DIFFICULTIES.values(), key=lambda n: abs(n - dice))
    )


def resistance_to(test: TestName | None) -> TestName:
    return _RESISTED_BY.get(test, "perception")
