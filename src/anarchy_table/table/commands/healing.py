"""Healing tests, rest, and work done in a hurry."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from ...rules.actions import healing
from ...rules.actor import Actor
from ...rules.condition import TRACKS, HealingMethod, Track
from ...rules.damage import broken_down, health, restored
from ...rules.errors import Forbidden
from ...rules.names import named, one_of
from ...rules.notes import Note, note
from ...rules.sheet import LedgerLine
from ..actions import panel_fields
from ..actions.declaration import Offer, Plan, Situation, Traits
from ..actions.harm import mend
from ..actions.panel_fields import Choice
from ..actions.roll_command import ROLL_FIELDS, RollCommand
from ..actions.settling import TimePasses
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Flag, Ids, Name, OneId
from ..engine.lapses import drop_riposte, end_spell, use_up_free_turns, vanish
from ..engine.play import Play
from ..model.records import NARRATION, TEAMWORK, Action
from .roster import end_scene_for
from .sheets.advancement import enter_karma


class Heal(RollCommand):
    """First aid, a healing spell, or a repair: one box a hit."""

    SEAT = ROLL_FIELDS | seat("target", "method", "monitor", "spell")
    TRAITS = Traits(tallied=True)
    ORDER = 20
    do: Literal["heal"] = "heal"
    actor: ActorId
    target: OneId | None = None
    spell: Name = ""
    method: HealingMethod = "medkit"
    monitor: Track | None = None

    def plan(self, play: Play) -> Plan:
        healer, patient = play.mine(self.actor), play.find(self.target or self.actor)
        if self.method == "deck" and not play.sight.reads_sheet(patient.id):
            # Refuse the same way for any NPC: whether they carry a deck is secret, like their sheet.
            raise Forbidden("error.not_yours", name=play.state.name(patient.id))
        spell = named(tuple(filter(healing.is_healing_spell, healer.sheet.amps)), self.spell)
        monitor = self.monitor or healing.neediest(patient, healing.treatable(patient, self.method))
        attempt = healing.heal(healer, patient, self.method, monitor, spell)
        return Plan(
            healer, attempt, [patient], label=f"label.method.{self.method}", details={"monitor": monitor}
        )

    def committed(self, play: Play, plan: Plan) -> None:
        patient = plan.targets[0]
        play.change(patient, healed_by=tuple(dict.fromkeys((*patient.condition.healed_by, self.method))))

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        actor, sheet = situation.actor, situation.actor.sheet
        for method, skill in healing.METHODS.items():
            attempt = healing.heal(actor, actor, method, "physical")
            label, fields = note(f"label.method.{method}"), {"method": method}
            if method == "spell":
                if sheet.talent == "awakened" and sheet.skills.get(skill):
                    yield Offer("magic", attempt, label, fields)
            elif sheet.kind == "character" and (
                method != "deck" or sheet.cyberdeck or sheet.skills.get(skill)
            ):
                # The patient is not known yet, so neither is their Essence.
                yield Offer("care", replace(attempt, parts=()), label, fields)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        method = one_of(healing.METHODS, raw.get("method", "medkit"), "method")

        def fits(patient: Actor) -> bool:
            known = method != "deck" or play.sight.reads_sheet(patient.id)
            return known and bool(healing.treatable(patient, method))

        def can_wait(option: tuple[Any, Any]) -> bool:
            state, patient = play.state, play.state.actor(option[0])
            if patient.id in patients.fallen or state.stance(patient.id) != state.stance(actor.id):
                return True
            if not play.sight.reads_sheet(patient.id):
                return health(patient) == "unhurt" or (method == "repair" and patient.sheet.kind != "vehicle")
            hurt = broken_down(patient) or any(map(patient.boxes, healing.treatable(patient, method)))
            return not hurt or method in patient.condition.healed_by

        patients = panel_fields.targets(
            play, actor, fits, friendly=True, many=False, reach=healing.reach_of(method)
        )
        choices = [replace(patients, options=tuple(sorted(patients.options, key=can_wait)))]
        if method in ("medkit", "spell"):
            monitors = panel_fields.labelled("monitor", "monitor", ("physical", "stun"))
            options = ((None, note("label.neediest")), *monitors.options)
            choices.append(replace(monitors, options=options, required=False))
        return choices

    @classmethod
    def hints(cls, play: Play, action: Action) -> tuple[Note, ...]:
        hours = note("log.takes_hours", "heal.once-per-scene", hours=healing.HOURS)
        method = one_of(healing.METHODS, action.rule.removeprefix("heal."), "method")
        if method == "spell":
            return (hours,)
        if kit := healing.kit_of(play.state.actor(action.actor), method):
            return note("machines.kit.has", action.rule, name=kit), hours
        lack = "machines.kit.no_medkit" if method == "medkit" else "machines.kit.no_tools"
        return note(lack, action.rule), hours

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        patient = play.state.actor(action.targets[0])
        if patient.condition.dead and not broken_down(patient):
            play.line("log.too_late")
        else:
            mend(
                play, patient, one_of(TRACKS, action.details["monitor"], "monitor"), action.hits, action.rule
            )
            play.line("log.takes_hours", "heal.once-per-scene", hours=healing.HOURS)


class Rest(TimePasses):
    """A night's rest for some actors, or for the whole team and what it owns."""

    do: Literal["rest"] = "rest"
    actor: Ids | None = None

    def run(self, play: Play) -> None:
        state = play.state
        actors = play.find_all(self.actor or filter(state.on_team, state.on_stage()))
        seen = any(state.visible(actor.id) for actor in actors)
        play.card("log.rest", "heal.rest", secret=not seen)
        if seen and not self.actor:  # the night passes for everyone
            use_up_free_turns(state)
        leaving = [servant for actor in actors for servant in state.servants(actor.id)]
        for actor in actors:
            if actor.vanished or actor in leaving:
                continue
            if actor.status in ("dying", "dead") or (actor.condition.gone and actor.sheet.kind != "vehicle"):
                play.line("log.rest_no_help", "heal.rest", actor=actor)
            else:
                play.save(restored(actor).changed(gone=False))
                play.line("log.restored", "heal.rest", actor=actor)
            if actor.condition.astral and actor.sheet.kind == "character" and not actor.lost:
                play.change(actor, astral=False, hours=0)
                play.line("log.returns", "magic.astral", secret=not state.on_team(actor.id), actor=actor)
        for actor in actors:
            for spell in play.fresh(actor).sustaining:
                end_spell(play, spell)
        for actor in actors:
            if state.of(NARRATION, actor.id).riposte:
                drop_riposte(play, actor.id)
            state.put(TEAMWORK, actor.id, None)
            end_scene_for(play, actor.id)
        for servant in leaving:
            vanish(play, servant)


