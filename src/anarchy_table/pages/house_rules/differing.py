"""What a table plays differently from the screen, in its reader's language."""

from dataclasses import dataclass

from ...rules.ruleset import NUMBERS, OPTION_RULES, SCREEN, WAYS_OF_PLAYING, Ruleset, differences
from ...table.commands.house_rules import spend_words
from ...text import translate


@dataclass(frozen=True)
class Setting:
    """An option or a number that two rulesets do not share."""

    title: str
    value: str
    other: str
    rule: str
    sentence: str = ""  # what an option does, if it is on


@dataclass(frozen=True)
class WordedSpend:
    effect: str  # what a command calls it
    name: str
    text: str
    from_preset: bool


@dataclass(frozen=True)
class Differences:
    settings: list[Setting]
    spends: list[WordedSpend]
    note: str

    def __bool__(self) -> bool:
        return bool(self.settings or self.spends or self.note)

    @property
    def words(self) -> str:
        """All that a search may find it by."""
        spends = (f"{spend.name} {spend.text}" for spend in self.spends)
        return " ".join((*(setting.title for setting in self.settings), *spends, self.note))


def _value(lang: str, name: str, rules: Ruleset) -> str:
    value = getattr(rules, name)
    if name == "well_disposed_dice" and not value:
        return translate(lang, "house_page.no_such_spend")
    return str(value) if name in NUMBERS else translate(lang, "house_page.on" if value else "house_page.off")


def _setting(lang: str, name: str, rules: Ruleset, other: Ruleset) -> Setting:
    values = _value(lang, name, rules), _value(lang, name, other)
    if name in NUMBERS:
        return Setting(translate(lang, f"house.number.{name}"), *values, NUMBERS[name].rule)
    sentence = translate(lang, f"reference.option.{name}") if getattr(rules, name) else ""
    return Setting(translate(lang, f"label.option.{name}"), *values, OPTION_RULES[name], sentence)


def differing(lang: str, rules: Ruleset, other: Ruleset = SCREEN) -> Differences:
    """What `rules` has and `other` lacks. Showing odds and typing real dice are no rules."""
    names = (name for name in differences(rules, other) if name not in WAYS_OF_PLAYING)
    return Differences(
        settings=[_setting(lang, name, rules, other) for name in names],
        spends=[
            WordedSpend(spend.name, *spend_words(spend, lang), from_preset=bool(spend.key))
            for spend in rules.spends
            if spend not in other.spends
        ],
        note=rules.note if rules.note != other.note else "",
    )
