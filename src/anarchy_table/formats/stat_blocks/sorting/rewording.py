"""A line that is one row, in whatever order and punctuation, put in the plainest.

Its name is the first run of words that is no known part. A line that holds anything else stays as it is.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from ...bundled import catalogue
from ..amps import is_deck, only_details
from ..effects import first_effect, read_effects
from ..headings import AMP_HEADINGS, FIELDS, heading
from ..items import COUNTED, WORN
from ..letters import groups, is_group, masked, normalized, split
from ..lines import Line
from ..names import AMP_KIND, ATTRIBUTE, DAMAGE, LEVEL_WORD, SKILL, TRADE
from ..skills import SPECIALIZED
from ..vehicles import has_vehicle_figures
from ..weapons import BAND, BAND_NAMES, like
from .picking import JOIN, Part, parts_in, runs_between
from .sentences import is_remark

_LONGEST_ROW = 300  # characters
_LONGEST_NAME = 7  # words
_SHORT_NAME = 3  # words
_LISTED = re.compile(r"[,;|•·] | / |\. ")
_AMPS = ("amps", *AMP_HEADINGS)
_TRAITS = ("traits", "advantages", "flaws")
_IS = r"\.? ?[:=]? ?"
_DIGIT = r"(?<![+/-])(?<!\d[.,])\d(?![.,]?\w)"
_AMOUNT = r"\d(?:[.,]\d{1,2})?(?!\d)"
_KIND = rf"sort (?:de combat|d'effet)|(?:combat|effect) spell|{AMP_KIND.pattern}"
_AMP = re.compile(
    rf"(?<![\w'])(?:(?P<cost>(?:cout (?:en |d'))?ess(?:ence)?(?: cost)?{_IS}-?{_AMOUNT}"
    rf"|(?:coute |costs? )?-?{_AMOUNT} (?:d')?ess(?:ence)?\b(?!{_IS}-?{_AMOUNT}))"
    rf"|(?:de |type{_IS})?{LEVEL_WORD}(?P<level>\d{{1,2}})\b"
    rf"|(?:type{_IS})?(?P<kind>{_KIND})|(?P<digit>{_DIGIT}))"
)
# With only a space before them, the other kinds end a name: “Combat Drone”, “Power Focus”.
_AFTER_A_NAME = re.compile(
    r"(?<!\bd[eu] )(?<!\bof )(?<!\ba )(?:cyberware|bioware|sort|spell|pouvoir d'adepte|adept power"
    r"|forme complexe|complex form|equipement)$|\w \w+ gear$"
)
_TICKS, _CROSSES = "✓✔✅", "✗✘❌✖"
_TRAIT = re.compile(
    rf"(?P<plus>[(\[]\+[)\]]|[{_TICKS}]\ufe0f?)|(?P<minus>[(\[]-[)\]]|[{_CROSSES}]\ufe0f?)"
    r"|\b(?P<flaw>defaut|desavantage|flaw|handicap|drawback|disadvantage|negati(?:f|ve)(?: quality)?)\b"
    r"|\b(?P<advantage>avantage|advantage|qualite|perk|positi(?:f|ve)(?: quality)?)\b"
)
_HURTS = r"(?:dommages?|degats?|deg|vd|dv|damage|dam|dmg)"
_RANGE = rf"(?:(?:portees?|ranges?){_IS})?"
_NAMED_BANDS = r"[ ,;/|]{1,3}".join(rf"(?:{names}){_IS}{BAND}" for names in BAND_NAMES)
_WEAPON = re.compile(
    rf"(?<![\w'])(?:(?:{_HURTS}{_IS})?(?P<damage>{DAMAGE.pattern})(?: (?:de )?{_HURTS}\b)?"
    rf"|{_RANGE}(?P<ranges>(?=ok|-\d){BAND}(?:(?: ?/ ?| ){BAND}){{2}}|{_NAMED_BANDS}))"
)
_BAND = re.compile(rf"(?<![a-z])(?!- ){BAND}|-")
_SKILL = re.compile(
    rf"(?<![\w'])(?:(?P<skill>{SKILL.pattern}(?:(?<=\(ground)\)|(?<=\(other)\))?)"
    rf"|(?:(?:reserve(?: de des)?|(?:dice )?pool|total){_IS})(?P<pool>\d{{1,2}})\b(?: des\b| dice\b)?"
    rf"|(?P<dice>\d{{1,2}}) ?(?:des|dice|d6?)\b|{LEVEL_WORD}(?P<rank>\d{{1,2}})\b"
    rf"|(?P<sum>\+ ?{ATTRIBUTE.pattern}(?: ?= ?\d{{1,2}}\b)?)|(?P<attribute>{ATTRIBUTE.pattern})"
    rf"|(?P<digit>{_DIGIT}))"
)
_SPECIALIZATION = re.compile(rf"{SPECIALIZED}\D+|\+2 \D+|\D+ \+2")
_WRAPPED_SPECIALIZATION = re.compile(r"\([^\d()]{4,}\) ?[,;]")  # of the skill that ends the line above
_EFFECT_LABEL = re.compile(r"^effec?ts? ?[:=] ?", re.IGNORECASE)
_LEADING = re.compile(r" {0,8}(?:[-*•] )?[(\[]?(\d)(?:(?<=\(\d)\)|\])?(?: ?[-:,;/|=>]{1,2})? (?=[a-z])")
_TICK, _CROSS = (re.compile(rf"[-*•> ]{{0,8}}[{signs}]") for signs in (_TICKS, _CROSSES))
_PLURAL = re.compile(r"\S+s\b")


def reworded(lines: list[Line], typed: list[str]) -> list[Line]:
    """A figure or a cross that was `typed` before a name may have been taken for a bullet."""
    found, section = [], ""
    leading = {
        line.number: one[1] for line in lines if (one := _LEADING.match(normalized(typed[line.number][:20])))
    }
    numbered = _are_numbered(lines, leading)
    ticked = any(map(_TICK.match, typed))  # otherwise a cross is only a bullet
    for line in lines:
        opened, rest = heading(line.text) or ("", line.text)
        start, row = line.text[: len(line.text) - len(rest)], ""
        if rest and not line.cells and _is_whole(line.text) and not is_remark(line):
            # “Spell: Frost Dart” gives a row's kind, and heads the rows below too.
            heads = opened in (*AMP_HEADINGS, "advantages", "flaws")
            own = opened in ("level", "kind") or (opened == "gear" and not _PLURAL.match(line.text))
            own = own or (opened in AMP_HEADINGS and any(map(str.isdigit, start)))
            if own and section in _AMPS and (row := _amp(line.text, whole=True)):
                opened = start = ""
            elif line.text.endswith(rest) and (heads or not opened):
                figure = leading.get(line.number) if line.bullet and not numbered else None
                row = _row(f"[{figure}] {rest}", section) if figure else ""
                crossed = ticked and section == "traits" and _CROSS.match(typed[line.number])
                row = _trait(f"(-) {rest}") if crossed else row
                row = row or _row(rest, opened or section)
        section = opened if opened and opened not in (*FIELDS, "aside") else section
        if row and start + row != line.text.rstrip("."):
            bullet = line.bullet or normalized(line.text[:2]) == "- "
            line = replace(line, text=start + row, bullet=bullet, cells=())
        found.append(line)
    return found


def _are_numbered(lines: list[Line], leading: dict[int, str]) -> bool:
    """Whether a list whose rows have no rating starts with a 1 too."""
    section = ""
    for line in lines:
        section = (heading(line.text) or (section,))[0]
        if leading.get(line.number) == "1" and section not in ("skills", *_AMPS):
            return True
    return False


def _is_whole(text: str) -> bool:
    """Nothing says that it goes on below."""
    closed = text.count("(") == text.count(")") and text.count("[") == text.count("]")
    return closed and len(text) <= _LONGEST_ROW and text[-1] not in ",;:"


def _row(text: str, section: str) -> str:
    if section in _AMPS:
        return _amp(text)
    if section in _TRAITS:
        return _trait(text)
    reader = {"skills": _skill, "weapons": _weapon, "contacts": _contact}.get(section)
    return reader(text) if reader else ""


def _once(parts: list[Part]) -> dict[str, str]:
    """Nothing if a part comes twice, as in a list of rows."""
    said = {part.what: part.words for part in parts}
    return said if len(said) == len(parts) else {}


class _Words(NamedTuple):
    """What is left of a row once its parts are picked out."""

    name: str
    remarks: list[str]  # in brackets beside its name, or more details
    does: str

    def written(self, details: list[str], figures: str = "") -> str:
        said = ", ".join(filter(None, (*details, *self.remarks)))
        head = " ".join(filter(None, (self.name, figures, said and f"({said})")))
        return f"{head}: {self.does}" if self.does else head


def _words(text: str, parts: list[Part]) -> _Words | None:
    """None if other rows could be among them."""
    name, *others = runs_between(text, parts) or [""]
    if join := JOIN.search(masked(name)):
        name, others = name[: join.start()], [name[join.end() :], *others]
    remarks = []
    if (spans := groups(name)) and spans[0][1] == len(name) and name[-1] in ")]":
        name, remarks = name[: spans[0][0]].strip(), [name[spans[0][0] + 1 : -1]]
    named = name[:1].isupper() and len(name.split()) <= _LONGEST_NAME and not re.search(r"[(\[]", name)
    if not named or first_effect(name) is not None or (only_details(name) and not name.istitle()):
        return None
    if remarks and any(catalogue.find(rows, f"{name} ({remarks[0]})") for rows in ("amps", "traits")):
        return None
    remarks += (run for run in others[:-1] if only_details(run))
    runs = [_EFFECT_LABEL.sub("", run) for run in others if run and run not in remarks]
    if any(map(is_group, runs)) or any(_may_be_a_name(one) for run in runs for one in split(run, _LISTED)):
        return None
    does = " ; ".join(runs)
    return _Words(name, remarks, does + "." * (bool(does) and text.endswith(".")))


def _may_be_a_name(text: str) -> bool:
    first, *others = split(text, JOIN) or [""]
    if not first[:1].isupper() or first_effect(first) is not None or only_details(text):
        return False
    if others and first_effect(text) is not None:
        return True
    return len(masked(first).split()) <= _SHORT_NAME and bool(read_effects(text, detail=only_details).unread)


def _amp(text: str, whole: bool = False) -> str:
    """With `whole`, only a row that gives its level and what it does."""
    if is_deck(text) or has_vehicle_figures(text) or COUNTED.match(normalized(text)):
        return ""
    if WORN.fullmatch(normalized(text)):
        return ""  # the 9 of “Lined coat (9)” is no level
    found = parts_in(text, _AMP)
    parts: list[Part] = []
    for part in found:
        if _is_its_own(text, part, parts, found):
            parts.append(part)
    said = _once(parts)
    level = said.get("level") or said.get("digit")
    if not (level or "kind" in said) or (said.keys() == {"digit"} and parts[0].attached):
        return ""
    words = _words(text, parts)
    if not words or (whole and not (level and words.does)):
        return ""
    return words.written([said.get("kind", ""), f"level {level}" * bool(level), said.get("cost", "")])


def _is_its_own(text: str, part: Part, before: list[Part], found: list[Part]) -> bool:
    """Whether it is about the amp, and no word of its name or of its effect."""
    low, others = normalized(text), [one for one in found if one is not part]
    follows = re.match(r" [A-ZÀ-Ý][^\d.]{2}", text[part.end :]) and not any(
        one.start == part.end + 1 and one.what != "kind" for one in others
    )
    if part.what == "kind" and follows:  # “Spell Focus”
        return False
    if part.what == "digit" and (
        any(one.what == "level" or (one.what == "digit" and part.attached > one.attached) for one in others)
        or re.search(r"(?:armure|armou?r) ?[:=] ?$", low[: part.start])
    ):
        return False
    if (
        not part.attached
        or low.startswith("type", part.start)
        or (before and not low[before[-1].end : part.start].strip())
    ):
        return True
    runs = runs_between(text[: part.start], before) or []
    if len(runs) != 1 or JOIN.search(masked(runs[0])) or first_effect(runs[0]) is not None:
        return False
    return part.what != "kind" or bool(
        _AFTER_A_NAME.search(low[: part.end])
        and not catalogue.find("amps", text[: part.end])
        and all(one.what != "kind" for one in others)
    )


def _trait(text: str) -> str:
    parts = [one for one in parts_in(text, _TRAIT) if not one.attached or one.what in ("plus", "minus")]
    words = _words(text, parts)
    if not words or len(parts) > 1 or not (parts or read_effects(words.does).effects):
        return ""
    return words.written(["flaw" if part.what in ("flaw", "minus") else "advantage" for part in parts])


def _weapon(text: str) -> str:
    parts = parts_in(text, _WEAPON)
    said, words = _once(parts), _words(text, parts)
    if "damage" not in said or not words or (words.does and "ranges" not in said):
        return ""
    if like(words.does) and len(words.does.split()) <= _SHORT_NAME:
        return ""
    bands = said.get("ranges", "")
    if not re.match(BAND, normalized(bands)):
        bands = "/".join(_BAND.findall(normalized(bands))).upper()
    return words.written([], f"{said['damage']} {bands}".strip())


def _skill(text: str) -> str:
    if _WRAPPED_SPECIALIZATION.match(text):
        return ""
    found = parts_in(text, _SKILL)
    first = next((part for part in found if part.what == "skill"), None)
    # A specialisation may be named like a skill, but only brackets or a label tell it from the next one.
    parts = [part for part in found if part.what != "skill" or part is first]
    said, runs = _once(parts), runs_between(text, parts)
    ratings = [said[what] for what in ("digit", "rank") if what in said]
    if (
        not first
        or len(ratings) != 1
        or runs is None
        or len(runs) > 1
        or first.attached > (found[0] is not first)
    ):
        return ""
    narrower = "".join(runs)
    if bracketed := is_group(narrower) and narrower[0] in "([":
        narrower = narrower[1:-1]
    marked = _SPECIALIZATION.fullmatch(normalized(narrower))
    plain = re.fullmatch(r"[a-z][a-z' -]{2,30}", normalized(narrower))
    if narrower and not (
        marked or (plain and (bracketed or (f" / {narrower}" in text and not SKILL.find(narrower))))
    ):
        return ""
    pool = said.get("pool") or said.get("dice")
    asides = (said.get("attribute"), pool and f"{pool} dice", narrower)
    figures = f"{ratings[0]} {said.get('sum', '')}".strip()
    return f"{first.words} {figures}" + "".join(f" ({aside})" for aside in asides if aside)


def _contact(text: str) -> str:
    join = JOIN.search(masked(text))
    if not join or not text[0].isupper() or not (trade := text[join.end() :]) or JOIN.search(masked(trade)):
        return ""
    name = text[: join.start()]
    first, second = (bool(TRADE.fullmatch(normalized(words))) for words in (name, trade))
    if first and not second and trade[0].isupper() and ":" in join[0] and len(trade.split()) <= 3:
        name, trade = trade, name
    elif first or not (second or trade[0].islower()) or len(name.split()) > 4 or "(" in text:
        return ""
    return f"{name} ({trade})"
