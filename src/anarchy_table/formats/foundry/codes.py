"""Foundry's codes, and ours."""

from collections.abc import Mapping
from typing import Any

from ...rules.skills import ATTRIBUTES
from ...rules.skills import SKILLS as OUR_SKILLS


def _camel(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.title, others))


SKILLS = {_camel(skill): skill for skill in OUR_SKILLS} | {"escapeArtist": "acrobatics"}
AMP_KINDS = {
    **{_camel(kind): kind for kind in ("adept_power", "complex_form", "bioware", "cyberware", "cyberdeck")},
    **{kind: kind for kind in ("drone", "focus", "program", "spell")},
    "equipment": "gear",
}
DEFENSES = {
    "physicalDefense": "defense",
    "physicalResistance": "physical_resistance",
    "socialDefense": "social_resistance",
    "mentalResistance": "mental_resistance",
    "matrixDefense": "matrix_defense",
    # Older files.
    "mentalDefense": "physical_resistance",
    "astralDefense": "mental_resistance",
}
SPELL_KINDS = {"defense": "indirect", "mental_resistance": "mental", "social_resistance": "social"}
VEHICLE_CATEGORIES = (
    *("miniDrone", "smallDrone", "mediumDrone", "largeDrone"),
    *("motorcycle", "smallCar", "largeCar", "van", "truck", "aircraft", "boat"),
)
# A skill's flag, its label, and the skills that have it unless a GM changed them.
SKILL_RISKS = {
    "hasDrain": ("drain", ("conjuring", "sorcery", "tasking")),
    "hasConvergence": ("convergence", ("hacking",)),
}
_ACTIONS = {
    "defense": "defense",
    "resistTorture": "resist_torture",
    "perception": "perception",
    "composure": "resist_intimidation",
    "judgeIntentions": "judge_intentions",
    "memory": "remember",
    "catch": "catch",
    "lift": "lift",
    "matrixDefense": "matrix_defense",
    "astralDefense": "astral_defense",
    "matrixPerception": "matrix_perception",
}
_TAGS: dict[str, Mapping[Any, str]] = {
    "skill": SKILLS,
    "attribute": {name: name for name in ATTRIBUTES},
    "attributeAction": DEFENSES | _ACTIONS,
    "defense": DEFENSES | _ACTIONS,
}
_ROLL_EFFECTS = {
    "pool": "dice",
    "reroll": "rerolls",
    "glitch": "complication_dice",
    "successReroll": "forced_rerolls",
    "opponentPool": "opponent_dice",
    "opponentReroll": "opponent_rerolls",
}
_MONITOR_EFFECTS = {
    ("armor", "max"): "armor",
    ("physical", "max"): "physical_monitor",
    ("structure", "max"): "physical_monitor",
    ("stun", "max"): "stun_monitor",
    ("matrix", "max"): "matrix_monitor",
    ("armor", "resistance"): "damage_reduction",
    ("physical", "resistance"): "damage_reduction",
    ("structure", "resistance"): "damage_reduction",
    ("matrix", "resistance"): "matrix_damage_reduction",
}
_OTHER_EFFECTS = {
    "ignoreWounds": "ignore_wounds",
    "damageArmor": "armor_damage",
    "sceneAnarchy": "scene_anarchy",
}


def effect_of(group: str, effect: str, category: str, sub_category: str, value: int) -> dict[str, Any] | None:
    """One modifier as one of our effects, or None when we have nothing like it."""
    if abs(value) > 99:
        return None
    if group == "roll":
        name, tag = _ROLL_EFFECTS.get(effect), _TAGS.get(category, {}).get(sub_category)
        # Files give these three either sign.
        value = {
            "opponent_dice": -abs(value),
            "opponent_rerolls": abs(value),
            "forced_rerolls": abs(value),
        }.get(name or "", value)
        return {name: value, "applies_to": tag} if name and tag else None
    if group == "attribute":
        name = effect if effect in (*ATTRIBUTES, "firewall") else None
    elif group == "monitor":
        name = _MONITOR_EFFECTS.get((effect, category))
    else:
        name = _OTHER_EFFECTS.get(effect)
    return {name: abs(value) if name == "ignore_wounds" else value} if name else None


def is_lasting(effect: Mapping[str, Any]) -> bool:
    """Whether it holds all the time, and not on a roll."""
    return not effect.keys() & {*_ROLL_EFFECTS.values(), "armor_damage"}
