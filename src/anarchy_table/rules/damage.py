"""Taking a blow: armour, monitors, and what a full monitor does."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .actor import Actor, settled
from .condition import Health, Monitor, Track
from .damage_code import DamageType
from .notes import Note, note
from .sheet import MATRIX_KINDS, Tier

FIRST_SURVIVAL_DICE = 4
SURVIVAL_DICE_STEP = 2
DUMP_SHOCK = 3
IMMUNITY: dict[Tier, int] = {"minor": 1, "normal": 3, "major": 5}


@dataclass(frozen=True, slots=True)
class Blow:
    """Damage before net hits, and how it travels."""

    amount: int
    type: DamageType = "physical"
    bypass: bool = False
    ignores_armor: bool = False
    magical: bool = False
    matrix: bool = False
    armor_damage: int = 0  # further boxes of armour that it destroys
    firewall_damage: int = 0


class Harm(NamedTuple):
    """An actor after a blow, the boxes that it ticked on monitors, and each step of the arithmetic."""

    actor: Actor
    boxes: int = 0
    notes: tuple[Note, ...] = ()

    def then(self, later: "Harm") -> "Harm":
        return Harm(later.actor, self.boxes + later.boxes, self.notes + later.notes)

    def noting(self, step: Note) -> "Harm":
        return Harm(self.actor, self.boxes, (*self.notes, step))


def landed(blow: Blow, net_hits: int) -> tuple[Blow, int]:
    """Add the net hits to a blow, or return them separately when they bypass the armour."""
    if blow.bypass or not net_hits:
        return blow, net_hits
    return replace(blow, amount=blow.amount + net_hits), 0


def suffer(actor: Actor, blow: Blow, net_hits: int = 0) -> Harm:
    if actor.lost:
        return Harm(actor)
    blow, net_hits = landed(blow, net_hits)
    if blow.matrix or actor.sheet.kind in MATRIX_KINDS:
        harm = _suffer_in_matrix(actor, blow, net_hits)
    elif actor.sheet.kind == "vehicle" and blow.type == "stun":
        harm = Harm(actor).noting(note("log.vehicle_ignores_stun", "rigging.vehicle"))
    else:
        harm = _suffer_in_body(actor, blow, net_hits)
    return Harm(settled(harm.actor), harm.boxes, harm.notes)


def _suffer_in_body(actor: Actor, blow: Blow, past: int) -> Harm:
    # `met` is what meets the armour, `past` what goes round it.
    met = blow.amount
    steps = []
    for rule, key, cut in _toughness(actor, blow):
        if cut := min(cut, met + past):
            met, past = max(0, met - cut), past - max(0, cut - met)
            steps.append(note(key, rule, amount=cut))
    if not blow.ignores_armor:
        if reduced := max(0, min(met, actor.bonus("damage_reduction"))):
            met -= reduced
            steps.append(note("log.damage_reduction", "damage.armor", amount=reduced))
        absorbed = min(met, actor.armor_left)
        met -= absorbed
        if lost := min(absorbed + blow.armor_damage, actor.armor_left):
            actor = actor.with_boxes("armor", actor.condition.armor_lost + lost)
            steps.append(note("log.armor_takes", "damage.armor", amount=lost, left=actor.armor_left))
        if past:
            steps.append(note("log.bypass", "damage.bypass", amount=past))
    return Harm(actor, 0, tuple(steps)).then(_wound(actor, blow.type, met + past))


def adds_up(actor: Actor, blow: Blow) -> bool:
    """Whether this blow equals as many blows of 1, for as long as the actor stands."""
    toughness = any(cut for *_, cut in _toughness(actor, blow))
    in_matrix = blow.matrix or actor.sheet.kind in MATRIX_KINDS
    return not (toughness or in_matrix or blow.armor_damage or actor.bonus("damage_reduction"))


def _toughness(actor: Actor, blow: Blow) -> list[tuple[str, str, int]]:
    sheet = actor.sheet
    if sheet.kind == "vehicle" and actor.rules.vehicle_resistance:
        return [("rigging.resistance", "log.resistance", sheet.resistance)]
    if sheet.kind == "spirit" and not blow.magical:
        return [("magic.attack-of-will", "log.immunity", IMMUNITY[sheet.tier or "minor"])]
    return []


def _tick(actor: Actor, monitor: Monitor, amount: int, rule: str) -> Harm:
    size = actor.monitors.get(monitor, 0)
    boxes = max(0, min(amount, size - actor.boxes(monitor)))
    if not boxes:
        return Harm(actor)
    total = actor.boxes(monitor) + boxes
    step = note("log.boxes", rule, amount=boxes, monitor=monitor, total=total, size=size)
    return Harm(actor.with_boxes(monitor, total), boxes, (step,))


def _wound(actor: Actor, monitor: DamageType, amount: int) -> Harm:
    if amount <= 0:
        return Harm(actor)
    harm = _tick(actor, monitor, amount, "damage.monitors")
    excess = amount - harm.boxes
    if actor.full(monitor):
        harm = Harm(_felled(actor, monitor))
    elif _excess_counts(actor, monitor, excess):
        step = note("log.excess", "damage.staggered", amount=excess)
        harm = harm.noting(step).then(Harm(_felled(harm.actor, monitor)))
    if excess and monitor == "stun" and actor.rules.stun_overflow:
        harm = harm.noting(note("log.overflow", "damage.staggered", amount=excess))
        return harm.then(_wound(harm.actor, "physical", excess))
    return harm


def _excess_counts(actor: Actor, monitor: DamageType, excess: int) -> bool:
    """Whether the rest of the blow that fills a monitor is more damage. A spirit or a wreck is past that."""
    least = 1 if actor.rules.excess_damage else actor.size(monitor)
    return actor.sheet.kind == "character" and excess >= least


def _felled(actor: Actor, monitor: DamageType) -> Actor:
    """After more damage on a full monitor."""
    if monitor == "physical":
        return actor.changed(dying=actor.condition.dying or FIRST_SURVIVAL_DICE)
    return actor.changed(knocked_out=True)


def _suffer_in_matrix(actor: Actor, blow: Blow, net_hits: int) -> Harm:
    harm = Harm(actor)
    if lost := min(blow.firewall_damage, actor.firewall):
        actor = actor.changed(firewall_lost=actor.condition.firewall_lost + lost)
        harm = Harm(actor).noting(note("log.firewall_lost", "matrix.ic", left=actor.firewall))
    amount = blow.amount + net_hits
    if reduced := max(0, min(amount, actor.bonus("matrix_damage_reduction"))):
        amount -= reduced
        harm = harm.noting(note("log.damage_reduction", "matrix.damage", amount=reduced))
    in_vr = actor.condition.connection == "vr"
    if actor.sheet.kind in MATRIX_KINDS:
        return harm.then(_tick(actor, "matrix", amount, "matrix.damage"))
    if actor.technomancer or actor.sheet.adversary or (in_vr and blow.type == "physical"):
        return harm.then(_wound(actor, blow.type, amount))
    harm = harm.then(_tick(actor, "matrix", amount, "matrix.damage"))
    if harm.boxes and harm.actor.full("matrix") and actor.connected:
        shock: DamageType = "physical" if in_vr else "stun"
        harm = harm.noting(note("log.dump_shock", "matrix.dump-shock", amount=DUMP_SHOCK, type=shock))
        return harm.then(_wound(harm.actor, shock, DUMP_SHOCK))
    return harm


def drain(ones: int) -> Blow:
    return Blow(ones, "stun", ignores_armor=True, magical=True)


def broken_down(actor: Actor) -> bool:
    """A vehicle that is out of action, by its boxes or by the GM's word. Either can be repaired."""
    return actor.sheet.kind == "vehicle" and actor.status != "ok"


