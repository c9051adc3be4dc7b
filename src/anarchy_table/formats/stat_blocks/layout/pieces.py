"""Sorting a text's lines into figures, headings, page numbers and plain text."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from ....rules.skills import ATTRIBUTES
from ..figures import HIGHEST_CELL, MONITORS, Figures, Token, pair_up, tokens
from ..headings import at_headings, heading
from ..letters import masked, normalized, split, trimmed
from ..lines import Line, mend
from ..names import ATTRIBUTE
from ..skills import looks_like_skills
from ..vehicles import has_vehicle_figures
from ..weapons import damage_in
from .tables import by_rows

_ATTRIBUTE_RUN = re.compile(rf"\b(?:{ATTRIBUTE.pattern} ?[:=]? ?\d{{1,2}}[ ,;|/-]{{0,3}}){{3}}")
_PAGE = re.compile(
    r"- ?\d{1,3} ?-|(?:page |p\. ?)?[1-9]\d{0,3}(?: ?/ ?\d{1,3}| (?:sur|of) \d{1,3})?"
    r"|(?:>> ?)?(?:\d{1,3}[ |/-]{1,3})?(?:<< ?)?shadowrun ?:? anarchy(?: ?>>| ?<<)?(?:[ |/-]{1,3}\d{1,3})?"
    r"|(?:cree|genere|exporte|created|generated|exported|made) (?:avec|par|with|by)"
    r" .{1,30} v?\d+(?:\.\d+){1,3}"
)
_RUNNING_HEAD = re.compile(
    r"[1-9]\d{1,2} [|/•] \D{3,40}|\D{3,40} [|•] [1-9]\d{1,2}|\d{3} \D{3,40}|\D{3,40} \d{3}"
)
_NAMED_ROW = re.compile(r"(?P<name>\D{1,60}?\d?) (?P<numbers>(?:\d{1,2} ){3,9}\d{1,2})")
_NAME_COLUMN = re.compile(r"(?:nom|name|pnj|npc) (?=\D+$)")
_WORD = r"(?=(?!ok\b)[a-z][\w-])"  # and no weapon's range
_DASHED = re.compile(rf" [-|·•/] {_WORD}")
_LISTED = re.compile(rf"{_DASHED.pattern}|[,;] {_WORD}")
_ARMOR = re.compile(r"(?:armure|armou?r) \d{1,2}\.?")
_AFTER_FIGURES = re.compile(r"[.,;|·] |[ ]?[(\[]| [-|·•/] ")


@dataclass(frozen=True)
class Piece:
    kind: Literal["text", "heading", "figures", "page"]
    line: Line  # for a heading, with what follows it
    heading: str = ""
    figures: Figures = field(default_factory=Figures)
    typed: str = ""  # a heading's whole line


def sort_lines(lines: list[Line]) -> list[Piece]:
    """Page numbers go first, since one can fall inside a word, a bracket or a row."""
    pages, others = [], list[Line]()
    for line in lines:
        high = (
            line.text.isascii()
            and line.text.isdigit()
            and len(line.text) < 4
            and int(line.text) > HIGHEST_CELL
        )
        if high and not (others and normalized(others[-1].text).rstrip(" :").endswith("karma")):
            pages.append(Piece("page", line))
        else:
            others.append(line)
    others, uneven = by_rows(mend(others))
    pages += (Piece("figures", line, figures=figures) for line, figures in uneven)
    return sorted((*_sorted(others), *pages), key=lambda piece: piece.line.number)


def _sorted(lines: list[Line]) -> list[Piece]:
    pieces: list[Piece] = []
    run: list[tuple[Line, list[Token]]] = []
    columns: list[Token] = []  # the last row of headings, for a table with an actor on each line
    waiting = [part for line in reversed(lines) for part in reversed(_parts(line))]
    while waiting:
        line = waiting.pop()
        after_monitors = any(token.label == "monitor" for _, found in run[-1:] for token in found)
        found, end = tokens(line.text, after_monitors)
        rest = line.text[end:]
        if len(found) == 1 and line.text[0].islower() and not run and pieces and pieces[-1].line.bullet:
            found, end = [], 0  # the last word of a wrapped line, such as “matricielle”
        if not found and waiting and _is_heading_cell(line, run, waiting[-1]):
            found, end, rest = [Token("unknown", text=line.text)], len(line.text), ""
        if not run and _below_a_listed_vehicle(pieces, line):
            found, end = [], 0
        row = _NAMED_ROW.fullmatch(line.text)
        if not found and row and len(row["numbers"].split()) == len(columns):
            pieces += _finished([one for one in run if one[1] is not columns])
            pieces.append(Piece("text", replace(line, text=row["name"], apart=True)))
            run = [(replace(line, apart=False), [*columns, *tokens(row["numbers"])[0]])]
        elif found and (not rest or len(found) > 2 or _AFTER_FIGURES.match(rest) or heading(rest.strip())):
            run.append((replace(line, text=line.text[:end]), found))
            columns = found if all(token.label for token in found) else columns
            if rest := trimmed(rest).removeprefix(". ").removeprefix("/ ").strip("."):
                said = f"Armure : {rest}" if found[-2].label == "armor" and rest[0] in "([" else rest
                waiting += (Line(line.number, part) for part in reversed(_run_on(said, line.text[end:])))
        elif found or end < len(line.text):  # otherwise only “Attributs”
            pieces += [*_finished(run), _plain(line)]
            run = []
    return pieces + _finished(run)


def _is_heading_cell(line: Line, run: list[tuple[Line, list[Token]]], following: Line) -> bool:
    """An unknown word among attributes that are a cell to a line."""
    before = [found[0].label for _, found in run[-2:] if len(found) == 1]
    if not (line.text.isalpha() and before and {*before} & {*ATTRIBUTES}) or heading(line.text):
        return False
    after = tokens(following.text)[0]
    return len(after) == 1 and (bool(before[-1]) or after[0].alone)


def _below_a_listed_vehicle(pieces: list[Piece], line: Line) -> bool:
    """Its figures start no other actor, when it is plainly a row of its owner's sheet."""
    if not pieces or line.apart or line.bullet or not has_vehicle_figures(line.text):
        return False
    section = next((one.heading for one in reversed(pieces[-30:]) if one.kind != "text"), "")
    above = pieces[-1].line
    listed = above.bullet or (not above.apart and (section != "gear" or pieces[-1].kind == "heading"))
    return section in ("amps", "gear", "drones", "vehicles") and listed and bool(above.text)


