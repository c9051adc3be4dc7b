"""Changing the rules that a table plays by."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt, StringConstraints

from ...rules.anarchy import SPENDS
from ...rules.dice import MAX_DICE
from ...rules.errors import Invalid, Stale
from ...rules.names import fold
from ...rules.notes import note
from ...rules.ruleset import (
    MAX_OWN_SPENDS,
    NUMBERS,
    OPTION_RULES,
    OPTIONS,
    PRESETS,
    WAYS_OF_PLAYING,
    OwnSpend,
    Preset,
    Ruleset,
    differences,
)
from ...rules.skills import dice_for
from ...text import LANGUAGES, translate
from ..engine.command import Command
from ..engine.fields import Fields, Flag, Name, OneOf, Text
from ..engine.play import Play
from ..model.asides import without_asides
from ..model.records import CALL, DIFFICULTY, HOST, ROLE, RULESET, Difficulty
from ..model.state import State

OptionValues = dict[Annotated[str, OneOf(OPTIONS)], Flag]


def _in_dice(difficulty: Difficulty) -> Difficulty:
    if difficulty.threshold is None:
        return difficulty
    return Difficulty(min(MAX_DICE, dice_for(difficulty.threshold)), blind=difficulty.blind)


def _back_to_dice(state: State) -> None:
    """A threshold that was set under the option must not outlive it."""
    if standing := state.get(DIFFICULTY, ""):
        state.put(DIFFICULTY, "", _in_dice(standing))
    for id, host in state.all(HOST).items():
        state.put(HOST, id, replace(host, difficulty=_in_dice(host.difficulty)))
    for id, call in state.all(CALL).items():
        state.put(CALL, id, replace(call, difficulty=_in_dice(call.difficulty)))


def spend_label(spend: OwnSpend) -> str:
    """The key of a message that gives its name, from a `text` that is that name."""
    return f"house.spend.{spend.key}.name" if spend.key else "log.text"


def spend_words(spend: OwnSpend, lang: str) -> tuple[str, str]:
    """Its name and its sentence."""
    if not spend.key:
        return spend.name, spend.text
    return translate(lang, spend_label(spend)), translate(lang, f"house.spend.{spend.key}.text")


def spend_names(spend: OwnSpend) -> set[str]:
    """All that it may be called, folded. A preset's has a name in each language."""
    names = (spend_words(spend, lang)[0] for lang in LANGUAGES)
    return {fold(name) for name in (spend.name, *names)}


def adopt(play: Play, rules: Ruleset) -> None:
    """Play by these rules from now on, and write each change on the current card."""
    state, before = play.state, play.rules
    if before.thresholds and not rules.thresholds:
        _back_to_dice(state)
    state.put(RULESET, "", rules)
    for name in differences(rules, before):
        value = getattr(rules, name)
        if name in NUMBERS:
            play.line("house.log.number", NUMBERS[name].rule, number=f"house.number.{name}", value=value)
        else:
            play.line("log.option_on" if value else "log.option_off", OPTION_RULES.get(name), option=name)
    for spend in before.spends:
        if not any(spend_names(spend) & spend_names(one) for one in rules.spends):
            play.line("house.log.spend_removed", what=spend_label(spend), text=spend.name)
    for spend in rules.spends:
        if spend not in before.spends:
            known = any(spend_names(spend) & spend_names(one) for one in before.spends)
            key = "house.log.spend_reworded" if known else "house.log.spend_added"
            play.line(key, what=spend_label(spend), text=spend.name)
    if rules.note != before.note:
        play.line("house.log.note" if rules.note else "house.log.no_note", text=rules.note)
    for actor in map(state.actor, state.all(ROLE)):
        if (lost := actor.condition.anarchy - rules.anarchy_max) > 0:
            play.change(actor, anarchy=rules.anarchy_max)
            play.report(
                actor, note("log.anarchy_lost", "anarchy.players", amount=lost, high=rules.anarchy_max)
            )


class SetOptions(Command):
    """Switch optional rules on or off."""

    do: Literal["set_options"] = "set_options"
    options: OptionValues

    def run(self, play: Play) -> None:
        play.card("log.options")
        adopt(play, play.rules.switched(self.options))


