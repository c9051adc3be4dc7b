"""Actors or sections that are set side by side, put one below the other."""

import re

from ..headings import heading, is_main
from ..letters import normalized
from ..names import ATTRIBUTE

_GAP = re.compile(r" *(?:\t[ \t]*|(?<= )[|│] +)| {2,}")
_ATTRIBUTE = re.compile(rf"\b{ATTRIBUTE.pattern}")
_SLACK = 3  # characters by which a column's edge may waver


def stacked(lines: list[str]) -> list[str]:
    """A band of columns starts with the paragraph where a row gives the attributes more than once."""
    done: list[str] = []
    band: list[str] = []
    edges: list[int] = []
    ruler = ""
    for paragraph in _paragraphs(lines):
        rows = [(line, found) for line in paragraph if (found := _edges(line)) is not None]
        if rows:
            # Names may stand in a paragraph of their own, above their figures.
            above = _names_above(band, len(rows[0][1]) + 1)
            done += _columns(band[: len(band) - len(above)], edges, ruler)
            band, (ruler, edges) = above, rows[0]
        band += paragraph
    return _sections_stacked(done + _columns(band, edges, ruler))


def _sections_stacked(lines: list[str]) -> list[str]:
    """A row of different headings starts a band of sections, up to the next such row or actor."""
    done: list[str] = []
    band: list[str] = []
    edges: list[int] = []
    for line in lines:
        cells = [heading(cell.strip("*_:# ")) for cell in _GAP.split(line.strip(" \t|│"))]
        names = {cell[0] for cell in cells if cell and not cell[1] and is_main(cell[0])}
        starts = len(names) == len(cells) > 1
        if starts or (edges and _edges(line) is not None):
            done += _columns(band, edges, band[0] if band else "")
            inside = range(len(line) - len(line.lstrip(" |│")) + 1, len(line.rstrip(" \t|│")))
            band, edges = [], [gap.end() for gap in _GAP.finditer(line) if starts and gap.end() in inside]
        band.append(line)
    return done + _columns(band, edges, band[0] if band else "")


def _paragraphs(lines: list[str]) -> list[list[str]]:
    found: list[list[str]] = [[]]
    for line in lines:
        if line.strip() and found[-1] and not found[-1][-1].strip():
            found.append([])
        found[-1].append(line)
    return found


def _names_above(band: list[str], count: int) -> list[str]:
    last = _paragraphs(band)[-1]
    written = [line.strip() for line in last if line.strip()]
    return (
        last if len(written) == 1 and ":" not in written[0] and len(_GAP.split(written[0])) == count else []
    )


def _edges(line: str) -> list[int] | None:
    """Where each column but the first starts, if this is a row of attributes."""
    found = list(_ATTRIBUTE.finditer(normalized(line)))
    if len({word[0] for word in found}) < 3:
        return None
    again = [word.start() for word in found[1:] if word[0] == found[0][0]]
    gaps = {gap.end() for gap in _GAP.finditer(line)}
    return again if gaps.issuperset(again) and len(found) >= 3 * (len(again) + 1) else []


def _columns(band: list[str], edges: list[int], ruler: str) -> list[str]:
    if not edges:
        return band
    rows = [_cells(line, edges, ruler) for line in band]
    stack: list[str] = []
    for column in range(len(edges) + 1):
        stack += [row.get(column, "") for row in rows if column in row or not row]
        stack.append("")
    return stack


def _cells(line: str, edges: list[int], ruler: str) -> dict[int, str]:
    gaps = list(_GAP.finditer(line.rstrip()))
    if "\t" in ruler:  # a spreadsheet's row has a tab after each cell, even an empty one
        tabs = [tab.end() for tab in re.finditer("\t", line)]
        counts = [ruler.count("\t", 0, edge) for edge in edges]
        counts = counts if len(tabs) > len(edges) else list(range(1, len(edges) + 1))
        cuts = {column: tabs[n - 1] for column, n in enumerate(counts, 1) if 0 < n <= len(tabs)}
    else:
        ends = {gap.end() + shift: gap.end() for gap in gaps for shift in range(-_SLACK, _SLACK + 1)}
        ends |= {gap.end(): gap.end() for gap in gaps}
        cuts = {column: ends[edge] for column, edge in enumerate(edges, 1) if edge in ends}
        wide = [gap.end() for gap in gaps if len(gap[0]) >= _SLACK]
        if len(cuts) < len(edges) == len(wide):  # the same gap on every line, with no padding
            cuts = dict(enumerate(wide, 1))
    starts = {0: 0} | cuts
    ends_at = [*cuts.values(), len(line)]
    cells = {column: line[start:end] for (column, start), end in zip(starts.items(), ends_at, strict=True)}
    return {column: text for column, cell in cells.items() if (text := cell.strip(" \t|│"))}
