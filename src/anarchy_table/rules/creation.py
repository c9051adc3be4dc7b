"""The budgets and limits of a new character. They advise, and never refuse."""

from collections.abc import Iterator
from dataclasses import dataclass

from .actor import LEAST_ESSENCE
from .attempt import missing_talent
from .gaps import gaps
from .metatypes import METATYPE_TRAITS, attribute_maximum
from .notes import Note, note
from .sheet import Amp, AmpKind, Level, Sheet
from .skills import ATTRIBUTES, Talent, half


@dataclass(frozen=True, slots=True)
class Allowance:
    attributes: int
    skills: int
    amps: int
    top_skill: int
    weapons: int
    gear: int
    contacts: int


LEVEL_BUDGETS: dict[Level, Allowance] = {
    "ganger": Allowance(12, 10, 6, 5, 1, 3, 1),
    "runner": Allowance(16, 12, 10, 5, 2, 4, 2),
    "elite": Allowance(20, 14, 14, 6, 3, 5, 3),
}
ARMOR_SKILL_POINTS = {6: 1, 9: 0, 12: -1}
TALENT_POINTS = 2
AMP_TALENTS: dict[AmpKind, Talent] = {
    "spell": "awakened",
    "adept_power": "awakened",
    "focus": "awakened",
    "complex_form": "emerged",
}
USUAL_ESSENCE: dict[AmpKind, float] = {"cyberware": 1.0, "bioware": 0.5}
COUNTS = {
    "skills": 5,
    "specializations": 1,
    "amps": 6,
    "advantages": 2,
    "flaws": 1,
    "keywords": 5,
    "dispositions": 4,
    "cues": 6,
}


@dataclass(frozen=True, slots=True)
class Budget:
    name: str
    spent: int
    allowed: int


def budgets(sheet: Sheet) -> list[Budget]:
    level, metatype = LEVEL_BUDGETS[sheet.level], METATYPE_TRAITS[sheet.metatype]
    bought = {
        name: max(0, sheet.attributes.get(name, 1) - 1 - metatype.bonus.get(name, 0)) for name in ATTRIBUTES
    }
    amp_points = (
        sum(amp.level for amp in sheet.amps)
        + TALENT_POINTS * (sheet.talent != "mundane")
        + bought.pop("edge")
        + half(max(0, len(sheet.contacts) - level.contacts))
        + half(max(0, len(sheet.weapons) - level.weapons))
    )
    skill_points = (
        level.skills + metatype.skill_points + ARMOR_SKILL_POINTS.get(sheet.armor - metatype.armor, 0)
    )
    return [
        Budget("attribute_points", sum(bought.values()), level.attributes),
        Budget("skill_points", sum(sheet.skills.values()) + len(sheet.specializations), skill_points),
        Budget("amp_points", amp_points, level.amps),
    ]


def lacking_talent(sheet: Sheet, amp: Amp) -> Talent | None:
    """The talent that this amp needs, unless the sheet has it."""
    talent = AMP_TALENTS.get(amp.kind)
    return None if talent == sheet.talent else talent


def lacks_essence(sheet: Sheet) -> bool:
    return round(sheet.essence - sum(amp.essence for amp in sheet.amps), 2) < LEAST_ESSENCE


def broken_allowances(sheet: Sheet) -> Iterator[Note]:
    """The limits that hold only at creation, since Karma buys past them."""
    level, metatype = LEVEL_BUDGETS[sheet.level], METATYPE_TRAITS[sheet.metatype]
    flaws = sum(trait.flaw for trait in sheet.traits)
    counts = {
        "skills": sum(rating > 0 for rating in sheet.skills.values()),
        "specializations": len(sheet.specializations),
        "amps": len(sheet.amps),
        "advantages": len(sheet.traits) - flaws,
        "flaws": flaws,
        "keywords": len(sheet.keywords),
        "dispositions": len(sheet.dispositions),
        "cues": len(sheet.cues),
    }
    limits = [Budget(name, count, COUNTS[name]) for name, count in counts.items()]
    for budget in (*budgets(sheet), *limits, Budget("gear", len(sheet.gear), level.gear)):
        if budget.spent > budget.allowed:
            yield note("builder.over", what=budget.name, spent=budget.spent, allowed=budget.allowed)
    for skill, rating in sheet.skills.items():
        if rating > level.top_skill:
            yield note("builder.top_skill", skill=skill, high=level.top_skill)
    if sheet.armor - metatype.armor not in ARMOR_SKILL_POINTS:
        yield note(
            "builder.armor", choices=", ".join(str(worn + metatype.armor) for worn in ARMOR_SKILL_POINTS)
        )


def broken_rules(sheet: Sheet) -> Iterator[Note]:
    """The limits that hold for life."""
    metatype = METATYPE_TRAITS[sheet.metatype]
    # What is still to be filled in breaks no limit.
    for name in (name for name in ATTRIBUTES if name in sheet.attributes or not gaps(sheet)):
        low, high = 1 + metatype.bonus.get(name, 0), attribute_maximum(sheet, name)
        if not low <= sheet.attributes.get(name, 1) <= high:
            yield note("builder.attribute_range", attribute=name, low=low, high=high)
    for skill, rating in sheet.skills.items():
        if rating:
            yield from missing_talent(sheet, skill)
    for amp in sheet.amps:
        if talent := lacking_talent(sheet, amp):
            yield note("builder.amp_talent", name=amp.name, talent=talent)
    if lacks_essence(sheet):
        yield note("builder.essence", least=LEAST_ESSENCE)


def broken_limits(sheet: Sheet) -> Iterator[Note]:
    """Those of a sheet that Karma has not changed."""
    yield from broken_allowances(sheet)
    yield from broken_rules(sheet)
