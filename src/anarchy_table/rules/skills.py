"""Attributes, skills, attribute tests and difficulties."""

ATTRIBUTES = ("strength", "agility", "willpower", "logic", "charisma", "edge")

SKILLS = {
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
TALENT_SKILLS = {
    "astral_combat": "awakened",
    "conjuring": "awakened",
    "sorcery": "awakened",
    "tasking": "emerged",
}
PILOTING = ("piloting_ground", "piloting_other")
SPECIALIZATION_DICE = 2

ATTRIBUTE_TESTS = {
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
DEFENSES = {
    "defense": ("agility", "logic"),
    "matrix_defense": ("logic", "firewall"),
    "astral_defense": ("logic", "willpower"),
    "physical_resistance": ("strength", "willpower"),
    "mental_resistance": ("logic", "willpower"),
    "social_resistance": ("charisma", "willpower"),
    "banishing_resistance": ("willpower", "willpower"),
    "decompiling_resistance": ("logic", "logic"),
}
# Everything that an effect's `applies_to` may name. An attribute stands for every roll that uses it.
ROLL_TAGS = (*SKILLS, *ATTRIBUTE_TESTS, *DEFENSES, "cybercombat", *ATTRIBUTES)

DIFFICULTIES = {"trivial": 4, "easy": 6, "average": 8, "hard": 10, "very_hard": 12}
ADVERSARIES = dict(
    zip(("extra", "amateur", "capable", "trained", "expert"), DIFFICULTIES.values(), strict=True)
)
THRESHOLDS = {"trivial": 1, "fairly_easy": 2, "fairly_hard": 3, "very_hard": 4}
DICE_PER_THRESHOLD = 3


def half(value: int) -> int:
    """Halves round up everywhere in this game."""
    return (value + 1) // 2


def threshold_for(dice: int) -> int:
    return round(dice / DICE_PER_THRESHOLD)
