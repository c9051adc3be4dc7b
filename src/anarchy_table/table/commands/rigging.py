"""Taking the controls, riding along, ordering drones, and crashing."""

from typing import Annotated, Literal

from pydantic import Field

from ...rules.actions import rigging
from ...rules.actor import Actor
from ...rules.attempt import status_objections
from ...rules.condition import ControlMode
from ...rules.errors import Invalid
from ..actions.harm import inflict
from ..actions.leaving_vehicles import get_out, let_go
from ..actions.reach import reach_objections
from ..actions.turn_budget import use_action
from ..engine.command import Command, seat
from ..engine.fields import MAX_LIST, ActorId, Flag, Text
from ..engine.play import Play
from ..engine.positions import set_place
from ..model.places import where
from ..model.records import CONDITION
from .places.placing import shift

RULE = "rigging.control"


def _vehicle(play: Play, actor: Actor) -> Actor:
    if actor.sheet.kind != "vehicle":
        raise Invalid("error.not_a_vehicle", name=play.state.name(actor.id))
    return actor


def _person(play: Play, id: str) -> Actor:
    actor = play.mine(id)
    if actor.sheet.kind != "character":
        raise Invalid("error.not_a_character", name=play.state.name(actor.id))
    return actor


def _embark(play: Play, actor: Actor, vehicle: Actor) -> None:
    play.change(actor, aboard=vehicle.id)
    if there := where(play.state, vehicle.id):
        shift(play, lambda state: set_place(state, actor.id, there))


class Control(Command):
    """Choose how a vehicle or a drone is driven. The pilot is `actor`, or else whoever has it now."""

    SEAT = seat("vehicle", "mode", "actor")
    do: Literal["control"] = "control"
    vehicle: ActorId
    mode: ControlMode
    actor: ActorId | None = None

    def _theirs_to_drive(self, play: Play) -> Actor:
        """A character can drive their own vehicle, or one in which they are a passenger."""
        aboard = self.actor and play.mine(self.actor).condition.aboard == self.vehicle
        if not aboard or self.mode != "manual":
            return play.mine(self.vehicle)
        vehicle = play.find(self.vehicle)
        if not play.state.on_team(vehicle.id):
            # The GM must agree, because a vehicle's driver can read its sheet.
            play.refuse_players("refusal.gm_must_agree", RULE)
        return vehicle

    def run(self, play: Play) -> None:
        state = play.state
        vehicle = _vehicle(play, self._theirs_to_drive(play))
        secret = not state.on_team(vehicle.id) and not (
            self.actor and state.exists(self.actor) and state.on_team(self.actor)
        )
        if self.mode == "autonomous":
            play.change(vehicle, control=self.mode, pilot=None)
            play.card("log.autonomous", RULE, secret=secret, vehicle=vehicle)
            return
        if (who := self.actor or state.master(vehicle.id)) == vehicle.id:
            raise Invalid("error.missing_field", field="actor")
        pilot = _person(play, who)
        play.enforce(
            *rigging.control_objections(pilot, vehicle, self.mode),
            *status_objections(pilot),
            *status_objections(vehicle),
        )
        if self.mode != "remote":
            # A pilot has one body, so the vehicle that they leave falls back to remote control or Autopilote.
            for id, other in state.all(CONDITION).items():
                if id != vehicle.id and other.pilot == pilot.id and other.control != "remote":
                    let_go(play, pilot.id, id)
        play.change(vehicle, control=self.mode, pilot=pilot.id)
        play.card("log.controls", RULE, secret=secret, actor=pilot, vehicle=vehicle, mode=self.mode)
        if self.mode == "manual":
            play.enforce(*reach_objections(state, pilot.id, vehicle.id, "same_place"))
            _embark(play, pilot, vehicle)


