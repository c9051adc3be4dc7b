"""Whose Narration it is, and what is left of it."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from ...rules.actions import rigging
from ...rules.actions.combat import MOVES, MOVES_ALONE
from ...rules.actor import Actor
from ...rules.condition import CONSCIOUS
from ..engine.play import Play
from ..model.records import NARRATION, TURNS, Narration
from ..model.sight import GM, Sight
from ..model.state import State

RULE = "combat.narration"


def running(state: State) -> bool:
    return state.of(TURNS).number > 0


def speakers(state: State) -> tuple[str | None, str | None]:
    """Whose Narration the players are shown, and whose it really is. A hidden actor makes them differ."""
    return Sight(state).current_unit(), Sight(state, GM).current_unit()


def unit_of(state: State, id: str) -> str | None:
    """The place in the turn order at which this actor acts, if there is one."""
    order = state.of(TURNS).order
    for who in (id, state.master(id)):
        if unit := next((unit for unit in (who, state.role(who).group) if unit in order), None):
            return unit
    return None


def foremost(state: State, members: Sequence[str]) -> str:
    """The member who represents a group: preferably one that players see, then one that can act."""
    return max(
        members, key=lambda id: (state.visible(id), state.status(id) == "ok", state.status(id) in CONSCIOUS)
    )


class Budget(TypedDict):
    """What is left of a Narration."""

    actions: int
    moves: int
    may_move: bool


def moves_allowed(used: Narration, *, acting: bool) -> int:
    return MOVES if acting and not used.rushing else MOVES_ALONE


def spare_moves(state: State, id: str) -> int:
    """With the one that would cost the action."""
    used = state.of(NARRATION, id)
    return 0 if used.whole else max(0, moves_allowed(used, acting=used.actions > 0) - used.moves)


def lacks_order(state: State, id: str) -> bool:
    """Whether this is a player's vehicle that could not attack on its Autopilote."""
    actor = state.actor(id)
    return actor.sheet.kind == "vehicle" and state.on_team(id) and not actor.condition.ordered


def awaits_order(state: State, id: str) -> bool:
    return lacks_order(state, id) and state.actor(id).pilot is None


def has_free_spell(state: State, id: str) -> bool:
    used = state.of(NARRATION, id)
    return not (used.cast or used.whole)


def left(state: State, id: str) -> Budget:
    budget = _unspent(state, id)
    return {**budget, "actions": 0} if awaits_order(state, id) else budget


def _unspent(state: State, id: str) -> Budget:
    used = state.of(NARRATION, id)
    if used.whole or state.actor(id).status != "ok":
        return {"actions": 0, "moves": 0, "may_move": False}
    moves = moves_allowed(used, acting=True) - used.moves
    return {
        "actions": max(0, state.actor(id).actions - used.actions) if moves >= 0 else 0,
        "moves": max(0, moves),
        "may_move": spare_moves(state, id) > 0,
    }


def takes_part(state: State, id: str) -> bool:
    """Whether they count in a group's attack, on either side."""
    return state.status(id) == "ok" and state.role(id).presence != "away"


def can_strike(state: State, id: str) -> bool:
    return state.actor(id).status == "ok" and (not running(state) or left(state, id)["actions"] > 0)


def need_narration(play: Play, actor: Actor) -> None:
    state = play.state
    unit = unit_of(state, actor.id)
    if unit and unit not in speakers(state):
        play.refuse("refusal.not_your_narration", RULE)


def use_action(play: Play, actor: Actor, targets: Sequence[Actor] = ()) -> None:
    """Take an offensive action out of an actor's Narration, or out of a Riposte."""
    state = play.state
    used = state.of(NARRATION, actor.id)
    if used.riposte and [target.id for target in targets] == [used.riposte]:
        state.update(NARRATION, actor.id, riposte=None, riposte_purse=None)
        return
    if not running(state):
        return
    in_turn = unit_of(state, actor.id) in (None, *speakers(state)) and can_strike(state, actor.id)
    if used.riposte and not in_turn and play.sight.sees(used.riposte):
        play.refuse("refusal.riposte_elsewhere", RULE, name=state.name(used.riposte))
    need_narration(play, actor)
    if awaits_order(state, actor.id):
        play.refuse("refusal.no_order", "rigging.control", name=state.name(actor.id))
    _count_action(play, actor, RULE)
    if actor.pilot:
        cost = rigging.control_cost(actor)
        if cost == "each" or (cost == "all" and not state.of(NARRATION, actor.pilot.id).commanded):
            _count_action(play, actor.pilot, "rigging.control")
            state.update(NARRATION, actor.pilot.id, commanded=cost == "all")


def use_spell(play: Play, actor: Actor) -> None:
    """One spell or form that harms nobody is free in each Narration. Another takes the action."""
    if not running(play.state):
        return
    if has_free_spell(play.state, actor.id):
        play.state.update(NARRATION, actor.id, cast=True)
    else:
        need_narration(play, actor)
        _count_action(play, actor, RULE, "refusal.no_spell_left")


def _count_action(play: Play, actor: Actor, rule: str, refusal: str = "refusal.no_action_left") -> None:
    if not _unspent(play.state, actor.id)["actions"]:
        play.refuse(refusal, rule)
    play.state.update(NARRATION, actor.id, actions=play.state.of(NARRATION, actor.id).actions + 1)


def use_whole_narration(play: Play, actor: Actor, rule: str) -> None:
    if running(play.state):
        need_narration(play, actor)
        used = play.state.of(NARRATION, actor.id)
        if used.actions or used.moves or used.cast or used.whole:
            play.refuse("refusal.needs_whole_narration", rule)
        play.state.update(NARRATION, actor.id, whole=True)


def renew(state: State, unit: str) -> None:
    """Reset a unit's Narration, for a second go in one turn."""
    for id in state.all(NARRATION):
        if state.exists(id) and unit_of(state, id) == unit:
            state.update(
                NARRATION, id, actions=0, moves=0, cast=False, whole=False, rushing=False, commanded=False
            )


def brought_forward(units: tuple[str, ...], unit: str) -> tuple[str, ...]:
    return (unit, *(other for other in units if other != unit))
