"""Who can still react to an open action, and how."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..model.records import Action, Side
from ..model.state import State, Viewer
from .costs import can_pay

BLOCKABLE = ("attack", "attack_of_will", "cast")  # blows that a body can get in front of


@dataclass(frozen=True, slots=True)
class Reaction:
    kind: str  # defend, reroll, interpose or counterspell
    actor: str
    target: str | None = None  # the defence that it bears on; None for the action's own roll
    matters: bool = True  # whether the action waits for it


def can_reroll(state: State, side: Side) -> bool:
    if not side.actor or not side.roll or side.edge_used or not side.roll.pool.dice:
        return False
    roller = state.actor(side.actor).roller
    return roller.edge_left > 0 and not roller.lost


def reactions(state: State, action: Action) -> Iterator[Reaction]:
    def attends(id: str) -> bool:
        """A minor NPC reacts only if the GM steps in."""
        role = state.role(state.master(id))
        if not state.visible(id) and not action.secret:
            return False  # waiting for someone unseen would give them away
        return role.presence != "away" and not action.secret if role.player else role.prompted

    def rerolls(side: Side, target: str | None, wanted: bool) -> Iterator[Reaction]:
        if side.actor and can_reroll(state, side):
            yield Reaction("reroll", side.actor, target, wanted and attends(side.actor))

    pending = [side for side in action.against if side.pending]
    yield from (Reaction("defend", side.actor, side.target) for side in pending if side.actor)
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
                    yield Reaction(kind, ally, side.target, attends(ally))


def _allies(state: State, action: Action, target: str) -> Iterator[tuple[str, str]]:
    team = state.on_team(target)
    for id in state.players() if team else state.on_stage():
        actor = state.actor(id)
        if id == action.actor or state.on_team(id) != team or actor.status != "ok":
            continue
        # A hidden NPC who could step in must not make the action wait.
        if not team and not (state.visible(id) and (state.role(id).prompted or id == target)):
            continue
        if action.kind in BLOCKABLE and action.blow and id != target and _affords(state, id, "interpose"):
            yield "interpose", id
        sorcerer = actor.sheet.talent == "awakened" and actor.sheet.skills.get("sorcery")
        counters = action.kind == "cast" and state.options.counterspell and sorcerer
        if counters and (id == target or _affords(state, id, "counterspell")):
            yield "counterspell", id


def _affords(state: State, id: str, effect: str) -> bool:
    # The GM's pool is secret, so it cannot be what decides whether an action waits.
    return not state.on_team(id) or can_pay(state, id, effect)


def blocked(state: State, viewer: Viewer, action: Action) -> bool:
    """Whether this viewer must wait to apply: for another player, or for a defence that is not theirs."""
    others = [id for id in waiting_for(state, action) if not state.controls(viewer, id)]
    return any(map(state.on_team, others)) or bool(others and any(side.pending for side in action.against))


def waiting_for(state: State, action: Action) -> list[str]:
    """The actors whose answer could change the outcome, and who have not passed."""
    ids = (reaction.actor for reaction in reactions(state, action) if reaction.matters)
    return list(dict.fromkeys(id for id in ids if id not in action.passed))
