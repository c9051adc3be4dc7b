"""One typed line as one row of a sheet."""

import re

from ...rules.notes import note
from ...rules.sheet import Item, Trait
from ..bundled import catalogue
from .amps import NO_EFFECT, read_amp
from .letters import is_group, normalized, trimmed
from .row_parts import Read, name_and_rest, one_line, read_rest, text_of, unread_notes
from .weapons import read_weapon

__all__ = ["Read", "read_amp", "read_contact", "read_gear", "read_trait", "read_weapon"]

_TRAIT_DETAIL = re.compile(
    r"(?P<flaw>defaut|desavantage|flaw|negati(?:f|ve)(?: quality)?)|avantage|advantage|positi(?:f"
    r"|ve)(?: quality)?"
    rf"|(?P<plain>{NO_EFFECT})"
)
_COUNT = re.compile(
    r"^(?P<before>\d{1,2})(?: ?x)? (?=[a-z])|(?: |^)\(?x ?(?P<after>\d{1,2})\)?(?= ?[:(,]|$)"
    r"| \((?P<inside>\d{1,2})(?P<unit> (?:usages?|utilisations?|doses?|uses?|charges?))?\)"
)
_UNIT = re.compile(r"(?:m|km|kg|l|metres?|meters?|litres?|liters?|jours?|days?|mois|months?|nuyens?|ans)\b")


def read_trait(line: str, flaw: bool | None = None) -> Read[Trait]:
    """`flaw` is what its heading says."""
    name, rest = name_and_rest(one_line(line), lambda name: catalogue.find("traits", name))
    if not name:
        return Read(None, (note("typed.no_name"),))
    said: list[re.Match[str]] = []

    def detail(piece: str) -> bool:
        said.extend(filter(None, [found := _TRAIT_DETAIL.fullmatch(normalized(piece))]))
        return found is not None

    understood = read_rest(rest, detail)
    effects, text = understood.effects, text_of(understood)
    warnings = unread_notes(name, understood)
    if marks := [bool(found["flaw"]) for found in said if not found["plain"]]:
        flaw = marks[0]
    known = catalogue.find("traits", name)
    if not effects and not text and not any(found["plain"] for found in said):
        key = "typed.from_catalogue" if isinstance(known, Trait) else "sheet.kept_as_text"
        warnings.append(note(key, name=name))
        effects, text = (known.effects, known.text) if isinstance(known, Trait) else ((), "")
    if flaw is None and isinstance(known, Trait):
        flaw = known.flaw
    elif flaw is None and effects and all(one.dice < 0 or one.complication_dice > 0 for one in effects):
        flaw = True
        warnings.append(note("typed.taken_for_flaw", name=name))
    return Read(Trait(name, bool(flaw), effects, text), tuple(warnings), understood.unread)


def read_contact(line: str) -> Read[Item]:
    line = one_line(line)
    name, rest = name_and_rest(line, effects=False)
    if not name:
        return Read(None, (note("typed.no_name"),))
    text = trimmed(rest).removeprefix(". ")
    text = "" if text == "." else text
    inner = text.rstrip(".")
    return Read(Item(name, inner[1:-1].strip() if is_group(inner) else text))


def read_gear(line: str) -> Read[Item]:
    """A count, as in “3 grenades” or “Patch ×2”, is of something that is used up."""
    line = one_line(line)
    uses = 0
    found = _COUNT.search(low := normalized(line))
    measure = found and found["before"] and _UNIT.match(low, found.end())
    # The 4 of “Fake SIN (4)” is a rating.
    rating = (
        found and found["inside"] and not found["unit"] and not catalogue.find("gear", line[: found.start()])
    )
    if found and not measure and not rating:
        uses = int(found["before"] or found["after"] or found["inside"])
        line = line[: found.start()] + line[found.end() :]
    read = read_contact(line)
    return Read(Item(read.value.name, read.value.text, uses)) if read.value else read
