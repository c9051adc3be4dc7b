"""A chase: two vehicles, and a counter for the gap between them."""

from dataclasses import replace
from typing import Literal

from ....rules.actions.chase import ESCAPE_GAP, RULE, START_GAP, ending, manoeuvre, moved, usual_skill
from ....rules.actor import Actor
from ....rules.errors import Invalid, Limit, Stale
from ...actions.declaration import Plan
from ...actions.roll_command import ROLL_FIELDS, RollCommand
from ...engine.command import Command, seat
from ...engine.fields import MAX_LIST, MAX_NUMBER, ActorId, Count, Id
from ...engine.play import Play
from ...model.records import COUNTER, Action, Counter
from ...model.rounds import CHASE, Chase, chases, would_drive
from ..rigging import Control

Piloting = Literal["piloting_ground", "piloting_other"]


def _vehicle(play: Play, id: str) -> Actor:
    vehicle, name = play.find(id), play.state.name(id)
    if vehicle.sheet.kind != "vehicle":
        raise Invalid("error.not_a_vehicle", name=name)
    if play.state.role(id).shelf:
        raise Invalid("round.error.in_the_wings", name=name)
    if vehicle.lost:
        raise Invalid("machines.wrecked", name=name)
    return vehicle


class StartChase(Command):
    """Start a chase. Its `id` is that of a counter, the gap: `counter` corrects it or removes it."""

    do: Literal["chase"] = "chase"
    pursuer: ActorId
    quarry: ActorId
    gap: Count = START_GAP
    escape: Count = ESCAPE_GAP
    pursuer_skill: Piloting | None = None
    quarry_skill: Piloting | None = None

    def run(self, play: Play) -> None:
        state = play.state
        pursuer, quarry = _vehicle(play, self.pursuer), _vehicle(play, self.quarry)
        if pursuer.id == quarry.id:
            raise Invalid("round.error.same_vehicle")
        if not 0 < self.gap < self.escape:
            raise Invalid("round.error.gap")
        if len(play.sight.counters()) >= MAX_LIST:
            raise Limit("error.too_many", what="counters", high=MAX_LIST)
        id = play.world.new_id()
        chase = Chase(
            rank=state.next_rank(CHASE),
            pursuer=pursuer.id,
            quarry=quarry.id,
            pursuer_skill=self.pursuer_skill or usual_skill(pursuer.sheet),
            quarry_skill=self.quarry_skill or usual_skill(quarry.sheet),
        )
        for vehicle, skill in ((pursuer, chase.pursuer_skill), (quarry, chase.quarry_skill)):
            if driver := would_drive(state, vehicle.id, skill):
                Control(vehicle=vehicle.id, mode="manual", actor=driver).run(play)
        hidden = not all(map(state.visible, chase.vehicles))
        name = play.word("round.chase.gap")
        state.put(CHASE, id, chase)
        state.put(COUNTER, id, Counter(state.next_rank(COUNTER), name, self.gap, self.escape, hidden))
        play.card("round.log.chase", RULE, secret=hidden, pursuer=pursuer, quarry=quarry)
        play.line("round.log.gap_starts", RULE, gap=self.gap, escape=self.escape)
        play.result = {"id": id, "value": self.gap}


class ChaseRoll(RollCommand):
    """The opposed piloting roll of a chase, for the vehicle `actor`. Its net hits move the gap."""

    SEAT = ROLL_FIELDS | seat("chase")
    do: Literal["chase_roll"] = "chase_roll"
    actor: ActorId
    chase: Id | None = None

    def plan(self, play: Play) -> Plan:
        vehicle = play.mine(self.actor)
        for id, (chase, gap) in chases(play.sight).items():
            if self.chase not in (None, id) or vehicle.id not in chase.vehicles:
                continue
            if ending(gap.value, gap.maximum):
                continue
            if vehicle.id == chase.quarry:
                rival, attempt = chase.pursuer, manoeuvre(chase.quarry_skill, chase.pursuer_skill)
            else:
                rival, attempt = chase.quarry, manoeuvre(chase.pursuer_skill, chase.quarry_skill)
            secret = id not in chases(play.public)
            return Plan(vehicle, attempt, [play.find(rival)], details={"chase": id}, secret=secret)
        raise Stale("round.error.no_chase")

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        state, id = play.state, str(action.details["chase"])
        chase, gap = state.get(CHASE, id), state.get(COUNTER, id)
        secret = id not in chases(play.public)
        if chase is None or gap is None or ending(gap.value, gap.maximum):
            play.line("round.error.no_chase", secret=secret)
            return
        fleeing = action.actor == chase.quarry
        value = moved(gap.value, action.net_hits(), fleeing=fleeing, escape=gap.maximum or MAX_NUMBER)
        state.put(COUNTER, id, replace(gap, value=value))
        key = "round.log.gap_holds" if value == gap.value else "round.log.gap_moves"
        play.line(key, RULE, secret=secret, before=gap.value, gap=value)
        if end := ending(value, gap.maximum):
            pursuer, quarry = map(state.actor, chase.vehicles)
            play.line(f"round.log.{end}", RULE, secret=secret, pursuer=pursuer, quarry=quarry)
