"""Cutting the lines under a heading into items, whether they are bulleted, listed or wrapped."""

import re
from dataclasses import replace
from itertools import pairwise

from ..bundled import catalogue
from .amps import both_rated, only_details
from .effects import first_effect, read_effects
from .headings import AMP_HEADINGS
from .letters import groups, is_quoted, masked, normalized, split, trimmed, unquoted
from .lines import Line
from .names import DAMAGE, LEVEL_WORD, RATED, TAG
from .skills import looks_like_skills, split_skills
from .vehicles import goes_on, has_vehicle_figures
from .weapons import BAND, COLUMNS, damage_in, end_of_figures, like, only_figures

LONGEST_ITEM = 12_000
_OPEN_END = re.compile(
    r"(?:[,+=/'&]|\b(?:de|du|des|en|a|aux?|les?|la|et|ou|par|sur|pour|une?|avec|ses"
    r"|the|of|on|to|and|or|with|by|per|for|in))$"
)
_CELL = re.compile(rf"(?:(?:{DAMAGE.pattern}|{BAND})[ /]{{0,3}}){{1,4}}")
_LIST = re.compile(r"[;|•]| · ")
_CHIPS = re.compile(r" • |(?<=\))(?=[a-z]{2})")  # copied from a page, they may have no space between them
_DOTTED = re.compile(r" [·|/] ")
_COMMA = re.compile(r",(?!\d)|(?<!\d),")
# Between a row's last figure and a name that has figures of its own.
_AND_ANOTHER = re.compile(
    r"(?:(?<=[\d)\]])|(?<=\d[pes])|(?<=direct)) (?:et|and|/) "
    rf"(?=[a-z][a-z' -]{{2,40}} (?:[(\[]|{RATED.pattern}))"
)
_CLAUSE = re.compile(r"[:,;]|\. ")
_SENTENCE = re.compile(r"(?<=[a-z\d)]{2})\. (?=[a-z])")
_NEXT_ROW = re.compile(r"(?:\.|,|;|\|) (?=[^.,;:()]{2,40}(?: \(\0*\))? ?:)")
_ROLL = re.compile(rf"\b{TAG.pattern}")
_BEFORE_DAMAGE = re.compile(
    r"\b(?:dommages?|degats?|damage|vd|dv|inflige\w*|fait|deals?|does|(?:de|of|a|to) $)"
)
COUNTED = re.compile(
    r"\d{1,2} (?!coups|shots|rounds|balles|mains|hands|metres|meters|charges|cibles|targets)[a-z]{5,20}s"
)
DECK = re.compile(rf"(?:cyber)?deck(?: (?:{LEVEL_WORD})?\d)?")
GARMENT = r"\b(?:veste|gilet|manteau|blouson|combinaison|vetements?|jacket|vest|coat|duster|clothing)\b"
WORN = re.compile(
    rf"(?=[^:(]*{GARMENT})[^\d:()]{{4,40}}:? [(\[]?(?:(?:armure|armou?r)(?: ?:)? )?"
    r"(?:[3-9]|1\d)(?: cases| boxes)?[)\]]?"
)
_POOL_END = re.compile(r"\d des$")  # “5 dés” ends a row, though “des” does not
_NAMED = re.compile(r"[A-ZÀ-Ý][^\d=]{2,60} = ")
_NAME_FIRST = re.compile(r"([A-ZÀ-Ý][^\s.,;:(]*(?: [^\s.,;:(]+){0,5}) ?[(:,]")
_AMP_LEVEL = re.compile(rf" ?\([^()]{{0,40}}{RATED.pattern}")
_DASHED_NAME = re.compile(r"[A-ZÀ-Ý][^\d:.,(]{2,40}(?:\([^()]{1,60}\))? [-–—] ")
_TEXT_END = '.!?…»”"'


def unwrapped(lines: list[Line], section: str = "") -> list[Line]:
    """One line for each that the writer meant, however narrow their column was."""
    bulleted = False
    found: list[Line] = []
    for line in lines:
        if section == "weapons" and COLUMNS.fullmatch(normalized(line.text) + " dam"):
            continue
        last = found[-1].text if found else ""
        if (
            last
            and len(last) < LONGEST_ITEM
            and not line.bullet
            and _continues(last, line, section, bulleted)
        ):
            found[-1] = replace(found[-1], text=f"{last} {line.text}")
        else:
            found.append(line)
            bulleted = line.bullet
    return found


