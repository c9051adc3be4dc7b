"""A sentence that names a section, then lists its rows: “Pour les armes, Katana (5P) et Taser (4E)”."""

import re
from typing import NamedTuple

from ..headings import main_heading_in
from ..letters import groups, masked, normalized, split
from ..skills import looks_like_skills
from ..weapons import damage_in
from .shapes import DESCRIBED, PROSE, is_amp, perhaps

ARTICLE = re.compile(
    r"(?:(?:il |elle |he |she )?(?:a|porte|manie|has|wears|carries) (?=\w{1,3} ))?"
    r"(?:une?|des|son|sa|ses|mon|ma|an?|his|her|my) "
)
_OWNER = r"(?:son|sa|ses|mon|ma|mes|his|her|their|my) "
_LEAD = re.compile(
    rf"(?:et |and )?(?:{_OWNER}|(?:en|pour|comme|cote|niveau|question|for|as|as for) (?:les? |l'|{_OWNER})?)"
)
_LINK = re.compile(
    r"(?:,? (?:j'|c'|(?:je|ce|il|elle|iel|il y|i|he|she|they|there) )?"
    r"(?:est|sont|comprend|comprennent|ai?|prends?|possede|is|are|includes?|has|have|took|picked|chose)"
    r"(?: (?:pris|choisi|got|taken|picked|chosen))?(?: ?:)?|,) "
)
_COMMA = re.compile(r",(?!\d)(?: (?:et|and)\b)?")
_AND = re.compile(r" (?:et|and) ")
_AT = re.compile(r" (?:à|a|at) (?=\d)")
_TEXT_INSIDE = re.compile(r"^([^()]{1,60}\([^():]{1,80}?) ?: (.*)\)$")  # “Eyes (level 2: +1 die)”
_FIGURE = re.compile(
    rf"(?:(?:et|and) )?{_OWNER}(armure|armou?r|essence) (?:est de|est a|est|de|is|of) (\d+(?:[.,]\d+)?),? ?"
)
_LONGEST_NAME = 5  # words


class Announced(NamedTuple):
    section: str
    rows: list[str]
    sure: bool  # all its items have the shape of rows


def announced(sentence: str) -> Announced | None:
    text = sentence.rstrip(".! ")
    low = normalized(text)
    if (figures := [*_FIGURE.finditer(low)]) and not _FIGURE.sub("", low):
        return Announced("armor", [f"{one[1].capitalize()} {one[2]}" for one in figures], True)
    lead = _LEAD.match(low)
    word = main_heading_in(text[:60]) if lead else None
    if not (lead and word and word.start() == lead.end() and (link := _LINK.match(low, word.end()))):
        return None
    section, rows = str(word.lastgroup), _series(text[link.end() :])
    if section in PROSE or not rows:
        return None
    rows = [_AT.sub(" ", row) for row in rows] if section == "skills" else rows
    rows = [_TEXT_INSIDE.sub(r"\1): \2", row) for row in rows] if section in DESCRIBED else rows
    return Announced(section, rows, all(_is_row(row, section) for row in rows))


def _series(text: str) -> list[str]:
    """Among names with capitals, “Corde et grappin” is one."""
    *rows, last = split(text, _COMMA) or [""]
    for one in reversed([*_AND.finditer(masked(last))]):
        after = last[one.end() :]
        if not (after[:1].islower() and last[0].isupper()) or ARTICLE.match(normalized(after)):
            rows, last = [*rows, last[: one.start()]], after
            break
    return [_without_article(row) for row in (*rows, last) if row]


def _without_article(row: str) -> str:
    article = ARTICLE.match(normalized(row)) if row[0].islower() else None
    return row[article.end() :] if article else row


def _is_row(row: str, section: str) -> bool:
    if section == "skills":
        return looks_like_skills(row)
    if section == "weapons":
        return bool(damage_in(row))
    if section in DESCRIBED and (is_amp(row) or perhaps(row)):
        return True
    name = row[: groups(row)[0][0]] if groups(row) else row
    return name[:1].isupper() and len(name.split()) <= _LONGEST_NAME
