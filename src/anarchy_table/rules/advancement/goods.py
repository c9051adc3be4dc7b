"""What a ledger's purchases put on a sheet, for another copy of that sheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..errors import Problem
from ..names import fold, named, one_of
from ..own_skills import completed
from ..ruleset import SCREEN
from ..sheet import Item, LedgerLine, Sheet
from . import karma
from .ledger import sameness
from .refunds import without_goods


def holds(sheet: Sheet, line: LedgerLine) -> bool:
    """Whether the sheet shows what this line bought. For a weapon's upgrade, whether it has the weapon."""
    amp, reached = named(sheet.amps, line.name), int(line.detail) if line.detail.isdecimal() else 0
    match line.buy:
        case "attribute" | "skill":
            ratings = sheet.attributes if line.buy == "attribute" else sheet.skills
            return any(
                fold(name) == fold(line.name) and rating >= reached for name, rating in ratings.items()
            )
        case "armor":
            return sheet.armor >= reached
        case "specialization":
            return (sheet.own_skill(line.name) or line.name) in sheet.specializations
        case "amp":
            return amp is not None and amp.level >= reached
        case "flaw":
            return named(tuple(trait for trait in sheet.traits if trait.flaw), line.name) is None
        case "contact" | "gear":
            return named(sheet.contacts if line.buy == "contact" else sheet.gear, line.name) is not None
    return named(sheet.weapons, line.name) is not None


def with_goods(sheet: Sheet, line: LedgerLine, bought_for: Sheet) -> Sheet:
    """Apply a purchase to another sheet, for free. Does nothing if what it builds on is gone."""
    if sameness(line) != line.id and holds(sheet, line):
        return sheet
    if line.buy in ("contact", "gear"):
        rows = "contacts" if line.buy == "contact" else "gear"
        names = filter(None, (line.name, line.detail))
        items = (
            *getattr(sheet, rows),
            *(named(getattr(bought_for, rows)[::-1], n) or Item(n) for n in names),
        )
        return replace(sheet, contacts=items) if line.buy == "contact" else replace(sheet, gear=items)
    if line.buy == "amp" and line.detail and not named(sheet.amps, line.name):
        return sheet
    try:
        deal = karma.purchase(sheet, _order(line, bought_for), SCREEN)  # only its goods are kept
    except Problem:
        return sheet
    return completed(replace(deal.sheet, karma=sheet.karma, ledger=sheet.ledger), bought_for)


def _order(line: LedgerLine, bought_for: Sheet) -> karma.Order:
    order = karma.Order(
        one_of(karma.PURCHASES, line.buy, "buy"), line.name, text=line.detail, attribute=line.attribute
    )
    if line.buy == "customization":
        upgrade, _, words = line.detail.partition(":")
        return replace(order, upgrade=one_of(karma.UPGRADES, upgrade, "upgrade"), text=words)
    if line.buy == "weapon":
        return replace(order, item=line.weapon or named(bought_for.weapons, line.name))
    if line.buy == "amp" and (line.replaced or not line.detail):
        amp = line.amp or named(bought_for.amps, line.name)
        return replace(order, text="", item=amp, kind=amp.kind if amp and not line.replaced else None)
    if line.buy == "amp":
        return replace(
            order, text=line.amp.text if line.amp else "", effects=line.amp.effects if line.amp else ()
        )
    return order


def caught_up(sheet: Sheet, had: Sequence[LedgerLine], now: Sequence[LedgerLine], *others: Sheet) -> Sheet:
    """Change a sheet from the purchases it `had` to those of `now`.

    `others` are the sheets they were made on.
    """
    surplus = Counter(map(sameness, had))
    surplus.subtract(map(sameness, now))
    for line in reversed(had):
        if surplus[sameness(line)] > 0:
            surplus[sameness(line)] -= 1
            sheet = without_goods(sheet, line)
    for line in now:
        if surplus[sameness(line)] < 0:
            surplus[sameness(line)] += 1
            sheet = with_goods(sheet, line, next((one for one in others if holds(one, line)), sheet))
    return sheet


def with_missing_purchases(brought: Sheet, current: Sheet, bought: Sequence[LedgerLine]) -> Sheet:
    """For a copy that does not say which purchases it includes: apply each one that it visibly lacks."""
    lacking, earlier = [], current
    for line in reversed(bought):
        has_it = _has_upgrade(brought, earlier, line) if line.buy == "customization" else holds(brought, line)
        if not has_it and holds(current, line):
            lacking.append(line)
            earlier = without_goods(earlier, line)
    for line in reversed(lacking):
        brought = with_goods(brought, line, current)
    return brought


def _has_upgrade(brought: Sheet, table: Sheet, line: LedgerLine) -> bool:
    """Whether a weapon has at least as much of what this upgrade raises."""
    theirs, ours = named(brought.weapons, line.name), named(table.weapons, line.name)
    if theirs is None or ours is None:
        return False
    upgrade, _, words = line.detail.partition(":")
    if upgrade == "precision":
        return sum(one.dice for one in theirs.effects) >= sum(one.dice for one in ours.effects)
    if upgrade == "lethality":
        return theirs.damage.base >= ours.damage.base
    if upgrade == "reach":
        return sum(filter(None, theirs.ranges)) >= sum(filter(None, ours.ranges))
    return words in theirs.text
