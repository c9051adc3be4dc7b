"""An action as a card: whole for the GM, and with the secrets left out for players."""

from dataclasses import replace
from typing import Any

from ...rules.notes import note
from ...rules.outcome import QUALITY_VERDICTS, quality, verdict
from ..model.entries import Card, ShownSide
from ..model.records import Action, Side
from ..model.state import State

OPPOSABLE = ("test", "roll", "gm_roll")


def cards(state: State, action: Action) -> tuple[Card, Card | None]:
    return card(state, action, public=False), None if action.secret else card(state, action, public=True)


def card(state: State, action: Action, *, public: bool) -> Card:
    def seen(id: str | None) -> bool:
        return id is None or not public or state.visible(id)

    targets = [id for id in action.targets if seen(id)]
    side = _shown(state, action.side, public)
    others = against(state, action, public=public)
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
        actors=tuple(dict.fromkeys(id for id in actors if id and seen(id))),
        side=side if action.against else _judged(state, side, action, None),
        against=others,
        blow=action.blow if action.blow and (not public or state.on_team(action.actor)) else None,
        opposable=not public and action.kind in OPPOSABLE and not action.against,
    )


def against(state: State, action: Action, *, public: bool) -> tuple[ShownSide, ...]:
    def stand_in(side: Side) -> str | None:
        return (
            "interpose"
            if side.victim != side.target
            else "counterspell"
            if side.check != action.defense
            else None
        )

    return tuple(
        _judged(
            state, replace(_shown(state, side, public), stand_in=side.victim and stand_in(side)), action, side
        )
        for side in action.against
        if not public or len(action.against) == 1 or state.visible(side.target)
    )


def _shown(state: State, side: Side, public: bool) -> ShownSide:
    known = side.actor is None or not public or state.visible(side.actor)
    open_book = side.actor is None or not public or (known and state.on_team(side.actor))
    shown = ShownSide(
        actor=side.actor if known else None,
        name=(state.name(side.actor) if side.actor else "") if known else None,
        target=side.target if not public or state.visible(side.target) else None,
        blind=side.blind,
        hits=side.hits,
        first_hits=side.first_hits,
    )
    if roll := side.roll:
        shown = replace(shown, complication=roll.complication, exploit=roll.exploit, typed=roll.typed)
    if public and side.blind:
        return shown if side.threshold is None else replace(shown, hits=None)
    return replace(
        shown,
        parts=side.breakdown.parts if side.breakdown and open_book else (),
        pool=side.breakdown.pool if side.breakdown else None,
        threshold=side.threshold,
        dice=side.roll.dice if side.roll else (),
        drain=side.roll.drain_ones if side.roll else 0,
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
    grade = quality(net_hits, success) if state.options.quality else None
    return replace(
        shown,
        # Net hits would give away a threshold that the GM keeps blind.
        net_hits=net_hits if shown.hits is not None else None,
        success=success,
        verdict=QUALITY_VERDICTS[grade] if grade else answer,
        quality=grade,
    )


def result(shown: Card) -> dict[str, Any]:
    """A roll as the API and scripts report it. It is read off the card, so it holds no more than the card."""
    side = shown.side or ShownSide()
    pool = side.pool
    outcomes = [_outcome(other) for other in shown.against]
    overall: dict[str, Any]
    if len(outcomes) > 1:
        overall = {"success": any(outcome["success"] for outcome in outcomes)}
    else:
        overall = outcomes[0] if outcomes else _outcome(side) | {"against_dice": 0, "against_hits": None}
    targets = {other.target: o for other, o in zip(shown.against, outcomes, strict=True) if other.target}
    return {
        "dice": pool and pool.dice,
        "complication_dice": pool and pool.complication_dice,
        "drain_dice": pool and pool.drain_dice,
        "hits": side.hits,
        "faces": [die.face for die in side.dice],
        "typed": side.typed,
        "complication": side.complication,
        "exploit": side.exploit,
        "drain": side.drain,
        **overall,
        **({"targets": targets} if targets else {}),
    }


def _outcome(side: ShownSide) -> dict[str, Any]:
    return {
        "against_dice": side.pool.dice if side.pool else None if side.blind else 0,
        "against_hits": side.hits,
        "threshold": side.threshold,
        "net_hits": side.net_hits,
        "success": side.success,
        "verdict": side.verdict,
        "quality": side.quality,
    }
