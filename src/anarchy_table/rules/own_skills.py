"""Keeping a sheet whole around its skills that are not on the screen."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from .sheet import Amp, Effect, Sheet, Trait, Weapon
from .skills import ROLL_TAGS

Row = TypeVar("Row", Amp, Trait, Weapon)
Value = TypeVar("Value")


def with_effects(sheet: Sheet, changed: Callable[[Effect], Effect]) -> Sheet:
    def rows(rows: tuple[Row, ...]) -> tuple[Row, ...]:
        return tuple(replace(row, effects=tuple(map(changed, row.effects))) for row in rows)

    return replace(sheet, weapons=rows(sheet.weapons), amps=rows(sheet.amps), traits=rows(sheet.traits))


def respelt(sheet: Sheet, names: Mapping[str, str]) -> Sheet:
    """With these skills under their new names, wherever the sheet says them."""

    def keyed(values: Mapping[str, Value]) -> dict[str, Value]:
        return {names.get(name, name): value for name, value in values.items()}

    def changed(effect: Effect) -> Effect:
        return replace(
            effect,
            applies_to=tuple(names.get(tag, tag) for tag in effect.applies_to),
            except_for=tuple(names.get(tag, tag) for tag in effect.except_for),
        )

    if not names:
        return sheet
    return replace(
        with_effects(sheet, changed),
        skills=keyed(sheet.skills),
        specializations=keyed(sheet.specializations),
        skill_attributes=keyed(sheet.skill_attributes),
    )


def undeclared(sheet: Sheet) -> list[str]:
    """The names that it uses without giving their attribute."""
    return sorted(sheet.named_skills.difference(ROLL_TAGS, sheet.skill_attributes))


def completed(sheet: Sheet, *sources: Sheet) -> Sheet:
    """Spell each such name as the sheet does, or else take its attribute from one of `sources`."""
    for name in undeclared(sheet):
        if own := sheet.own_skill(name):
            sheet = respelt(sheet, {name: own})
        elif found := [one.own_skills[known] for one in sources if (known := one.own_skill(name))]:
            sheet = replace(sheet, skill_attributes={**sheet.skill_attributes, name: found[0]})
    return sheet
