"""The lines that the user has said something about are not left to the reader's guesses."""

from collections.abc import Mapping
from dataclasses import replace

from ...sheets.doubts import Role
from ..headings import FIELDS, heading
from ..layout.pieces import Piece, sort_lines
from ..lines import Line
from .bodies import is_name
from .namesakes import named_apart
from .records import assembled
from .rewording import reworded
from .sentences import as_lists
from .unlabelled import in_usual_order

SECTIONS: dict[Role, str] = {
    "weapon": "weapons",
    "amp": "amps",
    "gear": "gear",
    "skill": "skills",
    "trait": "traits",
    "contact": "contacts",
    "cue": "cues",
    "description": "description",
}


def sorted_as_told(lines: list[Line], roles: Mapping[int, Role], typed: list[str]) -> list[Piece]:
    """A heading still stands over the lines below it, whatever the rest of its own line becomes."""
    free, told = list[Line](), list[Piece]()
    for line in _joined(lines, roles):
        role = roles.get(line.number)
        if role == "attributes" and (figures := in_usual_order(line)):
            told.append(figures)
            continue
        if role in (None, "continued", "attributes"):
            free.append(line)
            continue
        name, rest = heading(line.text) or ("", "")
        if rest and name not in (*FIELDS, "aside"):
            told.append(Piece("heading", replace(line, text=""), name))
        if rest and (name == "name" or name not in (*FIELDS, "aside")):
            line = replace(line, text=rest)
        if role == "actor":
            line = as_lists([line])[0]
        if role != "nothing":
            told.append(Piece("text", line))
    rows = assembled(reworded(named_apart(as_lists(free)), typed))
    return sorted((*sort_lines(rows), *told), key=lambda piece: piece.line.number)


def _joined(lines: list[Line], roles: Mapping[int, Role]) -> list[Line]:
    found: list[Line] = []
    above = None  # the place of the last line that is something
    for line in lines:
        role = roles.get(line.number)
        if role == "continued" and above is not None:
            last = found[above]
            named = is_name(last.text) and not line.text[0].islower()
            text = f"{last.text}{':' * named} {line.text}"
            found[above] = replace(last, text=text, bullet=last.bullet or named, cells=())
        else:
            above = above if role == "nothing" else len(found)
            found.append(line)
    return found
