"""What each metatype gives, and how far its attributes can go."""

from collections.abc import Mapping
from dataclasses import dataclass

from .sheet import Metatype
from .skills import ATTRIBUTES, Attribute


@dataclass(frozen=True, slots=True)
class Build:
    bonus: Mapping[Attribute, int]
    maximums: tuple[int, ...]  # in the order of ATTRIBUTES
    skill_points: int = 0
    armor: int = 0

    def maximum(self, attribute: Attribute) -> int:
        return self.maximums[ATTRIBUTES.index(attribute)]


METATYPE_TRAITS: dict[Metatype, Build] = {
    "human": Build({"edge": 1}, (6, 6, 6, 6, 6, 7), skill_points=1),
    "elf": Build({"agility": 1, "charisma": 1}, (6, 7, 6, 6, 8, 6)),
    "dwarf": Build({"strength": 1, "willpower": 1}, (8, 6, 7, 6, 6, 6)),
    "ork": Build({"strength": 2}, (8, 6, 6, 6, 5, 6)),
    "troll": Build({"strength": 2}, (10, 5, 6, 5, 4, 6), skill_points=-1, armor=3),
}
