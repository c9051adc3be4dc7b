"""Figures that a stat block prints and that we work out: each is reconciled, or its disagreement named."""

from dataclasses import dataclass, field, replace

from ...rules import pools
from ...rules.actor import Actor
from ...rules.condition import Monitor
from ...rules.damage_code import Damage
from ...rules.notes import Note, note
from ...rules.sheet import FULL_ESSENCE, MATRIX_KINDS, Sheet
from ...rules.skills import ATTRIBUTES, SKILLS, AttributeTest, half
from ...table.actions.named_tests import roll_words
from ..sheets.doubts import Ask
from .figures import HIGHEST_ATTRIBUTE

MOST_ESSENCE = 12
HIGHEST_RATING = 12
HIGHEST_ARMOR = 99
USUAL_RATING = 6  # a higher number may be a pool
ARMOR_STEP = 3  # what is worn gives 3, 6, 9 or 12


@dataclass
class Printed:
    figures: dict[str, float] = field(default_factory=dict)
    raised: dict[str, int] = field(default_factory=dict)  # in brackets: the figure once amps count
    pools: dict[str, int] = field(default_factory=dict)
    bare: list[str] = field(
        default_factory=list
    )  # the skills that have a number, and nothing to say what it is
    tests: dict[AttributeTest, int] = field(default_factory=dict)
    unarmed: Damage | None = None
    cybercombat: Damage | None = None
    before_amps: bool = False  # a file's attributes are, by definition


def reconcile(sheet: Sheet, printed: Printed, ask: Ask) -> tuple[Sheet, list[Note]]:
    """Until a doubt is answered, no figure comes to more than the one that is printed."""
    notes: list[Note] = []
    sheet = _armor(sheet, printed, notes, ask)
    for step in (_essence, _matrix_figures):
        sheet = step(sheet, printed, notes)
    if not printed.before_amps:
        sheet = _attributes(sheet, printed, ask)
    sheet, printed = _bare_numbers(sheet, printed, ask)
    sheet = _ratings(sheet, printed, notes, ask)
    actor = Actor("", sheet)
    for check in (_check_attributes, _check_monitors, _check_pools, _check_blows):
        notes += check(actor, printed)
    return sheet, notes


def _differs(label: str, printed: float | str, ours: float | str) -> Note:
    return note("typed.differs", what=label, printed=printed, ours=ours)


def _is_to_add(ask: Ask, about: str, question: Note, typed: int, bonus: int) -> bool:
    choices = {"counted": note("ask.counted", n=typed), "to_add": note("ask.to_add", n=typed + bonus)}
    return ask("total", about, question, choices) == "to_add"


def which_figure(ask: Ask, name: str, first: int, second: int) -> int:
    """Of two that are given for one thing. Until it is answered, the first."""
    choices = {str(n): note("ask.figure", n=n) for n in (first, second)}
    key = "ask.which_attribute_figure" if name in ATTRIBUTES else "ask.which_figure"
    key = "ask.which_armor_figure" if name == "armor" else key
    question = note(key, name=name, first=first, second=second)
    return int(ask("figure", f"{name} {first} {second}", question, choices) or first)


def _disagreements(sheet: Sheet, printed: Printed) -> int:
    rated = replace(printed, pools={name: n for name, n in printed.pools.items() if name in sheet.skills})
    return sum(len(check(Actor("", sheet), rated)) for check in (_check_monitors, _check_pools, _check_blows))


def _attributes(sheet: Sheet, printed: Printed, ask: Ask) -> Sheet:
    """An amp's bonus may be in the printed attribute already. The monitors and the pools often tell."""
    for name in ATTRIBUTES:
        typed, bonus = sheet.attributes.get(name, 0), Actor("", sheet).bonus(name)
        second = printed.raised.get(name, typed)
        if typed and not bonus and second != typed and 0 < second <= HIGHEST_ATTRIBUTE:
            chosen = which_figure(ask, name, typed, second)  # no amp explains it
            sheet = replace(sheet, attributes={**sheet.attributes, name: chosen})
        if name in printed.raised or not 0 < bonus < typed:
            continue
        counted = replace(sheet, attributes={**sheet.attributes, name: typed - bonus})
        if_counted, if_not = _disagreements(counted, printed), _disagreements(sheet, printed)
        question = note("ask.attribute_total", attribute=name, typed=typed, n=bonus)
        if if_counted < if_not or (
            if_counted == if_not and not _is_to_add(ask, name, question, typed, bonus)
        ):
            sheet = counted
            printed.raised[name] = typed
    return sheet


def _attribute_for(sheet: Sheet, skill: str) -> int:
    usual = SKILLS[skill] if skill in SKILLS else sheet.own_skills[skill]
    return Actor("", sheet).attribute(sheet.skill_attributes.get(skill, usual))


