"""A stat block's last line: its mark, which also carries the ledger that a text has no room for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...rules.advancement.ledger import is_note
from ...rules.errors import Problem
from ...rules.names import fold
from ...rules.sheet import Mark, Sheet
from ...text import LANGUAGES, translate
from ..sheets import marks
from ..sheets.found import Found, Reading
from ..sheets.sheet_file import LEDGER, read_sheet, write_sheet


def mark_line(lang: str, sheet: Sheet, mark: Mark) -> str:
    # The reasons for the table's awards are left out: they would double its length.
    lines = (
        replace(one, name="") if one.buy == "award" and not is_note(one) else one for one in sheet.ledger
    )
    word = marks.packed(mark, sheet.name, LEDGER.write(tuple(lines)))
    return f"{translate(lang, 'homecoming.keep_this')} [anarchy:{word}]"


def read_marked(text: str, read: Callable[[str], Reading]) -> Reading:
    """Each mark goes to its own sheet: by its place, or else by the name that it left with."""
    carried = [marks.unpacked(word) for word in marks.IN_A_TEXT.findall(text)]
    if not carried:
        return read(text)
    for lang in LANGUAGES:
        text = text.replace(translate(lang, "homecoming.keep_this"), "")
    reading = read(marks.IN_A_TEXT.sub("", text))
    if len(carried) != len(reading.found):
        by_name = {fold(str(more[0])): (mark, more) for mark, more in carried if more}
        carried = [by_name.pop(fold(found.sheet.name), (None, [])) for found in reading.found]
    found = (_with_mark(one, *its) for one, its in zip(reading.found, carried, strict=True))
    return replace(reading, found=tuple(found))


def _with_mark(found: Found, mark: Mark | None, more: list[Any]) -> Found:
    if mark is None or len(more) != 2:
        return found
    try:
        ledger = read_sheet(write_sheet(found.sheet) | {"ledger": more[1]}).ledger
    except Problem:
        return found
    karma = found.sheet.karma if found.says_karma else mark.karma
    sheet = replace(found.sheet, karma=karma, ledger=ledger, mark=mark)
    return replace(found, sheet=sheet, player=True, says_karma=True)
