"""Tables whose cells have come apart from their headings. A value never slides under another heading."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ....rules.notes import Note, note
from ....rules.skills import ATTRIBUTES
from ...sheets.doubts import Ask
from ..figures import Figures, Row, Token, tokens
from ..headings import heading
from ..letters import normalized
from ..lines import Line
from ..names import DAMAGE
from ..weapons import BAND, COLUMNS, damage_in

MOST_ROWS = 40
_BANDS = re.compile(rf"(?:{BAND}[ /]{{0,3}}){{1,3}}")
_DAMAGE_CELL = re.compile(rf"{DAMAGE.pattern}(?:[ /]{{1,3}}{BAND}){{0,3}}")
_ROW_END = re.compile(rf"{DAMAGE.pattern}(?: {BAND}){{3}}$")
_DAMAGE_HEADING = re.compile(r"\b(?:dommages|degats|damage|dam|dv|vd)\b")
_LEAVE = note("figures.leave")


def settled_pairs(figures: Figures, ask: Ask) -> Iterator[tuple[Token, Token]]:
    """Each number with its heading. A doubtful one is `other`, and so mere text, until the user has said."""
    pairs = [*figures.pairs]
    for row in figures.uneven:
        pairs += _chosen(row, ask)
    given = {label.label for label, _ in pairs}
    missing = [name for name in ATTRIBUTES if name not in given]
    for label, number in pairs:
        if label.label == "unknown":
            text = f"{label.text} {number.text}"
            choices: dict[str, Note] = {name: note(f"label.attribute.{name}") for name in missing}
            question = note("figures.which_attribute", text=text)
            answer = ask("heading", text, question, choices | {"none": _LEAVE}) if missing else None
            label = replace(label, label=answer if answer and answer in choices else "other")
        yield label, number


def _chosen(row: Row, ask: Ask) -> list[tuple[Token, Token]]:
    labels, numbers = row.labels, row.numbers
    headings = " ".join(dict.fromkeys(label.text for label in labels))
    values = " ".join(number.text for number in numbers)
    as_text = [(Token("other", text=headings), Token(text=values))]
    if not numbers or len(labels) == 1:
        return as_text
    readings = {
        "first": [*zip(labels, numbers, strict=False)],
        "last": [*zip(labels[::-1], numbers[::-1], strict=False)][::-1],
    }
    choices = {
        way: note("figures.paired", pairs=", ".join(f"{label.text} {n.text}" for label, n in pairs))
        for way, pairs in readings.items()
    }
    usual = [*ATTRIBUTES[: len(numbers)]]
    named = [label.label for label in labels]
    if len(numbers) in (5, 6) and len({*named} & {*usual}) > 2 and named[: len(numbers)] != usual:
        readings["usual"] = [*zip(map(Token, usual), numbers, strict=True)]
        choices = {"usual": note("figures.usual_order", numbers=values), **choices}
    question = note("figures.uneven", headings=headings, numbers=values)
    answer = ask("row", f"{headings} {values}", question, choices | {"none": _LEAVE})
    return readings.get(answer or "", as_text)


def settled_weapons(figures: Figures, ask: Ask) -> Iterator[tuple[str, bool]]:
    """The rows of a table with more names than damage codes, or fewer, each with whether it is a weapon."""
    names = [*figures.names]
    for place, code in enumerate(figures.codes):
        choices = {name: note("figures.paired", pairs=f"{name} {code}") for name in names}
        question = note("figures.whose_damage", code=code)
        answer = ask("cell", f"{place} {code}", question, choices | {"none": _LEAVE}) if names else None
        if answer and answer in names:
            names.remove(answer)
            yield f"{answer} {code}", True
        else:
            yield code, False
    yield from ((name, False) for name in names)


def by_rows(lines: list[Line]) -> tuple[list[Line], list[tuple[Line, Figures]]]:
    """Put back on its row each cell of a weapons table that was copied a column at a time.

    Also gives the tables whose columns are not as long as each other.
    """
    kept: list[Line] = []
    uneven: list[tuple[Line, Figures]] = []
    names: list[int] = []  # the places, in `kept`, of the lines under a weapons heading that give no damage
    listing, ruled, place = False, False, 0  # `ruled`: under a row of column headings
    while place < len(lines):
        line = lines[place]
        codes, end = _cells(lines, place, _DAMAGE_CELL) if names else ([], place)
        if len(codes) > 1 or (codes and not listing):
            bands, end = _cells(lines, end, _BANDS)
            if len(codes) == len(names):
                for row, (at, code) in enumerate(zip(names, codes, strict=True)):
                    ranges = bands[row :: len(names)] if len(bands) in (len(names), 3 * len(names)) else []
                    kept[at] = replace(kept[at], text=" ".join((kept[at].text, code, *ranges)))
                left = len(bands) not in (0, len(names), 3 * len(names))
                uneven += [(line, Figures(codes=[" ".join(bands)]))] * left
            else:
                listed = [kept.pop(at).text for at in reversed(names)][::-1]
                uneven.append((line, Figures(names=listed, codes=codes)))
            names, listing, ruled, place = [], False, False, end
            continue
        place += 1
        if (listing or ruled) and _is_column_heading(line):
            ruled = True
            continue
        opened = heading(line.text)
        if opened and opened[0] == "weapons":
            names, listing = [], not opened[1]
            ruled = listing and bool(_DAMAGE_HEADING.search(normalized(line.text)))
        elif opened or any(token.label for token in tokens(line.text)[0]):
            listing = ruled = False
            if opened and opened[0] not in ("armor", "gear", "contacts"):
                names = []  # a damage code below may be a spell's
        elif listing and ruled and _ROW_END.search(normalized(line.text)):
            if 0 < len(names) < 3 and not line.bullet and not line.apart:  # a name wrapped in its cell
                wrapped = [*(kept.pop() for _ in names)][::-1]
                line = replace(wrapped[0], text=" ".join(one.text for one in (*wrapped, line)))
            names = []
        elif listing and (damage_in(line.text) or codes or len(names) == MOST_ROWS):
            names, listing = [], False
        elif listing:
            names.append(len(kept))
        kept.append(line)
    return kept, uneven


def _is_column_heading(line: Line) -> bool:
    return bool(COLUMNS.fullmatch(normalized(line.text) + " dam"))


def _cells(lines: list[Line], start: int, shape: re.Pattern[str]) -> tuple[list[str], int]:
    """The cells of this shape that come next, under any headings, and where they end."""
    cells, end = [], start
    for place, line in enumerate(lines[start : start + 4 * MOST_ROWS], start):
        if shape.fullmatch(normalized(line.text)):
            cells.append(line.text)
            end = place + 1
        elif not _is_column_heading(line):
            break
    return cells, end
