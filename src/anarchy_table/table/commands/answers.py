"""Answering an open action: defend, reroll, counterspell, pass, apply, cancel."""

from dataclasses import replace
from typing import Literal

from ...rules import pools
from ...rules.actions.magic import COUNTERSPELL
from ...rules.actor import Actor
from ...rules.attempt import status_objections, talent_objections
from ...rules.dice import MAX_DICE, reroll_with_edge
from ...rules.errors import Forbidden, Invalid, NotFound, Stale
from ...rules.pools import NO_PRESSURE, Check, fixed_pool
from ..actions import cards
from ..actions.costs import log_paid, pay_anarchy, pay_edge
from ..actions.declaration import traits_of
from ..actions.pipeline import drop, keep_open, resolve
from ..actions.reach import reach_objections, sheltered
from ..actions.reactions import blocked, reactions, waiting_for
from ..actions.settling import lapsed
from ..actions.throws import SWITCH_FIELDS, TYPED_FIELDS, Switches, TypedDice
from ..engine.command import Command, seat
from ..engine.fields import ActorId, Count, Id
from ..engine.play import Play
from ..model.records import Action, Side

ANSWER_FIELDS = seat("action", "revision")


def open_actions(play: Play, id: str | None, revision: int | None) -> list[Action]:
    """The action, or all those of a volley. A secret, applied or unknown one raises the same Stale."""
    found = [action for action in play.sight.actions() if id and id in (action.id, action.volley)]
    if not found or revision not in (None, sum(action.revision for action in found)):
        raise Stale("error.action_changed" if found else "error.action_closed")
    return found


def reopen(play: Play, id: str | None, revision: int | None) -> Action:
    action = open_actions(play, id, revision)[0]
    play.add(*cards.both(play.state, action))
    return action


def carry_on(play: Play, action: Action, *, revised: bool = True) -> None:
    if revised:
        # After new dice, those who had passed may react again.
        action = replace(action, revision=action.revision + 1, passed=())
    # A volley's attacks land together, once the last has been answered.
    alone = action.automatic and not action.volley
    if alone and not waiting_for(play.state, action) and not lapsed(play.state, action):
        resolve(play, action)
    else:
        keep_open(play, action)


def with_side(action: Action, old: Side, new: Side) -> Action:
    if old is action.side:
        return replace(action, side=new)
    return replace(action, against=tuple(new if side is old else side for side in action.against))


def defense_of(play: Play, action: Action, target: str | None) -> Side:
    """The defence of one target; with none named, the first that the action beats."""
    sides = [side for side in action.against if side.target and play.sight.sees(side.target)]
    sides.sort(key=lambda side: not action.beats(side))
    side = next((side for side in sides if target in (None, side.target)), None)
    if side is None:
        raise NotFound("error.not_a_target", id=target or "")
    return side


def roll_defense(
    play: Play, command: Switches, action: Action, side: Side, actor: Actor, check: Check
) -> Side:
    choices = command.choose(play, actor, check, [play.state.actor(action.actor)])
    unchanged = (side.actor, side.check) == (actor.id, check)
    # The target keeps the cover that they had when the attack was made.
    has_cover = side.covered if unchanged else sheltered(play.state, action.actor, actor.id)
    covered = has_cover and action.coverable and check == action.defense
    breakdown = pools.build(actor, check, replace(choices, cover=covered), against=action.pressure)
    frozen = choices == pools.PLAIN and side.pending and unchanged and side.known == breakdown.known
    if frozen and side.breakdown:
        breakdown = side.breakdown
    roll = command.throw(play, breakdown)
    blind = play.state.rolls_blind(actor.id, side.blind)
    return replace(
        side,
        actor=actor.id,
        breakdown=breakdown,
        roll=roll,
        check=check,
        first_hits=None,
        blind=blind,
        covered=covered,
        chosen=True,
    )


class Answer(Command):
    action: Id
    revision: Count | None = None


class Defend(Answer, Switches):
    """Roll a defence that was waiting for its player."""

    SEAT = ANSWER_FIELDS | SWITCH_FIELDS | seat("actor")
    do: Literal["defend"] = "defend"
    actor: ActorId | None = None

    def run(self, play: Play) -> None:
        action = reopen(play, self.action, self.revision)
        if self.actor:
            play.mine(self.actor)
        pending = [side for side in action.against if side.pending and self.actor in (None, side.actor)]
        side = next((side for side in pending if play.sight.controls(side.actor)), None)
        if side is None or not side.actor or not side.check:
            raise Stale("error.nothing_to_defend")
        rolled = roll_defense(play, self, action, side, play.mine(side.actor), side.check)
        carry_on(play, with_side(action, side, rolled))


