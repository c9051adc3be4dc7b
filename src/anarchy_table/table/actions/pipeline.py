"""The one pipeline for every action: plan it, pay, roll, wait for reactions, apply.

A kind of action is a `RollCommand` whose `plan` names its pool and opposition, and perhaps a `consequence`
beyond damage.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from ...rules import pools
from ...rules.actor import Actor
from ...rules.attempt import Attempt, Contest, line_up, status_objections, talent_objections
from ...rules.damage import drain
from ...rules.errors import Forbidden, Invalid, Limit, Stale
from ...rules.notes import Value
from ..engine.command import MAX_LIST, Dice, Fields, Flag, Id, seat
from ..engine.play import Play
from ..model.records import ACTION, DIFFICULTY, NARRATION, TEAMWORK, Action, Difficulty, Side
from . import cards
from .harm import inflict
from .panel_fields import Choice
from .reactions import waiting_for
from .throws import SWITCH_FIELDS, Switches, chosen_difficulty, difficulty_side, opposing_roll
from .turn_budget import use_action

ROLL_FIELDS = SWITCH_FIELDS | seat("actor", "hold", "expect_dice")
DIFFICULTY_FIELDS = seat("difficulty_dice", "threshold")
MAX_OPEN_ACTIONS = 500
Consequence = Callable[[Play, Action], None]
_CONSEQUENCES: dict[str, Consequence] = {}


def consequence(*kinds: str) -> Callable[[Consequence], Consequence]:
    def register(function: Consequence) -> Consequence:
        _CONSEQUENCES.update(dict.fromkeys(kinds, function))
        return function

    return register


@dataclass(frozen=True)
class Plan:
    actor: Actor
    attempt: Attempt
    targets: Sequence[Actor] = ()
    difficulty: Difficulty = field(default_factory=Difficulty)  # met when nobody defends
    label: str = ""
    details: Mapping[str, Value] = field(default_factory=dict)  # what the consequence will need
    reflex: bool = False  # not an act of will: it is rolled in any state
    secret: bool = False


class Helper(Fields):
    actor: Id
    hits: Dice | None = None


class RollCommand(Switches):
    helpers: Annotated[list[Helper], Field(max_length=MAX_LIST)] = []
    against_hits: Dice | dict[Id, Dice] | None = None
    hold: Flag | Literal["auto"] = False
    secret: Flag = False
    blind: Flag = False
    expect_dice: Dice | None = None

    def plan(self, play: Play) -> Plan:
        raise Invalid("error.not_a_roll", name=self.do)

    def committed(self, play: Play, plan: Plan) -> None:
        """Limits and side rolls that go with the dice, whatever becomes of the action."""

    @classmethod
    def form(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        """What the roll panel asks for this kind of action, beyond the usual switches."""
        return []

    def run(self, play: Play) -> None:
        action = roll_action(play, self)
        awaited = waiting_for(play.state, action)
        others = [id for id in awaited if not play.state.controls(play.viewer, id)]
        if self.hold is True:
            keep_open(play, action)
        elif others or (awaited and self.hold == "auto"):
            keep_open(play, replace(action, automatic=True))
        else:
            resolve(play, action)


class AgainstDifficulty(RollCommand):
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None

    def difficulty(self, play: Play) -> Difficulty:
        chosen = chosen_difficulty(self.difficulty_dice, self.threshold, self.blind)
        standing = play.state.of(DIFFICULTY)
        if chosen.is_set and standing.is_set and not play.viewer.gm:
            raise Forbidden("error.gm_field", field="threshold" if chosen.dice is None else "difficulty_dice")
        return chosen if chosen.is_set else standing


def roll_action(play: Play, command: RollCommand) -> Action:
    """Start the action's card, take its costs and roll its dice."""
    state = play.state
    plan = command.plan(play)
    actor, attempt, targets = plan.actor, plan.attempt, plan.targets
    # A player can reach a hidden actor only through a spell of theirs, and then sees their own roll.
    seen = any(state.visible(one.id) for one in targets or [actor]) or not play.viewer.gm
    action = Action(
        play.world.new_id(),
        state.next_rank(ACTION),
        attempt.kind,
        attempt.rule,
        actor.id,
        Side(actor.id, check=attempt.check, blind=state.rolls_blind(actor.id, command.blind)),
        targets=tuple(target.id for target in targets),
        subject=attempt.subject,
        label=plan.label,
        details=plan.details,
        secret=command.secret or plan.secret or not seen,
    )
    play.add(*cards.cards(state, action))
    play.enforce(*(() if plan.reflex else status_objections(actor)), *attempt.objections)
    if attempt.offensive:
        if any(target.lost for target in targets):
            play.refuse("refusal.target_lost", attempt.rule)
        if actor.id in action.targets:
            play.refuse("refusal.own_target", attempt.rule)
        use_action(play, actor, targets)
    # A secret roll must leave no trace on a sheet that a player watches.
    unnoticed = action.secret and state.visible(actor.id)
    banked = () if unnoticed else state.of(NARRATION, actor.roller.id).banked
    choices = command.choose(play, actor, attempt.check, targets, banked)
    choices = replace(choices, helping_hits=_help(play, command, plan, unnoticed))
    contest = line_up(actor, attempt, targets, play.options, choices)
    pool = contest.breakdown.pool
    if command.expect_dice not in (None, pool.dice):
        raise Stale("error.pool_changed", dice=pool.dice)
    side = replace(action.side, breakdown=contest.breakdown, roll=command.throw(play, pool))
    against = _opposition(play, command, plan, contest, action.secret)
    if not unnoticed:
        _use_up(play, actor)
    command.committed(play, plan)
    return replace(
        action,
        side=side,
        against=against,
        blow=contest.blow,
        needs_hit=contest.needs_hit,
        pressure=contest.pressure,
        defense=attempt.defense,
        online=actor.connected and attempt.rule.startswith("matrix."),
    )


