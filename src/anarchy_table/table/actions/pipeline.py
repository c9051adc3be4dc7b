"""The one pipeline for every action: plan it, pay, roll, wait for reactions, apply."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from ...rules import pools
from ...rules.actor import Actor
from ...rules.attempt import Contest, line_up, status_objections, talent_objections
from ...rules.damage import drain
from ...rules.errors import Invalid, Limit, Stale
from ...rules.names import fold
from ..engine.play import Play
from ..model.records import ACTION, NARRATION, TEAMWORK, Action, Difficulty, Side
from ..model.state import State
from . import aims, cards
from .calls import sum_up
from .declaration import ACTIONS, Declaration, Plan
from .harm import inflict
from .reach import reach_objections, sheltered
from .reactions import can_counter, owes_hits, waiting_for
from .throws import difficulty_side, opposing_roll
from .turn_budget import use_action, use_spell

MAX_OPEN_ACTIONS = 500


def roll_action(play: Play, command: Declaration) -> Action:
    """Start the action's card, take its costs and roll its dice."""
    state = play.state
    command = command.actual(play)
    plan = command.with_damage(play, command.plan(play))
    actor, attempt, targets = plan.actor, plan.attempt, plan.targets
    # A player can reach a hidden actor only through their own spell, and then still sees their own roll.
    seen = any(state.visible(one.id) for one in targets or [actor]) or not play.by_gm
    action = Action(
        id=play.world.new_id(),
        rank=state.next_rank(ACTION),
        kind=command.KIND,
        rule=attempt.rule,
        actor=actor.id,
        side=Side(actor.id, check=attempt.check, blind=state.rolls_blind(actor.id, command.blind)),
        targets=tuple(target.id for target in targets),
        subject=attempt.subject,
        label=plan.label,
        details=plan.details,
        secret=command.secret or plan.secret or not seen,
        # Only the GM can waive an NPC's counterspell.
        invites=command.hold == "auto" or not play.by_gm,
        batch=plan.batch,
    )
    play.add(*cards.both(state, action))
    if not command.TRAITS.reflex:
        play.enforce(*status_objections(actor))
    for target in targets:
        play.enforce(*reach_objections(state, actor.id, target.id, attempt.reach))
    play.enforce(*attempt.objections)
    if attempt.offensive:
        if any(target.lost for target in targets):
            play.refuse("refusal.target_lost", attempt.rule)
        if actor.id in action.targets:
            play.refuse("refusal.own_target", attempt.rule)
        use_action(play, actor, targets)
    # A secret roll must leave no trace on a sheet that a player watches.
    unnoticed = action.secret and state.visible(actor.id)
    if not attempt.offensive and not (unnoticed and state.on_team(actor.id)):
        if attempt.effort == "action":
            use_action(play, actor, targets)
        elif attempt.effort == "spell":
            use_spell(play, actor)
    banked = () if unnoticed else state.of(NARRATION, actor.roller.id).banked
    choices = command.choose(play, actor, attempt.check, targets, banked)
    choices = replace(choices, helping_hits=_help(play, command, plan, unnoticed))
    covered = [id for id in action.targets if attempt.coverable and sheltered(state, actor.id, id)]
    contest = line_up(actor, attempt, plan.resisting, choices, covered)
    for breakdown in (contest.breakdown, *contest.defenses):
        breakdown.check_size()
    pool = contest.breakdown.pool
    if command.expect_dice not in (None, pool.dice):
        raise Stale("error.pool_changed", dice=pool.dice)
    side = replace(action.side, breakdown=contest.breakdown, roll=command.throw(play, contest.breakdown))
    against = _opposition(play, command, plan, contest, action)
    against = tuple(replace(one, covered=one.actor in covered) for one in against)
    if not unnoticed:
        state.update(NARRATION, actor.roller.id, banked=(), from_scene=())
        _use_up(play, actor, attempt.check)
    command.committed(play, plan)
    aims.remember(state, action, offensive=attempt.offensive)
    action = replace(
        action,
        side=side,
        against=against,
        blow=contest.blow,
        needs_hit=contest.needs_hit,
        pressure=contest.pressure,
        defense=attempt.defense,
        coverable=attempt.coverable,
        online=actor.connected and command.TRAITS.online,
    )
    expected = command.expect_against
    if expected is not None and expected != cards.opposition(cards.card(play.sight, action)):
        raise Stale("error.opposition_changed")
    return _with_lines(play, action)


def _with_lines(play: Play, action: Action) -> Action:
    """Store the current card's lines on the action, so that its later cards repeat them."""
    card, public = play.open_cards[-1]
    return replace(action, lines=card.lines, public_lines=public.lines if public else ())


def _opposition(
    play: Play, command: Declaration, plan: Plan, contest: Contest, action: Action
) -> tuple[Side, ...]:
    typed, attempt, defenses = command.against_hits, plan.attempt, contest.defenses
    if isinstance(typed, dict):
        if strangers := typed.keys() - {target.id for target in plan.targets}:
            raise Invalid("error.not_a_target", id=min(strangers))
        by_target: Mapping[str, int | None] = typed
        typed = next(iter(typed.values()), None)
    else:
        by_target = {target.id: typed for target in plan.targets}
    if not defenses:
        fixed = plan.difficulty if plan.difficulty.is_set else Difficulty(attempt.difficulty)
        return difficulty_side(play, fixed, typed, contest.pressure)
    sides = []
    for target, breakdown in zip(plan.resisting, defenses, strict=True):
        hits = by_target.get(target.id)
        waits = hits is None and _rolls_own_defense(play.state, command, target, action)
        side = Side(
            actor=target.id,
            breakdown=breakdown,
            roll=None if waits else opposing_roll(play, breakdown, hits),
            check=attempt.defense,
            target=target.id,
            victim=target.id,
            blind=play.state.rolls_blind(target.id, command.blind),
        )
        sides.append(side)
    return tuple(sides)


