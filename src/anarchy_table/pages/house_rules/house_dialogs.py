"""The GM's dialog that sets the house rules, and the one where anyone reads them."""

from dataclasses import dataclass

from ...rules.ruleset import (
    MAX_OWN_SPENDS,
    NUMBERS,
    OPTION_RULES,
    OPTIONS,
    PRESETS,
    SCREEN,
    Preset,
    Ruleset,
    differences,
)
from ..rendering.context import Context
from ..rendering.reader import Query, Reader
from .differing import Differences, differing

# A switch or a number goes under the topic of the rule that it changes.
_SWITCH_TOPICS = {
    "test": "tests",
    "edge": "tests",
    "anarchy": "anarchy",
    "damage": "damage",
    "magic": "magic",
    "heal": "magic",
    "matrix": "matrix",
    "rigging": "rigging",
}
_NUMBER_TOPICS = {"anarchy": "anarchy", "amp": "amps", "karma": "karma"}


@dataclass(frozen=True)
class Number:
    name: str
    value: int
    screen: int
    low: int
    high: int


@dataclass(frozen=True)
class OfferedPreset:
    name: Preset
    changes: Differences  # from the screen
    replaces: Differences  # what the table has chosen, and would lose
    in_use: bool


class HouseDialog(Context, template="house_rules/house_dialog.html"):
    rules: Ruleset
    presets: list[OfferedPreset]
    switches: dict[str, list[str]]
    numbers: dict[str, list[Number]]
    own: Differences
    most_spends: int


class HouseSummary(Context, template="house_rules/house_summary.html"):
    own: Differences


def _topic(rule: str, topics: dict[str, str], otherwise: str) -> str:
    return topics.get(rule.partition(".")[0], otherwise)


def _switches() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {topic: [] for topic in (*_SWITCH_TOPICS.values(), "table")}
    for name in OPTIONS:
        found[_topic(OPTION_RULES.get(name, ""), _SWITCH_TOPICS, "table")].append(name)
    return found


def _numbers(rules: Ruleset) -> dict[str, list[Number]]:
    found: dict[str, list[Number]] = {}
    for name, (rule, low, high) in NUMBERS.items():
        number = Number(name, getattr(rules, name), getattr(SCREEN, name), low, high)
        found.setdefault(_topic(rule, _NUMBER_TOPICS, "dice"), []).append(number)
    return found


def _offered(lang: str, name: Preset, rules: Ruleset) -> OfferedPreset:
    preset = PRESETS[name]
    in_use = not differing(lang, rules, preset) and not differing(lang, preset, rules)
    # What the table had left as on the screen is already among the preset's changes.
    chosen = preset.switched({one: getattr(rules, one) for one in (*differences(rules), "spends", "note")})
    return OfferedPreset(name, differing(lang, preset), differing(lang, chosen, preset), in_use)


def own_rules(reader: Reader) -> Differences:
    return differing(reader.look.lang, reader.table.state.rules)


def editor(reader: Reader, _: Query) -> HouseDialog:
    rules = reader.table.state.rules
    return HouseDialog(
        rules=rules,
        presets=[_offered(reader.look.lang, name, rules) for name in PRESETS],
        switches=_switches(),
        numbers=_numbers(rules),
        own=own_rules(reader),
        most_spends=MAX_OWN_SPENDS,
    )


def summary(reader: Reader, _: Query) -> HouseSummary:
    return HouseSummary(own=own_rules(reader))
