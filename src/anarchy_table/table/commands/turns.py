"""The turn order, and what happens when a turn ends."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ...rules.actor import Actor
from ...rules.errors import Forbidden, Invalid, NotFound, Stale
from ..actions.costs import pay_as_gm
from ..actions.settling import TimePasses, settle, within_rights
from ..actions.turn_budget import (
    RULE,
    brought_forward,
    foremost,
    renew,
    running,
    speakers,
    unit_of,
)
from ..engine.command import Command, seat
from ..engine.fields import MAX_LIST, ActorId, Flag
from ..engine.lapses import drop_ripostes
from ..engine.namesakes import number
from ..engine.play import Play
from ..model.records import GM_POOL, NARRATION, SPELL, TURNS, Narration, Turns
from ..model.sight import GM, Sight
from ..model.state import State
from .combat import Survive
from .hazards import tick_hazards

Order = Annotated[list[ActorId], Field(max_length=MAX_LIST)]


def _units(play: Play, ids: list[str]) -> tuple[str, ...]:
    """Check that each id is an actor or a group. Naming someone in the wings brings them on."""
    state = play.state
    for id in ids:
        if not state.members(id):
            raise NotFound("error.unknown_actor", id=id)
        members = state.members(id)
        if id not in state.of(TURNS).order and all(state.role(member).shelf for member in members):
            for member in members:
                state.change_role(member, shelf="")
            number(state, members)
    return tuple(dict.fromkeys(ids))


def default_order(state: State) -> list[str]:
    """The player characters who are here, then the NPCs who can act and take a side, group by group."""
    npcs = [id for id in state.on_stage() if not state.on_team(id) and state.master(id) == id]
    fighters = (id for id in npcs if state.actor(id).conscious and state.stance(id) != "neutral")
    standing = (state.role(id).group or id for id in fighters)
    return list(dict.fromkeys((*state.players(), *standing)))


class Arrival(Command):
    """A command that may bring someone on stage."""

    join_order: Flag = False

    def line_up(self, play: Play, ids: Iterable[str]) -> None:
        """Add the newcomers at the end of the order, starting this turn."""
        state, turns = play.state, play.state.of(TURNS)
        if self.join_order and running(state):
            outside = {id for id in ids if unit_of(state, id) is None}
            units = [unit for unit in default_order(state) if outside.intersection(state.members(unit))]
            state.update(TURNS, order=(*turns.order, *units), queue=(*turns.queue, *units))


def _can_go(state: State, unit: str) -> bool:
    """Someone who is Sonné still gets their Narration, for Premiers secours."""
    members = [
        id for id in state.members(unit) if not state.role(id).shelf and state.role(id).presence != "away"
    ]
    if state.unit_visible(unit):
        members = list(filter(state.visible, members))
    return any(state.actor(id).conscious for id in members)


def _skip_the_fallen(state: State) -> None:
    for sight in (Sight(state), Sight(state, GM)):
        while (unit := sight.current_unit()) and not _can_go(state, unit):
            _leave_queue(state, unit)


def _leave_queue(state: State, unit: str) -> None:
    queue = list(state.of(TURNS).queue)
    queue.remove(unit)
    state.update(TURNS, queue=tuple(queue))


def move_on(play: Play, *, may_end_turn: bool) -> None:
    """Skip those who cannot act, and end the turn once nobody that players can see is left to go.

    Hidden actors who had not gone yet open the next turn: waiting for them would give them away.
    """
    state = play.state
    if not running(state):
        return
    _skip_the_fallen(state)
    order = state.of(TURNS).order
    shown, actual = speakers(state)
    to_go = shown if any(map(state.unit_visible, order)) else actual
    if may_end_turn and to_go is None and any(map(state.members, order)):
        end_turn(play)


def end_turn(play: Play) -> None:
    state = play.state
    turns = state.of(TURNS)
    if turns.number:
        unseen = (unit for unit in dict.fromkeys(turns.queue) if not state.unit_visible(unit))
        state.update(TURNS, number=turns.number + 1, queue=(*unseen, *turns.order))
        play.card("log.turn", RULE, number=turns.number + 1)
    else:
        state.update(TURNS, passed=turns.passed + 1)
        play.card("log.turn_passes")
    for id, spell in state.all(SPELL).items():
        if not spell.fresh:
            state.put(SPELL, id, replace(spell, free_turns=max(0, spell.free_turns - 1)))
    forget_turn(state)
    for id in state.on_stage():
        actor = state.actor(id)
        if state.role(state.master(id)).presence == "away":
            continue
        play.change(actor, modifiers=tuple(m for m in actor.condition.modifiers if m.lasts != "turn"))
        if actor.condition.dying:
            _survival_falls_due(play, id)
        tick_hazards(play, state.actor(id))
    _skip_the_fallen(state)


def _survival_falls_due(play: Play, id: str) -> None:
    actor = play.state.actor(id)
    if play.state.on_team(id) or play.state.role(id).prompted or play.state.on_paper(id):
        play.change(actor, survival_due=actor.condition.survival_due + 1)
        play.card("log.survival_due", "damage.dying", actor=actor)
        return
    # A minor NPC's test rolls by itself, whoever ended the turn.
    saved = play.viewer, play.result, play.marks
    play.viewer, play.marks = GM, {}
    Survive(actor=id).run(play)
    play.viewer, play.result, play.marks = saved


def forget_turn(state: State) -> None:
    for id, used in state.all(NARRATION).items():
        paid_for = Narration(
            banked=used.banked,
            from_scene=used.from_scene,
            riposte=used.riposte,
            riposte_purse=used.riposte_purse,
        )
        state.put(NARRATION, id, paid_for if paid_for != Narration() else None)
    for id, spell in state.all(SPELL).items():
        if spell.fresh:
            state.put(SPELL, id, replace(spell, fresh=False))
    state.update(GM_POOL, spent=0, against=())


class StartTurns(TimePasses):
    """Start a turn order over these actors and groups, or over everyone."""

    do: Literal["start_turns"] = "start_turns"
    order: Order | None = None

    def run(self, play: Play) -> None:
        order = _units(play, default_order(play.state) if self.order is None else self.order)
        if not order:
            raise Invalid("error.empty_order")
        forget_turn(play.state)
        play.state.put(TURNS, "", Turns(1, order, order))
        _skip_the_fallen(play.state)
        play.card("log.turn", RULE, number=1)


class Reordering(Command):
    """With `pay`, the change spends the GM's point. Without it, it is a free correction."""

    pay: Flag = False

    def charge(self, play: Play, before: Turns) -> None:
        state, after = play.state, play.state.of(TURNS)
        if not self.pay:
            return
        if after == before:
            play.line("narration.log.not_paid", "anarchy.gm", secret=True)
            return
        pay_as_gm(play)
        # A point that moved nobody in sight would tell players that someone is hidden.
        play.line(
            "narration.log.paid", "anarchy.gm", secret=_in_sight(state, after) == _in_sight(state, before)
        )


