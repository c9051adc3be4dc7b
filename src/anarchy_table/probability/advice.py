"""Exact figures that help someone decide: what a point is worth, what a blow will do, how long luck holds."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ..rules.actions.matrix import SURVEILLANCE_LIMIT
from ..rules.actor import Actor
from ..rules.damage import SURVIVAL_DICE_STEP, Blow, suffer
from ..rules.dice import MAX_DICE, Pool, Threshold
from ..rules.ruleset import Ruleset
from ..rules.skills import DIFFICULTIES, THRESHOLDS, threshold_for
from .exact import ONE_IN_SIX, Odds, odds, winning_net_hits, with_reroll


@dataclass(frozen=True, slots=True)
class Impact:
    boxes: Fraction  # expected on the target's monitors, misses counted as 0
    drops: Fraction  # the chance that the target is left unable to act


def impact(chances: Odds, blow: Blow, target: Actor) -> Impact:
    boxes = drops = Fraction(0)
    for net_hits, chance in winning_net_hits(chances).items():
        harm = suffer(target, blow, net_hits)
        boxes += chance * harm.boxes
        drops += chance * (harm.actor.status != "ok")
    return Impact(boxes, drops)


def marks_within(success: Fraction, marks: int, narrations: int, surveillance: int | None = None) -> Fraction:
    """The chance of `marks` more successes in so many tries with the same pool.

    With a `surveillance` score, no try may start once DIEU has converged.
    """
    watched = ONE_IN_SIX if surveillance is not None else Fraction(0)
    states = {(0, surveillance or 0): Fraction(1)}
    done = Fraction(int(marks <= 0))
    for _ in range(narrations if marks > 0 else 0):
        following: dict[tuple[int, int], Fraction] = {}
        for (held, score), chance in states.items():
            if score >= SURVEILLANCE_LIMIT:
                continue
            for gained, likely in ((1, success), (0, 1 - success)):
                if held + gained == marks:
                    done += chance * likely
                    continue
                for noticed, share in ((1, watched), (0, 1 - watched)):
                    state = (held + gained, score + noticed)
                    following[state] = following.get(state, Fraction(0)) + chance * likely * share
        states = following
    return done


def fixed_opposition(dice: int, rules: Ruleset) -> Pool | Threshold:
    return Threshold(threshold_for(dice)) if rules.thresholds else Pool(min(dice, MAX_DICE))


def still_alive(pool: Pool, first_dice: int, rules: Ruleset, turns: int) -> list[Fraction]:
    """A dying character's chance of being alive after each coming turn, with no Chance spent."""
    alive = [Fraction(1)]
    for turn in range(turns):
        against = fixed_opposition(first_dice + SURVIVAL_DICE_STEP * turn, rules)
        alive.append(alive[-1] * odds(pool, against, needs_hit=rules.always_needs_hit).success)
    return alive[1:]


def difficulty_columns(*, thresholds: bool) -> dict[str, Pool | Threshold]:
    if thresholds:
        return {name: Threshold(hits) for name, hits in THRESHOLDS.items()}
    return {name: Pool(dice) for name, dice in DIFFICULTIES.items()}


def heat_map(
    switches: Pool,
    sizes: range,
    *,
    thresholds: bool,
    needs_hit: bool,
    keep_edge: bool,
    wounds: int = 0,
    failures_only: bool = False,
) -> dict[int, dict[str, Fraction]]:
    """The chance of each size of pool against each difficulty. `switches.dice` adds to each size."""

    def chance(size: int, against: Pool | Threshold) -> Fraction:
        pool = replace(switches, dice=max(0, size + switches.dice - wounds))
        chances = odds(pool, against, needs_hit=needs_hit)
        return (
            with_reroll(chances, failures_only=failures_only)
            if keep_edge and not pool.edge
            else chances.success
        )

    columns = difficulty_columns(thresholds=thresholds)
    return {size: {name: chance(size, against) for name, against in columns.items()} for size in sizes}
