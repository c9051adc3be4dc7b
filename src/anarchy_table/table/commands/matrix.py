"""Connecting, hosts and their marks, cybercombat, and DIEU's watch."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import Field

from ...probability import advice
from ...rules.actions import matrix
from ...rules.actor import Actor
from ...rules.attempt import status_objections
from ...rules.condition import Connection
from ...rules.dice import COMPLICATION, MAX_DICE, d6
from ...rules.errors import Invalid, Limit, NotFound
from ...rules.names import named
from ...rules.notes import note
from ...rules.pools import Part, clamp
from ...rules.sheet import RANGES, IcProgram, Range
from ..actions import panel_fields
from ..actions.aims import recency
from ..actions.declaration import OUTLOOK, Offer, Outlook, Plan, Situation, Traits
from ..actions.harm import inflict
from ..actions.panel_fields import Choice
from ..actions.roll_command import (
    DIFFICULTY_FIELDS,
    ROLL_FIELDS,
    AgainstAnything,
    RollCommand,
    rival_choices,
)
from ..actions.throws import chosen_difficulty
from ..actions.turn_budget import use_whole_narration
from ..engine.command import Command, seat
from ..engine.fields import (
    MAX_LIST,
    ActorId,
    Dice,
    Face,
    Flag,
    HostId,
    HostName,
    Ids,
    Name,
    SheetField,
    Signed,
    given,
)
from ..engine.namesakes import number
from ..engine.play import Play
from ..model.asides import without_asides
from ..model.records import ACTION, HOST, SURVEILLANCE, Action, Host, Role
from ..model.state import State
from .roster import enter
from .turns import Arrival

WATCH = "matrix.surveillance"


def marks_needed(state: State, host: Host) -> int:
    return host.marks if state.rules.marks else 1


def _host(play: Play, name: str) -> tuple[str, Host]:
    hosts = play.sight.hosts()
    host = hosts.get(name) or named(tuple(hosts.values()), name)
    if host is None:
        raise NotFound("error.unknown_id", id=name)
    return next((id, other) for id, other in hosts.items() if other is host)


def show_persona(play: Play, actor: Actor) -> None:
    """An actor who attacks in the Matrix can then be attacked there."""
    if not actor.connected:
        play.change(actor, connection="ar")


def _stand_and_fight(play: Play, actor: Actor) -> None:
    aimed = (action for action in play.state.all(ACTION).values() if actor.id in action.targets)
    if any(action.blow and action.blow.matrix and not action.secret for action in aimed):
        play.refuse("refusal.under_attack", "matrix.damage")


class Connect(Command):
    """Go into RA or RV, or offline."""

    SEAT = seat("actor", "mode")
    do: Literal["connect"] = "connect"
    actor: ActorId
    mode: Connection

    def run(self, play: Play) -> None:
        actor = play.mine(self.actor)
        if self.mode != "offline":
            if actor.dumped:
                play.refuse("refusal.dumped", "matrix.dump-shock")
            play.enforce(*status_objections(actor))
            if not matrix.has_persona(actor):
                play.refuse("refusal.no_deck", "matrix.hack")
        _stand_and_fight(play, actor)
        # Reconnecting abandons a reboot.
        play.change(
            actor, connection=self.mode, reboot=0 if self.mode != "offline" else actor.condition.reboot
        )
        play.card("log.connects", "matrix.hack", actor=actor, mode=play.fresh(actor).condition.connection)


class SetHost(Command):
    """Prepare, change or remove a host."""

    do: Literal["host"] = "host"
    id: HostId | None = None
    name: Name | None = None
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None
    marks: Annotated[Dice, Field(ge=1)] | None = None
    ic: Annotated[list[IcProgram], Field(max_length=MAX_LIST)] | None = None
    hidden: Flag | None = None
    held: dict[ActorId, Dice] | None = None
    add_marks: dict[ActorId, Signed] | None = None
    remove: Flag = False

    def run(self, play: Play) -> None:
        state = play.state
        id = self.id or play.world.new_id()
        before = state.get(HOST, id)
        difficulty = chosen_difficulty(self.difficulty_dice, self.threshold)
        if before is None:
            if self.remove:
                raise NotFound("error.unknown_id", id=id)
            if not difficulty.is_set:
                raise Invalid("error.missing_field", field="difficulty_dice")
            if len(play.sight.hosts()) >= MAX_LIST:
                raise Limit("error.too_many", what="hosts", high=MAX_LIST)
        host = before or Host(state.next_rank(HOST), self.id or play.word("label.host"), difficulty)
        host = replace(
            host,
            name=given(self.name, host.name),
            marks=given(self.marks, host.marks),
            hidden=given(self.hidden, host.hidden),
            difficulty=difficulty if difficulty.is_set else host.difficulty,
            ic=host.ic if self.ic is None else tuple(self.ic),
            held=self._held(play, host),
        )
        state.put(HOST, id, None if self.remove else host)
        appears = not host.hidden and (before is None or before.hidden)
        key = "log.host_removed" if self.remove else "log.host" if appears else "log.host_set"
        play.card(
            key,
            "matrix.marks",
            secret=host.hidden or host.shelved or not (appears or self.remove),
            name=host.name,
        )
        play.result = {"id": id}

    def _held(self, play: Play, host: Host) -> dict[str, int]:
        held = {**host.held, **{play.find(hacker).id: marks for hacker, marks in (self.held or {}).items()}}
        for hacker, more in (self.add_marks or {}).items():
            held[hacker] = clamp(held.get(play.find(hacker).id, 0) + more, 0, MAX_DICE)
        return held


class Watched(RollCommand):
    """An action on which DIEU may notice the hacker."""

    TRAITS = Traits(online=True)
    actor: ActorId
    noise: Annotated[list[matrix.Noise], Field(max_length=MAX_LIST)] = []
    range: Range = "short"
    legal: Flag = False
    surveillance_face: Face | None = None

    def noise_parts(self, play: Play) -> tuple[Part, ...]:
        return matrix.noise(play.rules, self.noise, self.range)

    def committed(self, play: Play, plan: Plan) -> None:
        actor = plan.actor
        if not play.rules.surveillance or self.legal or actor.sheet.kind != "character":
            return
        face = self.surveillance_face or d6(play.world.rng)
        score = play.state.of(SURVEILLANCE, actor.id).score + (face == COMPLICATION)
        play.state.update(SURVEILLANCE, actor.id, score=score)
        play.line("log.surveillance_die", WATCH, secret=True, face=face, score=score)

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        choices = []
        if play.rules.noise:
            choices += [
                panel_fields.labelled("range", "range", RANGES),
                panel_fields.labelled("noise", "noise", matrix.NOISE, "many"),
            ]
        if play.rules.surveillance and play.by_gm:
            choices.append(Choice("legal", "flag", folded=True))
        return choices


class Hack(Watched, AgainstAnything):
    """Hack a host, someone's gear, or anything else."""

    SEAT = ROLL_FIELDS | DIFFICULTY_FIELDS | seat("host", "method", "noise", "range", "target")
    TRAITS = Traits(online=True, opposable=True, tallied=True)
    ORDER = 10
    do: Literal["hack"] = "hack"
    host: HostName | None = None
    method: matrix.HackingMethod = "corruption"

    def plan(self, play: Play) -> Plan:
        actor = play.mine(self.actor)
        attempt = matrix.hack(actor, self.noise_parts(play))
        details = {"method": self.method if play.rules.hacking_methods else None}
        if self.host is None:
            return self.opposed(play, Plan(actor, attempt, label="label.skill.hacking", details=details))
        if self.target:
            raise Invalid("error.either_field", first="host", second="target")
        id, host = _host(play, self.host)
        return Plan(
            actor,
            replace(attempt, subject=host.name),
            difficulty=self.difficulty(play, host.difficulty),
            details={**details, "host": id},
            secret=host.hidden,
        )

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if matrix.in_reach(situation.actor) and situation.actor.sheet.kind != "ic":
            yield Offer("matrix", matrix.hack(situation.actor))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        choices = super().panel(play, actor, raw)
        if play.rules.hacking_methods:
            choices.insert(0, panel_fields.labelled("method", "method", matrix.HACKING_METHODS))
        if hosts := play.sight.hosts():
            ids = sorted(hosts, key=lambda id: (hosts[id].hidden, recency(play.state, actor.id, id)))
            options = (
                *((id, panel_fields.own_words(hosts[id].name)) for id in ids),
                (None, note("label.no_host")),
            )
            choices.insert(0, Choice("host", "one", options, required=True))
        if not hosts or ("host" in raw and raw["host"] not in tuple(hosts)):
            choices += rival_choices(play, actor, "hacking", raw.get("target"))
        return choices

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        state = play.state
        # With no opposition yet, it has neither failed nor succeeded.
        if not action.against or not state.exists(action.actor):
            return
        actor, id = state.actor(action.actor), str(action.details.get("host"))
        host = state.get(HOST, id)
        if action.success and host:
            needed = marks_needed(state, host)
            # Marks beyond those needed now are kept, for when the option or the host is put back.
            held = host.held.get(actor.id, 0)
            marks = held + (held < needed)
            state.put(HOST, id, replace(host, held={**host.held, actor.id: marks}))
            if play.rules.marks:
                play.line("log.marks", "matrix.marks", marks=min(marks, needed), needed=needed)
            if marks >= needed:
                play.line("log.inside", "matrix.hack", actor=actor, name=host.name)
            play.result["marks"] = marks
        elif not action.success and action.details["method"] == "corruption":
            play.line("log.spotted", "matrix.methods", actor=actor)
        elif not action.success and action.details["method"] and action.net_hits() < 0:
            blow = matrix.backlash(action.net_hits())
            play.line("log.backlash", "matrix.methods", actor=actor, amount=blow.amount)
            inflict(play, actor, blow)

    @classmethod
    def outlook(cls, play: Play, action: Action, success: Fraction) -> Outlook | None:
        host = play.state.get(HOST, str(action.details.get("host")))
        missing = marks_needed(play.state, host) - host.held.get(action.actor, 0) if host else 0
        if not 0 < missing <= 2 * OUTLOOK:
            return None
        spans = range(missing, missing + OUTLOOK)
        rows = {"page.panel.marks": {n: advice.marks_within(success, missing, n) for n in spans}}
        score = play.sight.surveillance(action.actor)
        if play.rules.surveillance and score is not None:
            rows["page.panel.marks_unseen"] = {
                n: advice.marks_within(success, missing, n, score) for n in spans
            }
        return Outlook("page.panel.narrations", rows)


