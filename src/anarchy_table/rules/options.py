"""The optional rules and ways of playing that a table can switch."""

from dataclasses import dataclass, fields


@dataclass(frozen=True, slots=True)
class Options:
    thresholds: bool = False
    quality: bool = False
    classic_narration: bool = True
    drain: bool = False
    counterspell: bool = False
    sustaining: bool = False
    effect_resistance: bool = False
    noise: bool = False
    hacking_methods: bool = False
    surveillance: bool = False
    technodrain: bool = False
    marks: bool = False
    vehicle_resistance: bool = False
    vehicle_mobility: bool = False
    edge_rerolls_failures: bool = False
    healing_spell_willpower: bool = False
    stun_overflow: bool = False
    always_needs_hit: bool = False
    show_odds: bool = True
    real_dice: bool = True


OPTIONS = tuple(option.name for option in fields(Options))

# The rule that each option changes. The two ways of playing change none.
OPTION_RULES = {
    "thresholds": "test.threshold",
    "quality": "test.quality",
    "classic_narration": "anarchy.gm-limit",
    "drain": "magic.drain",
    "counterspell": "magic.counterspell",
    "sustaining": "magic.sustain",
    "effect_resistance": "magic.effect",
    "noise": "matrix.noise",
    "hacking_methods": "matrix.methods",
    "surveillance": "matrix.surveillance",
    "technodrain": "matrix.technodrain",
    "marks": "matrix.marks",
    "vehicle_resistance": "rigging.resistance",
    "vehicle_mobility": "rigging.mobility",
    "edge_rerolls_failures": "edge.after",
    "healing_spell_willpower": "heal.spell",
    "stun_overflow": "damage.staggered",
    "always_needs_hit": "test.opposed",
}