class OrderDrones(Command):
    """One action gives an order to all of a character's autonomous drones. It stands for the scene."""

    SEAT = seat("actor", "text")
    do: Literal["order_drones"] = "order_drones"
    actor: ActorId
    text: Text = ""

    def run(self, play: Play) -> None:
        actor = _person(play, self.actor)
        play.enforce(*status_objections(actor))
        use_action(play, actor)
        state = play.state
        for other in map(state.actor, state.on_stage()):
            theirs = actor.id in (state.master(other.id), state.role(other.id).owner)
            if theirs and other.sheet.kind == "vehicle":
                play.change(other, ordered=True)
        play.card("log.orders_drones", RULE, actor=actor)
        if self.text:
            play.line("log.text", text=self.text)


class Board(Command):
    """Get into a vehicle; with none named, get out."""

    SEAT = seat("actor", "vehicle")
    do: Literal["board"] = "board"
    actor: ActorId
    vehicle: ActorId | None = None

    def run(self, play: Play) -> None:
        state = play.state
        actor = _person(play, self.actor)
        if actor.condition.aboard not in (None, self.vehicle):
            get_out(play, actor.id)
        if self.vehicle is None:
            play.card("log.gets_out", actor=actor)
        else:
            vehicle = _vehicle(play, play.find(self.vehicle))
            if vehicle.sheet.drone:
                play.refuse("refusal.drone_has_no_seats", RULE)
            play.enforce(*reach_objections(state, actor.id, vehicle.id, "same_place"))
            unseen = not (state.visible(actor.id) and state.visible(vehicle.id))
            play.card("log.boards", secret=unseen, actor=actor, vehicle=vehicle)
            _embark(play, actor, vehicle)


def crew_mode(vehicle: Actor) -> ControlMode:
    """The mode that a change of crew keeps: its pilot's, even one who is down, or else the usual one."""
    if vehicle.condition.pilot and vehicle.condition.control != "autonomous":
        return vehicle.condition.control
    return "remote" if vehicle.sheet.drone else "manual"


class Crew(Command):
    """Change who drives a vehicle and who rides in it, in one step. What is left out stays as it is."""

    do: Literal["crew"] = "crew"
    vehicle: ActorId
    pilot: ActorId | Literal[""] | None = None
    mode: ControlMode | None = None
    aboard: Annotated[dict[ActorId, Flag], Field(max_length=MAX_LIST)] = {}

    def run(self, play: Play) -> None:
        vehicle = _vehicle(play, play.find(self.vehicle))
        for id, rides in self.aboard.items():
            if rides != (_person(play, id).condition.aboard == vehicle.id):
                Board(actor=id, vehicle=vehicle.id if rides else None).run(play)
        condition = play.fresh(vehicle).condition
        pilot = condition.pilot if self.pilot is None else self.pilot or None
        mode = self.mode or crew_mode(vehicle)
        if (pilot, mode if pilot else "autonomous") != (condition.pilot, condition.control):
            Control(vehicle=vehicle.id, mode=mode if pilot else "autonomous", actor=pilot).run(play)
        if not play.has_cards:
            raise Invalid("error.nothing_to_correct")


class Crash(Command):
    """Hurt a crashed vehicle's passengers: those named, or else those aboard."""

    do: Literal["crash"] = "crash"
    vehicle: ActorId
    other: ActorId | None = None
    passengers: Annotated[list[ActorId], Field(max_length=MAX_LIST)] | None = None

    def run(self, play: Play) -> None:
        vehicle = _vehicle(play, play.find(self.vehicle))
        other = _vehicle(play, play.find(self.other)).sheet if self.other else None
        aboard = [id for id in play.state.on_stage() if play.state.of(CONDITION, id).aboard == vehicle.id]
        passengers = play.find_all(aboard if self.passengers is None else self.passengers)
        blow = rigging.crash_blow(vehicle.sheet, other)
        play.card("log.crash", "rigging.crash", vehicle=vehicle, amount=blow.amount)
        for passenger in passengers:
            inflict(play, passenger, blow)