class Cybercombat(Watched):
    """Attack a persona, an IC or a sprite."""

    SEAT = ROLL_FIELDS | seat("target", "noise", "range")
    ORDER = 20
    do: Literal["cybercombat"] = "cybercombat"
    target: Ids

    def plan(self, play: Play) -> Plan:
        actor, targets = play.mine(self.actor), play.find_all(self.target)
        return Plan(actor, matrix.cybercombat(actor, targets, self.noise_parts(play)), targets)

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        if matrix.in_reach(situation.actor):
            yield Offer("matrix", matrix.cybercombat(situation.actor))

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        return [panel_fields.targets(play, actor, panel_fields.in_matrix), *super().panel(play, actor, raw)]


class Converge(Arrival):
    """DIEU's elite hacker arrives, in RV, and the Surveillance that drew them is spent."""

    do: Literal["converge"] = "converge"
    actor: ActorId
    template: Name = "elite_hacker"
    sheet: SheetField | None = None

    def run(self, play: Play) -> None:
        hacker = play.find(self.actor)
        if self.sheet is None:
            raise Invalid("error.missing_field", field="sheet")
        play.state.put(SURVEILLANCE, hacker.id, None)
        agent = enter(play, play.world.new_id(), without_asides(self.sheet, play.asides), Role(0))
        play.change(agent, connection="vr")
        number(play.state, [agent.id])
        play.card("log.converges", WATCH, actor=agent, target=hacker)
        play.line("machines.log.police", WATCH, secret=True)
        self.line_up(play, [agent.id])
        play.result = {"id": agent.id}


