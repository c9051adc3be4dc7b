"""Attributes that the reader did not find: a line that is said to hold them, or ratings typed beside it."""

import re
from collections.abc import Collection
from typing import Any

from ....rules.gaps import needed
from ....rules.skills import ATTRIBUTES, Attribute
from ...sheets.doubts import Said, short_id
from ...sheets.found import Blank
from ..figures import Figures, Token, tokens
from ..layout.pieces import Piece
from ..lines import Line

# The 7 of “5 (7)” is the same attribute, with its amps.
_RATING = re.compile(r"(?<![\d+])(\d{1,2})(?!\d)(?: ?[(\[](\d{1,2})[)\]])?")
_USUAL = len(ATTRIBUTES) - 1  # Chance may be left out


def could_be_attributes(text: str) -> bool:
    return _USUAL <= len(_RATING.findall(text)) <= len(ATTRIBUTES) + 2


def in_usual_order(line: Line) -> Piece | None:
    """None if the line names its attributes itself, or has no figure."""
    ratings = list(_RATING.finditer(line.text))
    named = {token.label for token in tokens(line.text)[0]} & {*ATTRIBUTES}
    if len(named) >= min(_USUAL, len(ratings)):
        return None
    pairs = [
        (Token(name), Token("", int(one[1]), int(one[2]) if one[2] else None, one[0]))
        for name, one in zip(ATTRIBUTES, ratings, strict=False)
    ]
    if len(ratings) > len(pairs):
        pairs.append((Token("other", text=line.text[ratings[len(pairs) - 1].end() :].strip()), Token()))
    return Piece("figures", line, figures=Figures(pairs))


def _blank(attribute: Attribute, said: Said, name: str, body: str, names: Collection[str]) -> Blank:
    """Its id has two halves, so that what was typed outlasts a change to the name or to the rest."""
    by_name, by_body = short_id(attribute, name), short_id(attribute, body)
    id, present = f"{by_name}_{by_body}", tuple(short_id(attribute, one) for one in names)
    latest = list(said.answers)[::-1]
    named = (key for key in latest if key.startswith(by_name))
    renamed = (key for key in latest if key.endswith(by_body) and not key.startswith(present))
    key = id if id in said.answers else next(named, None) or next(renamed, id)
    typed = re.fullmatch("[0-9]{1,2}", said.answers.get(key, ""))
    return Blank(id, attribute, int(typed[0]) if typed else None)


def fill_blanks(data: dict[str, Any], said: Said, body: str, names: Collection[str]) -> tuple[Blank, ...]:
    """Give this sheet what was typed for it. A missing Chance is only asked along with another.

    `body` is its text without its name, and `names` are those of all the actors in the text.
    """
    given, wanted = data.get("attributes", {}), needed(data.get("kind"), quick="adversary" in data)
    if all(name in given for name in wanted):
        return ()
    blanks = []
    for name in ATTRIBUTES:
        if name not in given and (name in wanted or (name == "edge" and len(wanted) > 1)):
            blanks.append(_blank(name, said, data["name"], body, names))
    data["attributes"] = given | {one.attribute: one.rating for one in blanks if one.rating is not None}
    return tuple(blanks)
