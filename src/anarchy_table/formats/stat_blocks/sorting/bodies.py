"""An amp or a trait whose text is on the lines below its name."""

import re
from collections.abc import Callable
from dataclasses import replace

from ....rules.gear_kinds import is_vehicle
from ...bundled import catalogue
from ..amps import only_details
from ..effects import first_effect
from ..items import is_own_row, is_weapon_row
from ..letters import groups, masked, normalized
from ..lines import Line
from ..names import RATED

_LEVEL_FIRST = re.compile(r"([1-9])(?:$| (?=[A-ZÀ-Ý+−–-]))")
_LABEL = re.compile(r"[^:.(]{1,40}(?:\(\0*\)[^:.]{0,20})?:")
_OWN_ROW = re.compile(rf"[A-ZÀ-Ý][^:.(]{{1,40}}\([^()]{{0,40}}{RATED.pattern}")
_LONGEST_NAME = 6  # words
_LONGEST_BODY = 30  # lines


def with_bodies(lines: list[Line], starts_row: Callable[[str], bool]) -> list[Line]:
    """Each such row on one line, with a bullet so that no comma cuts it."""
    found: list[Line] = []
    place = 0
    while place < len(lines):
        line, end = lines[place], place + 1
        if starts_row(line.text):
            while end < min(len(lines), place + _LONGEST_BODY) and _goes_on(line, lines[end - 1], lines[end]):
                end += 1
        body = " ".join(one.text for one in lines[place + 1 : end])
        if level := _LEVEL_FIRST.match(body):
            body = f"level {level[1]}. {body[level.end() :]}".strip()
        found.append(replace(line, text=f"{line.text}: {body}", bullet=True) if body else line)
        place = end
    return found


def is_name(text: str) -> bool:
    outside = text[: groups(text)[0][0]] if groups(text) else text
    return (
        text[0].isupper()
        and len(outside.split()) <= _LONGEST_NAME
        and not re.search(r"[:,;+]|[.!?]$", masked(text))
        and not only_details(text)
    )


def _goes_on(name: Line, last: Line, line: Line) -> bool:
    text = line.text
    label = _LABEL.match(masked(text))
    if line.bullet or is_weapon_row(line) or _OWN_ROW.match(text) or (label and not _is_detail(text)):
        return False
    if is_own_row(text) and not is_vehicle(name.text):  # whose figures these may be
        return False
    if last is name:
        if catalogue.find("amps", text.rstrip(".")) or catalogue.find("traits", text.rstrip(".")):
            return False
        if (
            name.text[-1] == text[-1] == ")"
            and is_name(text)
            and first_effect(text.partition("(")[0]) is None
        ):
            return False  # another row of the same shape
        told = text[-1] == "." or (len(text.split()) > _LONGEST_NAME and "," not in masked(text))
        below_capitals = _in_capitals(name.text) and not _in_capitals(text) and not is_name(text)
        return bool(_LEVEL_FIRST.match(text)) or (
            (text[0].isupper() or text[0] in "+-−–") and (told or below_capitals)
        )
    if _in_capitals(name.text):
        return not (_in_capitals(text) and is_name(text)) and not (line.apart and is_name(text))
    return not is_name(text) or (last.text[-1] not in ".!?" and not last.text.isdigit() and not line.apart)


def _in_capitals(text: str) -> bool:
    return text.partition("(")[0].isupper()


def _is_detail(text: str) -> bool:
    return bool(
        re.match(r"(?:dommages|degats|damage|defen[sc]e|effe[c]?t|essence|cout|cost)\b", normalized(text))
    )
