"""Named places: the way from one to another, and the range between them."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from .sheet import RANGES, Range, Ranges

RANGE_RULE, MOVE_RULE, COVER_RULE = "modifier.range", "combat.move", "modifier.cover"
Obstacle = Literal["walls", "no_path", "hidden_place"]
# What an action needs of the places of its actor and its targets.
# `astral` is any band, or anywhere against someone who has projected.
Reach = Literal["anywhere", "astral", "any_band", "same_place"]


@dataclass(frozen=True, slots=True)
class Gap:
    """What lies between two places. With an obstacle, the band matters only if the GM overrides it."""

    band: Range
    obstacle: Obstacle | None = None


@dataclass(frozen=True)
class Ground:
    """The places that are on paths. A link is listed on both sides."""

    links: Mapping[str, tuple[str, ...]]
    enclosed: frozenset[str] = frozenset()

    def paths(self, start: str, *, in_the_open: bool = False) -> dict[str, tuple[str, ...]]:
        """The shortest way to each place that can be reached, nearest first. It leaves out `start`."""
        found: dict[str, tuple[str, ...]] = {start: ()}
        queue = deque([start])
        while queue:
            here = queue.popleft()
            for there in self.links.get(here, ()):
                if there not in found and not (in_the_open and there in self.enclosed):
                    found[there] = (*found[here], there)
                    queue.append(there)
        return found

    def gaps(self, start: str) -> dict[str, Gap]:
        """The gap to each place that a path leads to."""
        in_the_open = {start: ()} if start in self.enclosed else self.paths(start, in_the_open=True)
        return {
            there: Gap(RANGES[min(len(path), len(RANGES) - 1)], None if there in in_the_open else "walls")
            for there, path in self.paths(start).items()
        }


NO_PATH = Gap("long", "no_path")


def dice_at(ranges: Ranges, band: Range) -> int | None:
    """None where the weapon cannot be used."""
    return ranges[RANGES.index(band)]


def worst_band(ranges: Ranges, bands: Iterable[Range]) -> Range:
    """One roll meets every target, so it takes the band with the fewest dice, and then the farthest."""

    def badness(band: Range) -> tuple[bool, int, int]:
        dice = dice_at(ranges, band)
        return dice is None, -(dice or 0), RANGES.index(band)

    return max(bands, key=badness)


def no_better(ranges: Ranges, named: Range, actual: Range) -> bool:
    return worst_band(ranges, (named, actual)) == named
