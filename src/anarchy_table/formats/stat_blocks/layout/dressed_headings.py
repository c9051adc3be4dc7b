"""A line whose words are a section's name is its heading, and a title is its name, whatever dresses them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..figures import ATTRIBUTES_HEADING, tokens
from ..headings import FIELDS, heading, is_main
from ..letters import is_quoted, normalized
from ..lines import NEXT_ITEM, read_lines
from ..names import METATYPE, TALENT
from .cells import is_column_row
from .marks import dressed, is_picture, look, unspaced

_ALIKE = 3  # different headings, before their look is surely a heading's
_HEAD = 6  # lines at the top of a text, among which its title is
_SHORT = 7  # words
_WHO = re.compile(rf"\b(?:{METATYPE.pattern}|{TALENT.pattern})")
_WORD_END = re.compile(r"(?<=[^\W\d_])(?![^\W_])")
_COUNT = re.compile(r" {0,3}[(\[] ?\d{1,2} ?[)\]]")
_SEPARATOR = re.compile(r" *(?:[^\w\s«“\"(\[+,.&/]{1,3}\s+|\t)")
_SHEET = r"(?:fiche|feuille)(?: d[eu] (?:perso(?:nnage)?|pj|pnj))?|(?:character |n?pc )?sheet"
_GAME = r"shadowrun ?:? anarchy"
_THEN = r" ?(?:[:|]|- ) ?"
_TITLED = re.compile(
    rf"(?:{_SHEET}|pj|pc|runner|nom du perso(?:nnage)?|character name|(?P<game>{_GAME})){_THEN}(?P<name>\w.*)"
    rf"|(?P<first>.{{1,80}}?){_THEN}(?:{_SHEET})|{_SHEET}"
)


class _Named(NamedTuple):
    """A line that starts with a section's name."""

    section: str
    look: tuple[str, str]  # the marks before that name, and those between it and any items
    plain: str


def plain_headings(lines: list[str]) -> dict[int, str]:
    """By their line's number."""
    found = {number: one for number, line in enumerate(lines) if (one := _named(line))}
    alike: dict[tuple[str, str], set[str]] = defaultdict(set)
    for one in found.values():
        alike[one.look].add(one.section)
    return {
        number: one.plain
        for number, one in found.items()
        if len(alike[one.look]) >= _ALIKE or _stands_out(one, lines[max(0, number - 1) : number + 2])
    }


def _stands_out(one: _Named, around: list[str]) -> bool:
    """With no other heading to go by: it is neither an item of a list nor the end of a sentence."""
    before, between = one.look
    if between or not is_main(one.section) or not one.plain[3].isupper():
        return False
    listed = sum(look(dressed(line).before) == before for line in around if line.strip()) > 1
    return not listed and before.strip() not in ("", "-", "*", "1", "¤", "«", "“", '"', "(")


def _named(line: str) -> _Named | None:
    if NEXT_ITEM in line:
        return None
    before = dressed(line).before
    text = unspaced(line[len(before) :])
    for end in reversed([*islice(_WORD_END.finditer(text[:60]), 4)]):
        words, rest = text[: end.start()], text[end.start() :]
        if not (section := _section(words)):
            continue
        rest = rest[count.end() :] if (count := _COUNT.match(rest)) else rest
        if not dressed(rest).words and not re.search(r"\d[^>]|\d$|[+-]\)", rest):
            return _Named(section, (look(before), ""), f"## {words}")
        between = _SEPARATOR.match(rest)
        items = rest[between.end() :].strip() if between else ""
        tabled = "|" in before or is_column_row(f"name {items}") or (between and between[0] == "\t")
        if between and items and not (tabled and not _is_list(before, items)):
            return _Named(section, (look(before), look(between[0]) or "\t"), f"{words}: {items}")
    return None


def _is_list(before: str, items: str) -> bool:
    """And not the other cells of a table's row."""
    cells = items.split("\t")
    rated = all(cell[:1].isdigit() for cell in cells[1:])
    return "|" not in before and rated and not is_column_row(f"name {items}")


def _section(words: str) -> str:
    if re.fullmatch(ATTRIBUTES_HEADING, normalized(words)):
        return "attributes"
    name, rest = heading(words) or ("", "")
    return (
        "" if rest or name in (*FIELDS, "aside", "armor") or not words[-1].isalpha() or ":" in words else name
    )


def plain_titles(lines: list[str]) -> dict[int, str]:
    """“🕶 Nyx 🕶”, “Character sheet: Nyx”. By their line's number."""
    return dict(_titles(lines))


def _titles(lines: list[str]) -> Iterator[tuple[int, str]]:
    written = [(number, parts) for number, line in enumerate(lines) if (parts := dressed(line)).words]
    top = True
    for place, (number, (before, words, after)) in enumerate(written):
        top = top and place < _HEAD and not (tokens(words)[0] or _named(lines[number]))
        titled = _TITLED.fullmatch(normalized(words[:200]))
        if titled and (top or re.match(_SHEET, titled[0])) and "\t" not in words:
            start, end = titled.span("name" if titled["name"] else "first")
            name = words[start:end]
            below = written[place + 1][1].words if place + 1 < len(written) else ""
            above_sheet = _is_about_someone(below) and (top or not lines[number - 1].strip())
            if not name and top:
                yield number, ""
            elif not _says_who(name) and (above_sheet or (top and not titled["game"])):
                yield number, f"## {name}"
        elif (named := heading(words)) and named[0] == "name" and _has_pictures(dressed(named[1]).before):
            yield number, f"Name: {dressed(named[1]).words}"
        elif top and _is_framed(before, words, after, lines[number]):
            yield number, f"## {words}"


def _has_pictures(marks: str) -> bool:
    return any(map(is_picture, marks))


def _says_who(text: str) -> bool:
    """A metatype or a talent, and no name."""
    return not any(map(str.isalnum, _WHO.sub("", normalized(text))))


def _is_about_someone(text: str) -> bool:
    return _says_who(text) or bool(tokens(text)[0])


def _is_framed(before: str, words: str, after: str, line: str) -> bool:
    """Whether marks would be left around a few words. A box to tick and a sentence's end are meant."""
    if len(words.split()) > _SHORT or _says_who(words) or re.search(r"[\t|]", words):
        return False
    if re.search(r"\d", re.sub(r"</?h\d>", "", before)) or re.match(r"\s*[.!?…:,;]\s*$", after):
        return False
    if not (before.strip() or _has_pictures(after)) or NEXT_ITEM in line:
        return False
    read = [one.text for one in read_lines(line)]
    return bool(read) and read != [words] and not (is_quoted(read[0]) and not heading(words))