def _parts(line: Line) -> list[Line]:
    if column := _NAME_COLUMN.match(normalized(line.text)):
        found, end = tokens(rest := line.text[column.end() :])
        if len(found) > 3 and end == len(rest):
            return [replace(line, text=rest)]
    texts = []
    for text in at_headings(line.text):
        run = _ATTRIBUTE_RUN.search(masked(text))
        start = run.start() if run and tokens(text)[1] <= run.start() else 0
        texts += [trimmed(text[:start]).rstrip("./ "), *_run_on(text[start:])]
    first, *others = [text for text in texts if text] or [line.text]
    return [replace(line, text=first), *(Line(line.number, text) for text in others)]


def _run_on(text: str, after_figures: str = "") -> list[str]:
    """The parts of a block on one line, where skills, weapons and armour follow each other unannounced."""
    parts = split(text, _DASHED) if _DASHED.match(normalized(after_figures)) else [text]
    found: list[str] = []
    for part in parts:
        first, *others = (split(part, _LISTED) if ":" not in masked(part) else []) or [part]
        armed = any(damage_in(one) or _ARMOR.fullmatch(normalized(one)) for one in others)
        mixed = armed and not damage_in(first) and looks_like_skills(first)
        found += [first, *others] if mixed else [part]
    return found


def _finished(run: list[tuple[Line, list[Token]]]) -> list[Piece]:
    """A label with no number is only a word. A number with no label is a page number or a weapon's."""
    labelled = [any(token.label for token in found) for _, found in run]
    if not any(labelled) or all(token.label for _, found in run for token in found):
        labels = [token.label for _, found in run for token in found if token.label in MONITORS]
        drawn = "monitor" in labels or len(labels) > 1
        return [_unnumbered(line, found, drawn) for line, found in run]
    before: list[Piece] = []
    after: list[Piece] = []
    numbers_first = (
        not run[0][1][0].label
        and bool(run[-1][1][-1].label)
        and sum(1 if token.label else -1 for _, found in run for token in found) == 0
    )
    while not numbers_first and not any(token.label for token in run[0][1]):
        before.append(_plain(run.pop(0)[0]))
    while not numbers_first and len(run) > 1 and len(run[-1][1]) == 1 and run[-1][1][0].label:
        after.insert(0, _unnumbered(*run.pop(), drawn=True))
    figures = pair_up([token for _, found in run for token in found])
    whole = replace(run[0][0], text=" ".join(line.text for line, _ in run))
    return [*before, Piece("figures", whole, figures=figures), *after]


def _unnumbered(line: Line, found: list[Token], drawn: bool) -> Piece:
    """The heading of a monitor whose boxes are drawn gives nothing, but it ends the section above it."""
    if (drawn or line.text.isupper()) and not line.bullet and any(one.label in MONITORS for one in found):
        return Piece("figures", line)
    return _plain(line)


def _plain(line: Line) -> Piece:
    running = line.text.isupper() and _RUNNING_HEAD.fullmatch(line.text) and ":" not in line.text
    if not line.bullet and (running or _PAGE.fullmatch(normalized(line.text))):
        return Piece("page", line)
    found = heading(line.text)
    if not found or (line.bullet and not line.parent and ":" not in line.text):
        return Piece("text", line)
    return Piece("heading", replace(line, text=found[1], bullet=False), found[0], typed=line.text)