class Reroll(Answer, TypedDice):
    """Spend a Chance point after the roll, on either side."""

    SEAT = ANSWER_FIELDS | TYPED_FIELDS | seat("actor", "target")
    do: Literal["reroll"] = "reroll"
    actor: ActorId | None = None
    target: ActorId | None = None

    def run(self, play: Play) -> None:
        action = reopen(play, self.action, self.revision)
        sides = [side for side in (action.side, *action.against) if self.target in (None, side.target)]
        who = self.actor or next((s.actor for s in sides if play.sight.controls(s.actor)), None)
        if who is None:
            raise Forbidden("error.no_roll_of_yours")
        actor = play.mine(who)
        side = next((side for side in sides if side.actor == who), None)
        if side is None or side.roll is None or side.breakdown is None:
            raise Forbidden("error.no_roll_of_yours")
        if side.edge_used:
            play.refuse("refusal.one_edge_per_roll", "edge.after")
        pay_edge(play, actor, "edge.after")
        failures_only = play.rules.edge_rerolls_failures
        if self.hits is None and not side.known:
            raise Invalid("error.hits_needed")
        if self.hits is None:
            roll = reroll_with_edge(side.roll, play.world.rng, failures_only=failures_only)
        elif failures_only:
            # The special dice are not rerolled, but their hits still count.
            most = side.roll.pool.dice + side.roll.hits - side.roll.plain_hits
            thrown = self.throw(
                play, fixed_pool(min(most, MAX_DICE) if side.known else MAX_DICE, NO_PRESSURE)
            )
            roll = replace(side.roll, hits=thrown.hits, dice=(), typed=True)
            if roll.hits < side.roll.hits:
                play.refuse("refusal.hits_are_kept", "edge.after")
        else:
            roll = self.throw(play, side.breakdown)
        carry_on(play, with_side(action, side, replace(side, roll=roll, first_hits=side.roll.hits)))


class Counterspell(Answer, Switches):
    """Meet a spell with Sorcery in place of its target's usual defence."""

    SEAT = ANSWER_FIELDS | SWITCH_FIELDS | seat("actor", "target")
    do: Literal["counterspell"] = "counterspell"
    actor: ActorId
    target: ActorId | None = None

    def run(self, play: Play) -> None:
        action = reopen(play, self.action, self.revision)
        actor = play.mine(self.actor)
        side = defense_of(play, action, self.target or (actor.id if actor.id in action.targets else None))
        rule = "magic.counterspell"
        if not play.rules.counterspell:
            play.refuse("refusal.option_off", rule)
        if not traits_of(action).counterable or side.check == COUNTERSPELL or actor.id == action.actor:
            play.refuse("refusal.nothing_to_counter", rule)
        play.enforce(*status_objections(actor), *talent_objections(actor, "sorcery"))
        play.enforce(*reach_objections(play.state, actor.id, side.victim or actor.id, "any_band"))
        play.line("log.counterspells", rule, actor=actor)
        if actor.id != side.victim:
            pay_anarchy(play, actor, "counterspell", [play.state.actor(action.actor)])
            log_paid(play, actor, "counterspell")
        carry_on(play, with_side(action, side, roll_defense(play, self, action, side, actor, COUNTERSPELL)))


class Pass(Answer):
    """Give up reacting, for one actor or for all that the caller plays."""

    SEAT = ANSWER_FIELDS | seat("actor")
    do: Literal["pass"] = "pass"
    actor: ActorId | None = None

    def run(self, play: Play) -> None:
        action = reopen(play, self.action, self.revision)
        able = [r.actor for r in reactions(play.state, action) if play.sight.controls(r.actor)]
        passing = [play.mine(self.actor).id] if self.actor else able
        if not passing and not play.by_gm:
            raise Stale("error.nothing_to_pass")
        if not self.actor:
            # Passing for everyone rolls nobody's real dice.
            owing = {side.actor for side in action.against if side.pending}
            passing = [id for id in passing if id not in owing or not play.state.rolls_own_dice(id)]
        for side in action.against:
            if side.pending and side.actor in passing and side.actor and side.check:
                rolled = roll_defense(
                    play, Switches(do="pass"), action, side, play.mine(side.actor), side.check
                )
                action = with_side(action, side, rolled)
                action = replace(action, revision=action.revision + 1)
        carry_on(
            play, replace(action, passed=tuple(dict.fromkeys((*action.passed, *passing)))), revised=False
        )


class Apply(Answer):
    """Settle an action, or every attack of a group's volley."""

    SEAT = ANSWER_FIELDS
    do: Literal["apply"] = "apply"

    def run(self, play: Play) -> None:
        state = play.state
        actions = open_actions(play, self.action, self.revision)
        for action in actions:
            if not play.sight.controls(action.actor):
                raise Forbidden("error.not_your_action")
            if blocked(play.sight, action):
                raise Forbidden("error.others_may_react")
            play.add(*cards.both(state, action))
            if lapsed(play.state, action) and len(actions) > 1:
                drop(play, action)
                continue
            play.enforce(*lapsed(play.state, action))
            resolve(play, action)


class Cancel(Answer):
    """Close an action with no consequence. What it cost stays spent; `undo` gives that back."""

    do: Literal["cancel"] = "cancel"

    def run(self, play: Play) -> None:
        for action in open_actions(play, self.action, self.revision):
            play.add(*cards.both(play.state, action))
            drop(play, action)
