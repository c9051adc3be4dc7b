"""Which lines are headings, and what each opens: the contract, a scene, or a section of either."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from ..stat_blocks.letters import normalized
from .found import Role
from .lines import Line, is_short
from .questions import Questions
from .signs import names_a_scene, stages_a_scene
from .words import (
    ACT,
    AROUND_THE_SCENES,
    CONDITION,
    NUMBERED,
    OFFER,
    OPENING,
    ORDINAL,
    UNNUMBERED,
    Section,
    is_a_remark,
    is_secret,
    section_of,
)

_SCENE, _INSIDE = 2, 3  # the levels of headings in plain text
_BOLD = re.compile(r"\*\*[^*]{1,100}\*\* ?:?|__[^_]{1,100}__|={2,9} ?[^=]{1,100}={2,9}")
_OF_THE_CONTRACT = ("objectives", "hidden_objectives", "reward", "karma", "scenes", "pitch")


@dataclass(frozen=True)
class Heading:
    kind: Literal["title", "scene", "section"]
    section: Section | None = None
    in_scene: bool = False
    closed: bool = False  # nothing under it is for players
    foreign: bool = False  # it is under a heading that may be about someone else than the team


def is_numbered(line: Line) -> bool:
    """`Scène 2 : Le dépôt`, and not `Scène 2 se passe au dépôt.`"""
    low = normalized(line.words[:200]).lstrip("= ")
    found = NUMBERED.match(low)
    if line.level:
        return bool(found or UNNUMBERED.match(low))
    plain = found and (found["stop"] or found.end() == len(low) or line.words.isupper())
    return bool(plain) and not line.quoted and line.indent < 4


def scene_name(words: str) -> str:
    """Without its number, unless it has nothing else."""
    words = words.strip("= ")
    low = normalized(words)
    found = NUMBERED.match(low) or UNNUMBERED.match(low) or ACT.match(low) or ORDINAL.match(low)
    return (words[found.end() :] if found else words).strip(" :\xa0") or words.strip(" :\xa0")


def _levels(lines: list[Line]) -> dict[int, int]:
    """Markdown's headings. Where it has none, whatever the writer uses in their place."""
    marked = {line.number: line.level for line in lines if line.level and line.words}
    plain = [line for line in lines if line.words and not (line.level or line.quoted or line.mark)]
    numbered = [line for line in plain if is_numbered(line)]
    if any(is_numbered(line) for line in lines if line.level):
        return marked  # then the others are a summary
    numbered = [line for line in numbered if not line.bullet] or numbered
    levels = {line.number: max(marked.values(), default=1) + 1 for line in numbered}
    if len(marked) > 1:
        return marked | levels
    short = [line for line in plain if is_short(line.words.rstrip(" :")) and line.number not in levels]
    standing = [line for line in short if not line.bullet and stands_out(line)]
    ordinals = [] if numbered else _ordinals(lines, short)
    rival = next((line for line in standing[1:] if not section_of(line.words)), None)
    if not rival or (ordinals[1:] and (ordinals[0].number < rival.number or all(map(stands_out, ordinals)))):
        standing += ordinals
    levels |= {line.number: _SCENE for line in standing}
    return levels | dict.fromkeys(marked, 1)


def stands_out(line: Line) -> bool:
    words = line.words
    capitals = words.isupper() and sum(map(str.isalpha, words)) > 2 and words[0] not in '«“"|'
    shouted = words.endswith("!") or bool(re.search(r"\d ?[PES]\b|¥|^\d+ \w+$", words))
    return bool((capitals and not shouted) or _BOLD.fullmatch(line.body) or ACT.match(normalized(words)))


def _has_ordinal(line: Line) -> bool:
    return any(ORDINAL.match(normalized(words)) for words in (line.words, line.text.lstrip("# ")))


def _ordinals(lines: list[Line], short: list[Line]) -> list[Line]:
    """`1. Le bar`, with a blank line above it and prose below it. A list has neither."""
    by_number = {line.number: line for line in lines}

    def alone(line: Line) -> bool:
        above = by_number.get(line.number - 1)
        below = (by_number.get(line.number + step) for step in (1, 2))
        after = next((one for one in below if one and not one.blank), None)
        return bool((not above or above.blank) and after and not ORDINAL.match(after.text.lstrip()))

    return [line for line in short if ORDINAL.match(normalized(line.text)) and alone(line)]


