"""A skill as people write it: “Hacking 5”, “5 + LOG”, or the screen's “11 (5 + VOL)”."""

import re
from dataclasses import dataclass

from ...rules.names import fold
from ...rules.skills import SKILLS, Attribute, Skill
from ...table.engine.spelling import nearest
from .letters import groups, masked, normalized, split, trimmed, unquoted
from .names import ATTRIBUTE_OR_INITIAL, SKILL, Names, attribute_of

LONGEST = 400
# Other editions' skills, each of which is part of a single skill here.
_NARROWER: Names[Skill] = Names(
    SKILLS,
    others={
        "firearms": "pistolets, fusils, armes automatiques, pistols, longarms, automatics",
        "close_combat": "lames, armes blanches, combat a mains nues, blades, clubs, unarmed combat",
        "piloting_ground": "pilotage, piloting",
    },
)
_KNOWN = re.compile(rf"(?:{SKILL.pattern})")
_SUM = (
    rf"(?:(?P<rating>\d{{1,2}}) ?\+ ?(?P<attribute>{ATTRIBUTE_OR_INITIAL})(?: ?\d{{1,2}}\b)?"
    rf"|(?P<before>{ATTRIBUTE_OR_INITIAL}) ?\+ ?(?P<after>\d{{1,2}}))"
)
_INNER_SUM = re.compile(_SUM)
_FIGURES = re.compile(
    rf"(?<![\w+])(?:{_SUM}|\+?(?P<number>\d{{1,2}})(?!\d)(?P<dice> ?(?:des?|d6?|dice)\b)?)"
    r"(?: ?= ?(?P<pool>\d{1,2})(?: ?(?:des|dice|d)\b)?)?"
)
_POOL = re.compile(r"(?:reserve |pool )?(\d{1,2})(?: ?(?:des|dice|d6?))?")
_ATTRIBUTE = re.compile(ATTRIBUTE_OR_INITIAL)
_KNOWLEDGE = re.compile(r"c|k|conn\.?|connaissances?|knowledge")
_KNOWLEDGE_FIRST = re.compile(r"(?:connaissances?|knowledge) ?[:(-] ?")
_SPECIALIZATION = re.compile(
    r"(?:(?:speciali[sz]ation|specialite|spec?)\b\.? ?:? ?(?:en |in )?|\+ ?2 (?:en |with |on )?)?"
    r"(?P<name>.*?)(?:,? ?:? ?\+ ?2(?: des| dice)?)?(?: ?[=:,]? \(?\d{1,2}(?: des| dice)?\)?)?"
)
_SEPARATOR = re.compile(
    rf"[,;|•·]| [/-] (?=[a-z])|\. (?=[a-z]{{3}})|(?<=[\d)\]]) (?=(?:et |and )?{SKILL.pattern})"
)
_NEXT_SKILL = re.compile(rf"\d ?\+ ?{ATTRIBUTE_OR_INITIAL}(?: \(\0+\))?(?P<gap> )(?=[a-z]{{3}})")
_ITS_SPECIALIZATION = re.compile(r"(?:speciali[sz]ation|specialite|spec?)\b|[(\[]")


@dataclass
class TypedSkill:
    name: str
    skill: Skill | None = None
    guessed: bool = False  # its name was misspelt
    rating: int | None = None
    pool: int | None = None
    attribute: Attribute | None = None
    specialization: str = ""
    knowledge: bool = False
    unread: str = ""


def split_skills(text: str) -> list[str]:
    for found in reversed([*_NEXT_SKILL.finditer(masked(text))]):
        text = f"{text[: found.start('gap')]},{text[found.end('gap') :]}"
    skills: list[str] = []
    for part in split(text, _SEPARATOR):
        if skills and _ITS_SPECIALIZATION.match(normalized(part)) and len(skills[-1]) < LONGEST:
            skills[-1] += f" {part}" if part[0] in "([" else f" ({part})"
        else:
            skills.append(re.sub(r"^(?:et|and) ", "", part))
    return skills


def looks_like_skills(text: str) -> bool:
    """For a line with no heading."""
    parts = [normalized(part) for part in split_skills(text)]
    rated = [
        part
        for part in parts
        if (known := _KNOWN.match(part))
        and re.match(r"\)?(?: ?\([^()]{1,40}\))? ?:? ?\d", part[known.end() :])
    ]
    return bool(parts) and 2 * len(rated) >= len(parts)


def read_skill(text: str) -> TypedSkill:
    text = text.rstrip(". ")
    low = normalized(text)
    if len(text) > LONGEST:
        return TypedSkill(text)
    if first := _KNOWLEDGE_FIRST.match(low):
        return TypedSkill(text[first.end() :].removesuffix(")"), knowledge=True)
    known = _KNOWN.match(low)
    start = 0
    if known:  # the brackets of “Piloting (ground)” are part of its name
        start = known.end() + ("(" in known[0] and low[known.end() : known.end() + 1] == ")")
    rest = text[start:]
    figures = _FIGURES.search(masked(rest))
    spans = groups(rest)
    end = min([len(rest), *(first for first, _ in spans[:1]), *([figures.start()] if figures else [])])
    name = trimmed(text[: start + end]).rstrip(". ")
    typed = TypedSkill(name, SKILL.find(name))
    if not typed.skill and figures and (near := nearest(fold(name), SKILL.ids)):
        typed.skill, typed.guessed = SKILL.ids[near], True
    if not typed.skill and figures and (wider := _NARROWER.find(name)):
        typed.skill, typed.guessed = wider, True
    if figures:
        _take_figures(typed, figures)
    left = list(rest)
    for first_place, last in (*spans, *([figures.span()] if figures else []), (0, end)):
        left[first_place:last] = " " * (last - first_place)
    asides = [rest[a + 1 : b - 1] if rest[a] in "([" else rest[a:b] for a, b in spans]
    for aside in filter(None, map(trimmed, (*asides, " ".join("".join(left).split())))):
        _take_brackets(typed, aside)
    return typed


def _take_figures(typed: TypedSkill, found: re.Match[str]) -> None:
    said = found.groupdict()
    if word := said["attribute"] or said["before"]:
        typed.attribute = attribute_of(word)
        if typed.rating is not None:  # the number before the brackets was the pool
            typed.pool = typed.rating
        typed.rating = int(said["rating"] or said["after"])
    elif said["dice"]:
        typed.pool = int(said["number"])
    else:
        typed.rating = int(said["number"])
    if said.get("pool"):
        typed.pool = int(said["pool"])


def _take_brackets(typed: TypedSkill, aside: str) -> None:
    low = normalized(aside)
    numbered = typed.rating is not None or typed.pool is not None
    if _KNOWLEDGE.fullmatch(low) and not typed.skill:
        typed.knowledge = True
    elif found := _INNER_SUM.match(low):
        _take_figures(typed, found)
        if more := trimmed(aside[found.end() :]):
            _take_brackets(typed, more)
    elif _ATTRIBUTE.fullmatch(low):
        typed.attribute = attribute_of(low)
    elif number := _POOL.fullmatch(low):
        known = [n for n in (typed.rating, typed.pool, int(number[1])) if n is not None]
        typed.rating, typed.pool = min(known), max(known) if numbered else None
    elif not typed.specialization and (named := _SPECIALIZATION.fullmatch(low)) and named["name"]:
        typed.specialization = unquoted(aside[named.start("name") : named.end("name")])
    else:
        typed.unread = f"{typed.unread} {aside}".strip()