def _in_sight(state: State, turns: Turns) -> list[list[str]]:
    return [list(filter(state.unit_visible, units)) for units in (turns.order, turns.queue)]


class SetOrder(Reordering):
    """Rearrange, add to or take from the order. Those who have gone this turn do not go again."""

    do: Literal["set_order"] = "set_order"
    order: Order
    known_order: Order | None = None  # as the sender last saw it: whoever has joined since stays, last

    def run(self, play: Play) -> None:
        state = play.state
        if not running(state):
            raise Stale("error.no_turn_order")
        turns = state.of(TURNS)
        joined = (unit for unit in turns.order if self.known_order and unit not in self.known_order)
        order = _units(play, [*self.order, *joined])
        if not order:
            raise Invalid("error.empty_order")
        seen_before, seen_after = (
            [u for u in units if state.unit_visible(u)] for units in (turns.order, order)
        )
        queue = tuple(unit for unit in order if unit in turns.queue or unit not in turns.order)
        # The current Narration is not interrupted.
        for unit in speakers(state):
            if unit in queue and unit:
                queue = brought_forward(queue, unit)
        if seen_before == seen_after:
            # Only hidden actors moved, so the queue that players see must not change.
            waiting = iter([unit for unit in turns.queue if state.unit_visible(unit)])
            queue = tuple(next(waiting, unit) if state.unit_visible(unit) else unit for unit in queue)
        state.update(TURNS, order=order, queue=queue)
        play.card("log.order_changed", RULE, secret=seen_before == seen_after)
        self.charge(play, turns)
        move_on(play, may_end_turn=seen_before != seen_after)


