"""Who can still react to an open action, and how."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...rules.actions.magic import is_trained
from ...rules.anarchy import Cost
from ..model.records import Action, Side
from ..model.sight import Sight
from ..model.state import State
from .costs import can_pay
from .declaration import Traits, traits_of
from .reach import obstacle

ReactionKind = Literal["defend", "reroll", "interpose", "counterspell"]


@dataclass(frozen=True, slots=True)
class Reaction:
    kind: ReactionKind
    actor: str
    target: str | None = None  # the defence that it bears on; None for the action's own roll
    matters: bool = True  # whether the action waits for it


def can_reroll(state: State, side: Side) -> bool:
    if not side.actor or not side.roll or side.edge_used or (side.known and not side.roll.pool.dice):
        return False
    roller = state.actor(side.actor).roller
    return roller.edge_left > 0 and not roller.lost


def owes_hits(state: State, action: Action) -> bool:
    """Whether a defence waits for real dice. The action then never settles by itself."""
    return any(side.pending and side.actor and state.rolls_own_dice(side.actor) for side in action.against)


def reactions(state: State, action: Action) -> Iterator[Reaction]:
    def attends(id: str) -> bool:
        """Whether the action waits for this actor. A minor NPC does only if the GM steps in."""
        role = state.role(state.master(id))
        if not state.visible(id) and not action.secret:
            return False  # waiting for a hidden actor would give them away
        return role.presence != "away" and not action.secret if role.player else role.prompted

    def rerolls(side: Side, target: str | None, wanted: bool) -> Iterator[Reaction]:
        if side.actor and can_reroll(state, side):
            yield Reaction("reroll", side.actor, target, wanted and attends(side.actor))

    pending = [side for side in action.against if side.pending]
    for side in pending:
        if side.actor:
            yield Reaction("defend", side.actor, side.target)
            if can_counter(state, traits_of(action), side.actor):
                yield Reaction("counterspell", side.actor, side.target)
    if not pending:
        missed = not action.success or not all(map(action.beats, action.against))
        yield from rerolls(
            action.side, None, missed or bool(action.side.roll and action.side.roll.complication)
        )
    for side in action.against:
        if side.actor and side.target and action.beats(side):
            yield from rerolls(side, side.target, True)
            if side.actor == side.target and state.visible(side.target):
                for kind, ally in _allies(state, action, side.target):
                    # A target who was asked for a defence could already have chosen a counterspell then.
                    if not (side.chosen and ally == side.target):
                        invited = action.invites and kind == "counterspell" and not state.on_team(ally)
                        yield Reaction(kind, ally, side.target, invited or attends(ally))


def _allies(state: State, action: Action, target: str) -> Iterator[tuple[ReactionKind, str]]:
    team, traits = state.on_team(target), traits_of(action)
    for id in state.players() if team else state.on_stage():
        actor = state.actor(id)
        if id == action.actor or state.on_team(id) != team or actor.status != "ok":
            continue
        # A hidden NPC who could step in must not make the action wait.
        if not team and (not state.visible(id) or state.stance(id) != state.stance(target)):
            continue
        asked = team or state.role(id).prompted
        blocks = asked and traits.blockable and action.blow and id != target
        if blocks and not obstacle(state, id, target, "same_place") and _affords(state, id, "interpose"):
            yield "interpose", id
        able = id == target or ((asked or action.invites) and _affords(state, id, "counterspell"))
        if able and can_counter(state, traits, id) and not obstacle(state, id, target, "any_band"):
            yield "counterspell", id


def can_counter(state: State, traits: Traits, id: str) -> bool:
    actor = state.actor(id)
    in_play = traits.counterable and state.rules.counterspell
    return in_play and actor.status == "ok" and is_trained(actor, "sorcery")


def _affords(state: State, id: str, effect: Cost) -> bool:
    # The GM's pool is secret, so whether an action waits must not depend on it.
    return not state.on_team(id) or can_pay(state, id, effect)


def blocked(sight: Sight, action: Action) -> bool:
    """Whether this viewer must wait to apply: for another player, or for the GM to defend or counter."""
    state = sight.state
    others = [id for id in waiting_for(state, action) if not sight.controls(id)]
    awaited = ("defend", "counterspell") if action.invites else ("defend",)
    defending = any(one.kind in awaited and one.actor in others for one in reactions(state, action))
    return any(map(state.on_team, others)) or defending


def waiting_for(state: State, action: Action) -> list[str]:
    """The actors whose answer could change the outcome, and who have not passed."""
    ids = (reaction.actor for reaction in reactions(state, action) if reaction.matters)
    return list(dict.fromkeys(id for id in ids if id not in action.passed))