def rejoined(lines: list[Line]) -> list[Line]:
    """Mend the breaks that are surely in mid-sentence, so that no row's last word is taken for a name."""
    found: list[Line] = []
    for line in lines:
        last = found[-1].text if found else ""
        open_end = last[-1:].islower() and ":" in masked(last) and _OPEN_END.search(normalized(last[-8:]))
        if _POOL_END.search(normalized(last[-8:])) and (is_weapon_row(line) or is_own_row(line.text)):
            open_end = False
        cut = (
            open_end or _cuts_a_name(last, line.text) or (line.overflow and _cuts_an_effect(last, line.text))
        )
        if cut and len(last) < LONGEST_ITEM and not line.bullet:
            found[-1] = replace(found[-1], text=f"{last} {line.text}")
        else:
            found.append(line)
    return found


def _cuts_an_effect(last: str, text: str) -> bool:
    """“+1”, then “Plot Point per Scene”."""
    _, colon, words = last[-200:].rpartition(":")
    if not colon or ":" in text or not read_effects(words).unread:
        return False
    whole = read_effects(f"{words} {text[:200]}")
    return bool(whole.effects) and not whole.unread


def _cuts_a_name(last: str, text: str) -> bool:
    """“Projectile”, then “Weapons 3”."""
    end = normalized(last[-40:])
    return any(one.start() < len(end) < one.end() for one in _ROLL.finditer(f"{end} {normalized(text[:40])}"))


def _continues(last: str, line: Line, section: str, bulleted: bool) -> bool:
    text, low, end = line.text, normalized(line.text), normalized(last[-8:])
    after_pool = _POOL_END.search(end) and text[0].isupper()
    own_row = after_pool and (section in ("", "skills") or damage_in(text) or is_own_row(text))
    if (
        (_OPEN_END.search(end) and not last[-1].isupper() and not own_row)
        or last[-1] == ":"
        or text[0] in "([:"
    ):
        return True
    if (is_weapon_row(line) or is_own_row(text)) and not goes_on(last, text):
        return False
    if _CELL.fullmatch(low) or DAMAGE.match(low) or low[0] in "+-" or goes_on(last, text):
        return True
    if _cuts_a_name(last, text):
        return True
    if section in ("amps", *AMP_HEADINGS) and _starts_an_amp(last, line):
        return False
    if text[0].islower() and _stands_alone(last, line):
        return False
    if section in ("weapons", ""):
        return text[0].islower() and not (damage_in(last) and damage_in(text)) and not last[-1].isdigit()
    if section == "skills":
        return not re.search(r"[\d)\]]", last[-8:].rsplit(",", 1)[-1]) and (
            text[0].islower() or text[0].isdigit()
        )
    if line.apart:
        return False
    if text[0].islower() and not last[0].islower():
        return not _starts_a_list(line, section)
    listed = section in ("keywords", "knowledge", "gear", "contacts") and not damage_in(text)
    if listed and line.overflow and last[-1].isalpha() and "," in masked(last):
        return True
    if section in ("cues", "dispositions", "keywords", "knowledge", "gear", "contacts"):
        return bulleted and last[-1] not in _TEXT_END and ":" in last
    described = ":" in masked(last)
    own_name = ":" in masked(text) and not only_details(text)
    own_name = own_name or bool((described or _DASHED_NAME.match(last)) and _DASHED_NAME.match(text))
    own_name = own_name or (
        not line.overflow and last[-1] not in _TEXT_END and _is_whole_row(last) and _is_whole_row(text)
    )
    return not own_name and (_describes(text) or (described and (bulleted or text[-1] == ".")))


def _starts_an_amp(last: str, line: Line) -> bool:
    """Below a full line that lists or describes, it may be the end of a name."""
    *before, end = split(last[-200:], _CLAUSE) or [""]
    if line.overflow and before and not (only_details(end) or RATED.search(normalized(end))):
        return False
    known = line.text[0].islower() and ":" not in masked(last) and catalogue.find("amps", line.text)
    return bool(known) or _is_next_amp(last, line.text)


