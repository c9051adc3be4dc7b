"""Putting damage and healing on the table, and telling each audience what it may know."""

from ...rules.actor import Actor
from ...rules.attempt import STATUS_RULES
from ...rules.condition import Track
from ...rules.damage import Blow, Harm, health, mended, suffer, wear
from ...rules.notes import Note, note
from ..engine.play import Play


def inflict(play: Play, victim: Actor, blow: Blow, net_hits: int = 0) -> None:
    victim = play.fresh(victim)
    record(play, victim, suffer(victim, blow, net_hits))


def record(play: Play, before: Actor, harm: Harm) -> None:
    play.save(harm.actor)
    notes = harm.notes if harm.actor.condition != before.condition else (*harm.notes, note("log.no_effect"))
    _report(play, before, *notes)


def mend(play: Play, patient: Actor, monitor: Track, boxes: int, rule: str) -> None:
    patient = play.fresh(patient)
    after = mended(patient, monitor, boxes)
    play.save(after)
    amount = patient.boxes(monitor) - after.boxes(monitor)
    _report(play, patient, note("log.mended", rule, amount=amount, monitor=monitor))


def _report(play: Play, before: Actor, *notes: Note) -> None:
    after = play.fresh(before)
    rule = STATUS_RULES.get(after.status)
    if after.status != before.status:
        notes += (note("log.status", rule, status=after.status),)
    if before.connected and not after.connected:
        notes += (note("log.thrown_out", "matrix.dump-shock"),)
    in_words = note("log.status", rule, status=health(after))
    on_deck = after.sheet.kind == "character" and after.condition.matrix != before.condition.matrix
    if on_deck and health(after) == health(before):
        state = "gone" if after.full("matrix") else wear(after, ["matrix"])
        in_words = note("log.deck_status", "matrix.damage", status=state)
    play.report(after, *notes, in_words=in_words)
