"""Headings in words that we do not know. They are told by their look, so that they end the section above."""

from collections import Counter
from dataclasses import replace

from ...bundled import catalogue
from ..headings import FIELDS
from ..layout.decoration import margin
from ..layout.pieces import Piece
from ..letters import masked, trimmed
from ..lines import Line
from ..names import SKILL
from ..titles import only_says_who
from ..vehicles import has_vehicle_figures
from ..weapons import like
from .bodies import is_name, with_bodies
from .labels import labelled
from .leftovers import has_game_figure, names_nothing
from .shapes import DESCRIBED, is_amp, perhaps

UNKNOWN = "unknown"
_LONGEST = 5  # words
_Look = tuple[str, bool, bool]


def with_unknown_headings(pieces: list[Piece], typed: list[str], start: int, told: set[int]) -> list[Piece]:
    """From `start` on. The user has said what the `told` lines are."""

    def look(line: Line, words: str) -> _Look:
        return margin(typed[line.number]), words.partition(":")[0].isupper(), words.endswith(":")

    known = [one for one in pieces if one.kind == "heading" and one.heading not in (*FIELDS, "aside")]
    alone = {(look(one.line, one.typed), one.line.apart) for one in known if not one.line.text}
    inline = [look(one.line, one.typed) for one in known if one.line.text and ":" in one.typed]
    if len(known) < 3:  # with no model to go by, lines that start alike are one to each other
        texts = (one.line for one in pieces[start + 1 :] if one.kind == "text" and not one.line.bullet)
        alike = Counter(
            look(line, line.text)
            for line in texts
            if _could_head(line.text.partition(":")[0]) and ":" in line.text
        )
        inline += [one for one, count in alike.items() if count > 3 for _ in range(count)]
    models = Counter(inline)
    found = pieces[: start + 1]
    section, on_its_line = "", False
    for place in range(start + 1, len(pieces)):
        piece, above = pieces[place], found[-1]
        line = piece.line
        below = next((one.line for one in pieces[place + 1 : place + 2] if one.kind == "text"), None)
        label, _, rest = (part.strip() for part in line.text.partition(":"))
        free = piece.kind == "text" and line.number not in told and line.number != above.line.number
        if free and _could_head(label) and (section == UNKNOWN or not _is_wish(line, below, section)):
            own = look(line, line.text)
            if rest:
                heads = models[own] > 1 and (on_its_line or not section)
                heads = heads and not (
                    section in DESCRIBED and (line.overflow or _is_one_row(line.text, rest))
                )
            elif (
                below
                and (len(label) > 3 or line.text.endswith(":"))
                and (above.kind != "heading" or above.line.text)
            ):
                model = (own, line.apart) in alone
                unlike = look(below, below.text) != own or (line.apart and not below.apart)
                marked = own != ("", False, False) or line.apart
                over_list = below.bullet and not line.bullet and (line.apart or own[1] or own[2])
                heads = (
                    model and unlike and marked and not (line.overflow and label[0].islower())
                ) or over_list
                heads = heads or (model and _breaks_rows(section, above.line, line))
                heads = heads and not (section in DESCRIBED and _has_body(line, below))
            else:
                heads = False
            if heads:
                piece = Piece("heading", replace(line, text=rest, bullet=False), UNKNOWN, typed=line.text)
        if piece.kind in ("heading", "figures"):
            section = "" if piece.heading in (*FIELDS, "aside") else piece.heading
            on_its_line = bool(piece.line.text)
        found.append(piece)
    return found


def _could_head(label: str) -> bool:
    label = label.strip()
    if len(label) < 2 or len(label.split()) > _LONGEST or not label[0].isalpha() or label[-1] in ".!?…":
        return False
    if any(letter.isdigit() or letter in "(«“" for letter in label) or only_says_who(label):
        return False
    listed = catalogue.find("traits", label) or catalogue.find("gear", label) or is_amp(label)
    return not (listed or like(label) or SKILL.find(label) or names_nothing(label))


def _is_wish(line: Line, below: Line | None, section: str) -> bool:
    """What may not be owned has a question of its own."""
    lines = [line, below] if below else [line]
    return any(label and label.number == line.number for label, _ in labelled(lines, section in DESCRIBED))


def _is_one_row(text: str, rest: str) -> bool:
    """After a row's name comes what it does, and after a heading come other names."""
    named = ":" in masked(rest) or (rest[0].isupper() and rest[-1] != ".") or rest[0] in "«“"
    return not named or (bool(perhaps(text)) and names_nothing(trimmed(rest))) or has_vehicle_figures(text)


def _breaks_rows(section: str, above: Line, line: Line) -> bool:
    """Bare words after rows that have figures, where headings are no more than bare words."""
    rows = section in ("", UNKNOWN, "skills", "weapons", *DESCRIBED)
    return rows and line.text[0].isupper() and not line.overflow and has_game_figure(above.text)


def _has_body(line: Line, below: Line) -> bool:
    described = names_nothing(below.text) or below.text[0].islower()
    return described or (len(with_bodies([line, below], is_name)) == 1 and ":" not in below.text)