def _rolls_own_defense(state: State, command: Declaration, target: Actor, action: Action) -> bool:
    role = state.role(state.master(target.id))
    invited = action.invites and not state.on_team(target.id)
    asked = role.prompted or (invited and can_counter(state, command.TRAITS, target.id))
    asked = (asked and role.presence != "away") or state.rolls_own_dice(target.id)
    return asked and may_wait_for(state, action, target)


def may_wait_for(state: State, action: Action, target: Actor) -> bool:
    # If the action visibly waited for a hidden target, players would know that they exist.
    return target.conscious and (action.secret or state.visible(target.id))


def _help(play: Play, command: Declaration, plan: Plan, unnoticed: bool) -> int:
    check = plan.attempt.check
    hits = 0
    asked = play.state.get(TEAMWORK, plan.actor.id)
    if asked and not unnoticed and fold(asked.test) in map(fold, (check.skill or "", *check.tags)):
        hits += asked.hits
        play.state.put(TEAMWORK, plan.actor.id, None)
    joined = {plan.actor.id}
    for helper in command.helpers:
        partner = play.find(helper.actor)
        if partner.id in joined:
            play.refuse("refusal.already_helping", "test.teamwork")
        joined.add(partner.id)
        play.enforce(*status_objections(partner), *talent_objections(partner, check.skill))
        breakdown = pools.build(partner, check)
        breakdown.check_size()
        roll = opposing_roll(play, breakdown, helper.hits)
        play.line("log.helps", "test.teamwork", actor=partner, hits=roll.hits)
        hits += roll.hits
    return hits


def _use_up(play: Play, actor: Actor, check: pools.Check) -> None:
    """End the modifiers that were for this one roll."""
    for who in map(play.fresh, (actor, actor.roller)):
        had = who.condition.modifiers
        left = tuple(one for one in had if one.lasts != "roll" or not pools.bears_on(one, actor, check))
        if left != had:
            play.change(who, modifiers=left)


def show(play: Play, action: Action) -> None:
    """Put the action as it now stands on the current card, and in the reply."""
    card, public = cards.both(play.state, action)
    play.revise(card, public)
    play.marks |= {"thread": action.volley or action.id, "final": True}
    play.result = cards.result(play.own_copy(card, public))


def keep_open(play: Play, action: Action) -> None:
    if len(play.state.all(ACTION)) >= MAX_OPEN_ACTIONS and not play.state.get(ACTION, action.id):
        raise Limit("error.too_many", what="actions", high=MAX_OPEN_ACTIONS)
    play.write_overrides()
    play.state.put(ACTION, action.id, _with_lines(play, action))
    show(play, action)
    play.marks["interim"] = True
    play.result |= {"action": action.id, "revision": action.revision}


def resolve(play: Play, action: Action) -> None:
    """Roll whatever defence is missing, then work out the consequence on the table as it is now."""
    state = play.state
    against = tuple(
        replace(side, roll=opposing_roll(play, side.breakdown, None))
        if side.pending and side.breakdown
        else side
        for side in action.against
    )
    action = replace(action, against=against)
    state.put(ACTION, action.id, None)
    show(play, action)
    for side in against:
        if side.actor and side.check and not action.secret:
            _use_up(play, state.actor(side.actor), side.check)
    if action.blow:
        _strike(play, action)
    if action.kind in ACTIONS:
        ACTIONS[action.kind].consequence(play, action)
    if action.side.roll and (ones := action.side.roll.drain_ones):
        caster = state.actor(action.actor)
        rule = "matrix.technodrain" if caster.technomancer else "magic.drain"
        play.line("log.drain", rule, secret=action.side.blind, actor=caster, amount=ones)
        inflict(play, caster, drain(ones))
    sum_up(play, action.batch)


def drop(play: Play, action: Action) -> None:
    play.state.put(ACTION, action.id, None)
    show(play, action)
    play.line("log.cancelled")
    sum_up(play, action.batch)


def hold_or_resolve(play: Play, action: Action, hold: bool | Literal["auto"]) -> None:
    awaited = waiting_for(play.state, action)
    others = [id for id in awaited if not play.sight.controls(id)]
    if hold is True:
        keep_open(play, action)
    elif others or (awaited and hold == "auto") or owes_hits(play.state, action):
        keep_open(play, replace(action, automatic=True))
    else:
        resolve(play, action)


def _strike(play: Play, action: Action) -> None:
    state = play.state
    for side in action.against:
        if not side.victim or not action.blow:
            continue
        others = [id for id in state.of(NARRATION, side.victim).attacked_by if id != action.actor]
        state.update(NARRATION, side.victim, attacked_by=(*others, action.actor))
        if not action.beats(side):
            continue
        victim, net_hits = state.actor(side.victim), action.net_hits(side)
        if action.blow.matrix and not victim.connected and not play.force:
            play.line("log.too_late")
        else:
            play.line(
                "log.blow",
                action.rule,
                secret=not state.visible(victim.id),
                target=victim,
                base=action.blow.amount,
                net=net_hits,
                total=action.blow.amount + net_hits,
                type=action.blow.type,
            )
            inflict(play, victim, action.blow, net_hits)
