"""The rule reference: each rule's page, its words, and tables drawn from the rules' own constants."""

from dataclasses import dataclass
from functools import cache

from ..rules import anarchy, damage, pools
from ..rules.actions import hazards, healing, matrix, rigging
from ..rules.actions.combat import GAS_DICE
from ..rules.actor import MONITOR_BASE, ROW
from ..rules.advancement import karma
from ..rules.names import fold
from ..rules.ruleset import OPTION_RULES, SCREEN
from ..rules.skills import DICE_PER_THRESHOLD
from . import catalog, translate
from .reference_tables import Rows, tables

# Each panel of the screen, with its rules and their pages in the rulebook (0 where the screen cites none).
SECTIONS: dict[str, dict[str, int]] = {
    "test": {
        "pool": 147,
        "simple": 147,
        "opposed": 147,
        "difficulty": 149,
        "threshold": 150,
        "teamwork": 150,
        "quality": 152,
        "skills": 60,
        "attributes": 149,
    },
    "dice": {"complication": 150, "risk": 150},
    "edge": {"before": 152, "after": 152},
    "amp": {"caps": 62, "rerolls": 62},
    "modifier": {
        "wounds": 156,
        "essence": 0,
        "traits": 0,
        "situation": 0,
        "range": 156,
        "cover": 0,
        "vr": 162,
    },
    "anarchy": {"players": 152, "gm": 152, "gm-limit": 180, "once-per-turn": 152}
    | {rule.partition(".")[2]: 153 for rule in anarchy.SPENDS.values()},
    "combat": dict.fromkeys(("attack", "narration"), 154) | {"move": 156},
    "damage": dict.fromkeys(("monitors", "armor", "bypass", "staggered", "knocked-out", "dying"), 156),
    "heal": dict.fromkeys((*healing.METHODS, "once-per-scene", "rest", "rush-job"), 158),
    "hazard": dict.fromkeys(("fall", "fire", "gas", "molten", "cold"), 168),
    "magic": {
        **dict.fromkeys(("cast", "effect", "summon", "banish", "attack-of-will"), 159),
        **dict.fromkeys(("astral", "astral-combat"), 161),
        **dict.fromkeys(("drain", "dispel", "counterspell", "sustain"), 162),
        "assensing": 0,
    },
    "matrix": {
        **dict.fromkeys(
            ("hack", "cybercombat", "complex-form", "compile", "decompile", "damage", "dump-shock"), 162
        ),
        **dict.fromkeys(("noise", "methods", "surveillance", "technodrain", "marks"), 165),
        "ic": 199,
    },
    "rigging": dict.fromkeys(("control", "vehicle", "crash", "fire"), 164)
    | dict.fromkeys(("resistance", "mobility"), 167)
    | {"chase": 0},
    "karma": dict.fromkeys((rule.partition(".")[2] for rule in karma.PURCHASES.values()), 75),
}
PAGES = {
    f"{section}.{name}": page or None for section, rules in SECTIONS.items() for name, page in rules.items()
}

_FIGURES = {
    "specialization": SCREEN.specialization_dice,
    "per_threshold": DICE_PER_THRESHOLD,
    "amp_dice": SCREEN.amp_dice_cap,
    "amp_rerolls": SCREEN.amp_reroll_cap,
    "amp_armor": SCREEN.amp_armor_cap,
    "situation": pools.SITUATION_CAP,
    "well_disposed": SCREEN.well_disposed_dice,
    "vr": pools.VR_DICE,
    "cover": SCREEN.cover_dice,
    "jumped_in": pools.JUMPED_IN_DICE,
    "sustain": pools.SUSTAIN_DICE,
    "row": ROW,
    "monitor": MONITOR_BASE,
    "player_start": SCREEN.anarchy_start,
    "player_max": SCREEN.anarchy_max,
    "gm_start": SCREEN.gm_anarchy_start,
    "per_player": anarchy.GM_LIMIT_PER_PLAYER,
    "survival": damage.FIRST_SURVIVAL_DICE,
    "survival_step": damage.SURVIVAL_DICE_STEP,
    "dump_shock": damage.DUMP_SHOCK,
    "heal_hours": healing.HOURS,
    "rush_job": healing.RUSH_JOB_KARMA,
    "fall": hazards.FALL_PER_STOREY,
    "burn_armor": hazards.BURN_ARMOR,
    "burn": hazards.BURN_DAMAGE,
    "gas": hazards.GAS_DAMAGE,
    "gas_dice": GAS_DICE,
    "cold": hazards.COLD_DAMAGE,
    "convergence": matrix.SURVEILLANCE_LIMIT,
    "reboot": matrix.REBOOT_NARRATIONS,
    "sprite_hours": matrix.SPRITE_HOURS,
    "crash": rigging.CRASH_ALONE,
    "crash_factor": rigging.CRASH_PER_RESISTANCE,
    "mobility": rigging.MOBILITY[1],
    "attribute_factor": SCREEN.attribute_price,
    "new_skill": SCREEN.new_skill_price,
    "max_skill": karma.MAX_SKILL,
    "specialization_price": SCREEN.specialization_price,
    "specialization_rating": karma.SPECIALIZATION_RATING,
    "flaw": SCREEN.flaw_price,
    "contact": SCREEN.contact_price,
    "armor_price": SCREEN.armor_price,
    "armor_boxes": karma.ARMOR_BOXES,
    "max_armor": karma.MAX_ARMOR,
    "weapon": SCREEN.weapon_price,
    "customization": SCREEN.customization_price,
    "gear": SCREEN.gear_price,
}


@dataclass(frozen=True)
class Rule:
    id: str
    page: int | None
    title: str
    screen: str  # what the GM's screen says
    book: str  # a rulebook fact known at second hand
    ruling: str  # our choice, where the screen is silent
    gm: str  # what the program leaves to the GM's word
    rows: Rows
    options: tuple[str, ...]

    def text(self, lang: str) -> str:
        marked = (("reference.book", self.book), ("reference.ruling", self.ruling), ("reference.gm", self.gm))
        parts = [self.screen, *(" | ".join(row) for row in self.rows)]
        parts += [
            translate(lang, "log.about", who=translate(lang, mark), text=words)
            for mark, words in marked
            if words
        ]
        return "\n".join(filter(None, parts))


@cache
def rules(lang: str) -> dict[str, Rule]:
    def words(id: str, part: str) -> str:
        key = f"rule.{id}.{part}"
        return translate(lang, key, **_FIGURES) if key in catalog("rule") else ""

    rows = tables(lang)
    return {
        id: Rule(
            id,
            page,
            title=words(id, "title"),
            screen=words(id, "screen"),
            book=words(id, "book"),
            ruling=words(id, "ruling"),
            gm=words(id, "gm"),
            rows=rows.get(id, []),
            options=tuple(option for option, rule in OPTION_RULES.items() if rule == id),
        )
        for id, page in PAGES.items()
    }


def search(lang: str, query: str) -> list[Rule]:
    """Rules that hold every word, those with them in the title first."""
    if query.strip() in PAGES:
        return [rules(lang)[query.strip()]]
    words = fold(query).split()

    def holds(*texts: str) -> bool:
        folded = fold(" ".join(texts))
        return all(word in folded for word in words)

    found = [rule for rule in rules(lang).values() if holds(rule.id, rule.title, rule.text(lang))]
    return sorted(found, key=lambda rule: not holds(rule.id, rule.title))
