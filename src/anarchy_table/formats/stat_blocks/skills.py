"""A skill as people write it: “Hacking 5”, “5 + LOG”, or the screen's “11 (5 + VOL)”."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from ...rules.names import fold
from ...rules.notes import note
from ...rules.skills import ATTRIBUTES, PILOTING, SKILLS, Attribute, Skill
from ...table.engine.spelling import nearest
from ..sheets.doubts import Ask
from .letters import HIDDEN, groups, masked, normalized, split, trimmed, unquoted
from .names import ATTRIBUTE, ATTRIBUTE_OR_INITIAL, DAMAGE, INITIALS, SKILL, Names, attribute_of

LONGEST = 400
# Other editions' skills, each of which is part of a single skill here.
_NARROWER: Names[Skill] = Names(
    SKILLS,
    others={
        "firearms": "pistolets, fusils, armes automatiques, pistols, longarms, automatics",
        "close_combat": "lames, armes blanches, combat a mains nues, blades, clubs, unarmed combat",
    },
)
_PILOTING = ("pilotage", "piloting", "pilot", "pilote", "vehicules", "vehicles")
# The English book's skills that the screen lacks.
_OFF_SCREEN: dict[str, Attribute] = {
    "disguise": "charisma",
    "deguisement": "charisma",
    "escape artist": "agility",
    "evasion": "agility",
}
SHORTEST_ABBREVIATION = 4
LONGEST_BARE_SPECIALIZATION = 3  # words, when nothing marks it as one
_KNOWN = re.compile(rf"(?:{SKILL.pattern})")
_SUM = (
    rf"(?:(?P<rating>\d{{1,2}}) ?\+ ?(?P<attribute>{ATTRIBUTE_OR_INITIAL})(?: ?\d{{1,2}}\b)?"
    rf"|(?P<before>{ATTRIBUTE_OR_INITIAL}) ?\+ ?(?P<after>\d{{1,2}}))"
)
_INNER_SUM = re.compile(_SUM)
_FIGURES = re.compile(
    rf"(?<![\w+])(?:{_SUM}|\+?(?P<number>\d{{1,2}})(?!\d)(?P<dice> ?(?:des?|d6?|dice)\b)?)"
    r"(?: ?= ?(?P<pool>\d{1,2})(?: ?(?:des|dice|d)\b)?)?"
    r"(?: ?(?:-{1,2}>|=>|→|>) ?(?P<becomes>\d{1,2})(?P<in_dice> ?(?:des|dice|d)\b)?)?"
)
_POOL = re.compile(
    r"(?:(?:reserve(?: de des)?|(?:dice )?pool|total) ?[:=]? ?)?(\d{1,2})(?: ?(?:des|dice|d6?))?"
)
_ATTRIBUTE = re.compile(ATTRIBUTE_OR_INITIAL)
_KNOWLEDGE = re.compile(r"c|k|conn\.?|connaissances?|knowledge")
_KNOWLEDGE_FIRST = re.compile(r"(?:connaissances?|knowledge) ?[:(-] ?")
_KNOWLEDGE_OF = re.compile(r"connaissances? (?:d[eu']|en )|knowledge of ")
_DOTS = re.compile(r"(?<![●★■◆])([●★■◆]{1,12})[○☆□◇]*")
_GAUGE = re.compile(r"[○☆□◇]|[●★■◆](?:[●★■◆]|$)")
SPECIALIZED = r"(?:speciali[sz](?:ation|e[de]?)|specialite|speciali?ty|spec?)\b"
_SPECIALIZATION = re.compile(
    rf"(?:{SPECIALIZED}\.? ?:? ?(?:en |in )?|\+ ?2 (?:en |with |on )?)?"
    r"(?P<name>.*?)(?:,? ?:? ?\+ ?2(?: des| dice)?)?(?: ?[=:,]? \(?\d{1,2}(?: des| dice)?\)?)?"
)
_SEPARATOR = re.compile(
    rf"[,;|•·]| [/-] (?=[a-z])|\. (?=[a-z]{{3}})|(?<=[\d)\]]) (?=(?:et |and )?{SKILL.pattern})"
)
_NEXT_SKILL = re.compile(rf"\d ?\+ ?{ATTRIBUTE_OR_INITIAL}(?: \(\0+\))?(?P<gap> )(?=[a-z]{{3}})")
# Copying a row of chips loses the spaces: “Stealth 4+ATracking 2”.
_WORD_END = r"(?![\w'])"
_FIGURE = rf"\d(?: ?\+ ?(?:{ATTRIBUTE.pattern.removesuffix(_WORD_END)}|[{''.join(INITIALS)}]))??"
_GLUED = re.compile(rf"(?:{_FIGURE}|[)\]])(?={SKILL.pattern.removesuffix(_WORD_END)}(?![a-z]))")
_GLUED_CAPITAL = re.compile(r"(?:\d(?: ?\+ ?[A-Z]{1,3})?|[)\]])(?=[A-ZÀ-Ý][a-zà-ÿ]{2})(?!D[eé]s\b|Dice\b)")
_GLUED_RATING = re.compile(r"(?<=[a-z]{3})(?=\d)")
_NEXT_RATED = re.compile(r"\d(?: \(\0+\))?(?P<gap> )(?!des\b|dice\b|spe)(?=[a-z]{3}[a-z' ]{0,30} \d)")
_ITS_SPECIALIZATION = re.compile(rf"{SPECIALIZED}|[(\[]")


@dataclass
class TypedSkill:
    name: str
    skill: Skill | None = None
    guessed: bool = False  # its name is an abbreviation, or another edition's
    maybe: tuple[Skill, ...] = ()  # what a misspelt or vague name could be
    rating: int | None = None
    pool: int | None = None
    attribute: Attribute | None = None
    specialization: str = ""
    knowledge: bool = False
    bare: bool = False  # a number alone, which may be a rating or a pool
    unread: str = ""
    becomes: int | None = None  # the 5 of “4 -> 5”


def _with(text: str, sign: str, places: Iterable[int]) -> str:
    cuts = [0, *sorted(set(places)), len(text)]
    return sign.join(text[start:end] for start, end in pairwise(cuts))


def _unglued(text: str) -> str:
    low = masked(text)
    ends = (found.end() for found in (*_GLUED.finditer(low), *_GLUED_CAPITAL.finditer(text)))
    text = _with(text, ", ", (end for end in ends if low[end] != HIDDEN))
    text = _with(text, " ", (found.end() for found in _GLUED_RATING.finditer(masked(text))))
    low = masked(text)
    gaps = [found.start("gap") for found in _NEXT_SKILL.finditer(low)]
    gaps += (found.start("gap") for found in _NEXT_RATED.finditer(low) if text[found.end()].isupper())
    return _with(text, ",", gaps)


def split_skills(text: str) -> list[str]:
    text = _unglued(_DOTS.sub(lambda dots: str(len(dots[1])), text) if _GAUGE.search(text) else text)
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
    if _KNOWLEDGE_OF.match(low):
        return TypedSkill(text, knowledge=True)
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
    if not typed.skill and (figures or spans):
        _guess(typed)
    if figures:
        _take_figures(typed, figures)
    left = list(rest)
    for first_place, last in (*spans, *([figures.span()] if figures else []), (0, end)):
        left[first_place:last] = " " * (last - first_place)
    asides = [rest[a + 1 : b - 1] if rest[a] in "([" else rest[a:b] for a, b in spans]
    for aside in filter(None, map(trimmed, asides)):
        _take_brackets(typed, aside)
    if bare := trimmed(" ".join("".join(left).split())):
        marked = _ITS_SPECIALIZATION.match(normalized(bare)) or "+" in bare
        if marked or len(bare.split()) <= LONGEST_BARE_SPECIALIZATION:
            _take_brackets(typed, bare)
        else:
            typed.unread = f"{typed.unread} {bare}".strip()
    if typed.rating is None and typed.pool is None and (typed.guessed or typed.maybe):
        return TypedSkill(name, knowledge=bool(_KNOWLEDGE.fullmatch(normalized(asides[0]))))
    if len(typed.maybe) == 1 and typed.attribute == SKILLS[typed.maybe[0]]:  # its attribute confirms it
        typed.skill, typed.guessed, typed.maybe = typed.maybe[0], True, ()
    typed.bare = typed.bare and typed.pool is None
    if not typed.skill and not typed.attribute:
        typed.attribute = _OFF_SCREEN.get(fold(name))
    return typed


def _guess(typed: TypedSkill) -> None:
    name = fold(typed.name)
    longer = {skill for spelt, skill in SKILL.ids.items() if spelt.startswith(name)}
    if name in _PILOTING:
        typed.maybe = PILOTING
    elif wider := _NARROWER.find(name):
        typed.skill, typed.guessed = wider, True
    elif len(longer) == 1 and len(name) >= SHORTEST_ABBREVIATION:
        typed.skill, typed.guessed = longer.pop(), True
    elif longer and len(name) >= SHORTEST_ABBREVIATION:
        typed.maybe = tuple(skill for skill in SKILLS if skill in longer)
    elif near := nearest(name, SKILL.ids):
        typed.maybe = (SKILL.ids[near],)


def ask_skill(typed: TypedSkill, ask: Ask) -> bool:
    """Complete a rated skill whose name is not the screen's. False while that is in doubt."""
    if typed.maybe:
        question = note("ask.skill", name=typed.name)
        choices = {str(skill): note(f"label.skill.{skill}") for skill in typed.maybe}
    else:
        question = note("ask.own_skill", name=typed.name)
        choices = {str(name): note(f"label.attribute.{name}") for name in ATTRIBUTES if name != "edge"}
    answer = ask("skill", typed.name, question, choices | {"knowledge": note("ask.knowledge")})
    typed.skill = next((skill for skill in typed.maybe if skill == answer), None)
    typed.attribute = next((name for name in ATTRIBUTES if name == answer), typed.attribute)
    return answer not in (None, "knowledge")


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
        typed.rating, typed.bare = int(said["number"]), True
    if said.get("pool"):
        typed.pool = int(said["pool"])
    if said.get("becomes") and (word or said["dice"] or said["in_dice"]):
        typed.pool = int(said["becomes"])
    elif said.get("becomes"):
        typed.becomes = int(said["becomes"])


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
    elif (
        not (typed.specialization or DAMAGE.search(low))
        and (named := _SPECIALIZATION.fullmatch(low))
        and named["name"]
    ):
        lead, start = aside[: named.start("name")], named.start("name")
        start -= 3 * lead.endswith((" En ", " In "))  # with a capital, it is the name's first word
        typed.specialization = unquoted(aside[start : named.end("name")])
    else:
        typed.unread = f"{typed.unread} {aside}".strip()
