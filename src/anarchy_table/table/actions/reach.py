"""Who can reach whom, at which band, and whose cover counts."""

from collections.abc import Sequence

from ...rules.notes import Note, note
from ...rules.places import RANGE_RULE, Reach, dice_at, no_better, worst_band
from ...rules.sheet import RANGES, Range, Ranges
from ..engine.play import Play
from ..model.places import gap_between_bodies, gap_to
from ..model.records import POSITION
from ..model.state import State


def obstacle(state: State, actor: str, target: str, reach: Reach, ranges: Ranges | None = None) -> str | None:
    """What keeps a target out of reach, as the last word of a message's key. `ranges` are a weapon's."""
    if reach == "same_place":
        gap = gap_between_bodies(state, actor, target)
        return None if gap is None or gap.band == "short" else "elsewhere"
    free = reach == "anywhere" or (reach == "astral" and state.actor(target).condition.astral)
    if free or (gap := gap_to(state, actor, target)) is None:
        return None
    return gap.obstacle or ("unusable" if ranges and dice_at(ranges, gap.band) is None else None)


def place_name(state: State, id: str) -> str:
    place = state.place_of(id)
    return place.name if place else ""


def reach_objections(state: State, actor: str, target: str, reach: Reach) -> tuple[Note, ...]:
    if (why := obstacle(state, actor, target, reach)) is None:
        return ()
    names = {"actor": state.name(actor), "name": state.name(target), "place": place_name(state, target)}
    return (note(f"place.refusal.{why}", RANGE_RULE, **names),)


def usable_bands(ranges: Ranges) -> list[Range]:
    return [band for band in RANGES if dice_at(ranges, band) is not None]


def nearest_band(ranges: Ranges) -> Range:
    return next(iter(usable_bands(ranges)), "short")


def placed_band(state: State, actor: str, targets: Sequence[str], ranges: Ranges) -> Range | None:
    """The band that places give. None if they give none, and the attacker names it."""
    bands = [gap.band for target in targets if (gap := gap_to(state, actor, target))]
    return worst_band(ranges, bands) if bands else None


def band_of(
    play: Play, actor: str, targets: Sequence[str], ranges: Ranges, named: Range | None
) -> tuple[Range, tuple[Note, ...]]:
    """The band of an attack, and the objection to a player who names a better one than places give."""
    placed = placed_band(play.state, actor, targets, ranges)
    band = named or placed or nearest_band(ranges)
    if placed is None or play.by_gm or no_better(ranges, band, placed):
        return band, ()
    name = next(id for id in targets if placed_band(play.state, actor, [id], ranges) == placed)
    return band, (note("place.refusal.better_band", RANGE_RULE, name=play.state.name(name), range=placed),)


def sheltered(state: State, attacker: str, defender: str) -> bool:
    """Whether the defender has cover from this attacker, given an attack that cover helps against."""
    if not state.of(POSITION, defender).covered or state.actor(attacker).condition.astral:
        return False
    gap = gap_to(state, attacker, defender)
    return gap is None or gap.band != "short"
