"""Giving one's own Anarchy or Chance to a teammate."""

from typing import Literal

from ...rules.actor import Actor
from ...rules.attempt import status_objections
from ...rules.errors import Invalid, Limit
from ..engine.command import Command, seat
from ..engine.fields import ActorId, OneId
from ..engine.play import Play
from ..model.state import State

_RULE = "anarchy.players"


def receivers(state: State, id: str) -> list[str]:
    """The other player characters who are here. An NPC has no points of their own to give."""
    others = state.players() if state.role(id).player else []
    return [other for other in others if other != id and not state.actor(other).lost]


def shares_points(actor: Actor) -> bool:
    return actor.bonus("shares_points") > 0


class GivePoint(Command):
    """Give a teammate one point, which takes an amp or a trait with `shares_points`."""

    SEAT = seat("actor", "target", "point")
    do: Literal["give_point"] = "give_point"
    actor: ActorId
    target: OneId
    point: Literal["anarchy", "edge"] = "anarchy"

    def run(self, play: Play) -> None:
        state = play.state
        giver, receiver = play.mine(self.actor), play.find(self.target)
        if receiver.id not in receivers(state, giver.id):
            raise Invalid("gift.not_teammates", giver=state.name(giver.id), name=state.name(receiver.id))
        if not shares_points(giver):
            play.refuse("gift.not_able", _RULE, name=state.name(giver.id))
        if not giver.conscious:
            play.enforce(*status_objections(giver))
        if self.point == "edge":
            self._edge(play, giver, receiver)
        else:
            self._anarchy(play, giver, receiver)

    def _anarchy(self, play: Play, giver: Actor, receiver: Actor) -> None:
        own, theirs = giver.condition, receiver.condition
        if own.scene_anarchy:
            # Scene Anarchy is given first, as it is spent first, and still expires with the scene.
            play.change(giver, scene_anarchy=own.scene_anarchy - 1)
            play.change(receiver, scene_anarchy=theirs.scene_anarchy + 1)
            play.card("gift.log.scene_anarchy", _RULE, actor=giver, target=receiver)
            return
        if theirs.anarchy >= play.rules.anarchy_max:
            raise Limit(
                "gift.anarchy_full", _RULE, name=play.state.name(receiver.id), high=play.rules.anarchy_max
            )
        if not own.anarchy:
            play.refuse("refusal.no_anarchy", _RULE)
        play.change(giver, anarchy=max(0, own.anarchy - 1))
        play.change(receiver, anarchy=theirs.anarchy + 1)
        play.card("gift.log.anarchy", _RULE, actor=giver, target=receiver)

    def _edge(self, play: Play, giver: Actor, receiver: Actor) -> None:
        if receiver.edge_left >= receiver.edge:
            raise Limit("gift.edge_full", name=play.state.name(receiver.id))
        if not giver.edge_left:
            play.refuse("refusal.no_edge", "edge.before")
        play.change(giver, edge_spent=giver.condition.edge_spent + 1)
        play.change(receiver, edge_spent=receiver.condition.edge_spent - 1)
        play.card("gift.log.edge", actor=giver, target=receiver)
