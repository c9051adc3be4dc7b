"""What an actor can roll under this table's options, each with its current pool."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ...rules import combat, healing, magic, matrix, pools
from ...rules.actor import Actor
from ...rules.attempt import Attempt, line_up, plain_test, talent_objections
from ...rules.damage import Blow
from ...rules.notes import Note, note
from ...rules.options import Options
from ...rules.pools import named_check
from ...rules.sheet import MATRIX_KINDS, RANGES, Amp, Ranges
from ...rules.skills import ATTRIBUTE_TESTS, PILOTING, SKILLS
from ..actions.panel_fields import own_words
from ..commands.skill_tests import as_action, label_of


@dataclass(frozen=True, slots=True)
class Offer:
    section: str
    label: Note
    command: dict[str, Any]
    dice: int
    blow: Blow | None = None
    ranges: Ranges | None = None
    remark: str = ""


Listed = tuple[str, Note, dict[str, Any], Attempt]


def offers(actor: Actor, options: Options, *, spirits_about: bool = False) -> list[Offer]:
    listed = [*_weapons(actor, spirits_about), *_magic(actor, options), *_matrix(actor, options)]
    listed += [*_tests(actor), *_care(actor, options)]
    ranges = {weapon.name: weapon.ranges for weapon in actor.sheet.weapons}
    found = []
    for section, label, command, attempt in listed:
        contest = line_up(actor, attempt, (), options)
        found.append(
            Offer(
                section,
                label,
                {**command, "actor": actor.id},
                contest.breakdown.pool.dice,
                contest.blow,
                ranges.get(command.get("weapon", "")),
                actor.roller.sheet.specializations.get(command.get("skill", ""), ""),
            )
        )
    return found


def defenses(actor: Actor, options: Options) -> dict[str, int]:
    names = ["defense"] if actor.sheet.kind not in MATRIX_KINDS else []
    if actor.connected:
        names.append("matrix_defense")
    return {name: pools.build(actor, named_check(name), options).pool.dice for name in names}


def _action(section: str, do: str, attempt: Attempt, **fields: str) -> Listed:
    return section, note(f"label.action.{do}"), {"do": do, **fields}, attempt


def _weapons(actor: Actor, spirits_about: bool) -> Iterator[Listed]:
    sheet = actor.sheet
    bare_hands = sheet.kind == "character" and not sheet.adversary
    for weapon in (*sheet.weapons, *((combat.UNARMED,) if bare_hands else ())):
        band = next(
            (band for band, dice in zip(RANGES, weapon.ranges, strict=True) if dice is not None), "short"
        )
        label = own_words(weapon.name) if weapon.name else note("label.power.unarmed")
        yield (
            "weapons",
            label,
            {"do": "attack", "weapon": weapon.name},
            combat.attack(actor, weapon, (), band),
        )
    if spirits_about and not (attempt := magic.attack_of_will(actor)).objections:
        yield _action("weapons", "attack_of_will", attempt)


def _castable(actor: Actor, kind: str) -> Iterator[Amp]:
    return (amp for amp in actor.sheet.amps if amp.kind == kind and amp.active)


def _magic(actor: Actor, options: Options) -> Iterator[Listed]:
    sheet = actor.sheet
    if sheet.talent != "awakened":
        return
    for spell in _castable(actor, "spell"):
        if not healing.is_healing_spell(spell):
            yield (
                "magic",
                own_words(spell.name),
                {"do": "cast", "spell": spell.name},
                magic.cast(actor, spell, options),
            )
    if sheet.skills.get("sorcery"):
        attempt = healing.heal(actor, actor, "spell", "physical", options)
        yield "magic", note("label.method.spell"), {"do": "heal", "method": "spell"}, attempt
        if options.counterspell:
            yield _action("magic", "dispel", magic.dispel(actor, "", options))
    if sheet.skills.get("conjuring"):
        yield _action("magic", "summon", magic.summon(actor, "minor", options))
        yield _action("magic", "banish", magic.banish(actor))
    yield _action("magic", "astral_combat", magic.astral_combat(actor))
    yield _action("magic", "assense", magic.assense(actor))


def _matrix(actor: Actor, options: Options) -> Iterator[Listed]:
    sheet = actor.sheet
    if not matrix.has_persona(actor) or (sheet.adversary and not actor.connected):
        return
    if sheet.kind != "ic":
        yield _action("matrix", "hack", matrix.hack(actor))
    yield _action("matrix", "cybercombat", matrix.cybercombat(actor))
    for form in _castable(actor, "complex_form"):
        yield (
            "matrix",
            own_words(form.name),
            {"do": "cast", "spell": form.name},
            matrix.weave(actor, form, options),
        )
    if actor.technomancer:
        yield _action("matrix", "compile", matrix.compile_sprite(actor, "minor", options))
        yield _action("matrix", "decompile", matrix.decompile(actor))
    yield _test("matrix", actor, "matrix_perception")


def _test(section: str, actor: Actor, name: str) -> Listed:
    command = {"do": "test", "skill" if name in SKILLS else "test": name}
    return (
        section,
        note(label_of(name)),
        command,
        plain_test(actor, as_action(name)),
    )


def _tests(actor: Actor) -> Iterator[Listed]:
    sheet = actor.sheet
    if sheet.kind == "vehicle":
        yield from (_test("skills", actor, name) for name in (*PILOTING, "stealth", "perception"))
        return
    for skill in SKILLS:
        if sheet.skills.get(skill):
            yield _test("skills", actor, skill)
        elif sheet.kind not in MATRIX_KINDS and not talent_objections(actor, skill):
            yield _test("untrained", actor, skill)
    if sheet.kind not in MATRIX_KINDS:
        elsewhere = ("astral_perception", "matrix_perception", "vehicle_defense")
        yield _test("skills", actor, "perception")
        for name in ATTRIBUTE_TESTS:
            if name not in (*elsewhere, "perception"):
                yield _test("attributes", actor, name)


def _care(actor: Actor, options: Options) -> Iterator[Listed]:
    sheet = actor.sheet
    for method, skill in healing.METHODS.items():
        fits = method != "deck" or sheet.cyberdeck or sheet.skills.get(skill)
        if method != "spell" and sheet.kind == "character" and fits:
            # The patient is not known yet, so neither is their Essence.
            attempt = replace(healing.heal(actor, actor, method, "physical", options), parts=())
            yield "care", note(f"label.method.{method}"), {"do": "heal", "method": method}, attempt
