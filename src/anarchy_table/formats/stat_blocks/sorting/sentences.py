"""A character told in sentences, as in a message to the GM."""

import re
from dataclasses import replace

from ..headings import heading
from ..letters import masked, normalized, split
from ..lines import Line
from ..names import ATTRIBUTE, SKILL
from .shapes import PROSE, shape

_INTRODUCTION = re.compile(
    r"(?:(?:yo|salut|slt|bonjour|bonsoir|coucou|cc|hi|hey|hello|alors|bon|ok|so)\b"
    r"[^,.!:]{0,20}[,.!: ] ?){0,2}"
    r"(?:(?:(?:voici|voila|here(?: is|'s)|this is|meet) )?"
    r"(?:m(?:on|a|y) (?:nouveau |nouvelle |new )?"
    r"(?:perso(?:nnage)?|pj|pnj|runner|runneuse|character|char|pc))"
    r"(?: ?[,:] ?| )(?:c'est |s'appelle |sera |is called |is named |is |name is )?(?: ?: ?)?"
    r"|my character's name is |je (?:joue|jouerai|vais jouer) |i(?:'m| am|'ll be) playing |i(?:'ll)? play "
    r"|(?:voici|voila|meet) (?!l[ea]s? |l'|m[eao][ns]? |une? |the |my |ce ))(?=[^\W\d])"
    r"(?!(?:pour|for|de|du|from|avec|with) )"
)
_HAS = re.compile(
    r"(?:^|(?<=[.!;] ))(?:(?:il|elle|iel|je|he|she|they|i) |j')"
    r"(?:a|ai|porte|possede|utilise|manie|se bat avec|(?:est|suis) (?:arme|equipe)e? (?:de|d')"
    r"|has|have|carr(?:y|ies)|uses?|wields?|wears?|packs?|fights? with|(?:is|am|are) armed with)"
    r"(?: (?:aussi|egalement|also|got))?(?: |(?<='))"
)
_IS_A = re.compile(
    r"(?:,? (?:et|and)|[,.]) (?:c'est|(?:il|elle) est|(?:he|she)(?: is|'s)|they are) (?=une? |an? )"
)
_AND = re.compile(r",(?!\d)(?: (?:et|and)\b)?| (?:et|and|ainsi qu'|ainsi que|plus)(?: |(?<='))")
_ARTICLE = re.compile(
    r"(?:(?:il |elle |he |she )?(?:a|porte|manie|has|wears|carries) (?=\w{1,3} ))?"
    r"(?:une?|des|son|sa|ses|mon|ma|an?|his|her|my) "
)
_ATTRIBUTE_FIGURE = re.compile(rf"{ATTRIBUTE.pattern} ?:? ?\d")
_RATING_FIRST = re.compile(rf"(?P<rating>\d{{1,2}}) (?:en|in) (?P<skill>{SKILL.pattern}.*)")
_SMALL_TALK = re.compile(
    r"\b(?:dis[- ]moi|dites[- ]moi|ca (?:te|vous) va|t(?:u |')en penses|merci d'avance"
    r"|a (?:samedi|demain|plus)$"
    r"|let me know|tell me (?:if|what)|what do you think|hope (?:that|this|it))"
    r"|^(?:merci|thanks|thx|cheers)\b"
)


def is_small_talk(line: Line) -> bool:
    return not line.bullet and bool(_SMALL_TALK.search(masked(line.text)))


def as_lists(lines: list[Line]) -> list[Line]:
    """“Elle a un katana 5P et une corde” becomes a list under a heading. A description is left alone."""
    found: list[Line] = []
    prose = listed = False
    for line in lines:
        if head := heading(line.text):
            prose = head[0] in PROSE
        line = replace(line, apart=line.apart or listed)
        if not prose and (introduction := _INTRODUCTION.match(normalized(line.text))):
            line = replace(line, text=_as_title(line.text[introduction.end() :]), apart=True)
        first, *others = [line.text] if prose or line.bullet else _sentences(line.text)
        found += [replace(line, text=first)] * bool(first)
        found += [Line(line.number, text, apart=True) for text in others]
        listed = bool(others)
    return found


def _as_title(text: str) -> str:
    """“Tony et c'est un nain” becomes “Tony, un nain”."""
    if is_a := _IS_A.search(masked(text)):
        text = f"{text[: is_a.start()]}, {text[is_a.end() :]}"
    return text.rstrip(".!")


def _sentences(text: str) -> list[str]:
    """What comes before the first list, then each list and what follows it."""
    hidden, parts, done = masked(text), list[str](), 0
    for has in _HAS.finditer(hidden):
        end = hidden.find(". ", has.end()) % (len(text) + 1)
        if has.start() >= done and _ATTRIBUTE_FIGURE.match(hidden, has.end()):
            parts += [text[done : has.start()].strip().rstrip("."), text[has.end() : end]]
            done = end + 1
        elif has.start() >= done and (lists := _lists(text[has.end() : end].rstrip(".!"))):
            parts += [text[done : has.start()].strip(), *lists]
            done = end + 1
    first, *others = [*parts, text[done:].strip()]
    return [first, *filter(None, others)]


def _lists(text: str) -> list[str]:
    """Nothing, unless one of the things has figures: “Il a peur du noir” lists nothing."""
    skills, things = [], []
    for part in split(text, _AND):
        low = normalized(part)
        if rated := _RATING_FIRST.fullmatch(low):
            skills.append(f"{part[rated.start('skill') :]} {rated['rating']}")
        else:
            article = _ARTICLE.match(low)
            things.append(part[article.end() if article else 0 :])
    if not skills and not any(shape(thing, "gear").section != "gear" for thing in things):
        return []
    return [f"{name}: {', '.join(rows)}" for name, rows in (("Skills", skills), ("Gear", things)) if rows]
