"""An open action, and what one viewer can still do about it."""

from fractions import Fraction

from typing_extensions import TypedDict

from ...probability.exact import reroll_reaches
from ...rules.outcome import hits_needed
from ..actions import cards
from ..actions.reactions import Reaction, ReactionKind, blocked, owes_hits, reactions, waiting_for
from ..actions.throws import typed_fields
from ..model.entries import Card
from ..model.records import Action, Side
from ..model.sight import Sight
from ..model.state import State


class ReactionView(TypedDict):
    kind: ReactionKind
    actor: str
    name: str
    target: str | None
    matters: bool
    chance: Fraction | None
    asks: list[str]  # the fields of real dice, if the card itself asks for them
    needs_hits: bool  # the table does not know the pool


class ActionView(TypedDict):
    id: str
    revision: int
    volley: str | None
    card: Card
    reactions: list[ReactionView]
    waiting: list[str]  # names
    waits_for_gm: bool  # it waits for an NPC, whom players are not told about
    involved: bool
    owes_hits: bool  # it waits for someone's real dice
    may_pass: bool
    may_apply: bool


def action_view(sight: Sight, action: Action) -> ActionView:
    state = sight.state
    awaited = waiting_for(state, action)
    shown = cards.both(state, action)[0] if sight.viewer.gm else cards.card(sight, action)
    odds_shown = sight.sees_odds((action.side, *action.against)) and not shown.tallied
    owed = owes_hits(state, action)
    return {
        "id": action.id,
        "revision": action.revision,
        "volley": sight.volley(action),
        "card": shown,
        "reactions": [
            {
                "kind": reaction.kind,
                "actor": reaction.actor,
                "name": state.name(reaction.actor),
                "target": reaction.target,
                "matters": reaction.matters,
                "chance": _reroll_chance(state, action, reaction) if odds_shown else None,
                "asks": _asked(sight, action, reaction),
                "needs_hits": not _side(action, reaction).known,
            }
            for reaction in reactions(state, action)
            if sight.controls(reaction.actor)
        ],
        "waiting": [state.name(id) for id in awaited if sight.reads_sheet(id)],
        "waits_for_gm": not all(map(sight.reads_sheet, awaited)),
        "involved": any(map(sight.controls, (action.actor, *action.targets))),
        "owes_hits": owed,
        "may_pass": any(map(sight.controls, awaited)),
        "may_apply": sight.controls(action.actor) and not blocked(sight, action),
    }


def _side(action: Action, reaction: Reaction) -> Side:
    return next(side for side in (action.side, *action.against) if side.target == reaction.target)


def _asked(sight: Sight, action: Action, reaction: Reaction) -> list[str]:
    side = _side(action, reaction)
    if reaction.kind == "reroll" and side.roll and side.roll.typed and sight.sees_dice(side):
        # Only the plain dice are rolled again under this option.
        return ["hits"] if sight.state.rules.edge_rerolls_failures else typed_fields(side.roll.pool)
    if (
        reaction.kind == "defend"
        and side.breakdown
        and sight.viewer.gm
        and sight.state.on_paper(reaction.actor)
    ):
        return typed_fields(side.breakdown.pool)
    return []


def _reroll_chance(state: State, action: Action, reaction: Reaction) -> Fraction | None:
    """The chance that a reroll beats the highest defence or, for a defender, stops the attack."""
    side = next((side for side in action.against if side.target == reaction.target), None)
    if reaction.target is None:
        opposing = max((other.hits or 0 for other in action.against), default=None)
        side, needed = action.side, hits_needed(opposing, needs_hit=action.needs_hit)
    else:
        needed = action.hits + 1
    if reaction.kind != "reroll" or side is None or side.roll is None or not side.known:
        return None
    return reroll_reaches(side.roll, needed, failures_only=state.rules.edge_rerolls_failures)
