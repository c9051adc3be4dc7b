"""People leave headings out, and add lines at the bottom, so a line's own shape counts first."""

import re
from dataclasses import replace
from typing import NamedTuple

from ....rules.gear_kinds import is_vehicle
from ....rules.sheet import Amp
from ...bundled import catalogue
from ..amps import is_deck, only_details
from ..headings import AMP_HEADINGS
from ..items import COUNTED, DECK, WORN, items
from ..letters import groups, is_quoted, masked, normalized, unquoted
from ..lines import Line
from ..names import RATED
from ..row_parts import name_and_rest, read_rest
from ..skills import looks_like_skills
from ..vehicles import has_vehicle_figures
from ..weapons import damage_in, end_of_figures, like

PROSE = ("description", "cues", "dispositions")
DESCRIBED = ("amps", "traits", "advantages", "flaws", *AMP_HEADINGS)
_CAST = ("spell", "complex_form")
_AMPS = ("amps", *AMP_HEADINGS)
_FLEET = ("drones", "vehicles")
_PLAIN = ("gear", "contacts", "keywords", "knowledge")  # which hold no effects
_MIXED = (*_PLAIN, "traits", "advantages", "flaws", "weapons", *_AMPS)
_LONGEST_NAME = 6  # words
_FOCUS = re.compile(r"(?:focus|fetiche)\b|(?:\w+ ){1,2}(?:focus|fetish)\b")
# “Lance de feu” and “Acid arc” are spells, though they are named like weapons.
_MAGICAL = re.compile(
    r"\b(?:mana|feu|flammes?|glace|foudre|acide?|electri\w+|astrale?|spectrale?|ombres?|psychi\w+|resonance"
    r"|fire|flame|ice|frost|lightning|shadow|spirit|data|donnees)\b"
)
_SAYING = re.compile(r"(?:[!?…]|\s\S*[a-zà-ÿ]\.)$")  # a nickname in quotes is no sentence
_IMPLANTED = re.compile(r"\b(?:cyber|griffe|claw|eperon|spur|croc|fang|lame|blade|poing|fist)")


class Shape(NamedTuple):
    section: str
    perhaps: str = ""  # the section that it may belong to instead


def section_of(line: Line, section: str) -> str:
    """Where a whole line belongs, before it is cut into items."""
    if section not in ("skills", "specializations", "knowledge") and looks_like_skills(line.text):
        return "skills"
    if section == "skills" and DECK.fullmatch(masked(line.text).partition(":")[0].strip()):
        return "cyberdeck"
    if section in ("", "skills") and DECK.match(normalized(line.text)) and is_deck(line.text):
        return "cyberdeck"
    if damage_in(line.text) and _is_armed_vehicle(line.text, section):
        return section if section in ("amps", "gear", *_FLEET) else "gear"
    if section in ("weapons", *_CAST, "contacts") or not damage_in(line.text):
        rows = items(replace(line, bullet=False), "amps") if section in ("", "skills", "armor") else []
        if section == "skills":
            return "amps" if rows and all(map(_is_described_amp, rows)) else section
        worn = len(rows) == 1 and WORN.fullmatch(normalized(rows[0]))
        amps = rows and all(_is_described_amp(row) or (not section and is_amp(row)) for row in rows)
        return "amps" if amps else "armor" if worn else section
    rows = items(replace(line, bullet=False), "weapons")
    if any(map(is_amp, rows)):
        return section or "amps"
    armed = [(row, damage) for row in rows if (damage := damage_in(row))]
    plainly = any(like(row[: d.start()]) or end_of_figures(row, d) > d.end() for row, d in armed)
    short = all(len(normalized(row[: damage.start()]).split()) <= _LONGEST_NAME for row, damage in armed)
    if section in _MIXED and len(armed) < len(rows):
        return section  # each of its items has a shape of its own
    if section in _AMPS and not all(shape(row, section).section == "weapons" for row in rows):
        return section
    return "weapons" if armed and short and (plainly or section in ("", "skills", "armor")) else section


