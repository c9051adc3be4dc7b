"""A character told in sentences, as in a message to the GM."""

import re
from dataclasses import replace
from itertools import pairwise

from ..headings import heading
from ..letters import masked, normalized, split
from ..lines import NEXT_ITEM, Line
from ..names import ATTRIBUTE, SKILL
from .announced import ARTICLE, announced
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
_FULL_STOP = re.compile(r"(?<=[.!]) (?=[a-z])")
_REMARK = re.compile(
    r"(?:(?:et |and )?(?:voila|bon|bref|ok|so|well)\b,? )?"
    r"(?:j'|(?:je|c'est|il|elle|i|i'm|that's|that is|it's|he|she|they) )"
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


def is_remark(line: Line) -> bool:
    """A whole line that starts as a sentence does, and as no name would."""
    wrapped = line.overflow and line.text[0].islower()
    subject = None if line.bullet or wrapped else _REMARK.match(masked(line.text))
    return subject is not None and line.text[subject.end() :][:1].islower()  # “Elle Woods” is a name


def as_lists(lines: list[Line]) -> list[Line]:
    """“Elle a un katana 5P et une corde” becomes a list under a heading. A description is left alone."""
    found: list[Line] = []
    prose = listed = False
    headed = {head[0] for line in lines if (head := heading(line.text))}
    for line in lines:
        if head := heading(line.text):
            prose = head[0] in PROSE
        line = replace(line, apart=line.apart or listed)
        if not prose and (introduction := _INTRODUCTION.match(normalized(line.text))):
            line = replace(line, text=_as_title(line.text[introduction.end() :]), apart=True)
        first, *others = [line.text] if prose or line.bullet else _paragraph(line.text, headed)
        found += [replace(line, text=first)] * bool(first)
        for text in others:
            opening, *rows = text.split(NEXT_ITEM)
            found += [Line(line.number, opening, apart=True), *(Line(line.number, row, True) for row in rows)]
        listed = bool(others)
    return found


def _as_title(text: str) -> str:
    """“Tony et c'est un nain” becomes “Tony, un nain”."""
    if is_a := _IS_A.search(masked(text)):
        text = f"{text[: is_a.start()]}, {text[is_a.end() :]}"
    return text.rstrip(".!")


def _paragraph(text: str, headed: set[str]) -> list[str]:
    """Each sentence that announces a section is a line, unless that section has a heading already."""
    cuts = [0, *(stop.end() for stop in _FULL_STOP.finditer(masked(text))), len(text)]
    parts, done = list[str](), 0
    for start, end in pairwise(cuts):
        sentence = text[start:end].strip()
        if (told := announced(sentence)) and told.section not in headed:
            listed = NEXT_ITEM.join((f"{told.section.capitalize()}:", *told.rows))
            plain = ", ".join(told.rows) if told.section == "armor" else listed
            parts += [*_sentences(text[done:start]), plain if told.sure else sentence]
            done = end
    first, *others = [*parts, *_sentences(text[done:])]
    return [first, *filter(None, others)]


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
            article = ARTICLE.match(low)
            things.append(part[article.end() if article else 0 :])
    if not skills and not any(shape(thing, "gear").section != "gear" for thing in things):
        return []
    return [f"{name}: {', '.join(rows)}" for name, rows in (("Skills", skills), ("Gear", things)) if rows]
