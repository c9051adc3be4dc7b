"""Figures that a stat block prints and that we work out: each is reconciled, or its disagreement named."""

from dataclasses import dataclass, field, replace

from ...rules import pools
from ...rules.actor import Actor
from ...rules.condition import Monitor
from ...rules.damage_code import Damage
from ...rules.notes import Note, note
from ...rules.sheet import MATRIX_KINDS, Sheet
from ...rules.skills import ATTRIBUTES, SKILLS, AttributeTest, half
from ...table.actions.named_tests import roll_words

MOST_ESSENCE = 12
HIGHEST_RATING = 12


@dataclass
class Printed:
    figures: dict[str, float] = field(default_factory=dict)
    raised: dict[str, int] = field(default_factory=dict)  # in brackets: the figure once amps count
    pools: dict[str, int] = field(default_factory=dict)
    tests: dict[AttributeTest, int] = field(default_factory=dict)
    unarmed: Damage | None = None
    cybercombat: Damage | None = None


def reconcile(sheet: Sheet, printed: Printed) -> tuple[Sheet, list[Note]]:
    notes: list[Note] = []
    for step in (_ratings, _armor, _essence, _matrix_figures):
        sheet = step(sheet, printed, notes)
    actor = Actor("", sheet)
    for check in (_check_attributes, _check_monitors, _check_pools, _check_blows):
        notes += check(actor, printed)
    return sheet, notes


def _differs(label: str, printed: float | str, ours: float | str) -> Note:
    return note("typed.differs", what=label, printed=printed, ours=ours)


def _ratings(sheet: Sheet, printed: Printed, notes: list[Note]) -> Sheet:
    """Work out the rating of each skill that gives only its pool."""
    skills = dict(sheet.skills)
    for skill, dice in printed.pools.items():
        if skill not in skills:
            usual = SKILLS[skill] if skill in SKILLS else sheet.own_skills[skill]
            attribute = Actor("", sheet).attribute(sheet.skill_attributes.get(skill, usual))
            skills[skill] = max(0, dice - attribute)
            notes.append(note("typed.rating_from_pool", skill=skill, pool=dice, rating=skills[skill]))
    return replace(sheet, skills=skills)


def _armor(sheet: Sheet, printed: Printed, notes: list[Note]) -> Sheet:
    if "armor" not in printed.figures:
        return sheet
    total = min(99, int(printed.figures["armor"]))
    if total != printed.figures["armor"]:
        notes.append(_differs("label.monitor.armor", printed.figures["armor"], total))
    from_amps = Actor("", replace(sheet, armor=total)).armor - total
    if "armor" in printed.raised or not 0 < from_amps <= total:
        sheet = replace(sheet, armor=total)
        said = printed.raised.get("armor", total)
        notes += [_differs("label.monitor.armor", said, total + from_amps)] * (said != total + from_amps)
        return sheet
    notes.append(note("typed.armor_total", total=total, n=from_amps))
    return replace(sheet, armor=total - from_amps)


def _essence(sheet: Sheet, printed: Printed, notes: list[Note]) -> Sheet:
    """The printed Essence is what the amps leave, and is trusted, since their costs are often not listed."""
    ours = Actor("", sheet).essence
    if (said := printed.figures.get("essence", ours)) == ours:
        return sheet
    before = round(said + sum(amp.essence for amp in sheet.amps), 2)
    if not 0 <= before <= MOST_ESSENCE:
        notes.append(_differs("label.part.essence", said, ours))
        return sheet
    notes.append(note("typed.essence_kept", printed=said, ours=ours))
    return replace(sheet, essence=before)


def _matrix_figures(sheet: Sheet, printed: Printed, notes: list[Note]) -> Sheet:
    """The one monitor of an IC or a vehicle is its own figure, and not derived."""
    boxes = int(
        next((printed.figures[n] for n in ("matrix", "monitor", "physical") if n in printed.figures), 0)
    )
    if sheet.kind in MATRIX_KINDS and 0 < boxes < 100:
        return replace(sheet, monitor=max(1, boxes - Actor("", sheet).bonus("matrix_monitor")))
    if sheet.kind == "vehicle" and not sheet.plating and 0 < boxes < 100:
        return replace(sheet, plating=boxes)
    return sheet


def _check_attributes(actor: Actor, printed: Printed) -> list[Note]:
    notes = []
    for name in ATTRIBUTES:
        ours, typed = actor.attribute(name), actor.sheet.attributes.get(name)
        if printed.raised.get(name, ours) != ours:
            notes.append(_differs(f"label.attribute.{name}", printed.raised[name], ours))
        elif name not in printed.raised and typed not in (None, ours):
            notes.append(note("typed.attribute_raised", attribute=name, typed=typed, ours=ours))
    return notes


def _check_monitors(actor: Actor, printed: Printed) -> list[Note]:
    names: tuple[Monitor, ...] = ("physical", "stun", "matrix")
    said = {name: printed.figures[name] for name in names if name in printed.figures}
    if "monitor" in printed.figures:
        said.setdefault(next(iter(actor.monitors)), printed.figures["monitor"])
    return [
        note("typed.monitor_differs", monitor=name, printed=boxes, ours=actor.monitors.get(name, 0))
        for name, boxes in said.items()
        if boxes != actor.monitors.get(name, 0)
    ]


def _dice(actor: Actor, test: str) -> int:
    return pools.build(actor, pools.named_check(test, actor.sheet.own_skills.get(test))).pool.dice


def _check_pools(actor: Actor, printed: Printed) -> list[Note]:
    """A block may print a pool with or without its amps."""
    sheet = actor.sheet
    bare = Actor("", replace(sheet, amps=(), traits=(), essence=6.0))
    said: list[tuple[str, float]] = [*printed.pools.items(), *printed.tests.items()]
    for name in ("defense", "matrix_defense"):
        test = "matrix_defense" if sheet.kind in MATRIX_KINDS or name != "defense" else "defense"
        said += [(test, printed.figures[name])] if name in printed.figures else []
    notes = [
        note("typed.differs", printed=dice, ours=_dice(actor, test), **roll_words(test, "what"))
        for test, dice in said
        if dice not in (_dice(actor, test), _dice(bare, test))
    ]
    high = [skill for skill, n in sheet.skills.items() if n > HIGHEST_RATING and skill not in printed.pools]
    return notes + [note("typed.rating_or_pool", skill=skill, n=sheet.skills[skill]) for skill in high]


def _check_blows(actor: Actor, printed: Printed) -> list[Note]:
    notes = []
    for label, damage, attribute in (
        ("label.power.unarmed", printed.unarmed, actor.attribute("strength")),
        ("label.test.cybercombat", printed.cybercombat, actor.attribute("logic")),
    ):
        if damage:
            said = damage.base + (half(actor.attribute(damage.attribute)) if damage.attribute else 0)
            notes += [_differs(label, said, half(attribute))] * (said != half(attribute))
    return notes
