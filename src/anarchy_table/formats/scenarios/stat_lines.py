"""Finding where stat blocks start and end among prose. `stat_blocks` reads them."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from ..stat_blocks.headings import heading
from ..stat_blocks.letters import normalized
from ..stat_blocks.names import ATTRIBUTE
from ..stat_blocks.titles import only_says_who
from .aliases import in_block, on_its_line
from .lines import Line, is_short
from .words import ACT, NUMBERED, is_of_someone, labelled, section_of

_NAME = rf"\b(?:{ATTRIBUTE.pattern}|autopilote?|blindage|plating|mobilit[ey]|resistance|firewall)"
_FIGURE = re.compile(rf"{_NAME}[ :=|]{{0,3}}\d{{1,2}}\b")
_LABEL = re.compile(_NAME)
_NUMBERS = re.compile(r"[\d\s|:()/+,.-]+")
_DAMAGE = re.compile(r"\b\d{1,2} ?[PES]\b")
_RATED = re.compile(r"[^\W\d_] \d{1,2}(?: ?\+ ?\w{1,3})?(?:,|$| \()")
_MORE = re.compile(
    r"(?:armure|armou?r|essence|moniteurs?|monitors?|condition|defense|defence|edge|chance|anarchy)\b.{0,20}\d"
)
# After a blank line, these are more likely the scene's than the actor's.
_LOOSE = ("description", "aside", "contacts", "cues", "keywords", "name", "kind", "level", "adversary")
_ABOVE = 4  # lines between a name and its figures
_REMARKS = 8  # more of them, if they are such as `Veut : …`


@dataclass(frozen=True)
class Block:
    lines: list[Line]
    named: bool


def find_blocks(lines: list[Line], taken: Collection[int]) -> dict[int, Block]:
    """By the number of their first line. The lines that are `taken` are in none."""
    free = [
        None if line.number in taken or line.verbatim or line.front or line.mark else line
        for line in lines
        if line.words or line.number in taken or line.verbatim
    ]
    blocks, floor, at = {}, 0, 0
    while at < len(free):
        if not (figures := _figures_at(free, at)):
            at += 1
            continue
        start, end = _start(free, at, floor), at + figures
        while end < len(free) and _goes_on(free, end):
            end += 1
        own = [line for line in free[start:end] if line]
        named = start < at or _has_name(own[0])
        blocks[own[0].number] = Block(own, named)
        at = floor = end
    return blocks


def name_after_label(line: Line) -> str:
    """`PNJ : Mme Kessler`, but not a list of people."""
    label = labelled(line.words)
    alone = label and label[0] == "cast" and is_short(label[1]) and not re.search(r"^\d|, \d|;", label[1])
    return label[1] if label and alone else ""


def is_about_them(line: Line) -> bool:
    """A line of a stat block that is not for the sheet: a second name, or what they want or hide."""
    said = is_of_someone(line.words, next_to_them=True) or on_its_line(line.words)
    return bool(said) and not line.level and len(_FIGURE.findall(normalized(line.words[:600]))) < 3


def _has_name(line: Line) -> bool:
    first = _LABEL.search(low := normalized(line.words))
    return bool(first and re.sub(r"attribut\w*|stats?|carac\w*|\W", "", low[: first.start()]))


def _figures_at(free: list[Line | None], at: int) -> int:
    """How many lines of attributes start here: a line of them, a row of headings, or one to a line."""
    texts = []
    for line in free[at : at + 8]:
        if line is None or line.level:
            break
        texts.append(normalized(line.words[:600]))
    if not texts:
        return 0
    if len(_FIGURE.findall(texts[0])) >= 3:
        return 1
    if len(_LABEL.findall(texts[0])) >= 4 and texts[1:] and _NUMBERS.fullmatch(texts[1]):
        return 2
    run = next(
        (n for n, text in enumerate(texts) if not (_FIGURE.match(text) and len(text) < 30)), len(texts)
    )
    return run if run >= 3 else 0


def _is_title(line: Line) -> bool:
    low = normalized(line.words[:100])
    if NUMBERED.match(low) or ACT.match(low) or section_of(line.words) or labelled(line.words):
        return False
    return is_short(line.words) or (line.body.startswith("**") and is_short(line.words.rstrip(".")))


def _start(free: list[Line | None], at: int, floor: int) -> int:
    first = free[at]
    if first and _has_name(first):
        return at
    remarks, start = 0, at
    for place in range(at - 1, max(floor, at - _ABOVE - _REMARKS) - 1, -1):
        if (line := free[place]) is None or at - place - remarks > _ABOVE:
            break
        field = heading(line.words)
        named = bool(field and field[0] == "name")
        if is_about_them(line):
            # A street name is their name, unless another is above it.
            remarks, start = remarks + 1, place if named else start
            continue
        if named or (place == at - 1 - remarks and name_after_label(line)):
            return place
        between = field or only_says_who(line.words) or normalized(line.words).startswith("attribut")
        if between and not line.level:
            continue
        if not _is_title(line):
            break
        above = free[place - 1] if place > floor else None
        # A line in italics, or one that says what they are, is under the name.
        under = re.match(r"[*_(][^*_]", line.body) and not line.level
        return place - 1 if under and above and _is_title(above) else place
    return start


def _goes_on(free: list[Line | None], at: int) -> bool:
    line, above = free[at], free[at - 1]
    if line is None or above is None or line.quoted != above.quoted:
        return False
    low, apart = normalized(line.words[:600]), line.number > above.number + 1
    if NUMBERED.match(low) or len(_FIGURE.findall(low)) >= 3 or _figures_at(free, at) > 1:
        return False
    if not apart and (is_about_them(line) or (not line.level and any(in_block([line.words])))):
        return True
    if found := heading(line.words):
        return found[0] not in ("name", "description") and not (found[0] in _LOOSE and (apart or line.level))
    if line.level or labelled(line.words):
        return False
    opened = (under := heading(above.words)) and not under[1]
    if opened or _FIGURE.match(low) or _MORE.match(low):
        return True
    if apart or _figures_at(free, at + 1):
        return False
    if line.words.endswith((".", "!", "?", "…")) and len(line.words.split()) > 3 and not line.bullet:
        return above.words.endswith(",")
    in_list = line.bullet and above.bullet and line.indent >= above.indent and not line.words.endswith(".")
    shaped = _DAMAGE.search(line.words) or _RATED.search(low[-40:]) or line.words.startswith("|")
    return bool(in_list or shaped or above.words.endswith(","))
