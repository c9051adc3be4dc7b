"""A row in parts, a cell or a line each. A part that names nothing belongs to the name before it."""

import re
from dataclasses import replace

from ..amps import both_rated, only_details
from ..effects import first_effect
from ..figures import tokens
from ..headings import FIELDS, heading
from ..layout.cells import labelled_cell
from ..letters import masked, normalized, split
from ..lines import Line
from ..names import ATTRIBUTE, DAMAGE, SKILL, TRADE
from ..rows import is_side
from ..weapons import BAND, from_damage, only_figures
from .bodies import is_name
from .sentences import is_remark
from .shapes import DESCRIBED

_MOST_PARTS = 8
_LONGEST_NAME = 7  # words
_BETWEEN = re.compile(r"[;|→⇒·]| (?:-{1,2}|[-=]?>|/) (?![-/ ]|$)| [-=]?> (?=-\d)")
_CHIP = re.compile(r" [•·] ")
_COMMA = re.compile(",")
_NEXT_CELL = re.compile(r" ?[,;|/-] ")
_BANDS = re.compile(rf"(?:{BAND}[ /,]{{0,3}}){{1,3}}")
_SKILL = re.compile(SKILL.pattern)
_RATING_FIRST = re.compile(rf"(?:^|(?<=[,;|] ))\(?(\d{{1,2}})\)?[ :x|-]{{1,3}}({SKILL.pattern}\)?)")
_DAMAGE_FIRST = re.compile(rf"[(\[]?({DAMAGE.pattern})[)\]]?[ :|-]{{1,3}}(?=[a-z])")
_NAME_END = re.compile(rf" [(\[|]|[,;:]| {BAND}[ /]|$")
_LEVEL = re.compile(r"[(\[]?([1-6])[)\]]?")
_WORDS = {"essence": "Essence -{}", "rating": "level {}"}
_Part = tuple[str, str]  # what it is, and its words


def assembled(lines: list[Line]) -> list[Line]:
    found: list[Line] = []
    section, place = "", 0
    while place < len(lines):
        line, place = lines[place], place + 1
        opened, name = heading(line.text) or ("", line.text)
        section = opened if opened and opened not in (*FIELDS, "aside") else section
        # The end of a sentence, and the start of the next.
        wraps = line.overflow and name.count(";") == 1 and section != "contacts"
        if (
            name
            and not wraps
            and section in ("skills", "weapons", "contacts", *DESCRIBED)
            and opened in ("", "name", section)
        ):
            start = "" if opened == "name" else line.text[: line.text.rfind(name)]
            cells = _labelled_cells(line.text) or (
                line.cells if line.cells and not opened else split(name, _BETWEEN) or [name]
            )
            if section == "contacts" and len(cells) == 1 and not opened and not is_remark(line):
                cells = split(name, _COMMA) or cells
            row, taken = _row(section, [*cells], lines[place : place + _MOST_PARTS])
            if row:
                line, place = replace(line, text=start + row, bullet=not start), place + taken
            elif opened != "name":
                line = replace(line, text=start + _name_first(name, section))
        found.append(line)
    return found


def _labelled_cells(text: str) -> list[str]:
    """“Name: Katana, Damage: 5P”, as a name and its parts."""
    cuts = [found for found in _NEXT_CELL.finditer(masked(text)) if labelled_cell(text[found.end() :][:60])]
    if not cuts or (first := labelled_cell(text)) is None or first[0] != "name":
        return []
    starts, ends = (
        [len(text) - len(first[1]), *(one.end() for one in cuts)],
        [*(one.start() for one in cuts), None],
    )
    return [text[start:end] or "?" for start, end in zip(starts, ends, strict=True)]


def _name_first(text: str, section: str) -> str:
    """“4 Stealth”, “6P Katana”."""
    low = normalized(text)
    if section == "skills" and _RATING_FIRST.match(low) and not text[-1].isdigit():
        for found in reversed([*_RATING_FIRST.finditer(low)]):
            text = (
                f"{text[: found.start()]}{text[found.start(2) : found.end()]} {found[1]}{text[found.end() :]}"
            )
    elif section == "weapons" and (damage := _DAMAGE_FIRST.match(low)) and text[damage.end()].isupper():
        rest = text[damage.end() :]
        end = next(_NAME_END.finditer(normalized(rest))).start()
        if not _BANDS.match(normalized(rest)) and not DAMAGE.search(normalized(rest)):
            text = f"{rest[:end]} {text[damage.start(1) : damage.end(1)]}{rest[end:]}"
    return text


