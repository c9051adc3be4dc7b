"""One side's roll: its switches, what they cost, and dice that are rolled or typed in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ...rules.actor import Actor
from ...rules.anarchy import ROLL_SPENDS, RollSpend
from ...rules.attempt import status_objections
from ...rules.dice import MAX_DICE, Pool, Roll, is_possible, roll_pool
from ...rules.errors import Forbidden, Invalid
from ...rules.pools import (
    NO_PRESSURE,
    Breakdown,
    Check,
    Choices,
    Pressure,
    fixed_pool,
    is_known,
    specialization,
)
from ..engine.command import Command, seat
from ..engine.fields import MAX_LIST, Dice, Face, Flag, Name, SignedDice
from ..engine.play import Play
from ..model.records import Difficulty, Side
from .costs import aim_gm_point, log_paid, pay_anarchy, pay_edge

TYPED_FIELDS = seat("hits", "complication_ones", "drain_ones", "risk_face")
SWITCH_FIELDS = TYPED_FIELDS | seat("modifier", "specialized", "edge_before", "spend", "switches", "pool")


def typed_fields(pool: Pool) -> list[str]:
    """What to ask of someone who has rolled this pool with real dice."""
    special = {
        "complication_ones": pool.complication_dice,
        "drain_ones": pool.drain_dice,
        "risk_face": pool.risk,
    }
    return ["hits", *(name for name, rolled in special.items() if rolled)]


class TypedDice(Command):
    """Real dice, as totals."""

    hits: Dice | None = None
    complication_ones: Dice | None = None
    drain_ones: Dice | None = None
    risk_face: Face | None = None

    def throw(self, play: Play, breakdown: Breakdown) -> Roll:
        pool = breakdown.pool
        if self.hits is None:
            if (self.complication_ones, self.drain_ones, self.risk_face) != (None, None, None):
                raise Invalid("error.missing_field", field="hits")
            return _rolled(play, breakdown)
        if not play.by_gm and not play.rules.real_dice:
            raise Forbidden("error.real_dice_off")
        if pool.risk and self.risk_face is None:
            raise Invalid("error.missing_field", field="risk_face")
        roll = Roll(
            pool,
            self.hits,
            complication_ones=self.complication_ones or 0,
            drain_ones=self.drain_ones or 0,
            risk_face=self.risk_face,
            typed=True,
        )
        return _checked(play, roll, breakdown)


class Switches(TypedDice):
    modifier: SignedDice = 0
    specialized: Flag = False
    edge_before: Flag = False
    spend: Annotated[list[RollSpend], Field(max_length=MAX_LIST)] = []
    switches: Annotated[list[Name], Field(max_length=MAX_LIST)] = []
    pool: Dice | None = None

    def choose(
        self,
        play: Play,
        actor: Actor,
        check: Check,
        against: Sequence[Actor] = (),
        banked: Sequence[RollSpend] = (),
    ) -> Choices:
        """Pay for the switches. `banked` spends were paid earlier."""
        if self.pool is not None and is_known(actor, check):
            raise Invalid("error.on_the_sheet")
        spends = {*self.spend, *banked}
        if self.spend:
            play.enforce(*status_objections(actor.roller))
        if not play.state.on_team(actor.id):
            # The GM paid banked points before their targets were known, so they are counted now.
            for _ in banked:
                aim_gm_point(play, against)
        if "take_risk" in self.spend and play.rules.quality:
            play.refuse("refusal.risk_with_quality", "test.quality")
        if len(set(self.spend)) < len(self.spend):
            play.refuse("refusal.once_per_turn", "anarchy.once-per-turn", effect=self.spend[-1])
        if self.specialized and specialization(actor, check) is None:
            play.refuse("refusal.no_specialization", "test.skills")
        if self.edge_before:
            pay_edge(play, actor, "edge.before")
        for effect in ROLL_SPENDS:
            if effect in self.spend and effect not in banked:
                pay_anarchy(play, actor.roller, effect, against)
                log_paid(play, actor.roller, effect)
        return Choices(
            modifier=self.modifier,
            specialized=self.specialized,
            switches=tuple(self.switches),
            edge=self.edge_before,
            well_disposed="well_disposed" in spends,
            risk="take_risk" in spends,
            pool=self.pool,
        )


def opposing_roll(play: Play, breakdown: Breakdown, hits: int | None) -> Roll:
    if hits is None:
        return _rolled(play, breakdown)
    return _checked(play, Roll(breakdown.pool, hits, typed=True), breakdown)


def _rolled(play: Play, breakdown: Breakdown) -> Roll:
    if not breakdown.known and not play.rehearsing:
        raise Invalid("error.hits_needed")
    return roll_pool(breakdown.pool, play.world.rng)


def _checked(play: Play, roll: Roll, breakdown: Breakdown) -> Roll:
    if not breakdown.known:
        # The paper may give any number of plain dice, and complication dice that the table knows nothing of.
        any_size = replace(roll.pool, dice=MAX_DICE, complication_dice=MAX_DICE)
        if is_possible(replace(roll, pool=any_size)):
            return roll
        play.refuse("refusal.impossible_special_dice", "test.pool")
    elif not is_possible(roll):
        pool = roll.pool
        play.refuse(
            "refusal.impossible_dice",
            "test.pool",
            dice=pool.dice,
            complication_dice=pool.complication_dice,
            drain_dice=pool.drain_dice,
        )
    return roll


def chosen_difficulty(dice: int | None, threshold: int | None, blind: bool = False) -> Difficulty:
    if dice is not None and threshold is not None:
        raise Invalid("error.either_field", first="difficulty_dice", second="threshold")
    return Difficulty(dice, threshold, blind)


def difficulty_side(
    play: Play, difficulty: Difficulty, hits: int | None = None, against: Pressure = NO_PRESSURE
) -> tuple[Side, ...]:
    """Roll a fixed opposition. There is none when no difficulty is set."""
    difficulty = difficulty.in_force(play.rules.thresholds)
    dice, threshold = difficulty.dice, difficulty.threshold
    if threshold is None and dice is not None:
        breakdown = fixed_pool(dice, against)
        roll = opposing_roll(play, breakdown, hits)
        return (Side(breakdown=breakdown, roll=roll, blind=difficulty.blind),)
    if hits:
        play.refuse("refusal.no_opposing_dice", "test.opposed" if threshold is None else "test.threshold")
    return () if threshold is None else (Side(threshold=threshold, blind=difficulty.blind),)
