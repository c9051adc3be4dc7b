"""The two pages that need no table: the rules and the odds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ...probability.advice import heat_map
from ...rules.dice import Pool
from ...rules.ruleset import NUMBERS, SCREEN, Ruleset, differences
from ...table.commands.house_rules import spend_words
from ...text.reference import SECTIONS, Rule, rules
from ..rendering.context import Context
from ..rendering.query import whole_number
from ..rendering.templates import Look, render

ODDS_FLAGS = ("edge", "keep_edge", "well_disposed", "risk", "attack", "thresholds")
ODDS_COUNTS = ("rerolls", "forced_rerolls", "wounds")


class HouseNumber(NamedTuple):
    name: str
    value: int
    screen: int


class RulesPage(Context, template="reference/rules.html"):
    sections: dict[str, list[Rule]]
    ruleset: Ruleset | None  # the table's, if it is read at one
    changed: list[str]  # the options that are not as on a new table
    numbers: dict[str, list[HouseNumber]]  # those that the table has changed, by rule
    spends: list[tuple[str, str]]


def rules_page(look: Look, ruleset: Ruleset | None = None) -> str:
    known, played = rules(look.lang), ruleset or SCREEN
    sections = {
        section: [known[f"{section}.{name}"] for name in names] for section, names in SECTIONS.items()
    }
    changed = differences(played)
    numbers: dict[str, list[HouseNumber]] = {}
    for name in (name for name in changed if name in NUMBERS):
        house = HouseNumber(name, getattr(played, name), getattr(SCREEN, name))
        numbers.setdefault(NUMBERS[name].rule, []).append(house)
    spends = [spend_words(spend, look.lang) for spend in played.spends]
    return render(
        look, RulesPage(sections=sections, ruleset=ruleset, changed=changed, numbers=numbers, spends=spends)
    )


class OddsPage(Context, template="reference/odds.html"):
    flags: dict[str, bool]
    counts: dict[str, int]
    grid: dict[int, dict[str, Fraction]]


def odds_page(look: Look, query: Mapping[str, str], ruleset: Ruleset = SCREEN) -> str:
    offered = (name for name in ODDS_FLAGS if name != "well_disposed" or ruleset.well_disposed_dice)
    flags = {name: name in query for name in offered}
    counts = {name: whole_number(query, name, 0, 9) for name in ODDS_COUNTS}
    switches = Pool(
        ruleset.well_disposed_dice * ("well_disposed" in query) + ruleset.edge_dice * flags["edge"],
        edge=flags["edge"],
        risk=flags["risk"],
        rerolls=counts["rerolls"],
        forced_rerolls=counts["forced_rerolls"],
    )
    grid = heat_map(
        switches,
        range(1, 21),
        thresholds=flags["thresholds"],
        needs_hit=flags["attack"] or ruleset.always_needs_hit,
        failures_only=ruleset.edge_rerolls_failures,
        keep_edge=flags["keep_edge"],
        wounds=counts["wounds"],
    )
    return render(look, OddsPage(flags=flags, counts=counts, grid=grid))
