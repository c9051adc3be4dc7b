"""The roll panel's contents. The command is rehearsed on a copy, so the pool shown is the pool rolled."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from ...probability import advice
from ...probability.exact import Odds, expected_damage, odds, with_reroll
from ...rules import pools
from ...rules.actor import Actor
from ...rules.anarchy import ROLL_SPENDS, can_be_spent
from ...rules.dice import MAX_DICE, Pool, Threshold
from ...rules.errors import Invalid
from ...rules.notes import Note, note
from ...rules.outcome import succeeds
from ...rules.pools import specialization
from ...rules.skills import DIFFICULTIES, THRESHOLDS, threshold_for
from ..actions import cards
from ..actions.costs import can_pay
from ..actions.declaration import ACTIONS, Outlook
from ..actions.panel_fields import Choice
from ..actions.pipeline import roll_action
from ..actions.roll_command import DAMAGE_FIELDS, AgainstAnything, RollCommand
from ..actions.throws import TYPED_FIELDS, Switches, typed_fields
from ..commands import permitted
from ..engine.command import RawCommand
from ..engine.play import Play, World
from ..model.entries import Card, ShownSide
from ..model.records import ACTION, AIM, Action, Side
from ..model.sight import Viewer
from ..model.state import State

_MAY_VANISH = ("target", "host", "spell")


@dataclass(frozen=True)
class TargetOdds:
    name: str | None
    success: Fraction
    damage: Fraction | None  # before armour
    impact: advice.Impact | None  # only where the reader knows the target's sheet


@dataclass(frozen=True)
class Chances:
    odds: Odds
    with_reroll: Fraction | None = None
    targets: list[TargetOdds] = field(default_factory=list)
    outlook: Outlook | None = None

    @property
    def average_hits(self) -> Fraction:
        """The expected hits of an unopposed roll."""
        return sum((hits * chance for hits, chance in self.odds.net_hits.items()), Fraction())


@dataclass(frozen=True)
class Rehearsed:
    card: Card
    side: ShownSide
    objections: list[Note]
    action: Action
    own: Side
    chances: Chances | None
    hints: tuple[Note, ...]
    master: str  # who gives the order, if the roller is a drone that needs one

    @property
    def typed_fields(self) -> list[str]:
        return typed_fields(self.own.breakdown.pool) if self.own.breakdown else []

    @property
    def opposition(self) -> list[int | None]:
        return cards.opposition(self.card)


@dataclass(frozen=True)
class Preview:
    command: RawCommand
    choices: list[Choice]
    roll: Rehearsed | None = None  # None until the command has all it needs
    switches: tuple[str, ...] = ()
    specialization: str | None = None
    # Each point that can be spent, and the chance of success with it.
    points: dict[str, Fraction | None] = field(default_factory=dict)
    asks_damage: bool = False
    asks_pool: bool = False  # only if the table is to roll


def preview(state: State, viewer: Viewer, world: World, raw: Mapping[str, Any]) -> Preview:
    play = Play(state, viewer, world)
    kind = permitted(raw, viewer)
    if not issubclass(kind, Switches):
        raise Invalid("error.not_a_roll", name=raw["do"])
    actor = play.mine(str(raw.get("actor") or raw.get("target")))
    # An empty string (the bare hands) and a choice answered with "none of these" both count as answers.
    command = {name: None if value == [] else value for name, value in raw.items()}
    if state.rules.thresholds and isinstance(dice := command.get("difficulty_dice"), int):
        # These were picked before the option was switched on.
        command |= {"difficulty_dice": None, "threshold": threshold_for(dice)}
    choices = _ask(play, kind, actor, command) if issubclass(kind, RollCommand) else []
    if any(c.required and command.get(c.name) is None and None not in dict(c.options) for c in choices):
        return Preview(command, choices)
    last = state.of(AIM, actor.id).damage
    if last and actor.sheet.on_paper and raw["do"] == "attack" and not DAMAGE_FIELDS & command.keys():
        command |= {"damage": last.base, "damage_type": last.type, "bypass": last.bypass}
    if command.get("test") and not actor.roller.sheet.on_paper:
        # Naming the test has made its pool known.
        command.pop("pool", None)
    unrehearsed = (*TYPED_FIELDS, "against_hits", "expect_dice", "expect_against")
    plain = {name: value for name, value in command.items() if value is not None and name not in unrehearsed}
    # A real roll would settle some open actions first, so do the same on a copy.
    play = play.rehearsal()
    world.parse(plain, viewer).prepare(play)
    actor = play.fresh(actor)
    roll = _rehearse(play, actor, plain, detailed=True)
    if viewer.gm and "threshold" in kind.model_fields and not any(side.actor for side in roll.action.against):
        choices += _difficulties(state.rules.thresholds or "threshold" in plain, kind)
    check = roll.own.check or pools.Check()
    parsed, trial = world.parse(plain, viewer), play.rehearsal()
    own = parsed.actual(trial).plan(trial).attempt.own if isinstance(parsed, RollCommand) else ()
    conditions = (source.effect.when for source in pools.fitting(actor, check, own))
    return Preview(
        command=command,
        choices=choices,
        roll=roll,
        switches=tuple(dict.fromkeys(filter(None, conditions))),
        specialization=specialization(actor, check),
        points=_points(play, actor, plain, roll),
        asks_damage=roll.own is roll.action.side and bool(roll.action.blow) and actor.sheet.on_paper,
        asks_pool=not roll.own.known or "pool" in plain,
    )


def _ask(play: Play, kind: type[RollCommand], actor: Actor, command: RawCommand) -> list[Choice]:
    """The panel's questions. Fill in default answers, and drop answers that are no longer offered."""
    asked = kind.panel(play, actor, command)
    names = {choice.name for choice in asked}
    for choice in asked:
        offered = [value for value, _ in choice.options]
        if choice.name not in command:
            if opening := choice.opening:
                command[choice.name] = opening if choice.kind == "many" else opening[0]
        elif choice.name in _MAY_VANISH:
            # Leave it unanswered rather than silently pick someone else.
            given = command[choice.name]
            still_offered = [
                value for value in (given if isinstance(given, list) else [given]) if value in offered
            ]
            command[choice.name] = (
                None if not still_offered else still_offered if choice.kind == "many" else still_offered[0]
            )
        elif choice.name == "range" and offered and command["range"] not in offered:
            # Another weapon or target has been picked, or the actor has gained or lost a place.
            may_change = "weapon" in names or None in (*offered, command["range"])
            command["range"] = offered[0] if may_change else command["range"]
    if issubclass(kind, AgainstAnything) and "target" not in names:
        command.pop("target", None)
    return asked


