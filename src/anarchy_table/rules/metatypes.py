"""What each metatype gives, and how far its attributes can go."""

from collections.abc import Mapping
from dataclasses import dataclass

from .skills import ATTRIBUTES


@dataclass(frozen=True, slots=True)
class Metatype:
    bonus: Mapping[str, int]
    maximums: tuple[int, ...]  # in the order of ATTRIBUTES
    skill_points: int = 0
    armor: int = 0

    def maximum(self, attribute: str) -> int:
        return self.maximums[ATTRIBUTES.index(attribute)]


METATYPE_TRAITS = {
    "human": Metatype({"edge": 1}, (6, 6, 6, 6, 6, 7), skill_points=1),
    "elf": Metatype({"agility": 1, "charisma": 1}, (6, 7, 6, 6, 8, 6)),
    "dwarf": Metatype({"strength": 1, "willpower": 1}, (8, 6, 7, 6, 6, 6)),
    "ork": Metatype({"strength": 2}, (8, 6, 6, 6, 5, 6)),
    "troll": Metatype({"strength": 2}, (10, 5, 6, 5, 4, 6), skill_points=-1, armor=3),
}