def _is_next_amp(last: str, text: str) -> bool:
    """A few words and a level, below a row that has its own."""
    level = RATED.search(normalized(text[:60]))
    named = level and 0 < len(text[: level.start()].split()) <= 5 and first_effect(text[:200]) != 0
    listed = split(last[-200:], _COMMA)[-1:] if ")," in last else [last]  # its last name may be cut in two
    return bool(named) and any(both_rated(row, text) for row in listed)


def _stands_alone(last: str, line: Line) -> bool:
    """Whether a line with no capital has a shape of its own: armour, a deck, skills, an amp or a vehicle."""
    text, low, closed = line.text, normalized(line.text).rstrip("."), not last[-1].islower()
    if WORN.fullmatch(low) or (DECK.fullmatch(low) and low[-1].isdigit()):
        return closed or not line.overflow or ":" in masked(last)
    # These also end a wrapped sentence, so the line above must have stopped short.
    return (
        closed and not line.overflow and (looks_like_skills(text) or is_own_row(text[0].upper() + text[1:]))
    )


def _is_whole_row(text: str) -> bool:
    """A name, then what it does."""
    return text[0].isupper() and bool(first_effect(text[:200])) and not only_details(text)


def is_weapon_row(line: Line) -> bool:
    """A weapon's name then its damage, which is no part of the line above."""
    text, damage = line.text, damage_in(line.text)
    name = text[: damage.start()].rstrip(" :(") if damage else ""
    if not damage or not name[:1].isupper() or len(name.split()) > 6 or re.search(r"[.,:(]", name):
        return False
    if _BEFORE_DAMAGE.search(normalized(f"{name} ")) or only_details(name):
        return False
    ranged = end_of_figures(text, damage) > damage.end() + 3
    return ranged or (not line.overflow and like(name) is not None)


def is_own_row(text: str) -> bool:
    """A name, then a vehicle's figures or an amp's level, which is no part of the line above."""
    named = _NAME_FIRST.match(text)
    if not named or goes_on("", text) or only_details(named[1]) or first_effect(named[1]) is not None:
        return False
    rest = normalized(text[named.end(1) :][:200])
    return has_vehicle_figures(rest) or bool(_AMP_LEVEL.match(rest))


def _starts_a_list(line: Line, section: str) -> bool:
    """Whether a line with no capital is one of weapons or skills, from someone who types none."""
    text, damage = line.text, damage_in(line.text)
    name = text[: damage.start()] if damage else ""
    named = 0 < len(name.split()) < 6 and not _BEFORE_DAMAGE.search(normalized(name))
    if section in ("amps", *AMP_HEADINGS):  # an amp's own text may well give damage
        named = named and not line.overflow and like(name) is not None
    return named or ("," in text and not line.overflow and looks_like_skills(text))


def _describes(text: str) -> bool:
    """Whether this text can only be a continuation of the row before it."""
    detail = only_details(text) and bool(re.search(r"[\d+]|ware\b|irecte?\b", text))  # “Soins” is also a name
    detail = detail and not re.match(r"(?:cyber)?deck \d", normalized(text))
    named = groups(text) or (_NAMED.match(text) and first_effect(text.partition(" = ")[0]) is None)
    return is_quoted(text) or detail or (bool(read_effects(text[:200]).effects) and not named)


def _rejoined(text: str, separator: re.Pattern[str]) -> list[str]:
    rows: list[str] = []
    for part in split(text, separator):
        last = rows[-1] if rows else ""
        mounted = damage_in(part) and has_vehicle_figures(masked(last[-200:]))
        describes = _describes(part) and not (only_details(part) and _is_next_amp(last, part))
        if last and (describes or goes_on(last, part) or mounted) and len(last) < LONGEST_ITEM:
            rows[-1] += f"{' ;' if separator is _LIST else ','} {part}"
        else:
            rows.append(part)
    return rows


