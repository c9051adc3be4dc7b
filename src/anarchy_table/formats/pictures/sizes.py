"""How large a picture is kept, which depends on what it is for."""

from dataclasses import dataclass
from math import sqrt
from typing import Literal

from .containers import MAX_SIDE

Use = Literal["portrait", "backdrop", "handout"]


@dataclass(frozen=True, slots=True)
class Bounds:
    side: int
    pixels: int
    bytes: int

    def fitted(self, width: int, height: int) -> tuple[int, int]:
        """The largest size of this shape that they allow. Nothing is enlarged."""
        scale = min(1, self.side / max(width, height))
        across, down = max(1, round(width * scale)), max(1, round(height * scale))
        scale = min(1, sqrt(self.pixels / (across * down)))
        return int(across * scale), int(down * scale)


BOUNDS: dict[Use, Bounds] = {
    "portrait": Bounds(1024, 1024**2, 1_000_000),
    "backdrop": Bounds(1920, 1920**2, 1_000_000),
    # A handout or a plan is read closely. An iPhone draws no canvas of over 4096 x 4096 pixels, in any shape.
    "handout": Bounds(MAX_SIDE, 16_000_000, 3_000_000),
}
SMALL = Bounds(320, 320**2, 500_000)
# A picture that is too heavy is tried at the lower quality, then made smaller by steps.
QUALITIES = (85, 65)
STEP = 0.85
