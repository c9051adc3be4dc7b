"""Building a pool, with the reason for every die."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from .actor import Actor, Source, SourceKind
from .condition import Modifier
from .dice import MAX_DICE, Pool
from .errors import Limit
from .names import fold, one_of
from .places import COVER_RULE
from .ruleset import Ruleset
from .sheet import Effect
from .skills import (
    ADVERSARIES,
    ATTRIBUTE_TESTS,
    DEFENSES,
    PILOTING,
    ROLL_TAGS,
    SKILLS,
    TALENT_SKILLS,
    Attribute,
    Rating,
    RollTag,
    Skill,
    TestName,
)

SITUATION_CAP = 5
VR_DICE = 1
JUMPED_IN_DICE = 1
SUSTAIN_DICE = -2
MANY_EFFECTS = 60
UNKNOWN_POOL = "label.part.unknown_pool"
_SCREEN_TAGS = frozenset(ROLL_TAGS)
_ON_A_ROLL = (
    "dice",
    "rerolls",
    "forced_rerolls",
    "complication_dice",
    "opponent_dice",
    "opponent_rerolls",
    "damage",
    "armor_damage",
)
_SOURCE_RULES = {
    "amp": "amp.caps",
    "trait": "modifier.traits",
    "spell": "magic.effect",
    "weapon": "modifier.range",
}


@dataclass(frozen=True, slots=True)
class Check:
    """What a roll starts from: a skill and an attribute, or two attributes."""

    skill: str | None = None  # a `Skill`, or the name of one that is not on the screen
    attributes: tuple[Rating, ...] = ()
    tags: tuple[RollTag, ...] = ()  # further names that an effect's `applies_to` may match
    defensive: bool = False
    ignores_wounds: bool = False
    with_mobility: bool = False  # a vehicle's Mobilité counts even without the option
    imposed: bool = False  # a rule or the roller has named the attribute, so a sheet cannot move it
    unnamed: bool = False  # its roller has not said what they roll


@dataclass(frozen=True, slots=True)
class Choices:
    """The switches of the roll panel."""

    modifier: int = 0
    specialized: bool = False
    switches: tuple[str, ...] = ()
    edge: bool = False
    well_disposed: bool = False
    risk: bool = False
    helping_hits: int = 0
    cover: bool = False
    pool: int | None = None  # before modifiers, where the table does not know it


@dataclass(frozen=True, slots=True)
class Part:
    """One line of the arithmetic. `source` is a label's key; `name` is a user's own text."""

    rule: str
    source: str
    dice: int = 0
    name: str = ""
    rerolls: int = 0
    forced_rerolls: int = 0
    complication_dice: int = 0
    drain_dice: int = 0

    @property
    def counts(self) -> bool:
        return any((self.dice, self.rerolls, self.forced_rerolls, self.complication_dice, self.drain_dice))


@dataclass(frozen=True, slots=True)
class Breakdown:
    parts: tuple[Part, ...]
    edge: bool = False
    risk: bool = False

    def check_size(self) -> None:
        """Call this before a roll, since `pool` silently stops at the limit."""
        if sum(part.dice for part in self.parts) > MAX_DICE:
            raise Limit("error.pool_too_large", high=MAX_DICE)

    @property
    def known(self) -> bool:
        """If not, it has only modifiers and special dice, and cannot be rolled."""
        return not self.parts or self.parts[0].source != UNKNOWN_POOL

    @property
    def dice(self) -> int:
        return clamp(sum(part.dice for part in self.parts), 0, MAX_DICE) if self.known else 0

    @property
    def pool(self) -> Pool:
        def total(name: str) -> int:
            return clamp(sum(map(attrgetter(name), self.parts)), 0, MAX_DICE)

        return Pool(
            self.dice,
            edge=self.edge,
            rerolls=total("rerolls"),
            forced_rerolls=total("forced_rerolls"),
            complication_dice=total("complication_dice"),
            drain_dice=total("drain_dice"),
            risk=self.risk,
        )


@dataclass(frozen=True, slots=True)
class Pressure:
    """What one side's amps and traits do to the other side's roll."""

    dice: int = 0
    rerolls: int = 0


PLAIN = Choices()
NO_PRESSURE = Pressure()


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))


def skill_check(skill: Skill, attribute: Attribute | None = None, *tags: RollTag) -> Check:
    return Check(skill, (attribute or SKILLS[skill],), tags, imposed=attribute is not None)


def usual_attribute(skill: Skill, rules: Ruleset) -> Attribute:
    return "agility" if skill == "athletics" and rules.agile_athletics else SKILLS[skill]


def rated_skill(actor: Actor, skill: str) -> str:
    """The skill whose rating counts. Where Athletics covers Acrobatics, it is the better of the two."""
    if skill not in SKILLS:
        return actor.roller.sheet.own_skill(skill) or skill
    ratings = actor.roller.sheet.skills
    covered = skill == "acrobatics" and actor.rules.agile_athletics
    return "athletics" if covered and ratings.get("athletics", 0) > ratings.get(skill, 0) else skill


def specialization(actor: Actor, check: Check) -> str | None:
    sheet = actor.roller.sheet
    if check.skill is None:
        return None
    own = sheet.specializations.get(sheet.own_skill(check.skill) or check.skill)
    return sheet.specializations.get(rated_skill(actor, check.skill), own) if own is None else own


def moved_attribute(actor: Actor, check: Check) -> Attribute | None:
    """The attribute that this actor's sheet puts in place of the skill's usual one."""
    if check.skill is None or check.imposed:
        return None
    if check.skill not in SKILLS:
        return actor.roller.sheet.skill_attributes.get(rated_skill(actor, check.skill))
    moved = actor.roller.sheet.skill_attributes.get(check.skill)
    return None if moved == usual_attribute(check.skill, actor.rules) else moved


def _attributes(actor: Actor, check: Check) -> tuple[Rating, ...]:
    if check.skill is None or check.imposed:
        return check.attributes
    if moved := moved_attribute(actor, check):
        return (moved,)
    return (usual_attribute(check.skill, actor.rules),) if check.skill in SKILLS else check.attributes


def name_of(check: Check) -> TestName | None:
    """None for two attributes that make no named test, and for a skill that is not on the screen."""
    if check.skill:
        return check.skill if check.skill in SKILLS else None
    return next((name for name in (*ATTRIBUTE_TESTS, *DEFENSES) if name in check.tags), None)


def named_check(name: str, attribute: Attribute | None = None) -> Check:
    """A skill, an attribute test or a defence, by its id; or a skill off the screen, with its `attribute`."""
    if attribute:
        return Check(name, (attribute,))
    if name in SKILLS:
        return skill_check(name)
    if name in DEFENSES:
        return Check(None, DEFENSES[name], (name,), defensive=True)
    test = one_of(ATTRIBUTE_TESTS, name, "test")
    return Check(None, ATTRIBUTE_TESTS[test], (test, "defense") if test == "vehicle_defense" else (test,))


def attributes_check(first: Attribute, second: Attribute) -> Check:
    """Two attributes count as the first named test that uses them, so that its amps apply."""
    names = [name for name, pair in ATTRIBUTE_TESTS.items() if sorted(pair) == sorted((first, second))]
    return Check(None, (first, second), named_check(names[0]).tags if names else ())


def _names(actor: Actor, check: Check) -> set[str | None]:
    """All that an `applies_to` may call this roll."""
    return {
        check.skill,
        check.skill and rated_skill(actor, check.skill),
        *_attributes(actor, check),
        *check.tags,
    }


def _is_named(names: set[str | None], tags: Sequence[str]) -> bool:
    """A skill that is not on the screen matches however each sheet spells it."""
    if not names.isdisjoint(tags):
        return True
    own = [fold(tag) for tag in tags if tag not in _SCREEN_TAGS]
    return bool(own) and any(name and fold(name) in own for name in names)


def fitting(actor: Actor, check: Check, own: Iterable[Source] = ()) -> list[Source]:
    """The effects that bear on this roll, conditional ones included."""
    names = _names(actor, check)
    sources = (*actor.sources, *(actor.pilot.sources if actor.pilot else ()), *own)
    return [
        source
        for source in sources
        if (not source.effect.applies_to or _is_named(names, source.effect.applies_to))
        and not _is_named(names, source.effect.except_for)
    ]


def active(actor: Actor, check: Check, choices: Choices, own: Iterable[Source] = ()) -> list[Source]:
    return [s for s in fitting(actor, check, own) if not s.effect.when or s.effect.when in choices.switches]


def summed(actor: Actor, check: Check) -> Actor:
    """Merge many effects into a few with the same totals for this check, so that each weapon is quick."""
    if len(actor.sources) + len(actor.roller.sources) < MANY_EFFECTS:
        return actor
    alike: dict[tuple[SourceKind, bool], list[Effect]] = {}
    for kind, _, effect in active(actor, check, PLAIN):
        alike.setdefault((kind, effect.dice < 0), []).append(effect)

    def total(effects: list[Effect]) -> Effect:
        numbers: dict[str, Any] = {name: sum(getattr(one, name) for one in effects) for name in _ON_A_ROLL}
        return Effect(**numbers)

    return actor.with_sources(tuple(Source(kind, "", total(effects)) for (kind, _), effects in alike.items()))


def pressure(sources: Sequence[Source], rules: Ruleset) -> Pressure:
    if not sources:
        return NO_PRESSURE

    def total(name: str, capped: bool) -> int:
        return sum(getattr(source.effect, name) for source in sources if source.capped == capped)

    return Pressure(
        clamp(total("opponent_dice", True), -rules.amp_dice_cap, rules.amp_dice_cap)
        + total("opponent_dice", False),
        min(total("opponent_rerolls", True), rules.amp_reroll_cap) + total("opponent_rerolls", False),
    )


def build(
    actor: Actor,
    check: Check,
    choices: Choices = PLAIN,
    *,
    extra: Iterable[Part] = (),
    own: Iterable[Source] = (),
    against: Pressure = NO_PRESSURE,
) -> Breakdown:
    if check.defensive and not actor.conscious:
        return Breakdown((Part("damage.staggered", "label.part.defenseless"),))
    optional = [
        *_effects(active(actor, check, choices, own), actor.rules),
        *extra,
        *_vehicle(actor, check),
        *_body(actor.roller, check),
        *_situation(actor, check, choices),
        *_chosen(actor.roller, check, choices),
    ]
    return Breakdown(
        _totalled(_base(actor, check, choices.pool), optional, against), choices.edge, choices.risk
    )


def fixed_pool(dice: int, against: Pressure) -> Breakdown:
    return Breakdown(_totalled([Part("test.difficulty", "label.part.difficulty", dice)], [], against))


def _totalled(base: list[Part], optional: list[Part], against: Pressure) -> tuple[Part, ...]:
    opponent = Part("amp.caps", "label.part.opponent", against.dice, forced_rerolls=against.rerolls)
    parts = [*base, *(part for part in (*optional, opponent) if part.counts)]
    if (total := sum(part.dice for part in parts)) < 0 and Breakdown(tuple(base)).known:
        parts.append(Part("test.pool", "label.part.floor", -total))
    return tuple(parts)


def is_known(actor: Actor, check: Check) -> bool:
    return not (check.unnamed or actor.roller.sheet.on_paper)


def _base(actor: Actor, check: Check, given: int | None) -> list[Part]:
    roller = actor.roller
    sheet = roller.sheet
    if not is_known(actor, check):
        return [Part("test.pool", UNKNOWN_POOL if given is None else "label.part.given_pool", given or 0)]
    if sheet.kind == "vehicle":
        return [Part("rigging.vehicle", "label.part.autopilot", sheet.autopilot)]
    if sheet.adversary:
        return [Part("test.difficulty", f"label.adversary.{sheet.adversary}", ADVERSARIES[sheet.adversary])]
    rule = "test.pool" if check.skill else "test.attributes"
    names = _attributes(actor, check)
    parts = [Part(rule, f"label.attribute.{name}", roller.attribute(name)) for name in names]
    if check.skill:
        skill = rated_skill(actor, check.skill)
        source, name = (f"label.skill.{skill}", "") if skill in SKILLS else ("label.part.skill", skill)
        parts.insert(0, Part("test.skills", source, sheet.skills.get(skill, 0), name))
    return parts


def _effects(sources: Sequence[Source], rules: Ruleset) -> list[Part]:
    if not sources:
        return []
    parts = [
        Part(
            rule=_SOURCE_RULES[kind],
            source=f"label.part.{kind}",
            dice=effect.dice,
            name=name,
            rerolls=effect.rerolls,
            forced_rerolls=effect.forced_rerolls,
            complication_dice=effect.complication_dice,
        )
        for kind, name, effect in sources
    ]
    capped = [source for source in sources if source.capped]
    # A spell that takes dice away is an opponent's amp, so it is clamped apart.
    hostile = sum(s.effect.dice for s in capped if s.kind == "spell" and s.effect.dice < 0)
    friendly = sum(s.effect.dice for s in capped) - hostile
    excess = sum(dice - clamp(dice, -rules.amp_dice_cap, rules.amp_dice_cap) for dice in (friendly, hostile))
    rerolls = max(0, sum(s.effect.rerolls for s in capped) - rules.amp_reroll_cap)
    return [*parts, Part("amp.caps", "label.part.amp_cap", -excess, rerolls=-rerolls)]


def _vehicle(actor: Actor, check: Check) -> Iterable[Part]:
    if actor.sheet.kind != "vehicle":
        return
    jumped_in = actor.pilot and actor.condition.control == "jumped_in"
    if jumped_in and check.skill in (*PILOTING, "vehicle_weapons"):
        yield Part("rigging.control", "label.part.jumped_in", JUMPED_IN_DICE)
    agile = check.skill in PILOTING or "defense" in check.tags
    if check.with_mobility or (actor.rules.vehicle_mobility and agile):
        yield Part("rigging.mobility", "label.part.mobility", actor.sheet.mobility)


def _body(roller: Actor, check: Check) -> Iterable[Part]:
    if not check.ignores_wounds and (wounds := roller.wounds):
        yield Part("modifier.wounds", "label.part.wounds", -wounds, complication_dice=wounds)
    if check.skill in TALENT_SKILLS:
        yield Part("modifier.essence", "label.part.essence", roller.essence_dice)
    if check.skill == "hacking" and roller.sheet.kind == "character" and roller.condition.connection == "vr":
        yield Part("modifier.vr", "label.part.vr", VR_DICE)
    if roller.rules.sustaining and not check.defensive:
        for spell in roller.sustaining:
            if spell.kind == "spell" and not spell.free_turns:
                yield Part("magic.sustain", "label.part.sustaining", SUSTAIN_DICE, spell.name)


def bears_on(modifier: Modifier, actor: Actor, check: Check) -> bool:
    if modifier.applies_to:
        return _is_named(_names(actor, check), modifier.applies_to)
    # A plain modifier for one roll waits for the next action: a defence neither gains by it nor uses it up.
    return not (check.defensive and modifier.lasts == "roll")


def _situation(actor: Actor, check: Check, choices: Choices) -> list[Part]:
    named = (*actor.condition.modifiers, *(actor.pilot.condition.modifiers if actor.pilot else ()))
    if not named and not choices.modifier and not choices.cover:
        return []
    base = Part("modifier.situation", "label.part.situation", choices.modifier)
    parts = [base, Part(COVER_RULE, "label.part.cover", actor.rules.cover_dice * choices.cover)]
    parts += [
        replace(base, source="label.part.modifier", dice=modifier.dice, name=modifier.name)
        for modifier in named
        if bears_on(modifier, actor, check)
    ]
    total = sum(part.dice for part in parts)
    correction = clamp(total, -SITUATION_CAP, SITUATION_CAP) - total
    return [*parts, replace(base, source="label.part.situation_cap", dice=correction)]


def teamwork_cap(leader: Actor, check: Check) -> int | None:
    """None where only its player knows it."""
    if not is_known(leader, check):
        return None
    if check.skill is None:
        return leader.attribute(check.attributes[0])
    return leader.sheet.skills.get(rated_skill(leader, check.skill), 0)


def _chosen(roller: Actor, check: Check, choices: Choices) -> Iterable[Part]:
    rules = roller.rules
    if choices.edge:
        yield Part("edge.before", "label.attribute.edge", rules.edge_dice)
    if choices.specialized:
        name = specialization(roller, check) or ""
        yield Part("test.skills", "label.part.specialization", rules.specialization_dice, name)
    if choices.well_disposed:
        yield Part("anarchy.well-disposed", "label.spend.well_disposed", rules.well_disposed_dice)
    if choices.helping_hits:
        yield Part("test.teamwork", "label.part.teamwork", choices.helping_hits)
        if (cap := teamwork_cap(roller, check)) is not None:
            yield Part("test.teamwork", "label.part.teamwork_cap", min(0, cap - choices.helping_hits))
