"""A spell or a program that is named like a heading, or like one of the sheet's figures: “Armure”."""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate

from ...bundled import catalogue
from ..headings import AMP_HEADINGS, FIELDS, heading
from ..items import GARMENT
from ..letters import masked, normalized
from ..lines import Line
from ..names import DAMAGE, LEVEL_WORD, RATED

_ARMOR = r"(?:armure|armou?r)"
_NAME = rf"(?P<name>{_ARMOR}|attaque|attack)"
_WITH_LEVEL = re.compile(rf"{_NAME} ?[:=-] ?{LEVEL_WORD}(?P<level>\d)\b[ ,;:-]*")
_ALONE = re.compile(_NAME)
_WITH_DIGIT = re.compile(rf"(?:^|(?<=[,;:] ))(?P<name>{_ARMOR}) \(?(?P<level>[1-5])\)?(?=$|[,;])")
_FIGURE = re.compile(rf"\b{_ARMOR}(?: ?:)? \(?(\d{{1,2}})")
_NEXT_ACTOR = re.compile(r"\b(?:agi|agilite|agility)\b\W{0,3}\d")
_WORN = re.compile(rf"{GARMENT}|\b(?:{_ARMOR}|kevlar|cuir|leather|casque|helmet|aucune?|none)")
_KINDS = ("spell", "program")
_LIGHTEST = 3  # no armour that is worn gives less


def named_apart(lines: list[Line]) -> list[Line]:
    """Such a row says its level in brackets, as no heading and no figure does."""
    lows = [normalized(line.text) for line in lines]
    actors = [*accumulate(int(bool(_NEXT_ACTOR.search(low))) for low in lows)]
    heaviest = Counter[int]()
    for actor, low in zip(actors, lows, strict=True):
        heaviest[actor] = max((heaviest[actor], *map(int, _FIGURE.findall(low))))
    found, section = list[Line](), ""
    for place, (line, low) in enumerate(zip(lines, lows, strict=True)):
        text, opened = line.text, (heading(line.text) or ("",))[0]
        listed = not line.apart and section in _KINDS
        if section in ("amps", *AMP_HEADINGS) and (row := _WITH_LEVEL.match(low)):
            text = f"{text[: row.end('name')]} (level {row['level']}) {text[row.end() :]}".strip()
        elif listed and _ALONE.fullmatch(low) and _is_among_rows(lines, place):
            text = f"{text} (level 1)"
        elif (listed or opened in _KINDS) and (row := _WITH_DIGIT.search(low)):
            sure = opened in _KINDS or int(row["level"]) < max(_LIGHTEST, heaviest[actors[place]])
            if sure and masked(text)[row.start()] == low[row.start()]:
                text = f"{text[: row.end('name')]} (level {row['level']}){text[row.end() :]}"
        opened = (heading(text) or ("",))[0]
        section = opened if opened and opened not in (*FIELDS, "aside") else section
        section = "" if _NEXT_ACTOR.search(low) and not opened else section
        found.append(line if text == line.text else replace(line, text=text, cells=()))
    return found


def _is_among_rows(lines: list[Line], place: int) -> bool:
    """Whether it looks like the line above, and heads nothing."""
    above, line, *below = lines[place - 1 : place + 2]
    if line.text.isupper() and not above.text.isupper():
        return False
    if not below or below[0].apart or heading(text := below[0].text):
        return True
    low = normalized(text)
    if _FIGURE.match(low) or catalogue.find("amps", text):
        return True
    if not re.match(_ARMOR, normalized(line.text)):
        return not (DAMAGE.search(low) or catalogue.find("weapons", text))
    figure = re.search(r"\d", low) and not (DAMAGE.search(low) or RATED.search(low))
    return not (figure or _WORN.search(low))
