"""The turn order, as one viewer sees it."""

from typing_extensions import TypedDict

from ...rules.sheet import CAST_KINDS
from ..actions.turn_budget import Budget, foremost, has_free_spell, left
from ..model.records import TURNS
from ..model.sight import Sight
from ..model.state import State


class UnitView(TypedDict):
    id: str
    actor: str  # the member whose sheet stands for it
    name: str
    count: int
    current: bool
    done: bool
    mine: bool
    hidden: bool
    left: Budget | None
    free_spell: bool  # they know a spell or a form, and this Narration's free one is left


class TurnView(TypedDict):
    number: int
    order: list[UnitView]
    current: str | None


def turn_view(sight: Sight) -> TurnView | None:
    turns = sight.state.of(TURNS)
    if not turns.number:
        return None
    order = [_unit(sight, unit) for unit in turns.order if _members(sight, unit)]
    current = next((unit["id"] for unit in order if unit["current"]), None)
    return TurnView(number=turns.number, order=order, current=current)


def _members(sight: Sight, unit: str) -> list[str]:
    """Those who are still in the fight. Whoever falls in their own Narration is listed until it ends."""
    members = sight.members(unit)
    left = [id for id in members if _is_in_the_fight(sight.state, id)]
    return left or (members if unit == sight.current_unit() else [])


def _is_in_the_fight(state: State, id: str) -> bool:
    """A fallen runner keeps their place while the team can bring them round."""
    actor = state.actor(id)
    return not actor.lost and (actor.conscious or state.on_team(id))


def _unit(sight: Sight, unit: str) -> UnitView:
    state, members = sight.state, _members(sight, unit)
    acting = foremost(state, members)
    current = unit == sight.current_unit()
    read = current and sight.reads_sheet(acting)
    actor = state.actor(acting)
    casts = actor.status == "ok" and any(amp.active and amp.kind in CAST_KINDS for amp in actor.sheet.amps)
    return {
        "id": sight.unit_id(unit),
        "actor": acting,
        "name": state.name(members[0]) if len(members) == 1 else state.known_as(members[0]),
        "count": len(members),
        "current": current,
        "done": unit not in state.of(TURNS).queue,
        "mine": sight.controls(acting),
        "hidden": not state.unit_visible(unit),
        # An NPC's number of actions is secret, like the rest of their sheet.
        "left": left(state, acting) if read else None,
        "free_spell": read and casts and has_free_spell(state, acting),
    }