class WrittenSpend(Fields):
    name: Annotated[Name, StringConstraints(min_length=1)]
    text: Text = ""


def _checked(spends: Sequence[OwnSpend]) -> tuple[OwnSpend, ...]:
    if len(spends) > MAX_OWN_SPENDS:
        raise Invalid("house.too_many_spends", high=MAX_OWN_SPENDS)
    taken = {fold(translate(lang, f"label.spend.{one}")) for one in SPENDS for lang in LANGUAGES}
    taken |= {"", *map(fold, SPENDS), "counterspell"}
    # A preset's go first, so that a clash names the one that was typed.
    for spend in sorted(spends, key=lambda one: not one.key):
        if spend_names(spend) & taken:
            raise Invalid("house.spend_name", name=spend.name)
        taken |= spend_names(spend)
    return tuple(spends)


class RuleChanges(Fields):
    """A preset replaces the rules; the other fields then change them."""

    preset: Preset | None = None
    options: OptionValues = {}
    numbers: dict[Annotated[str, OneOf(NUMBERS)], StrictInt] = {}
    spends: Annotated[list[WrittenSpend], Field(max_length=MAX_OWN_SPENDS)] | None = None
    note: Text | None = None

    def _spends(self, known: tuple[OwnSpend, ...], asides: list[str]) -> tuple[OwnSpend, ...]:
        found = []
        for written in self.spends or ():
            name, text = (without_asides(words, asides) for words in (written.name, written.text))
            # A preset's spend that is named with no text of its own keeps its words in both languages.
            kept = (one for one in known if one.key and not text and fold(name) in spend_names(one))
            found.append(next(kept, OwnSpend(name, text)))
        return _checked(found)

    def applied_to(self, rules: Ruleset, asides: list[str]) -> Ruleset:
        """Players read the rules, so what is marked for the GM's eyes goes to `asides`."""
        if self.preset:
            rules = PRESETS[self.preset].switched({name: getattr(rules, name) for name in WAYS_OF_PLAYING})
        for name, value in self.numbers.items():
            _, low, high = NUMBERS[name]
            if not low <= value <= high:
                raise Invalid("house.out_of_bounds", number=f"house.number.{name}", low=low, high=high)
        rules = rules.switched({**self.options, **self.numbers})
        if rules.anarchy_start > rules.anarchy_max:
            raise Invalid("house.start_over_max", start=rules.anarchy_start, high=rules.anarchy_max)
        return replace(
            rules,
            spends=rules.spends if self.spends is None else self._spends(rules.spends, asides),
            note=rules.note if self.note is None else without_asides(self.note, asides),
        )


class SetRules(Command, RuleChanges):
    """Change the house rules. A preset replaces the table's rules; the other fields then change them."""

    do: Literal["set_rules"] = "set_rules"

    def run(self, play: Play) -> None:
        rules = self.applied_to(play.rules, play.asides)
        if rules != play.rules or play.asides:
            title = "house.log.preset" if self.preset else "house.log.changed"
            play.card(title, preset=f"house.preset.{self.preset}")
            adopt(play, rules)


class SetSpend(Command):
    """Add one spend of the table's own, or reword or remove the one that `effect` names. The others stay."""

    do: Literal["set_spend"] = "set_spend"
    effect: Name | None = None
    name: Name | None = None
    text: Text | None = None
    remove: Flag = False

    def _worded(self, play: Play, old: OwnSpend) -> OwnSpend:
        name, text = spend_words(old, play.world.lang)
        name, text = name if self.name is None else self.name, text if self.text is None else self.text
        unchanged = any((name, text) == spend_words(old, lang) for lang in LANGUAGES)
        return old if unchanged else OwnSpend(name, text)

    def run(self, play: Play) -> None:
        spends = list(play.rules.spends)
        if self.effect is None and not self.remove:
            spends.append(self._worded(play, OwnSpend("")))
        else:
            old = next((one for one in spends if fold(self.effect or "") in spend_names(one)), None)
            if old is None:
                raise Stale("house.no_spend", name=self.effect or "")
            place = spends.index(old)
            spends[place : place + 1] = [] if self.remove else [self._worded(play, old)]
        rules = replace(play.rules, spends=_checked(spends))
        if rules != play.rules or play.asides:
            play.card("house.log.changed")
            adopt(play, rules)