def find_headings(
    lines: list[Line], taken: Collection[int], said: Mapping[int, Role], title: str, questions: Questions
) -> dict[int, Heading]:
    """By their line's number. `title` is the one that front matter gave, if any."""
    free = [line for line in lines if not (line.number in taken or line.front or line.verbatim)]
    levels = _levels(free)
    first = next((line for line in lines if line.words and not line.front), None)
    found: dict[int, Heading] = {}
    if first and first.number not in (*taken, *said) and _is_title(first, levels, title, lines):
        found[first.number] = Heading("title")
        levels.pop(first.number, None)
    numbered = [line for line in free if line.number in levels and is_numbered(line)]
    usual = levels[numbered[0].number] if numbered else min(levels.values(), default=_SCENE)
    levels |= {number: levels.get(number, usual) for number, role in said.items() if role == "scene"}
    order = [lines[number] for number in sorted(levels) if said.get(number) != "aloud"]
    ordinals = [line for line in order if levels[line.number] == usual and _has_ordinal(line)]
    series = {line.number for line in numbered or (ordinals if ordinals[1:] else ())}
    above: list[tuple[int, Heading, str]] = []
    begun = False
    # In plain text, the only list of people is everyone's if it comes after several scenes.
    casts = [line for line in order if section_of(line.words) == "cast"][:2]
    likely = [line.number for line in numbered or order if not section_of(line.words)]
    last_scene = likely[-1] if likely[1:] else len(lines)
    listed = False  # under a heading that says `Scenes`
    for place, (line, after) in enumerate(zip(order, [*order[1:], None], strict=False)):
        level, section, low = levels[line.number], section_of(line.words), normalized(line.words)
        scene = said.get(line.number) == "scene" or is_numbered(line) or "scene" in (line.mark or {})
        in_series = scene or line.number in series or bool(line.mark)
        # Where the scenes are numbered, a heading without a number is not clearly one.
        stray = bool(series) and not in_series and not AROUND_THE_SCENES.search(low)
        remark = not (in_series or section) and is_a_remark(scene_name(line.words).partition("(")[0])
        appendix = casts == [line] and not line.words.endswith(":") and line.number > last_scene
        if not line.level and begun and not scene and section not in _OF_THE_CONTRACT and not appendix:
            level += bool(section or CONDITION.match(low) or stray or remark)
        while above and above[-1][0] >= level:
            above.pop()
        _, parent, parent_words = above[-1] if above else (0, Heading("section", "scenes"), "")
        closed = parent.closed or remark or is_secret(line.words) or said.get(line.number) == "secret"
        if line.mark and not scene and line.number not in said:
            section, closed = "aloud", parent.closed  # a handout, whatever its title
        holds_scenes = after is not None and levels[after.number] > level and not parent.in_scene
        if not scene and not section and holds_scenes and after and (ACT.match(low) or is_numbered(after)):
            section = "scenes"
        if section in ("cues", "keywords") and parent.kind == "section" and parent.section != "scenes":
            closed = True  # someone's, and not the contract's
        if section in ("reward", "pitch") and normalized(line.words).startswith(("la ", "the ", "l'")):
            section = None if not numbered and section == "reward" and begun else section  # “La paie”
        too_early = bool(numbered) and not begun and not OPENING.search(low)
        if not above:
            listed = section_of(line.words) == "scenes"
        if not scene and not (section or closed or too_early or stray or parent.section != "scenes"):
            name = scene_name(line.words).partition("(")[0]
            # Chapters are numbered too: `1. Contexte général`.
            chapter = is_a_remark(name) or section_of(name) or section_of(name.partition(" ")[0])
            scene = (
                bool(line.mark)
                or (bool(in_series or listed or ACT.match(low)) and not chapter)
                or names_a_scene(name)
                or stages_a_scene(lines[line.number + 1 : _end(order, place, levels) or len(lines)])
                or questions.allows("scenes", line.words)
            )
            closed, begun = not OFFER.search(low), True
        if scene and said.get(line.number) != "secret":
            heading, begun = Heading("scene", in_scene=True), True
        else:
            # What follows a heading that the GM refused goes to the scene above it.
            in_scene = parent.in_scene or (begun and said.get(line.number) == "secret")
            closed = closed or (not section and bool(CONDITION.search(low)))
            inherited = parent.section if parent.section in ("cast", "notes") else None
            ours = parent.section in ("scenes", "title", *_OF_THE_CONTRACT) or OFFER.search(parent_words)
            foreign = parent.foreign or not (ours or parent.kind == "scene")
            heading = Heading("section", section or inherited, in_scene, closed, foreign)
        found[line.number] = heading
        above.append((level, heading, low))
    return found


def _end(order: list[Line], place: int, levels: Mapping[int, int]) -> int | None:
    """Where what is under a heading ends. In plain text, `Read aloud` stands out as much as its scene."""
    for at in range(place + 1, len(order)):
        inside = not order[at].level and section_of(order[at].words) == "aloud"
        if levels[order[at].number] <= levels[order[place].number] and not inside:
            return order[at].number
    return None


def _is_title(first: Line, levels: Mapping[int, int], title: str, lines: list[Line]) -> bool:
    if first.mark:
        return "contract" in first.mark
    low = normalized(first.words)
    if first.quoted or first.bullet or is_numbered(first) or ACT.match(low) or section_of(first.words):
        return False
    others = [number for number in levels if number != first.number]
    highest = all(levels[number] > first.level for number in others)
    if title:
        return low == normalized(title) or (first.level == 1 and highest)
    if not first.level:
        return is_short(first.words) and first.words[0] not in '«“"' and not is_secret(first.words)
    return first.level == 1 or highest or any(is_numbered(lines[number]) for number in others)
