"""The shape that every action takes: a pool, an opposition, perhaps a blow."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from . import pools
from .actor import Actor, Source
from .condition import Status
from .damage import Blow
from .damage_code import Damage
from .notes import Note, note
from .places import Reach
from .pools import PLAIN, Breakdown, Check, Choices, Part, Pressure
from .sheet import Sheet
from .skills import TALENT_SKILLS, half

STATUS_RULES: dict[Status, str] = {
    "staggered": "damage.staggered",
    "knocked_out": "damage.knocked-out",
    "dying": "damage.dying",
    "dead": "damage.dying",
    "gone": "damage.monitors",
}


@dataclass(frozen=True, slots=True)
class Attempt:
    rule: str
    check: Check
    subject: str = ""  # the weapon's or the spell's name
    parts: tuple[Part, ...] = ()  # range, drain, noise and the like
    own: tuple[Source, ...] = ()  # the weapon's or the spell's effects on this roll
    defense: Check | None = None  # what each target rolls against it
    difficulty: int | None = None  # or a fixed opposing pool
    blow: Blow | None = None
    offensive: bool = False  # aimed against its targets; it takes the offensive action
    effort: Literal["none", "spell", "action"] = "none"  # what it takes of a Narration otherwise
    reach: Reach = "anywhere"
    coverable: bool = False  # cover helps against it
    objections: tuple[Note, ...] = ()  # why the rules say no; the GM may overrule them


@dataclass(frozen=True, slots=True)
class Contest:
    """Both sides' pools, ready to roll. `defenses` follows the order of the targets."""

    breakdown: Breakdown
    defenses: tuple[Breakdown, ...]
    blow: Blow | None
    needs_hit: bool
    pressure: Pressure  # on whoever defends, now or by stepping in


def line_up(
    actor: Actor,
    attempt: Attempt,
    targets: Sequence[Actor],
    choices: Choices = PLAIN,
    covered: Collection[str] = (),
) -> Contest:
    """`covered` names the targets whose cover counts."""
    sources = pools.active(actor, attempt.check, choices, attempt.own)
    mine = pools.pressure(sources, actor.rules)
    defenses: tuple[Breakdown, ...] = ()
    theirs = Pressure()
    if check := attempt.defense:
        defenses = tuple(
            pools.build(target, check, Choices(cover=target.id in covered), against=mine)
            for target in targets
        )
        # One roll meets every defence, so it takes the worst penalty that any defender gives.
        each = [pools.pressure(pools.active(t, check, PLAIN), t.rules) for t in targets if t.conscious] or [
            theirs
        ]
        theirs = Pressure(min(p.dice for p in each), max(p.rerolls for p in each))
    breakdown = pools.build(
        actor, attempt.check, choices, extra=attempt.parts, own=attempt.own, against=theirs
    )
    if blow := attempt.blow:
        blow = replace(
            blow,
            amount=max(0, blow.amount + sum(source.effect.damage for source in sources)),
            armor_damage=max(0, sum(source.effect.armor_damage for source in sources)),
        )
    return Contest(breakdown, defenses, blow, bool(blow) or actor.rules.always_needs_hit, mine)


def blow_of(actor: Actor, damage: Damage, *, magical: bool = False, matrix: bool = False) -> Blow:
    amount = damage.base + (half(actor.attribute(damage.attribute)) if damage.attribute else 0)
    return Blow(max(0, amount), damage.type, damage.bypass, magical=magical, matrix=matrix)


def objection(holds: object, key: str, rule: str) -> tuple[Note, ...]:
    return (note(key, rule),) if holds else ()


def talent_objections(actor: Actor, skill: str | None) -> tuple[Note, ...]:
    return () if actor.sheet.adversary else missing_talent(actor.sheet, skill)


def missing_talent(sheet: Sheet, skill: str | None) -> tuple[Note, ...]:
    if skill not in TALENT_SKILLS or sheet.talent == (talent := TALENT_SKILLS[skill]):
        return ()
    return (note("refusal.talent", "test.skills", skill=skill, talent=talent),)


def status_objections(actor: Actor) -> tuple[Note, ...]:
    if actor.status == "ok":
        return ()
    return (note("refusal.status", STATUS_RULES[actor.status], status=actor.status),)


def plain_test(actor: Actor, check: Check) -> Attempt:
    return Attempt("test.opposed", check, objections=talent_objections(actor.roller, check.skill))


def survival(actor: Actor) -> Attempt:
    return Attempt(
        "damage.dying",
        Check(None, ("strength", "willpower"), ignores_wounds=True),
        difficulty=actor.condition.dying,
        objections=objection(not actor.condition.dying, "refusal.not_dying", "damage.dying"),
    )
