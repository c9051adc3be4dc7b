"""What each metatype gives, and how far its attributes can go."""

from collections.abc import Mapping
from dataclasses import dataclass

from .actor import Actor
from .sheet import Metatype, Sheet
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


def attribute_maximum(sheet: Sheet, attribute: Attribute) -> int:
    """The metatype's, raised by amps and traits. A raise that names no attribute goes where needed."""
    effects = [source.effect for source in Actor("", sheet).sources if not source.effect.when]

    def named(name: Attribute) -> int:
        raises = (effect.attribute_maximum for effect in effects if name in effect.applies_to)
        return METATYPE_TRAITS[sheet.metatype].maximum(name) + sum(raises)

    free = sum(e.attribute_maximum for e in effects if not e.applies_to and attribute not in e.except_for)
    taken = sum(
        max(0, sheet.attributes.get(name, 1) - named(name)) for name in ATTRIBUTES if name != attribute
    )
    return named(attribute) + max(0, free - taken)


def over_maximum(sheet: Sheet) -> list[Attribute]:
    return [name for name in ATTRIBUTES if sheet.attributes.get(name, 1) > attribute_maximum(sheet, name)]