def _is_armed_vehicle(text: str, section: str) -> bool:
    if section in _FLEET:
        return has_vehicle_figures(text) or is_vehicle(name_and_rest(text)[0])
    return section != "weapons" and has_vehicle_figures(masked(text))


def shape(item: str, section: str) -> Shape:
    """Where one item belongs, though it stands in this section."""
    name, rest = name_and_rest(item)
    low = normalized(item)
    if section in ("contacts", "gear") and is_quoted(item) and _SAYING.search(unquoted(item)):
        return Shape("cues")
    if section not in _MIXED or any(is_quoted(item[:end]) for _, end in groups(item)[:1]):
        return Shape(section)
    if section != "weapons" and not has_vehicle_figures(item) and (armed := _weapon(item, section)):
        return armed
    if DECK.fullmatch(low):
        return Shape("cyberdeck")
    if WORN.fullmatch(low) and not catalogue.find("amps", name):
        return Shape("armor")
    if section in DESCRIBED and _is_only_a_weapon(item):
        return Shape(section, "weapons")
    if section in _CAST:
        known = catalogue.find("amps", name)
        other = isinstance(known, Amp) and known.kind not in _CAST
        return Shape("amps" if other or _FOCUS.match(normalized(name)) else section)
    if section in (*_PLAIN, "weapons") and not damage_in(item):
        if _is_described_amp(item):
            return Shape("amps")
        if section != "weapons" and _has_effects(rest):
            return Shape(section, "amps")
        if section != "weapons" and _is_only_a_weapon(item):
            return Shape(section, "weapons")
        if section == "weapons" and COUNTED.match(low) and not like(item):
            return Shape("gear")
    return Shape(section)


def _is_only_a_weapon(item: str) -> bool:
    """A bare name, for which the catalogue has a weapon's figures and nothing else."""
    others = (catalogue.find(rows, item) for rows in ("amps", "traits", "gear"))
    return bool(catalogue.find("weapons", item)) and not any(others)


def _weapon(item: str, section: str) -> Shape | None:
    damage = damage_in(item)
    name = item[: damage.start()].rstrip(" :([-–") if damage else ""
    if not damage or not name or re.search(r"[:(\[.]", name) or len(name.split()) > _LONGEST_NAME:
        return None
    if is_amp(item) or catalogue.find("amps", name):
        return None
    if end_of_figures(item, damage) > damage.end() + 3 or catalogue.find("weapons", name):
        return Shape("weapons")
    if section not in _AMPS:
        return Shape("weapons") if like(name) else Shape(section, "weapons")
    model, low = like(name), normalized(name)
    if not model or _MAGICAL.search(low) or RATED.search(normalized(item)):
        return None
    # “Lame de vent” may well be a spell, and claws an implant.
    doubtful = (" " in name and model.skill != "firearms") if section in _CAST else _IMPLANTED.search(low)
    return Shape(section, "weapons") if doubtful else Shape("weapons")


def is_amp(row: str) -> bool:
    kinds = (piece for start, end in groups(row)[:1] for piece in row[start + 1 : end - 1].split(","))
    named = any(only_details(piece) and not any(map(str.isdigit, piece)) and piece.strip() for piece in kinds)
    return named or catalogue.find("amps", name_and_rest(row)[0]) is not None


def _is_described_amp(row: str) -> bool:
    """It says what it is, by a level or a kind, and what it does."""
    name, rest = name_and_rest(row)
    says = RATED.search(normalized(row)) or _FOCUS.match(normalized(name)) or is_amp(row)
    return bool(says and _has_effects(rest))


def _has_effects(rest: str) -> bool:
    return bool(rest) and bool(read_rest(rest[:400], only_details).effects)


def perhaps(text: str) -> tuple[str, ...]:
    """What a line that has no place could be, if that would change a roll."""
    name, rest = name_and_rest(text)
    if len(name.split()) > _LONGEST_NAME + 2 or not name:
        return ()
    if damage_in(text):
        return ("weapons", "amps")
    return ("amps", "traits") if _has_effects(rest) else ()