def _opposition(
    play: Play, command: RollCommand, plan: Plan, contest: Contest, secret: bool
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
    for target, breakdown in zip(plan.targets, defenses, strict=True):
        hits, role = by_target.get(target.id), play.state.role(play.state.master(target.id))
        asked = hits is None and role.prompted and role.presence != "away" and target.conscious
        asked = asked and (secret or play.state.visible(target.id))
        roll = None if asked else opposing_roll(play, breakdown.pool, hits)
        blind = play.state.rolls_blind(target.id, command.blind)
        sides.append(
            Side(target.id, breakdown, None, roll, attempt.defense, None, target.id, target.id, blind)
        )
    return tuple(sides)


def _help(play: Play, command: RollCommand, plan: Plan, unnoticed: bool) -> int:
    check = plan.attempt.check
    hits = 0
    asked = play.state.get(TEAMWORK, plan.actor.id)
    if asked and not unnoticed and asked.test in (check.skill, *check.tags):
        hits += asked.hits
        play.state.put(TEAMWORK, plan.actor.id, None)
    joined = {plan.actor.id}
    for helper in command.helpers:
        partner = play.find(helper.actor)
        if partner.id in joined:
            play.refuse("refusal.already_helping", "test.teamwork")
        joined.add(partner.id)
        play.enforce(*status_objections(partner), *talent_objections(partner, check.skill))
        roll = opposing_roll(play, pools.build(partner, check, play.options).pool, helper.hits)
        play.line("log.helps", "test.teamwork", actor=partner, hits=roll.hits)
        hits += roll.hits
    return hits


def _use_up(play: Play, actor: Actor) -> None:
    play.state.update(NARRATION, actor.roller.id, banked=())
    for who in (actor, actor.roller):
        play.change(who, modifiers=tuple(m for m in who.condition.modifiers if m.lasts != "roll"))


def show(play: Play, action: Action) -> None:
    """Put the action as it now stands on the current card, and in the reply."""
    card, public = cards.cards(play.state, action)
    play.revise(card, public)
    play.marks |= {"thread": action.volley or action.id, "final": True}
    play.result = cards.result(card if play.viewer.gm or public is None else public)


def keep_open(play: Play, action: Action) -> None:
    if len(play.state.all(ACTION)) >= MAX_OPEN_ACTIONS and not play.state.get(ACTION, action.id):
        raise Limit("error.too_many", what="actions", high=MAX_OPEN_ACTIONS)
    play.state.put(ACTION, action.id, action)
    show(play, action)
    play.marks["interim"] = True
    play.result |= {"action": action.id, "revision": action.revision}


def resolve(play: Play, action: Action) -> None:
    """Roll whatever defence is missing, then work out the consequence on the table as it is now."""
    state = play.state
    against = tuple(
        replace(side, roll=opposing_roll(play, side.breakdown.pool, None))
        if side.pending and side.breakdown
        else side
        for side in action.against
    )
    action = replace(action, against=against)
    state.put(ACTION, action.id, None)
    show(play, action)
    if action.blow:
        _strike(play, action)
    if follow := _CONSEQUENCES.get(action.kind):
        follow(play, action)
    if action.side.roll and (ones := action.side.roll.drain_ones):
        caster = state.actor(action.actor)
        rule = "matrix.technodrain" if caster.technomancer else "magic.drain"
        play.line("log.drain", rule, actor=caster, amount=ones)
        inflict(play, caster, drain(ones))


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
