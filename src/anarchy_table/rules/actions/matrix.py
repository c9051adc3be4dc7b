"""Hacking, cybercombat, complex forms and sprites."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args

from ..actor import Actor, Source
from ..attempt import Attempt, blow_of, objection, talent_objections
from ..damage import Blow
from ..notes import Note
from ..pools import Part, named_check, skill_check
from ..ruleset import Ruleset
from ..sheet import MATRIX_KINDS, Amp, Range, Tier
from ..skills import dice_for, half
from .magic import TIER_DICE, TIER_DRAIN, effort

Noise = Literal["saturated", "poor_signal"]
NOISE: dict[Noise, int] = {"saturated": -1, "poor_signal": -2}
RANGE_NOISE: dict[Range, int] = {"short": 0, "intermediate": -2, "long": -4}
HackingMethod = Literal["corruption", "brute_force"]
HACKING_METHODS: tuple[HackingMethod, ...] = get_args(HackingMethod)
SURVEILLANCE_LIMIT = 3
REBOOT_NARRATIONS = 3
SPRITE_HOURS = 8
ACID_FIREWALL = 1
HOST_MARKS = {"simple": 1, "corporate": 2, "high_security": 3}
# Opposing dice: the fewest and the most marks that are usual.
USUAL_MARKS = {4: (1, 1), 6: (1, 2), 8: (1, 3), 10: (2, 3), 12: (3, 3)}


def usual_marks(dice: int | None, threshold: int | None = None) -> tuple[int, int]:
    """The screen's fewest and most marks, from its nearest difficulty."""
    pool = (dice or 0) if threshold is None else dice_for(threshold)
    return USUAL_MARKS[min(USUAL_MARKS, key=lambda listed: abs(listed - pool))]


def proposed_marks(dice: int | None, threshold: int | None = None) -> int:
    """The middle of those, rounded down, which gives the screen's three kinds of host their 1, 2 and 3."""
    return sum(usual_marks(dice, threshold)) // 2


def has_persona(actor: Actor) -> bool:
    """Whether this actor can ever hack. A quick NPC is whatever the GM needs."""
    sheet = actor.sheet
    return sheet.kind in MATRIX_KINDS or actor.technomancer or bool(sheet.cyberdeck or sheet.adversary)


def in_reach(actor: Actor) -> bool:
    """Whether Matrix actions belong on this sheet. A quick NPC's has them only once it is connected."""
    return has_persona(actor) and (actor.connected or not actor.sheet.adversary)


def noise(rules: Ruleset, causes: Sequence[Noise], band: Range) -> tuple[Part, ...]:
    if not rules.noise:
        return ()
    parts = [Part("matrix.noise", f"label.noise.{cause}", NOISE[cause]) for cause in NOISE if cause in causes]
    return (*parts, Part("matrix.noise", f"label.part.range_{band}", RANGE_NOISE[band]))


def _access(actor: Actor) -> tuple[Note, ...]:
    return (
        objection(not has_persona(actor), "refusal.no_deck", "matrix.hack")
        or objection(actor.dumped, "refusal.dumped", "matrix.hack")
        or objection(not actor.connected, "refusal.offline", "matrix.hack")
    )


def _reachable(targets: Sequence[Actor], rule: str) -> tuple[Note, ...]:
    return objection(any(not target.connected for target in targets), "refusal.target_offline", rule)


def _technodrain(actor: Actor, dice: int) -> tuple[Part, ...]:
    drain = Part("matrix.technodrain", "label.part.technodrain", drain_dice=dice)
    return (drain,) if actor.rules.technodrain else ()


def hack(actor: Actor, parts: tuple[Part, ...] = ()) -> Attempt:
    return Attempt(
        "matrix.hack", skill_check("hacking"), parts=parts, effort="action", objections=_access(actor)
    )


def backlash(net_hits: int) -> Blow:
    """What a failed brute-force hack costs."""
    return Blow(-net_hits, "stun", matrix=True)


def cybercombat(actor: Actor, targets: Sequence[Actor] = (), parts: tuple[Part, ...] = ()) -> Attempt:
    program = actor.sheet.type if actor.sheet.kind == "ic" else None
    return Attempt(
        "matrix.cybercombat",
        skill_check("hacking", None, "cybercombat"),
        parts=parts,
        defense=named_check("matrix_defense"),
        blow=Blow(
            half(actor.attribute("logic")),
            "physical" if program == "black" else "stun",
            matrix=True,
            firewall_damage=ACID_FIREWALL if program == "acid" else 0,
        ),
        offensive=True,
        objections=(*_access(actor), *_reachable(targets, "matrix.cybercombat")),
    )


def weave(actor: Actor, form: Amp, targets: Sequence[Actor] = (), *, willing: bool = True) -> Attempt:
    rule = "matrix.complex-form"
    attempt = Attempt(
        rule,
        skill_check("tasking"),
        form.name,
        _technodrain(actor, form.level),
        effort=effort(actor, form, targets),
        objections=talent_objections(actor, "tasking"),
    )
    if willing and not form.damage:
        return attempt
    return replace(
        attempt,
        own=tuple(Source("amp", form.name, effect) for effect in form.effects) if form.damage else (),
        defense=named_check("matrix_defense"),
        blow=blow_of(actor, form.damage, matrix=True) if form.damage else None,
        offensive=True,
        objections=(*attempt.objections, *_reachable(targets, rule)),
    )


def compile_sprite(actor: Actor, tier: Tier) -> Attempt:
    return Attempt(
        "matrix.compile",
        skill_check("tasking"),
        parts=_technodrain(actor, TIER_DRAIN[tier]),
        difficulty=TIER_DICE[tier],
        effort="action",
        objections=talent_objections(actor, "tasking"),
    )


def decompile(actor: Actor, targets: Sequence[Actor] = ()) -> Attempt:
    rule = "matrix.decompile"
    return Attempt(
        rule,
        skill_check("tasking"),
        defense=named_check("decompiling_resistance"),
        blow=Blow(actor.attribute("logic"), "stun", matrix=True),
        offensive=True,
        objections=(
            *talent_objections(actor, "tasking"),
            *objection(any(t.sheet.kind != "sprite" for t in targets), "refusal.not_a_sprite", rule),
        ),
    )
