"""Effects whose words leave their rolls or their condition open: the row settles it, or its user."""

import re
from dataclasses import dataclass, replace

from ...rules.notes import note
from ...rules.sheet import Effect
from ...rules.skills import ATTRIBUTES
from ...table.actions.named_tests import roll_note
from ...table.engine.fields import MAX_NAME
from ..sheets.doubts import Ask
from .effects import Understood, Unsure
from .letters import normalized
from .names import TAG

MOST_ROLLS = 3  # offered as choices
_ROLL = re.compile(rf"\b{TAG.pattern}")
_NOTHING = Understood((), ())
_ALSO_WORDS = ("for", "will", "vol", "edge", "chance")
# A “Conjuring focus” is for Conjuring, but “Fear of animals” is not for Animals.
_FOR_A_ROLL = re.compile(
    r"(?:[ ():-]|[dl]'|\d|(?:focus|programme|program|autosoft|kit|bonus|booster|expert|experte|specialiste"
    r"|specialist|maitre|maitrise|master|mastery|aptitude|talent|don|ameliore|amelioree|improved|enhanced"
    r"|ability|competence|skill|de|du|des|en|pour|la|le|of|in|for)\b)*"
)
_LIKELY = {
    "focus": ("sorcery", "conjuring", "close_combat"),
    "program": ("hacking", "cybercombat"),
    "cyberdeck": ("hacking", "cybercombat"),
}


@dataclass(frozen=True)
class Settler:
    """Settles the effects of one row."""

    ask: Ask
    name: str
    kind: str = ""
    listed: tuple[Effect, ...] = ()  # what the catalogue gives to this name
    row: Understood = _NOTHING  # as first read
    skills: tuple[str, ...] = ()  # the sheet's, best first
    own_rolls: bool = False  # a spell's or a weapon's effects need name no roll

    def __call__(self, effect: Effect, unsure: Unsure, words: str) -> Effect | None:
        """None leaves its words as text."""
        if unsure == "condition":
            return self._condition(effect)
        if unsure == "whose":
            return effect if self._is_owners(words) else None
        return effect if self.own_rolls else self._rolls(effect, words)

    def _is_owners(self, words: str) -> bool:
        question = note("ask.whose", name=self.name, text=words)
        choices = {"owner": note("ask.on_owner"), "text": note("ask.on_opponent")}
        return self.ask("whose", f"{self.name}: {words}", question, choices) == "owner"

    def _condition(self, effect: Effect) -> Effect:
        question = note("ask.condition", name=self.name, text=effect.when)
        choices = {"always": note("ask.always"), "when": note("ask.only_then", text=effect.when)}
        answer = self.ask("condition", f"{self.name}: {effect.when}", question, choices)
        return replace(effect, when="") if answer == "always" else effect

    def _rolls(self, effect: Effect, words: str) -> Effect | None:
        named: list[str] = []
        for low in map(normalized, (self.name, *self.row.unread)):
            rolls = tuple(TAG[found[0]] for found in _ROLL.finditer(low) if found[0] not in _ALSO_WORDS)
            if rolls and _FOR_A_ROLL.fullmatch(_ROLL.sub("", low)):
                return replace(effect, applies_to=rolls)
            named += (*rolls, *(skill for skill in self.skills if normalized(skill) in low))
        if effect.when:
            return effect  # a switch, which acts only when someone turns it on
        if len(self.listed) == 1 and ((like := self.listed[0]).applies_to or like.when):
            return replace(effect, applies_to=like.applies_to, except_for=like.except_for, when=like.when)
        beside = [tag for other in self.row.effects for tag in other.applies_to]
        usual = ("close_combat", "firearms") if effect.damage or effect.armor_damage else self.skills
        likely = dict.fromkeys((*named, *beside, *_LIKELY.get(self.kind, usual)))
        choices = {
            tag: note("ask.on_attribute", roll=tag) if tag in ATTRIBUTES else roll_note(tag)
            for tag in list(likely)[:MOST_ROLLS]
        }
        choices |= {name: note(f"ask.{name}") for name in ("every_roll", "switch", "text")}
        question = note("ask.rolls", name=self.name, text=words)
        match self.ask("rolls", f"{self.name}: {words}", question, choices):
            case None | "text":
                return None
            case "every_roll":
                return effect
            case "switch":
                return replace(effect, when=self.name[:MAX_NAME])
            case tag:
                return replace(effect, applies_to=(tag,))
