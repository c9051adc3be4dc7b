"""A group's attacks, and closing in for them."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ....rules.places import RANGE_RULE
from ....rules.sheet import Range
from ...actions import cards
from ...actions.pipeline import keep_open, resolve, roll_action
from ...actions.reach import obstacle
from ...actions.reactions import owes_hits, waiting_for
from ...actions.settling import settle_own
from ...actions.turn_budget import RULE, can_strike
from ...engine.cleanup import conclude
from ...engine.command import Command
from ...engine.fields import MAX_LIST, ActorId, Dice, Flag, Name, SignedDice
from ...engine.play import Play
from ...engine.positions import set_place
from ...model.places import path_between, places_of, where
from ...model.state import State
from ..combat import Attack, weapon_of
from .moving import moves_left, use_move, way_objections
from .placing import put


class GroupAttack(Command):
    """Several actors attack at once, each at their own target. Those with no action or no shot sit it out.

    With `close_in`, those who have no shot first move towards their target.
    """

    do: Literal["group_attack"] = "group_attack"
    targets: Annotated[dict[ActorId, ActorId], Field(min_length=1, max_length=MAX_LIST)]
    weapon: Name | None = None
    range: Range | None = None
    modifier: SignedDice = 0
    hits: dict[ActorId, Dice] | None = None
    against_hits: dict[ActorId, Dice] | None = None
    hold: Flag | Literal["auto"] = False
    close_in: Flag = False

    def prepare(self, play: Play) -> None:
        for attacker in self.targets:
            settle_own(play, play.find(attacker).id)

    def attack(self, attacker: str) -> Attack:
        return Attack(
            actor=attacker,
            target=self.targets[attacker],
            weapon=self.weapon,
            range=self.range,
            modifier=self.modifier,
            hits=(self.hits or {}).get(attacker),
            against_hits=(self.against_hits or {}).get(attacker),
        )

    def has_shot(self, state: State, attacker: str) -> bool:
        # A band that the GM names stands in for the distance, but not for a wall.
        ranges = None if self.range else weapon_of(state.actor(attacker), self.weapon).ranges
        return not obstacle(state, attacker, self.targets[attacker], "any_band", ranges)

    def approach(self, state: State, attacker: str) -> tuple[str, ...]:
        """The places that an attacker would go through: as far as their first shot, or their last move."""
        here, there = where(state, attacker), where(state, self.targets[attacker])
        if not here or not there or self.has_shot(state, attacker):
            return ()
        path = (path_between(state, here, there) or ())[: moves_left(state, attacker)]
        if not path or way_objections(state, attacker, places_of(state)[path[0]]):
            return ()
        trial = state.copy()
        for moves, place in enumerate(path, 1):
            set_place(trial, attacker, place)
            if self.has_shot(trial, attacker):
                return path[:moves]
        return path

    def draw_near(self, play: Play) -> None:
        arrivals: dict[str, list[str]] = {}
        for attacker in self.targets:
            path, movers = self.approach(play.state, attacker), []
            for _ in path:
                movers = use_move(play, play.state.actor(attacker))
            if path:
                arrivals.setdefault(path[-1], []).extend(movers)
        for place, ids in arrivals.items():
            put(play, ids, places_of(play.state)[place], moving=True)

    def run(self, play: Play) -> None:
        state = play.state
        play.find_all(self.targets.values())
        if self.close_in:
            self.draw_near(play)
        ready = [id for id in self.targets if play.force or can_strike(state, id)]
        able = [id for id in ready if self.has_shot(state, id)]
        if play.force and not self.close_in:
            able = ready
        if play.has_cards:
            if not able:
                play.result = {"attacks": {}, "skipped": list(self.targets)}
                return
            conclude(play, "move")
        # If nobody can attack, the first attack raises the refusal.
        self._fire(play, able or ready or list(self.targets), ready)

    def _fire(self, play: Play, able: list[str], ready: list[str]) -> None:
        volley = play.world.new_id()
        # Roll first, because the cards depend on whether anyone may react.
        actions = [replace(roll_action(play, self.attack(id)), volley=volley) for id in able]
        play.drop_cards()
        held = self.hold is True or (self.hold and any(waiting_for(play.state, action) for action in actions))
        held = held or any(owes_hits(play.state, action) for action in actions)
        results = {}
        for place, action in enumerate(actions):
            play.add(*cards.both(play.state, action))
            (keep_open if held else resolve)(
                play, replace(action, rank=action.rank + place, automatic=self.hold is not True)
            )
            results[action.actor] = play.result
        play.result = {"attacks": results}
        if skipped := [id for id in self.targets if id not in able]:
            play.result["skipped"] = skipped
            for id in skipped:
                key, rule = ("place.log.out_of_reach", RANGE_RULE) if id in ready else ("log.sits_out", RULE)
                play.line(key, rule, secret=True, actor=play.state.actor(id))
        if held:
            play.result |= {"action": volley, "revision": len(actions)}
