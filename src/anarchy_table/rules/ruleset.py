"""The rules that a table plays by, as one value. Its defaults are the screen's.

It is stored, so its fields' names and defaults belong to the storage format.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, NamedTuple, Self, get_args

MAX_OWN_SPENDS = 12
Preset = Literal["screen", "shared_narration", "english_book"]


@dataclass(frozen=True, slots=True)
class OwnSpend:
    """A way to spend Anarchy that the table adds to the screen's nine. What it does is left to the story."""

    name: str
    text: str = ""
    key: str = ""  # a preset's has its words in the catalogs, under this key, and its name is the key too


@dataclass(frozen=True, slots=True)
class Ruleset:
    # The options.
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
    excess_damage: bool = False
    agile_athletics: bool = False
    show_odds: bool = True
    real_dice: bool = True
    nuyen: bool = False
    # The numbers.
    anarchy_start: int = 3
    anarchy_max: int = 6
    gm_anarchy_start: int = 1
    well_disposed_dice: int = 3  # with none, there is no such spend
    edge_dice: int = 0  # for Chance spent before a roll
    specialization_dice: int = 2
    cover_dice: int = 2
    amp_dice_cap: int = 3
    amp_reroll_cap: int = 3
    amp_armor_cap: int = 9
    attribute_price: int = 2  # times the new rating
    new_skill_price: int = 2
    skill_price: int = 1  # times the new rating
    specialization_price: int = 2
    amp_price: int = 1  # times each new level
    flaw_price: int = 6
    contact_price: int = 2
    armor_price: int = 3
    weapon_price: int = 2
    customization_price: int = 3
    gear_price: int = 1
    # In words.
    spends: tuple[OwnSpend, ...] = ()
    note: str = ""

    def switched(self, changes: Mapping[str, Any]) -> Self:
        """With these options or numbers, by name."""
        return replace(self, **changes)


def _spends(*keys: str) -> tuple[OwnSpend, ...]:
    return tuple(OwnSpend(key, key=key) for key in keys)


SCREEN = Ruleset()
PRESETS: dict[Preset, Ruleset] = {
    "screen": SCREEN,
    "shared_narration": Ruleset(
        classic_narration=False, spends=_spends("malfunction", "narrative_intervention", "new_threat")
    ),
    "english_book": Ruleset(
        edge_dice=1,
        edge_rerolls_failures=True,
        anarchy_max=5,
        always_needs_hit=True,
        well_disposed_dice=0,
        agile_athletics=True,
        spends=_spends("surprise_threat", "malfunction"),
    ),
}
PRESET_NAMES: tuple[Preset, ...] = get_args(Preset)
OPTIONS = tuple(field.name for field in fields(Ruleset) if field.type is bool)
WAYS_OF_PLAYING = ("show_odds", "real_dice", "nuyen")

# The rule that each option changes. The ways of playing change none.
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
    "excess_damage": "damage.staggered",
    "agile_athletics": "test.skills",
}


class Bounds(NamedTuple):
    rule: str  # the one that the number changes
    low: int
    high: int


NUMBERS = {
    "anarchy_start": Bounds("anarchy.players", 0, 12),
    "anarchy_max": Bounds("anarchy.players", 1, 12),
    "gm_anarchy_start": Bounds("anarchy.gm", 0, 20),
    "well_disposed_dice": Bounds("anarchy.well-disposed", 0, 6),
    "edge_dice": Bounds("edge.before", 0, 6),
    "specialization_dice": Bounds("test.skills", 0, 6),
    "cover_dice": Bounds("modifier.cover", 0, 5),
    "amp_dice_cap": Bounds("amp.caps", 0, 12),
    "amp_reroll_cap": Bounds("amp.caps", 0, 12),
    "amp_armor_cap": Bounds("amp.caps", 0, 30),
    "attribute_price": Bounds("karma.attribute", 1, 10),
    "new_skill_price": Bounds("karma.skill", 0, 30),
    "skill_price": Bounds("karma.skill", 1, 10),
    "specialization_price": Bounds("karma.specialization", 0, 30),
    "amp_price": Bounds("karma.amp", 1, 10),
    "flaw_price": Bounds("karma.flaw", 0, 30),
    "contact_price": Bounds("karma.contact", 0, 30),
    "armor_price": Bounds("karma.armor", 0, 30),
    "weapon_price": Bounds("karma.weapon", 0, 30),
    "customization_price": Bounds("karma.weapon", 0, 30),
    "gear_price": Bounds("karma.gear", 0, 30),
}


def differences(rules: Ruleset, other: Ruleset = SCREEN) -> list[str]:
    """The options and the numbers that are not the same."""
    return [name for name in (*OPTIONS, *NUMBERS) if getattr(rules, name) != getattr(other, name)]
