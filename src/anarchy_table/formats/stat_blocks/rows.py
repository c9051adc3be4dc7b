"""One typed line as one row of a sheet."""

import re
from dataclasses import asdict

from ...rules.notes import note
from ...rules.sheet import Effect, Item, Trait
from ..bundled import catalogue
from ..sheets.doubts import Ask
from .amps import NO_EFFECT, read_amp
from .letters import is_group, normalized, trimmed
from .row_parts import ALONE, Around, Read, name_and_rest, one_line, read_rest, text_of, unread_notes
from .unsure_effects import Settler
from .weapons import read_weapon

__all__ = ["Around", "Read", "read_amp", "read_contact", "read_gear", "read_trait", "read_weapon"]

_TRAIT_DETAIL = re.compile(
    r"(?P<flaw>defaut|desavantage|flaw|negati(?:f|ve)(?: quality)?)|avantage|advantage|positi(?:f"
    r"|ve)(?: quality)?"
    rf"|(?P<plain>{NO_EFFECT})"
)
_SIDE_FIRST = re.compile(
    r"(?:(?P<flaw>defaut|desavantage|flaw|negative(?: quality)?|\(-\))|avantage|advantage"
    r"|positive(?: quality)?|\(\+\))(?: ?: ?| - |(?<=\)) )(?=[a-z«“\"])"
)
_SIGN = re.compile(r" \((?:(?P<flaw>-)|\+)\)")
_HINDERING = ("complication_dice", "forced_rerolls", "opponent_dice")  # the more, the worse
_COUNT = re.compile(
    r"^(?P<before>\d{1,2})(?: ?x)? (?=[a-z])|(?: |^)\(?x ?(?P<after>\d{1,2})\)?(?= ?[:(,]|$)"
    r"| \((?P<inside>\d{1,2})(?P<unit> (?:usages?|utilisations?|doses?|uses?|charges?))?\)"
)
_UNIT = re.compile(r"(?:m|km|kg|l|metres?|meters?|litres?|liters?|jours?|days?|mois|months?|nuyens?|ans)\b")


def _hinders(effects: tuple[Effect, ...]) -> bool | None:
    """None if there are none, or if some help and some hinder."""
    values = [(name, n) for effect in effects for name, n in asdict(effect).items() if isinstance(n, int)]
    sides = {(n > 0) == (name in _HINDERING) for name, n in values if n}
    return sides.pop() if len(sides) == 1 else None


def is_side(text: str) -> bool:
    """Whether it only says that a trait is an advantage, or a flaw."""
    return bool(_TRAIT_DETAIL.fullmatch(normalized(text)))


def ask_flaw(name: str, ask: Ask) -> bool:
    choices = {"advantage": note("ask.is_advantage"), "flaw": note("ask.is_flaw")}
    return ask("flaw", name, note("ask.flaw", name=name), choices) == "flaw"


def read_trait(line: str, flaw: bool | None = None, around: Around = ALONE) -> Read[Trait]:
    """`flaw` is what its heading says."""
    line, doubts = one_line(line), around.doubts()
    if side := _SIDE_FIRST.match(normalized(line)) or _SIGN.search(normalized(line)):
        line, flaw = line[: side.start()] + line[side.end() :], bool(side["flaw"])
    name, rest = name_and_rest(line, lambda name: catalogue.find("traits", name))
    if not name:
        return Read(None, (note("typed.no_name"),))
    said: list[re.Match[str]] = []

    def detail(piece: str) -> bool:
        said.extend(filter(None, [found := _TRAIT_DETAIL.fullmatch(normalized(piece))]))
        return found is not None

    found = catalogue.find("traits", name)
    known = found if isinstance(found, Trait) else None
    first = read_rest(rest, detail)
    settler = Settler(doubts.ask, name, "", known.effects if known else (), first, around.best_skills)
    understood = read_rest(rest, detail, settle=settler)
    effects, text = understood.effects, text_of(understood)
    warnings = unread_notes(name, understood)
    if marks := [bool(found["flaw"]) for found in said if not found["plain"]]:
        flaw = marks[0]
    if not effects and not text and not any(found["plain"] for found in said):
        warnings.append(note("typed.from_catalogue" if known else "sheet.kept_as_text", name=name))
        effects, text = (known.effects, known.text) if known else ((), "")
    if flaw is None and known:
        flaw = known.flaw
    elif flaw is None and (flaw := _hinders(first.effects)):
        warnings.append(note("typed.taken_for_flaw", name=name))
    if flaw is None:
        flaw = ask_flaw(name, doubts.ask)
    return Read(Trait(name, flaw, effects, text), tuple(warnings), understood.unread, doubts.asked)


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
