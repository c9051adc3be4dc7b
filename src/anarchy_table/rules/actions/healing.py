"""Tests that heal or repair."""

from ..actor import Actor
from ..attempt import Attempt, objection, talent_objections
from ..condition import HealingMethod, Track
from ..damage import broken_down
from ..gear_kinds import is_kit
from ..names import fold, labels
from ..places import Reach
from ..pools import Part, skill_check
from ..sheet import CAST_KINDS, MATRIX_KINDS, Amp
from ..skills import Skill
from ..supplies import supplies

METHODS: dict[HealingMethod, Skill] = {
    "medkit": "biotech",
    "spell": "sorcery",
    "deck": "electronics",
    "repair": "engineering",
}
HOURS = 8
RUSH_JOB_KARMA = 1


def is_healing_spell(amp: Amp) -> bool:
    named = fold(amp.name).split()
    by_name = not amp.damage and not amp.effects and {"soin", "soins", "heal", "healing"}.intersection(named)
    return amp.kind == "spell" and (amp.spell == "healing" or bool(by_name))


def treatable(patient: Actor, method: HealingMethod) -> tuple[Track, ...]:
    """The monitors that this method can mend on this patient."""
    kind = patient.sheet.kind
    if method == "deck":
        return ("matrix",) if kind == "character" and patient.sheet.cyberdeck else ()
    if kind in MATRIX_KINDS:
        return ()
    if method == "repair":
        return ("physical", "armor") if kind == "vehicle" else ("armor",)
    return () if kind == "vehicle" else ("physical", "stun")


def neediest(patient: Actor, tracks: tuple[Track, ...]) -> Track:
    """Where healing goes when no monitor is named: whatever keeps the patient down, then the fullest."""
    if "physical" in tracks and broken_down(patient):
        return "physical"
    hurt = [track for track in tracks if track != "armor" and patient.boxes(track)]
    if not hurt:
        return next(filter(patient.boxes, tracks), tracks[0] if tracks else "physical")
    if patient.condition.knocked_out and not patient.condition.dying and "stun" in hurt:
        return "stun"
    # On a tie the first wins, which is the physical monitor of someone dying.
    return max(hurt, key=lambda track: patient.boxes(track) / patient.size(track))


def kit_of(healer: Actor, method: HealingMethod) -> str | None:
    """The name of the gear or the amp that this method needs, unless it is used up."""
    sheet = healer.sheet
    spent = {one.name for one in supplies(sheet.gear, healer.condition.gear_used) if not one.left}
    names = [name for name in labels(sheet.gear) if name not in spent]
    names += [amp.name for amp in sheet.amps if amp.active and amp.kind not in CAST_KINDS]
    return next((name for name in names if is_kit(name, method)), None)


def reach_of(method: HealingMethod) -> Reach:
    return "any_band" if method == "spell" else "same_place"


def heal(
    healer: Actor,
    patient: Actor,
    method: HealingMethod,
    monitor: Track,
    spell: Amp | None = None,
) -> Attempt:
    rule = f"heal.{method}"
    by_logic = method == "spell" and not healer.rules.healing_spell_willpower
    parts = []
    # A caster's own Essence is already in every Sorcery pool.
    if method == "medkit" or (method == "spell" and patient.id != healer.id):
        parts.append(Part("modifier.essence", "label.part.patient_essence", patient.essence_dice))
    if method == "spell" and healer.rules.drain:
        spell = spell or next(filter(is_healing_spell, healer.sheet.amps), None)
        parts.append(Part("magic.drain", "label.part.drain", drain_dice=spell.level if spell else 1))
    astral = method == "spell" and healer.condition.astral
    untrained = method == "spell" and not healer.sheet.skills.get("sorcery")
    return Attempt(
        rule,
        skill_check("astral_combat")
        if astral
        else skill_check(METHODS[method], "logic" if by_logic else None),
        parts=tuple(parts),
        reach=reach_of(method),
        effort="spell" if method == "spell" else "none",
        objections=(
            *talent_objections(healer, METHODS[method]),
            *objection(untrained, "refusal.needs_sorcery", rule),
            *objection(monitor not in treatable(patient, method), "refusal.wrong_cure", rule),
            *objection(patient.lost and patient.sheet.kind != "vehicle", "refusal.past_help", rule),
            *objection(method in patient.condition.healed_by, "refusal.healed", "heal.once-per-scene"),
        ),
    )
