"""Which rolls an effect is for, and when: what follows “+2 dice”."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from ...rules.sheet import Effect
from ...rules.skills import PILOTING, RollTag
from .letters import normalized, trimmed
from .names import ATTRIBUTE, TAG

_RANGED: tuple[RollTag, ...] = ("firearms", "projectile_weapons", "vehicle_weapons", "heavy_weapons")
_ATTACKS: tuple[RollTag, ...] = ("close_combat", *_RANGED)
# Words that stand for several rolls.
_FAMILIES: dict[str, tuple[RollTag, ...]] = {
    "ranged": _RANGED,
    "matrix": ("hacking", "tasking", "matrix_perception"),
    "vehicles": PILOTING,
    "social": ("con", "etiquette", "intimidation", "negotiation"),
}
_LINK = re.compile(
    r"[ ,()/:&]|(?:[dl]'|(?:(?:when(?:ever)?|while) (?:making|rolling|using)(?: an?)?"
    r"|en|a|aux?|sur|pour|de|du|des|les?|la|ses|vos|lors|avec|et|ou|tous|toutes"
    r"|tests?|jets?"
    r"|actions?|attaques?|lies|bases|utilisant|impliquant|competences?|to|on|for|in|with|the|their"
    r"|your|of|and|or"
    r"|all|any|every|rolls?|checks?|attacks?|skills?|using|based|related)(?![\w']))|-(?=based|related)"
)
_ROLLS = re.compile(
    rf"(?P<ranged>(?:a distance|ranged)\b)|(?:{ATTRIBUTE.pattern} ?\+ ?{ATTRIBUTE.pattern})"
    rf"|(?P<non>non[ -])?(?P<tag>{TAG.pattern})"
    r"|(?P<matrix>matrix (?:actions?|tests?|rolls?)|(?:actions?|tests?|jets?) matriciel(?:le)?s?)\b"
    r"|(?P<vehicles>(?:vehicle (?:actions?|tests?)|pilotage|piloting)\b)"
    r"|(?P<social>social (?:skill )?(?:tests?|rolls?)|(?:tests?|jets?) socia(?:l|ux))\b"
)
_EXCEPT = re.compile(r"(?:sauf|hors|excepte|a l'exception|except|apart from|other than|outside|but not)\b")
_ONLY = re.compile(r"(?:uniquement|seulement|only)\b")
_JOINERS = re.compile(r"(?:[ ,)]|(?:et|ou|and|or|tests?|rolls?|checks?|attacks?)\b)*")


class Scope(NamedTuple):
    applies_to: tuple[str, ...] = ()
    except_for: tuple[str, ...] = ()
    when: str = ""


def starts_with_rolls(text: str) -> bool:
    found = _ROLLS.match(low := normalized(text))
    return bool(found or _EXCEPT.match(low))


def read_scope(text: str, own_skills: Collection[str] = ()) -> Scope:
    """The rolls that come first. Whatever else is said becomes the condition."""
    low = normalized(text)
    included: list[str] = []
    excluded: list[str] = []
    filling, place, understood = included, 0, 0
    while place < len(low):
        rolls = _ROLLS.match(low, place)
        if own := _own_skill_at(low, place, own_skills):
            filling.append(own)
            place = understood = place + len(normalized(own))
        elif rolls and text[place : rolls.end()] != "for":  # “for” is a word, and FOR an attribute
            tags = [TAG[rolls["tag"]]] if rolls["tag"] else _FAMILIES.get(str(rolls.lastgroup), ())
            (excluded if rolls["non"] else filling).extend(tags)
            place = understood = rolls.end()
        elif found := _EXCEPT.match(low, place):
            filling, place = excluded, found.end()
        elif found := _ONLY.match(low, place):
            place = understood = found.end()
        elif found := _LINK.match(low, place):
            place = found.end()
        else:
            break
    if not filling and re.search(r"\b(?:attaque|attack)s?\b", low[understood:place]):
        filling += _ATTACKS
    if "cybercombat" in included and "hacking" in included and "(" in low:
        included.remove("hacking")  # the brackets narrow it
    when = ""
    if place < len(low):
        joiners = _JOINERS.match(low, understood)
        when = trimmed(text[joiners.end() if joiners else understood :])
        when = when[1:-1].strip() if when[:1] == "(" and when[-1:] == ")" else when
        when = when.removesuffix(")") if "(" not in when else when
    return Scope(tuple(dict.fromkeys(included)), tuple(dict.fromkeys(excluded)), when)


def _own_skill_at(low: str, place: int, names: Collection[str]) -> str | None:
    here = (name for name in names if re.match(rf"{re.escape(normalized(name))}(?![\w'])", low[place:]))
    return max(here, key=len, default=None)


def with_own_skills(effect: Effect, names: Collection[str]) -> Effect:
    """A line is read without its sheet, so the name of a skill off the screen was taken for a condition."""
    scope = read_scope(effect.when, names)
    if not any(tag in names for tag in (*scope.applies_to, *scope.except_for)):
        return effect
    if effect.except_for:  # the list of exceptions goes on
        scope = Scope((), (*scope.applies_to, *scope.except_for), scope.when)
    return replace(
        effect,
        applies_to=(*effect.applies_to, *scope.applies_to),
        except_for=(*effect.except_for, *scope.except_for),
        when=scope.when[1:-1] if scope.when[:1] + scope.when[-1:] == "[]" else scope.when,
    )