def mended(actor: Actor, monitor: Track, boxes: int) -> Actor:
    """Clear boxes of a monitor or of the armour. One box ends what a full monitor had caused."""
    if boxes > 0 and monitor == "physical" and broken_down(actor):
        actor = actor.changed(gone=False, dead=False, knocked_out=False, dying=0)
    if boxes <= 0 or not actor.boxes(monitor):
        return actor
    actor = actor.with_boxes(monitor, max(0, actor.boxes(monitor) - boxes))
    if monitor == "physical":
        return actor.changed(dying=0, survival_due=0)
    return actor.changed(knocked_out=False) if monitor == "stun" else actor


def restored(actor: Actor) -> Actor:
    return actor.with_boxes("armor", 0).changed(
        physical=0, stun=0, matrix=0, knocked_out=False, dying=0, hazards=()
    )


def health(actor: Actor) -> Health:
    """An actor's state in a word, which is all that players learn of an NPC's."""
    if actor.status != "ok":
        return actor.status
    shown = [name for name in actor.monitors if name != "matrix" or actor.sheet.kind in MATRIX_KINDS]
    return wear(actor, shown)


def wear(actor: Actor, monitors: Iterable[Monitor]) -> Health:
    worst = max(actor.boxes(name) / actor.monitors[name] for name in monitors)
    return "unhurt" if not worst else "hurt" if worst < 0.5 else "badly_hurt"