class GiveNarration(Reordering):
    """Say who acts next, whatever the order says."""

    do: Literal["give_narration"] = "give_narration"
    actor: ActorId

    def run(self, play: Play) -> None:
        state = play.state
        if not running(state):
            raise Stale("error.no_turn_order")
        (unit,) = _units(play, [self.actor])
        unit = (unit_of(state, unit) if state.exists(unit) else None) or unit
        turns = state.of(TURNS)
        if unit not in turns.queue:
            renew(state, unit)
        order = turns.order if unit in turns.order else (*turns.order, unit)
        state.update(TURNS, order=order, queue=brought_forward(turns.queue, unit))
        play.card("log.narration_given", RULE, actor=_face(state, unit))
        self.charge(play, turns)


def _face(state: State, unit: str) -> Actor:
    return state.actor(foremost(state, state.members(unit)))


class EndNarration(Command):
    """End the current Narration. Naming its `actor` makes a second tap harmless."""

    SEAT = seat("actor")
    do: Literal["end_narration"] = "end_narration"
    actor: ActorId | None = None

    def _unit(self, play: Play) -> str | None:
        unit = play.sight.current_unit()
        if not self.actor:
            return unit
        named = unit_of(play.state, play.mine(self.actor).id)
        if named is None or named not in (unit, play.public.current_unit()):
            raise Stale("error.narration_over")
        return named

    def prepare(self, play: Play) -> None:
        state = play.state
        unit = self._unit(play) if running(state) else None
        # Settling other actors' open actions would tell players that a hidden actor had a Narration.
        unseen = unit and not state.unit_visible(unit)
        settle(play, [one for one in within_rights(play) if not unseen or unit_of(state, one.actor) == unit])

    def run(self, play: Play) -> None:
        state = play.state
        if not running(state):
            play.refuse("refusal.no_turn_order", RULE)
            end_turn(play)
            return
        unit = self._unit(play)
        if unit is None:
            if not play.by_gm:
                raise Stale("error.narration_over")
            end_turn(play)
            return
        if not any(play.sight.controls(id) for id in state.members(unit)):
            raise Forbidden("error.not_your_narration")
        play.card("log.narration_ends", RULE, actor=_face(state, unit))
        _leave_queue(state, unit)
        turns = state.of(TURNS)
        if unit in turns.queue:
            renew(state, unit)
        # Attacks made in the turn's last Narration still count as recent in the next turn.
        attacked = {id: used.attacked_by for id, used in state.all(NARRATION).items()}
        move_on(play, may_end_turn=True)
        if state.of(TURNS).number == turns.number:
            play.marks["interim"] = True
            return
        for id, attackers in attacked.items():
            recent = tuple(one for one in attackers if state.exists(one) and unit_of(state, one) == unit)
            state.update(NARRATION, id, attacked_by=recent)


class PassTurn(TimePasses):
    """A turn passes: every timer advances."""

    do: Literal["pass_turn"] = "pass_turn"

    def run(self, play: Play) -> None:
        end_turn(play)


class StopTurns(TimePasses):
    """Go back to free play."""

    do: Literal["stop_turns"] = "stop_turns"

    def run(self, play: Play) -> None:
        play.state.put(TURNS, "", Turns())
        forget_turn(play.state)
        play.card("log.free_play")
        drop_ripostes(play)