class HackerTask(Command):
    SEAT = seat("actor")
    actor: ActorId

    def begin(self, play: Play) -> Actor:
        actor = play.mine(self.actor)
        if not play.rules.surveillance:
            play.refuse("refusal.option_off", WATCH)
        if not matrix.has_persona(actor):
            play.refuse("refusal.no_deck", WATCH)
        play.enforce(*status_objections(actor))
        use_whole_narration(play, actor, WATCH)
        return actor


class CheckSurveillance(HackerTask):
    """Give a whole Narration to learning one's Surveillance score."""

    do: Literal["check_surveillance"] = "check_surveillance"

    def run(self, play: Play) -> None:
        actor = self.begin(play)
        score = play.state.of(SURVEILLANCE, actor.id).score
        play.card(
            "log.surveillance", WATCH, secret=not play.state.on_team(actor.id), actor=actor, score=score
        )
        play.marks["final"] = True
        play.result = {"surveillance": score}


class Reboot(HackerTask):
    """Give a Narration to rebooting. The third one clears the Surveillance score."""

    do: Literal["reboot"] = "reboot"

    def run(self, play: Play) -> None:
        actor = self.begin(play)
        _stand_and_fight(play, actor)
        step = actor.condition.reboot + 1
        play.change(actor, connection="offline", reboot=step % matrix.REBOOT_NARRATIONS)
        play.card("log.reboots", WATCH, actor=actor, step=step, steps=matrix.REBOOT_NARRATIONS)
        if step == matrix.REBOOT_NARRATIONS:
            play.state.put(SURVEILLANCE, actor.id, None)
            play.line("log.rebooted", WATCH)
