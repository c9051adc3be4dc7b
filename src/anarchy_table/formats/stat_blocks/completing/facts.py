"""What a text says that changes a roll, found with no regard for its layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ....rules.damage_code import parse_damage
from ....rules.errors import Invalid
from ..letters import HIDDEN, groups, normalized
from ..names import AMP_KIND, ATTRIBUTE, DAMAGE, METATYPE, SKILL, TALENT

_TO_FIGURE = r"[ :=.|]{0,40}"
_FIGURE = r"(?P<n>\d{1,2})(?![\w/]|[.,]\d)"
_OWN_FIGURE = rf"{_TO_FIGURE}{_FIGURE}(?![ |]{{1,9}}\d)"  # several in a row are under several headings
_LEVEL = r"\b(?:(?:niveau|niv|nvx?|level|lvl?)[ .:]{0,9}|[ln](?=\d\)))(?P<n>\d)\b"
_ATTRIBUTE = ATTRIBUTE.pattern.removesuffix(r"(?![\w'])")  # its figure may be stuck to it
_PATTERNS = {
    "damage": DAMAGE.pattern,
    "dice": r"(?<!\w)[+-] ?(?P<n>\d) ?(?:des?|die|dice)\b",
    "rerolls": r"\b(?:relancer?|re-?rolls?) (?P<n>\d)\b",
    "soak": r"\b(?:reduit les (?:dommages|degats)(?: subis)? de|reduces? damage(?: taken)? by) (?P<n>\d)\b",
    "points": r"\+(?P<n>\d) (?:points? d'anarchy par|plot points? per) scene",
    "level": _LEVEL,
    # Far from a level, “gear” or “spell” is a heading or a word like any other.
    "kind": rf"\b(?P<word>{AMP_KIND.pattern})(?=[ ,•|]{{1,9}}{_LEVEL.replace('?P<n>', '')})",
    "flaw": r"(?<!par )\b(?:defaut|flaw|negative(?= quality|[\])]|$))\b(?!\W{0,4}(?:aucun|none))",
    "skill": rf"\b(?P<word>{SKILL.pattern})(?: ?[(\[][^()\[\]]{{1,40}}[)\]])?{_TO_FIGURE}"
    rf"(?:(?:indice|rating){_TO_FIGURE})?{_FIGURE}",
    "attribute": rf"(?<![+(/])(?<!\+ )\b(?P<word>{_ATTRIBUTE}){_OWN_FIGURE}",
    "armor": rf"\barm(?:ure|ou?r|\.){_OWN_FIGURE}",
    "metatype": rf"\b(?P<word>{METATYPE.pattern})",
    "talent": rf"\b(?P<word>{TALENT.pattern})",
}
_FACTS = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
_UNTICKED = re.compile(r"(?:\[ ?\]|\( \)|[☐□◻○]) ?[a-z]+")
_STRUCK = re.compile(r"~~[^~]{1,400}~~|\[s\].{1,400}?\[/s\]|<(s|del|strike)>.{1,400}?</\1>")


@dataclass(frozen=True)
class Fact:
    kind: str
    value: object
    word: str  # the skill, the attribute or the like that it is about
    line: int
    start: int
    end: int


def bare(text: str) -> str:
    """Normalized, with blanks in place of markup and of what a text does not assert."""
    low = normalized(text)
    for pattern in (_STRUCK, _UNTICKED):
        low = pattern.sub(lambda found: " " * len(found[0]), low)
    return low.replace("_", " ").replace("*", " ")


def facts_in(*lines: str) -> Iterator[Fact]:
    text = "\n".join(lines)
    letters = list("\n".join(map(bare, lines)))
    for start, end in groups(text):
        if text[start] in '«“"':  # quoted words are meant to stay words
            letters[start:end] = re.sub(".", HIDDEN, text[start:end])
    for line, low in enumerate("".join(letters).split("\n")):
        yield from _facts_on(low, line)


def _facts_on(low: str, line: int) -> Iterator[Fact]:
    for kind, pattern in _FACTS.items():
        for found in pattern.finditer(low):
            parts = found.groupdict()
            value: object = int(parts["n"]) if "n" in parts else None
            if kind == "damage":
                try:
                    damage = parse_damage(found[0])
                except Invalid:
                    continue
                value = damage.base, damage.type
            yield Fact(kind, value, parts.get("word", ""), line, *found.span())