def _bare_numbers(sheet: Sheet, printed: Printed, ask: Ask) -> tuple[Sheet, Printed]:
    """A block gives all its skills in one way, and a pool is larger than its attribute."""
    bare = {skill: sheet.skills[skill] for skill in printed.bare if skill in sheet.skills}
    best = max(bare, key=lambda skill: bare[skill], default="")
    if not bare or bare[best] <= USUAL_RATING:
        return sheet, printed
    some_rating = any(n <= _attribute_for(sheet, skill) for skill, n in bare.items())
    if some_rating:
        bare = {skill: n for skill, n in bare.items() if n > HIGHEST_RATING}
    elif bare[best] <= HIGHEST_RATING:
        question = note("ask.rating_or_pool", skill=best, n=bare[best])
        choices = {"ratings": note("ask.ratings"), "pools": note("ask.pools")}
        bare = {} if ask("pools", "", question, choices) == "ratings" else bare
    skills = {skill: n for skill, n in sheet.skills.items() if skill not in bare}
    return replace(sheet, skills=skills), replace(printed, pools=printed.pools | bare)


def _ratings(sheet: Sheet, printed: Printed, notes: list[Note], ask: Ask) -> Sheet:
    """Work out the rating of each skill that gives only its pool."""
    unrated = {skill: dice for skill, dice in printed.pools.items() if skill not in sheet.skills}
    if max(unrated.values(), default=0) <= USUAL_RATING and any(
        dice < _attribute_for(sheet, skill) for skill, dice in unrated.items()
    ):  # no pool is smaller than its attribute, so “3 dice” is what the skill adds
        for skill in unrated:
            del printed.pools[skill]
        return replace(sheet, skills={**sheet.skills, **unrated})
    ratings = {skill: max(0, dice - _attribute_for(sheet, skill)) for skill, dice in unrated.items()}
    actor = Actor(
        "", replace(sheet, skills={**sheet.skills, **ratings}, essence=FULL_ESSENCE + _costs(sheet))
    )
    more = {skill: _dice(actor, skill) - dice for skill, dice in unrated.items()}
    if more := {skill: n for skill, n in more.items() if 0 < n < ratings[skill]}:
        skill, n = next(iter(more.items()))
        question = note("ask.pool_total", skill=skill, pool=unrated[skill], n=n)
        if not _is_to_add(ask, "pools", question, unrated[skill], n):
            ratings |= {skill: ratings[skill] - n for skill, n in more.items()}
    notes += (
        note("typed.rating_from_pool", skill=skill, pool=unrated[skill], rating=n)
        for skill, n in ratings.items()
    )
    return replace(sheet, skills={**sheet.skills, **ratings})


def _costs(sheet: Sheet) -> float:
    return sum(amp.essence for amp in sheet.amps)


def _armor(sheet: Sheet, printed: Printed, notes: list[Note], ask: Ask) -> Sheet:
    if "armor" not in printed.figures:
        return sheet
    total = min(HIGHEST_ARMOR, int(printed.figures["armor"]))
    if total != printed.figures["armor"]:
        notes.append(_differs("label.monitor.armor", printed.figures["armor"], total))
    from_amps = Actor("", replace(sheet, armor=total)).armor - total
    second = printed.raised.get("armor", total)
    if second != total and not from_amps and 0 < second <= HIGHEST_ARMOR:  # no amp explains it
        return replace(sheet, armor=which_figure(ask, "armor", total, second))
    if "armor" in printed.raised or not 0 < from_amps <= total:
        sheet = replace(sheet, armor=total)
        said = printed.raised.get("armor", total)
        notes += [_differs("label.monitor.armor", said, total + from_amps)] * (said != total + from_amps)
        return sheet
    worn = total % ARMOR_STEP == 0 and from_amps % ARMOR_STEP != 0
    question = note("ask.armor_total", typed=total, n=from_amps)
    if worn and _is_to_add(ask, "armor", question, total, from_amps):
        return replace(sheet, armor=total)
    notes.append(note("typed.armor_total", total=total, n=from_amps))
    return replace(sheet, armor=total - from_amps)


def _essence(sheet: Sheet, printed: Printed, notes: list[Note]) -> Sheet:
    """The printed Essence is what the amps leave, and is trusted, since their costs are often not listed."""
    ours = Actor("", sheet).essence
    if (said := printed.figures.get("essence", ours)) == ours:
        return sheet
    before = round(said + _costs(sheet), 2)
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
    return [
        note("typed.differs", printed=dice, ours=_dice(actor, test), **roll_words(test, "what"))
        for test, dice in said
        if dice not in (_dice(actor, test), _dice(bare, test))
    ]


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
