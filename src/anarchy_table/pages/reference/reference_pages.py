"""The two pages that need no table: the rules and the odds."""

from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction

from ...probability.advice import heat_map
from ...rules.dice import Pool
from ...rules.ruleset import SCREEN, Ruleset
from ...text.reference import SECTIONS, Rule, rules
from ..rendering.context import Context
from ..rendering.query import whole_number
from ..rendering.templates import Look, render

ODDS_FLAGS = ("edge", "keep_edge", "well_disposed", "risk", "attack", "thresholds")
ODDS_COUNTS = ("rerolls", "forced_rerolls", "wounds")


class RulesPage(Context, template="reference/rules.html"):
    sections: dict[str, list[Rule]]
    options: dict[str, bool] | None


def rules_page(look: Look, options: Ruleset | None = None) -> str:
    known = rules(look.lang)
    sections = {
        section: [known[f"{section}.{name}"] for name in names] for section, names in SECTIONS.items()
    }
    return render(look, RulesPage(sections=sections, options=asdict(options) if options else None))


class OddsPage(Context, template="reference/odds.html"):
    flags: dict[str, bool]
    counts: dict[str, int]
    grid: dict[int, dict[str, Fraction]]


def odds_page(look: Look, query: Mapping[str, str]) -> str:
    flags = {name: name in query for name in ODDS_FLAGS}
    counts = {name: whole_number(query, name, 0, 9) for name in ODDS_COUNTS}
    switches = Pool(
        SCREEN.well_disposed_dice * flags["well_disposed"],
        edge=flags["edge"],
        risk=flags["risk"],
        rerolls=counts["rerolls"],
        forced_rerolls=counts["forced_rerolls"],
    )
    grid = heat_map(
        switches,
        range(1, 21),
        thresholds=flags["thresholds"],
        needs_hit=flags["attack"],
        keep_edge=flags["keep_edge"],
        wounds=counts["wounds"],
    )
    return render(look, OddsPage(flags=flags, counts=counts, grid=grid))
