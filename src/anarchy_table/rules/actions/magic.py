"""Spells, spirits and astral space."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from ..actor import Actor, Source
from ..attempt import Attempt, blow_of, objection, talent_objections
from ..damage import Blow
from ..damage_code import Damage
from ..notes import Note
from ..pools import Part, named_check, skill_check
from ..sheet import MATRIX_KINDS, Amp, SpellKind, Tier
from ..skills import Defense, Skill, half

# Summoning and compiling share these.
TIER_DICE: dict[Tier, int] = {"minor": 6, "normal": 8, "major": 12}
TIER_DRAIN: dict[Tier, int] = {"minor": 1, "normal": 3, "major": 6}
COMBAT_SPELL_DAMAGE = 6
SPELL_DEFENSES: dict[SpellKind | None, Defense] = {
    "indirect": "defense",
    "direct": "physical_resistance",
    "physical": "physical_resistance",
    "mental": "mental_resistance",
    "social": "social_resistance",
}
COUNTERSPELL = replace(skill_check("sorcery"), defensive=True)


def is_combat_spell(spell: Amp) -> bool:
    return spell.damage is not None or spell.spell in ("direct", "indirect")


def is_hostile(amp: Amp) -> bool:
    return any(e.dice < 0 or e.complication_dice > 0 or e.forced_rerolls > 0 for e in amp.effects)


def effort(caster: Actor, amp: Amp, targets: Sequence[Actor]) -> Literal["spell", "action"]:
    """Hindering someone else takes the action, even with their consent."""
    return "action" if is_hostile(amp) and any(target.id != caster.id for target in targets) else "spell"


def is_trained(actor: Actor, skill: Skill) -> bool:
    return actor.sheet.talent == "awakened" and bool(actor.sheet.skills.get(skill))


def _drain(actor: Actor, dice: int) -> tuple[Part, ...]:
    return (Part("magic.drain", "label.part.drain", drain_dice=dice),) if actor.rules.drain else ()


def _only_spirits(targets: Sequence[Actor], rule: str) -> tuple[Note, ...]:
    return objection(any(t.sheet.kind != "spirit" for t in targets), "refusal.not_a_spirit", rule)


def cast(actor: Actor, spell: Amp, targets: Sequence[Actor] = (), *, willing: bool = True) -> Attempt:
    attempt = Attempt(
        "magic.cast",
        skill_check("astral_combat" if actor.condition.astral else "sorcery"),
        spell.name,
        _drain(actor, spell.level),
        effort=effort(actor, spell, targets),
        reach="any_band",
        objections=(
            *talent_objections(actor, "sorcery"),
            *objection(any(t.sheet.kind in MATRIX_KINDS for t in targets), "refusal.no_body", "magic.cast"),
        ),
    )
    if is_combat_spell(spell):
        return replace(
            attempt,
            own=tuple(Source("amp", spell.name, effect) for effect in spell.effects),
            defense=named_check(SPELL_DEFENSES.get(spell.spell, "defense")),
            blow=blow_of(actor, spell.damage or Damage(COMBAT_SPELL_DAMAGE), magical=True),
            offensive=True,
            coverable=spell.spell not in SPELL_DEFENSES or spell.spell == "indirect",
        )
    resisted = actor.rules.effect_resistance and not willing
    defense = named_check(SPELL_DEFENSES.get(spell.spell, "physical_resistance"))
    return replace(attempt, rule="magic.effect", defense=defense if resisted else None, offensive=not willing)


def summon(actor: Actor, tier: Tier) -> Attempt:
    return Attempt(
        "magic.summon",
        skill_check("conjuring"),
        parts=_drain(actor, TIER_DRAIN[tier]),
        difficulty=TIER_DICE[tier],
        effort="action",
        objections=talent_objections(actor, "conjuring"),
    )


def banish(actor: Actor, targets: Sequence[Actor] = ()) -> Attempt:
    return Attempt(
        "magic.banish",
        skill_check("conjuring"),
        defense=named_check("banishing_resistance"),
        blow=Blow(actor.attribute("willpower"), "stun", ignores_armor=True, magical=True),
        offensive=True,
        reach="any_band",
        objections=(*talent_objections(actor, "conjuring"), *_only_spirits(targets, "magic.banish")),
    )


def attack_of_will(actor: Actor, targets: Sequence[Actor] = ()) -> Attempt:
    rule = "magic.attack-of-will"
    magician = is_trained(actor, "sorcery") or is_trained(actor, "conjuring")
    return Attempt(
        rule,
        skill_check("close_combat", "willpower"),
        defense=named_check("defense"),
        blow=Blow(half(actor.attribute("strength")), "stun", magical=True),
        offensive=True,
        reach="same_place",
        objections=(
            *objection(magician or actor.sheet.kind != "character", "refusal.magician", rule),
            *_only_spirits(targets, rule),
        ),
    )


def astral_combat(actor: Actor, targets: Sequence[Actor] = ()) -> Attempt:
    rule = "magic.astral-combat"
    no_aura = any(target.sheet.kind not in ("character", "spirit") for target in targets)
    return Attempt(
        rule,
        skill_check("astral_combat"),
        defense=named_check("astral_defense"),
        blow=Blow(half(actor.attribute("charisma")), "stun", ignores_armor=True, magical=True),
        offensive=True,
        reach="astral",
        objections=(*talent_objections(actor, "astral_combat"), *objection(no_aura, "refusal.no_aura", rule)),
    )


def dispel(actor: Actor, spell_name: str) -> Attempt:
    return Attempt(
        "magic.dispel",
        skill_check("sorcery"),
        spell_name,
        defense=COUNTERSPELL,
        offensive=True,
        objections=(
            *objection(not actor.rules.counterspell, "refusal.option_off", "magic.dispel"),
            *talent_objections(actor, "sorcery"),
        ),
    )


def assense(actor: Actor) -> Attempt:
    return Attempt(
        "magic.assensing",
        named_check("astral_perception"),
        reach="any_band",
        objections=objection(actor.sheet.talent != "awakened", "refusal.not_awakened", "magic.assensing"),
    )
