"""An action as a card: whole for the GM, and with the secrets left out for players."""

from dataclasses import replace

from ...rules.dice import Roll
from ...rules.notes import note
from ...rules.outcome import QUALITY_VERDICTS, quality, verdict
from ...rules.pools import NO_PRESSURE, fixed_pool, name_of
from ..engine.results import Result
from ..model.entries import Card, ShownSide, StandIn, Unopposed
from ..model.records import Action, Side
from ..model.sight import GM, Sight
from ..model.state import State
from .declaration import traits_of


def both(state: State, action: Action) -> tuple[Card, Card | None]:
    """The GM's card, and the players' unless the action is secret."""
    whole = card(Sight(state, GM), action)
    if traits_of(action).opposable and not action.against:
        test = name_of(action.side.check) if action.side.check else None
        whole = replace(whole, opposable=True, unopposed=Unopposed(test, action.pressure, action.details))
    return whole, None if action.secret else card(Sight(state), action)


def card(sight: Sight, action: Action) -> Card:
    state = sight.state
    targets = list(filter(sight.sees, action.targets))
    side = _shown(sight, action.side)
    others = against(sight, action)
    title = note(
        f"log.action.{action.kind}",
        action.rule,
        actor=side.name,
        what=action.label or "log.subject",
        subject=action.subject,
        targets=", ".join(map(state.name, targets)),
        at="log.at_targets" if targets else "log.at_nobody",
    )
    actors = (action.actor, *targets, *(other.actor for other in others))
    return Card(
        title,
        lines=sight.lines(action),
        actors=tuple(dict.fromkeys(id for id in actors if id and sight.sees(id))),
        side=side if action.against else _judged(state, side, action, None),
        against=others,
        blow=action.blow if action.blow and sight.reads_sheet(action.actor) else None,
        tallied=traits_of(action).tallied and not action.against,
        batch=action.batch,
    )


def opposition(shown: Card) -> list[int | None]:
    """The size of each opposition to a roll, in the form that `expect_against` takes."""
    return [side.pool.dice if side.pool else side.threshold for side in shown.against]


def against(sight: Sight, action: Action) -> tuple[ShownSide, ...]:
    sides = [side for side in action.against if sight.sees(side.target)]
    if len(action.against) == 1:
        # Shown even when its roller is hidden, because the action must have an outcome.
        (side,) = action.against
        sides = [_as_difficulty(sight.state, side) if side.actor and not sight.sees(side.actor) else side]
    return tuple(
        _judged(sight.state, _shown(sight, side, _stand_in(action, side)), action, side) for side in sides
    )


def _as_difficulty(state: State, side: Side) -> Side:
    """Disguise a hidden actor's defence as a plain difficulty: dice or a threshold."""
    if side.roll is None:
        return Side(breakdown=side.breakdown and fixed_pool(side.breakdown.pool.dice, NO_PRESSURE))
    if state.rules.thresholds:
        return Side(threshold=side.hits, blind=side.blind)
    dice = tuple(die for die in side.roll.dice if die.kind == "plain")
    breakdown = fixed_pool(side.roll.pool.dice, NO_PRESSURE)
    if sum(die.scores(breakdown.pool.target) for die in dice) != side.roll.hits:
        dice = ()  # the faces would show that Chance or a special die was used
    faces = tuple(replace(die, faces=die.faces[-1:]) for die in dice)
    roll = Roll(breakdown.pool, side.roll.hits, faces, typed=not faces and bool(side.roll.pool.dice))
    return Side(breakdown=breakdown, roll=roll, blind=side.blind)


def _stand_in(action: Action, side: Side) -> StandIn | None:
    if side.victim is None:
        return None
    if side.victim != side.target:
        return "interpose"
    return "counterspell" if side.check != action.defense else None


def _shown(sight: Sight, side: Side, stand_in: StandIn | None = None) -> ShownSide:
    open_dice, roll = sight.sees_dice(side), side.roll
    breakdown = side.breakdown if open_dice else None
    open_book = side.actor is None or sight.reads_sheet(side.actor)
    return ShownSide(
        actor=side.actor if sight.sees(side.actor) else None,
        name=sight.name(side.actor) if side.actor else "",
        target=side.target if sight.sees(side.target) else None,
        stand_in=stand_in,
        parts=breakdown.parts if breakdown and open_book else (),
        pool=breakdown.pool if breakdown and breakdown.known else None,
        edge=bool(breakdown and not breakdown.known and breakdown.edge),
        threshold=side.threshold if open_dice else None,
        blind=side.blind,
        dice=roll.dice if roll and open_dice else (),
        hits=side.hits if open_dice or side.threshold is None else None,
        first_hits=side.first_hits,
        typed=bool(roll and roll.typed),
        complication=bool(roll and roll.complication),
        exploit=bool(roll and roll.exploit),
        drain=roll.drain_ones if roll and open_dice else 0,
    )


def _judged(state: State, shown: ShownSide, action: Action, against: Side | None) -> ShownSide:
    if against and against.pending:
        return shown
    roll = action.side.roll
    success = action.beats(against) if against else action.success
    net_hits = action.net_hits(against)
    answer = verdict(
        success, complication=bool(roll and roll.complication), exploit=bool(roll and roll.exploit)
    )
    grade = quality(net_hits, success) if state.rules.quality else None
    return replace(
        shown,
        # Net hits would give away a blind threshold.
        net_hits=net_hits if shown.hits is not None else None,
        success=success,
        verdict=QUALITY_VERDICTS[grade] if grade else answer,
        quality=grade,
    )


def result(shown: Card) -> Result:
    """A roll as the API and scripts report it.

    It is read from the card, so it reveals no more than the card.
    """
    side = shown.side or ShownSide()
    pool = side.pool
    found: Result = {
        "dice": pool.dice if pool else None,
        "complication_dice": pool.complication_dice if pool else None,
        "drain_dice": pool.drain_dice if pool else None,
        "hits": side.hits,
        "faces": [die.face for die in side.dice],
        "typed": side.typed,
        "complication": side.complication,
        "exploit": side.exploit,
        "drain": side.drain,
    }
    if len(shown.against) > 1:
        found["success"] = any(other.success for other in shown.against)
    elif shown.against:
        found |= _outcome(shown.against[0])
    else:
        found |= {**_outcome(side), "against_dice": 0, "against_hits": None}
    if targets := {other.target: _outcome(other) for other in shown.against if other.target}:
        found["targets"] = targets
    return found


def _outcome(side: ShownSide) -> Result:
    no_pool = None if side.blind or side.actor else 0
    return {
        "against_dice": side.pool.dice if side.pool else no_pool,
        "against_hits": side.hits,
        "threshold": side.threshold,
        "net_hits": side.net_hits,
        "success": side.success,
        "verdict": side.verdict,
        "quality": side.quality,
    }