def _row(section: str, cells: list[str], below: list[Line]) -> tuple[str, int]:
    """The row as someone would have typed it, if it is in parts, and how many of the lines below it takes."""
    name, *others = cells
    if (
        ":" in masked(name)
        or name[-1] in ".,"
        or len(name.split()) > _LONGEST_NAME
        or not name[0].isalpha()
        or _part(name, section)
    ):
        return "", 0
    if section == "contacts":
        told = len(others) == 1 and name[0].isupper()
        told = told and (others[0][0].islower() or bool(TRADE.fullmatch(normalized(others[0]))))
        return f"{name} ({others[0]})" if told else "", 0
    if DAMAGE.search(normalized(name)) or (section == "skills" and re.search(r"\d", masked(name))):
        return "", 0
    parts = [_part(cell, section) for cell in others]
    if (
        section in DESCRIBED
        and parts == [None]
        and others[0][0].islower()
        and is_name(name)
        and ";" not in others[0]
    ):
        parts = [("text", others[0])]
    if parts:
        # Only its last cell may be in free words: otherwise this is a list of names.
        if not parts[0] or None in parts[:-1] or (not parts[-1] and re.search(r":|\d[PES]\b", others[-1])):
            return "", 0
        return _written(section, name, [part or ("text", others[-1]) for part in parts]), 0
    own: list[_Part] = []
    sure = False
    for line in below:
        part = _part(line.text, section)
        if not part and own and own[-1][0] == "detail" and line.text[-1] == "." and ":" not in line.text:
            part = "text", line.text
        if not part or line.apart or (part[0] not in ("detail", "range") and part[0] in dict(own)):
            break
        if section in DESCRIBED and both_rated(" ".join((name, *(words for _, words in own))), line.text):
            break
        own.append(part)
        sure = sure or bool(labelled_cell(line.text)) or part[0] == "detail"
        sure = sure or (part[0] == "damage" and part[1] != line.text)
    # One line alone may be the next heading, or one of the sheet's own figures.
    if len(own) == 1 and (heading(below[0].text) or any(one.label for one in tokens(below[0].text)[0])):
        return "", 0
    rated = section == "skills" and "rating" in dict(own) and _SKILL.match(normalized(name))
    listed = len(own) > 0 and below[0].bullet and own[0][0] == "text"
    if section in DESCRIBED and not sure and len(own) < 2 and _is_its_text(name, below):
        return f"{name}: {below[0].text}", 1
    return (_written(section, name, own), len(own)) if sure or rated or listed else ("", 0)


def _is_its_text(name: str, below: list[Line]) -> bool:
    """Where names stand alone, a line of words with no capital is what the one above does."""
    if not below or not is_name(name) or name.isupper() or below[0].apart or heading(text := below[0].text):
        return False
    if both_rated(name, text):
        return False
    whole = not (below[0].overflow and first_effect(text[:200]) is None) and text[-1] not in ".,"
    return whole and (text[0].islower() or text[0] in "+-−–") and ":" not in text and len(text.split()) > 2


def _part(text: str, section: str) -> _Part | None:
    meaning, words = labelled_cell(text) or ("", text)
    low = normalized(words)
    if section == "skills":
        meaning = meaning or (
            "attribute" if ATTRIBUTE.find(words) else "rating" * bool(re.fullmatch(r"\d", low))
        )
        return (meaning, words) if meaning in ("rating", "attribute", "pool", "specialization") else None
    if meaning in ("name", "count", "attribute", "pool", "specialization"):
        return None
    if section == "weapons":
        if DAMAGE.fullmatch(low) or _BANDS.fullmatch(low):
            return "damage" if DAMAGE.fullmatch(low) else "range", words
        if (figures := from_damage(text)) and figures != text:
            return "damage", figures
        if meaning == "kind" and only_figures(words):
            return "detail", words
        return ("text", words) if meaning and meaning != "kind" else None
    if not meaning and (level := _LEVEL.fullmatch(low)):
        return "rating", level[1]
    if meaning in _WORDS:
        return meaning, words
    details = _CHIP.sub(", ", words)
    if (only_details(details) and not DAMAGE.search(low)) or (section == "traits" and is_side(words)):
        return "detail", details
    does = meaning or only_details(words) or first_effect(words[:200]) == 0
    return ("text", words) if does and (meaning != "kind" or not heading(text) or ":" in text) else None


def _written(section: str, name: str, parts: list[_Part]) -> str:
    def said(*meanings: str, between: str = ", ", form: str = "{}") -> str:
        words = between.join(words for meaning, words in parts if meaning in meanings)
        return form.format(words) if words else ""

    if section == "skills":
        figures = said("rating", form=" {}") + said("attribute", form=" + {}") + said("pool", form=" = {}")
        return name + figures + said("specialization", "text", form=" ({})") if said("rating") else ""
    # A cost may be printed with its sign or without.
    parts = [
        ("detail", _WORDS[one].format(words.lstrip("-−–"))) if one in _WORDS else (one, words)
        for one, words in parts
    ]
    figures = said("damage", form=" {}") + said("range", between=" ", form=" {}")
    return name + figures + said("detail", form=" ({})") + said("text", form=": {}")