def _rows(text: str) -> list[str]:
    """Commas separate amps or traits, unless a colon has opened a description."""
    hidden = masked(text)
    if (colon := hidden.find(":")) < 0:
        return [row for part in _rejoined(text, _LIST) for row in _rejoined(part, _COMMA)]
    cuts = [
        found.end()
        for found in _NEXT_ROW.finditer(hidden, colon)
        if text[found.end()].isupper()
        and not goes_on(text[max(0, found.start() - 200) : found.start()], text[found.end() :][:40])
        and not only_details(text[found.end() : hidden.find(":", found.end())] + " 1")
        and not re.match(
            r"(?:dommages|degats|damage|defen[sc]e|effet|effect|portee|range)\b", hidden[found.end() :][:12]
        )
    ]
    before = [found.end() for found in _LIST.finditer(hidden, 0, colon)]
    before += [found.end() for found in re.finditer(r"\), ", hidden[:colon])]
    cuts = sorted({0, *before, *cuts, len(text)})
    return [trimmed(text[start:end]) for start, end in pairwise(cuts)]


def _with_mounts(parts: list[str]) -> list[str]:
    """In a list of vehicles, a weapon is on the one before it."""
    rows: list[str] = []
    for part in parts:
        if rows and damage_in(part) and not has_vehicle_figures(part) and len(rows[-1]) < LONGEST_ITEM:
            rows[-1] += f", {part}"
        else:
            rows.append(part)
    return rows


def _weapons(text: str) -> list[str]:
    """A new weapon starts with the name that comes before each further damage code."""
    rows: list[str] = []
    for part in (
        one
        for listed in split(text, _LIST)
        for some in split(listed, _SENTENCE)
        for one in split(some, _COMMA)
    ):
        low = normalized(part)
        named = bool(damage_in(part)) and not DAMAGE.match(low) and not only_details(part)
        named = named or bool(catalogue.find("weapons", part.rstrip(".")))
        named = named or (bool(COUNTED.fullmatch(low)) and not _describes(part))
        if (
            rows
            and not named
            and (
                not part[0].isupper()
                or _describes(part)
                or only_figures(part)
                or _CELL.fullmatch(low)
                or ":" in rows[-1]
            )
            and len(rows[-1]) < LONGEST_ITEM
        ):
            rows[-1] += f", {part}"
            continue
        while (first := damage_in(part)) and DAMAGE.search(masked(part), end := end_of_figures(part, first)):
            if not part[end:].lstrip()[:1].isupper():
                break
            rows.append(part[:end])
            part = part[end:].strip()
        rows.append(part)
    return rows


def _sayings(text: str) -> list[str]:
    quotes = [text[start:end] for start, end in groups(text)]
    outside = re.sub(r"[\0«»“”\" ,;./|·-]", "", masked(text))
    if quotes and not outside and all(map(is_quoted, quotes)):
        return [unquoted(quote) for quote in quotes]
    return split(text, re.compile(r" [|/•] "))


def _side_by_side(text: str) -> list[str]:
    """Several names, even after one bullet. In “Tibor · street doc”, the second part is no name."""
    parts = split(text, _DOTTED)
    named = all(one[0].isalpha() and one[0].isupper() == text[0].isupper() for one in parts)
    listed = len(parts) > 1 and named and not re.search("[:,;]", masked(text))
    return parts if listed and not any(map(_describes, parts[1:])) else []


def items(line: Line, section: str) -> list[str]:
    text = line.text
    if section == "skills":
        return split_skills(text)
    if section == "cues":
        return _sayings(text)
    if section in ("keywords", "knowledge", "gear", "contacts") and len(chips := split(text, _CHIPS)) > 1:
        return [one for chip in chips for one in items(replace(line, text=chip), section)]
    if section in ("keywords", "knowledge", "gear", "contacts") and (names := _side_by_side(text)):
        return names
    if line.bullet or section in ("cyberdeck", "armor"):
        return [text]
    if section in AMP_HEADINGS and ":" not in masked(text):
        return [row for part in split(text, _AND_ANOTHER) for row in _rows(part)]
    if section == "dispositions":
        return split(text, _LIST)
    if section in ("keywords", "knowledge") and read_effects(masked(text).partition(":")[2][:200]).effects:
        return _rows(text)  # its commas are between one row's effects
    if section in ("drones", "vehicles"):
        return _with_mounts(_rows(text))
    if section in ("keywords", "knowledge", "specializations"):
        return [one.rstrip(".") for part in split(text, _LIST) for one in split(part, _COMMA)]
    return _weapons(text) if section == "weapons" else _rows(text)