class RushJob(Command):
    """One Karma, or a favour that the GM grants, fully heals a person or repairs one piece of equipment."""

    SEAT = seat("actor", "target", "monitor")
    do: Literal["rush_job"] = "rush_job"
    actor: ActorId
    target: ActorId | None = None
    monitor: Track | None = None
    favor: Flag = False

    def run(self, play: Play) -> None:
        rule = "heal.rush-job"
        payer, patient = play.mine(self.actor), play.find(self.target or self.actor)
        if not play.sight.reads_sheet(patient.id):
            raise Forbidden("error.not_yours", name=play.state.name(patient.id))
        monitors: tuple[Track, ...] = ("physical", "stun")
        if self.monitor in ("armor", "matrix"):
            monitors = (self.monitor,)
        if (patient.condition.dead or patient.condition.gone) and not broken_down(patient):
            play.refuse("refusal.past_help", rule)
        damaged = [
            one for one in monitors if patient.boxes(one) or (one == "physical" and broken_down(patient))
        ]
        if not damaged:
            play.refuse("refusal.nothing_to_mend", rule)
        play.card("log.rush_favor" if self.favor else "log.rush_karma", rule, actor=payer, target=patient)
        if not self.favor:
            if payer.sheet.karma < healing.RUSH_JOB_KARMA:
                play.refuse("refusal.karma", rule, price=healing.RUSH_JOB_KARMA, karma=payer.sheet.karma)
            enter_karma(play, payer, LedgerLine(-healing.RUSH_JOB_KARMA, "rush_job"))
        for monitor in damaged:
            mend(play, patient, monitor, max(1, patient.boxes(monitor)), rule)
