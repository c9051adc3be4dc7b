"""Healing tests, rest, and work done in a hurry."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from ...rules import healing
from ...rules.actor import MONITORS, Actor
from ...rules.damage import restored
from ...rules.errors import Forbidden
from ...rules.names import named
from ..actions import panel_fields
from ..actions.harm import mend
from ..actions.panel_fields import Choice
from ..actions.pipeline import ROLL_FIELDS, Plan, RollCommand, consequence
from ..engine.command import Command, Flag, Id, Ids, Name, OneId, OneOf, seat
from ..engine.play import Play
from ..model.records import Action
from .advancement import charge_karma

Monitor = Annotated[str, OneOf((*MONITORS, "armor"))]


def worst_monitor(patient: Actor, monitors: tuple[str, ...]) -> str:
    return next((name for name in monitors if patient.boxes(name)), monitors[0] if monitors else "physical")


class Heal(RollCommand):
    """First aid, a healing spell, or a repair: one box a hit."""

    SEAT = ROLL_FIELDS | seat("target", "method", "monitor", "spell")
    do: Literal["heal"] = "heal"
    actor: Id
    target: OneId | None = None
    spell: Name = ""
    method: Annotated[str, OneOf(healing.METHODS)] = "medkit"
    monitor: Monitor | None = None

    def plan(self, play: Play) -> Plan:
        healer, patient = play.mine(self.actor), play.find(self.target or self.actor)
        spell = named(tuple(filter(healing.is_healing_spell, healer.sheet.amps)), self.spell)
        monitor = self.monitor or worst_monitor(patient, healing.treatable(patient, self.method))
        attempt = healing.heal(healer, patient, self.method, monitor, play.options, spell)
        return Plan(
            healer, attempt, [patient], label=f"label.method.{self.method}", details={"monitor": monitor}
        )

    def committed(self, play: Play, plan: Plan) -> None:
        patient = plan.targets[0]
        play.change(patient, healed_by=tuple(dict.fromkeys((*patient.condition.healed_by, self.method))))

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        method = str(raw.get("method", "medkit"))

        def fits(patient: Actor) -> bool:
            # Whether an NPC carries a deck is on their sheet.
            known = method != "deck" or play.viewer.gm or play.state.on_team(patient.id)
            return known and bool(healing.treatable(patient, method))

        def unhurt(option: tuple[Any, Any]) -> bool:
            patient = play.state.actor(option[0])
            hurt = any(map(patient.boxes, healing.treatable(patient, method)))
            return not (hurt and play.state.on_team(patient.id))

        patients = panel_fields.targets(play, actor, fits, friendly=True, many=False)
        choices = [replace(patients, options=tuple(sorted(patients.options, key=unhurt)))]
        if method in ("medkit", "spell"):
            choices.append(
                replace(panel_fields.labelled("monitor", "monitor", ("physical", "stun")), required=False)
            )
        return choices


@consequence("heal")
def _mend(play: Play, action: Action) -> None:
    patient = play.state.actor(action.targets[0])
    if patient.condition.dead:
        play.line("log.too_late")
    else:
        mend(play, patient, str(action.details["monitor"]), action.hits, action.rule)
        play.line("log.takes_hours", "heal.once-per-scene", hours=healing.HOURS)


class Rest(Command):
    """A night's rest for some actors, or for the whole team and what it owns."""

    do: Literal["rest"] = "rest"
    actor: Ids | None = None

    def run(self, play: Play) -> None:
        state = play.state
        actors = play.find_all(self.actor or filter(state.on_team, state.on_stage()))
        play.card("log.rest", "heal.rest", secret=not any(state.visible(actor.id) for actor in actors))
        for actor in actors:
            if actor.status in ("dying", "dead") or (actor.condition.gone and actor.sheet.kind != "vehicle"):
                play.line("log.rest_no_help", "heal.rest", actor=actor)
            else:
                play.save(restored(actor).changed(gone=False))
                play.line("log.restored", "heal.rest", actor=actor)


class RushJob(Command):
    """One Karma, or a favour that the GM grants, fully heals a person or repairs one piece of equipment."""

    SEAT = seat("actor", "target", "monitor")
    do: Literal["rush_job"] = "rush_job"
    actor: Id
    target: Id | None = None
    monitor: Monitor | None = None
    favor: Flag = False

    def run(self, play: Play) -> None:
        rule = "heal.rush-job"
        payer, patient = play.mine(self.actor), play.find(self.target or self.actor)
        if not play.viewer.gm and not play.state.on_team(patient.id):
            raise Forbidden("error.not_yours", name=play.state.name(patient.id))
        monitors = (
            (self.monitor,) if self.monitor in ("armor", "matrix") and self.monitor else ("physical", "stun")
        )
        if patient.condition.dead or patient.condition.gone:
            play.refuse("refusal.past_help", rule)
        if not any(map(patient.boxes, monitors)):
            play.refuse("refusal.nothing_to_mend", rule)
        play.card("log.rush_favor" if self.favor else "log.rush_karma", rule, actor=payer, target=patient)
        if not self.favor:
            charge_karma(play, payer, healing.RUSH_JOB_KARMA, "rush_job", rule)
        for monitor in filter(patient.boxes, monitors):
            mend(play, patient, monitor, patient.boxes(monitor), rule)
