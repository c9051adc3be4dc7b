"""Giving an opposition, afterwards, to a roll that had none."""

from dataclasses import replace
from typing import Literal

from ...rules import pools
from ...rules.dice import COMPLICATION, EXPLOIT, Roll
from ...rules.errors import Invalid, NotFound, Stale
from ...rules.pools import Breakdown, name_of, named_check
from ...rules.skills import TestName, resistance_to
from ..actions import cards
from ..actions.declaration import ACTIONS, traits_of
from ..actions.named_tests import find_test
from ..actions.pipeline import hold_or_resolve, may_wait_for
from ..actions.throws import chosen_difficulty, difficulty_side, opposing_roll
from ..engine.command import Command
from ..engine.fields import ActorId, Dice, Flag, Id, Name
from ..engine.play import Play
from ..model.entries import Card, Entry, ShownSide
from ..model.records import ACTION, Action, Side
from .answers import open_actions


def _side(shown: ShownSide, test: TestName | None) -> Side:
    """Rebuild a roll from the GM's card of it."""
    pool = shown.pool
    breakdown = Breakdown(shown.parts, edge=shown.with_edge, risk=bool(pool and pool.risk))
    # Real dice have no recorded faces: only the risk die's result is known.
    risk_face = next(
        (die.face for die in shown.dice if die.kind == "risk"), EXPLOIT if shown.exploit else None
    )
    ones = sum(die.kind == "complication" and die.face == COMPLICATION for die in shown.dice)
    roll = Roll(
        breakdown.pool,
        shown.hits or 0,
        shown.dice,
        complication_ones=ones if shown.dice else int(shown.complication),
        risk_face=risk_face,
        typed=shown.typed,
    )
    check = named_check(test) if test else None
    return Side(
        shown.actor, breakdown, roll=roll, check=check, first_hits=shown.first_hits, blind=shown.blind
    )


def _reopened(play: Play, entry: Entry, card: Card, shown: ShownSide) -> Action:
    public = next((one for one in entry.public if one.side and one.side.actor == shown.actor), None)
    title = card.title.values
    return Action(
        id=play.world.new_id(),
        rank=play.state.next_rank(ACTION),
        kind=card.title.key.removeprefix("log.action."),
        rule="test.opposed",
        actor=shown.actor or "",
        side=_side(shown, card.unopposed.test),
        subject=str(title["subject"]),
        label=str(title["what"]),
        needs_hit=play.rules.always_needs_hit,
        pressure=card.unopposed.pressure,
        details=card.unopposed.details,
        secret=public is None,
        lines=card.lines,
        public_lines=public.lines if public else (),
    )


class Oppose(Command):
    """Give an unopposed roll a difficulty or an actor's pool. The outcome takes the place of its card."""

    do: Literal["oppose"] = "oppose"
    entry: Id | None = None
    action: Id | None = None
    actor: ActorId | None = None
    difficulty_dice: Dice | None = None
    threshold: Dice | None = None
    target: ActorId | None = None
    against: TestName | Name | None = None
    against_hits: Dice | None = None
    hold: Flag | Literal["auto"] = False
    once: Flag = False

    def run(self, play: Play) -> None:
        if self.entry and self.action:
            raise Invalid("error.either_field", first="entry", second="action")
        action = self._still_open(play) if self.action else self._logged(play)
        targets = (self.target,) if self.target else ()
        # Loose dice belong to no actor, and neither does the roll of a removed actor.
        answerable = action.kind in ACTIONS and play.state.exists(action.actor)
        action = replace(action, against=self._sides(play, action, answerable), targets=targets)
        play.add(*cards.both(play.state, action))
        hold_or_resolve(
            play, action, answerable and (self.hold or bool(self.action and not action.automatic))
        )

    def _still_open(self, play: Play) -> Action:
        action = open_actions(play, self.action, None)[0]
        if action.against or not traits_of(action).opposable:
            raise Stale("error.already_opposed")
        return replace(action, revision=action.revision + 1, passed=())

    def _logged(self, play: Play) -> Action:
        if self.entry is None:
            raise Invalid("error.missing_field", field="entry")
        log = play.world.log
        entry = log.entry(self.entry)
        found = [card for card in entry.cards if card.opposable] if entry and not entry.undone else []
        card = next((card for card in found if card.side and self.actor in (None, card.side.actor)), None)
        if entry is None or card is None or card.side is None:
            raise NotFound("error.not_opposable")
        # An entry that also holds other rolls cannot be replaced.
        if len(found) == 1:
            if self.once and not log.is_shown(entry.id):
                raise Stale("error.already_opposed")
            play.marks["replaces"] = entry.id
        return _reopened(play, entry, card, card.side)

    def _sides(self, play: Play, action: Action, answerable: bool) -> tuple[Side, ...]:
        if self.target is None:
            difficulty = chosen_difficulty(self.difficulty_dice, self.threshold)
            if not difficulty.is_set:
                raise Invalid("error.missing_field", field="difficulty_dice")
            return difficulty_side(play, difficulty, self.against_hits, action.pressure)
        target, own = play.find(self.target), action.side.check
        resistance = find_test(play, self.against or resistance_to(name_of(own) if own else None), target)
        check = replace(named_check(*resistance), defensive=True)
        breakdown = pools.build(target, check, against=action.pressure)
        breakdown.check_size()
        asked = self.against_hits is None and answerable and play.state.rolls_own_dice(target.id)
        waits = asked and may_wait_for(play.state, action, target)
        roll = None if waits else opposing_roll(play, breakdown, self.against_hits)
        blind = play.state.rolls_blind(target.id)
        return (Side(target.id, breakdown, roll=roll, check=check, target=target.id, blind=blind),)