def _difficulties(thresholds: bool, kind: type[Switches]) -> list[Choice]:
    name, table = ("threshold", THRESHOLDS) if thresholds else ("difficulty_dice", DIFFICULTIES)
    if name not in kind.model_fields:
        return []
    options = tuple((n, note("log.difficulty", level=level, amount=n)) for level, n in table.items())
    return [Choice(name, "one", ((None, note("label.usual")), *options))]


def _points(play: Play, actor: Actor, command: dict[str, Any], roll: Rehearsed) -> dict[str, Fraction | None]:
    spends = command.get("spend", [])
    variants: dict[str, dict[str, Any]] = {}
    if actor.roller.edge_left or command.get("edge_before"):
        variants["edge_before"] = {"edge_before": True}
    for effect in ROLL_SPENDS:
        allowed = can_be_spent(effect, play.rules)
        if effect in spends or (allowed and can_pay(play.state, actor.roller.id, effect)):
            variants[effect] = {"spend": list(dict.fromkeys((*spends, effect)))}
    found: dict[str, Fraction | None] = {}
    for name, change in variants.items():
        tried = _rehearse(play, actor, command | change)
        ticked = name in spends or command.get(name)
        # A point that would only be refused is not offered.
        if ticked or len(tried.objections) <= len(roll.objections):
            found[name] = tried.chances.odds.success if tried.chances and not tried.card.tallied else None
    return found


def _rehearse(play: Play, actor: Actor, raw: dict[str, Any], *, detailed: bool = False) -> Rehearsed:
    trial = play.rehearsal()
    command = play.world.parse(raw, play.viewer)
    if isinstance(command, RollCommand):
        action = roll_action(trial, command)
        own = action.side
    else:
        # For a reaction, leave its action open, to read the defence that it rolls.
        for id, waiting in trial.state.all(ACTION).items():
            trial.state.put(ACTION, id, replace(waiting, automatic=False))
        command.run(trial)
        held = trial.state.get(ACTION, str(trial.result.get("action")))
        rolled = [side for side in held.against if side.actor == actor.id] if held else []
        if held is None or not rolled:
            raise Invalid("error.not_a_roll", name=raw["do"])
        action, own = held, rolled[-1]
    card = cards.card(play.sight, action)
    sides = [side for side in (card.side, *card.against) if side]
    side = sides[0] if own is action.side else next(s for s in sides[1:] if s.target == own.target)
    # A defence rolls against hits that are already shown, so its odds reveal nothing blind.
    shown = play.sight.sees_odds((action.side, *action.against) if own is action.side else ())
    shown = shown and all(one.known for one in ((own, *action.against) if own is action.side else (own,)))
    return Rehearsed(
        card=card,
        side=side,
        objections=trial.overridden,
        action=action,
        own=own,
        chances=_chances(play, actor, action, own, detailed) if shown else None,
        hints=ACTIONS[action.kind].hints(play, action),
        master=play.state.master(actor.id),
    )


def _opposition(side: Side) -> Pool | Threshold:
    return side.breakdown.pool if side.breakdown else Threshold(side.threshold or 0)


def _chances(play: Play, actor: Actor, action: Action, own: Side, detailed: bool) -> Chances:
    pool = own.breakdown.pool if own.breakdown else Pool(0)
    if own is action.side:
        opposed = [odds(pool, _opposition(side), needs_hit=action.needs_hit) for side in action.against]
        each = opposed or [odds(pool)]
    else:
        # A tie goes to the attacker, unless they fail even against no hits.
        needed = action.hits + 1 if succeeds(action.hits, 0, needs_hit=action.needs_hit) else 0
        each = [odds(pool, Threshold(min(needed, MAX_DICE)))]
    chances = Chances(each[0])
    if not detailed:
        return chances
    if actor.roller.edge_left and not pool.edge:
        chances = replace(
            chances, with_reroll=with_reroll(each[0], failures_only=play.rules.edge_rerolls_failures)
        )
    if own is not action.side:
        return chances
    targets = [
        _target(play, action, side, one)
        for side, one in zip(action.against, each, strict=False)
        if side.victim
    ]
    return replace(
        chances, targets=targets, outlook=ACTIONS[action.kind].outlook(play, action, each[0].success)
    )


def _target(play: Play, action: Action, side: Side, chances: Odds) -> TargetOdds:
    state, id = play.state, side.victim or ""
    name = play.sight.name(id)
    if action.blow is None:
        return TargetOdds(name, chances.success, None, None)
    damage = expected_damage(chances, action.blow.amount)
    known = play.sight.reads_sheet(id)
    impact = advice.impact(chances, action.blow, state.actor(id)) if known else None
    return TargetOdds(name, chances.success, damage, impact)
