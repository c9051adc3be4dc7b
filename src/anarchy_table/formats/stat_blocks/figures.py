"""A stat block's figures: in pairs, in a row under their headings, or a cell to a line."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...rules.skills import ATTRIBUTES
from .letters import normalized
from .names import ATTRIBUTE, ATTRIBUTE_OR_INITIAL

HIGHEST_CELL = 30  # a larger number alone on its line is more likely a page number
HIGHEST_ATTRIBUTE = 15
_LABELS = {
    "firewall": r"firewall|pare-feu|fw",
    "essence": r"essence|ess",
    "armor": r"armure|armou?r|arm",
    "matrix_defense": r"defense matricielle|matrix defen[sc]e",
    "defense": r"defen[sc]e(?: physique| pool)?|def",
    "karma": r"karma(?: disponible| restant| actuel| balance| left)?",
    "autopilot": r"auto-?pilote?|pilote automatique",
    "plating": r"blindage|plating|durabilite|durability",
    "resistance": r"resistance|res",
    "mobility": r"mobilite|mobility|mob",
    # Headings that we do not use. Recognising them leaves a row's other values under the right headings.
    "other": r"magie|magic|mag|resonance|places|passagers|seats|vitesse|speed|initiative|init|anarchy"
    r"|con(?=[ :\d,|]{1,8}agi)|rea|int|bod|body|constitution|reaction|intuition|intelligence|quickness|ini",
}
_MONITOR = r"(?:moniteurs?(?: de condition)?|(?:condition )?monitors?)(?![a-z])"
_TRACK_WORD = r"(?:physiques?|physical|etourdissants?|etourd|stun|matriciel(?:le)?|matrix)"
_TRACK = rf"(?:{_TRACK_WORD}|[pesm])(?![a-z])"
_TRACKS = {"p": "physical", "e": "stun", "s": "stun", "m": "matrix"}
MONITORS = ("monitor", "physical", "stun", "matrix")
ATTRIBUTES_HEADING = (
    r"attributs?|attributes?|c(?:aracteristiques|haracteristics)|caracs?|stat(?:istique|istic)?s"
)
_TOKEN = re.compile(
    rf"(?P<gap>[ :=|,;/·•]|\.(?!\d)|-(?= )|\({ATTRIBUTE_OR_INITIAL} ?\+ ?(?:{ATTRIBUTE_OR_INITIAL}"
    rf"|firewall|fw)\)"
    r"|(?:valeurs|attributs) (?:derivee?s|secondaires)\b|(?:derived|secondary) (?:attributes|stats|values)\b"
    rf"|(?:{ATTRIBUTES_HEADING}|et|and)\b|(?<=\d )(?:des|dice|cases|boxes)\b)"
    rf"|{_MONITOR} ?\(?(?P<tracks>{_TRACK}(?: ?/ ?{_TRACK}){{0,2}})\)?"
    rf"|(?P<attribute>{ATTRIBUTE.pattern}|(?:for|agi|agl|vol|log|cha|chc|str|wil|edg)(?=\d))"
    + "".join(rf"|(?P<{label}>{words})(?![a-z'])" for label, words in _LABELS.items())
    + rf"|(?P<track>{_TRACK_WORD})(?: {_MONITOR})?(?![a-z])|(?P<monitor>{_MONITOR})(?![a-z])"
    r"|(?P<letter>[pesm])(?= ?[:=]? ?\d)"
    r"|(?P<value>(?<!\d,)\d[.,]\d{1,2}(?!,?\d)|[+-]?\d{1,5}(?!\d))(?P<suffix> ?[pesm](?![a-z]"
    r"| ?:? ?\d))?(?![a-z])"
    r"(?: ?[(\[](?P<raised>\d{1,2})[)\]]| ?(?:-{1,2}>|=>|→) ?(?P<becomes>\d{1,2})\b"
    r"|(?:\+| \+ | ?\(\+)(?P<bonus>\d)\)?(?!\w| ?(?:des?|dice|die)\b))?"
)
_ATTRIBUTE_WORD = re.compile(rf"\b{ATTRIBUTE.pattern}")
_UNKNOWN = re.compile(r"[a-z]{2,12}\b(?P<rated>(?= ?[:=]? ?\d{1,2}\b))?")
# A row of initials, as this game and the other Shadowruns print it. A dash stands for one that we do not use.
_INITIALS = {
    "[fs] a [vw] l c (?:e|ch?)": "strength agility willpower logic charisma edge",
    "[fs] a [vw] l c": "strength agility willpower logic charisma",
    "b a r s w l i c|c a r f v l i c": "- agility - strength willpower logic - charisma",
    "b a r s c i l w": "- agility - strength charisma - logic willpower",
    "b q s c i w": "- agility strength charisma logic willpower",
    "b q s i w c": "- agility strength logic willpower charisma",
}
_AFTER_INITIALS = {"ess": "essence", "e": "essence", "edg": "edge", "chc": "edge"}
_INITIAL_PAIRS = re.compile(
    "[ ,|/]{1,3}".join(
        rf"(?:{initial}) ?:? ?(\d{{1,2}})" for initial in ("f|s", "a", "v|w", "l", "c", "e|ch?")
    )
)
_ARMOR_SUM = re.compile(r"(?:armure|armou?r) ?:? ?(\d{1,2}) ?\+ ?(\d{1,2})")
_TWO_TRACKS = re.compile(r"p ?:? ?\d|\d{1,2} ?p ?[/,]? ?\d{1,2} ?[es]\b")


@dataclass(frozen=True)
class Token:
    label: str = ""  # none for a number
    value: float = 0
    raised: int | None = None  # the 7 of “5 (7)”
    text: str = ""
    alone: bool = False  # the only thing on its line


@dataclass(frozen=True)
class Row:
    labels: list[Token]
    numbers: list[Token]


@dataclass
class Figures:
    """Each label with its number."""

    pairs: list[tuple[Token, Token]] = field(default_factory=list)
    pages: list[Token] = field(default_factory=list)
    uneven: list[Row] = field(default_factory=list)  # with more headings than numbers, or fewer
    # The two columns of a table of weapons, when they are not as long as each other.
    names: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)

    @property
    def labels(self) -> list[str]:
        """Those that have a number, even a doubtful one."""
        doubtful = (label for row in self.uneven if row.numbers for label in row.labels)
        return [label.label for label in (*(label for label, _ in self.pairs), *doubtful)]


def tokens(text: str, after_monitors: bool = False) -> tuple[list[Token], int]:
    """The labels and numbers that a line starts with, and where they end."""
    low = normalized(text)
    if initials := _initials(text, low):
        return initials, len(text)
    if pairs := _INITIAL_PAIRS.fullmatch(low):
        rated = zip(ATTRIBUTES, pairs.groups(), strict=True)
        return [one for name, n in rated for one in (Token(name), Token("", int(n), text=n))], len(text)
    if summed := _ARMOR_SUM.fullmatch(low):
        return [Token("armor"), Token("", int(summed[1]) + int(summed[2]), text=text)], len(text)
    if re.fullmatch(r"(?:\d{1,2} ){2,9}-(?: \d[.,]?\d?)?", low):
        low = low.replace("-", "0")  # no Chance
    monitors = after_monitors or bool(_TWO_TRACKS.match(low))
    found: list[Token] = []
    place, paired = 0, (0, 0)
    attributes = [word.start() for word in _ATTRIBUTE_WORD.finditer(low[:200])]
    while True:
        match = _TOKEN.match(low, place)
        if not match and (word := _unknown_heading(text, low, place, attributes)):
            found.append(Token("unknown", text=word))
            place += len(word)
            continue
        if not match or (not monitors and (match["letter"] or match["suffix"])):
            break
        signed = (match["value"] or "")[:1] in ("+", "-")
        if signed and found and found[-1].label not in ("", "mobility"):
            break  # “Armure +3” is an effect
        monitors = monitors or bool(match["tracks"] or match["monitor"] or match["track"])
        found += _tokens_of(match, text[match.start() : match.end()])
        place = match.end()
        if match["value"] and found[0].label:
            paired = (len(found), place)
    if low[:1] in "+-" and any(token.label for token in found):
        return [], 0  # “−1 Essence” is a cost
    if place < len(low):
        return found[: paired[0]], paired[1]
    alone = len(found) == 1 and not found[0].label
    return [Token("", found[0].value, found[0].raised, text, True)] if alone else found, place


def _initials(text: str, low: str) -> list[Token]:
    for row, names in _INITIALS.items() if low[1:2] == " " else ():
        if found := re.fullmatch(rf"(?:{row})((?: [a-z]{{1,4}}){{0,5}})", low):
            labels = [*names.replace("-", "other").split()]
            labels += (_AFTER_INITIALS.get(word, "other") for word in found[1].split())
            return [Token(label, text=word) for label, word in zip(labels, text.split(), strict=True)]
    return []


def _unknown_heading(text: str, low: str, place: int, attributes: list[int]) -> str:
    """A word that stands among attributes as one of them. It keeps its column, so that nothing slides."""
    if len(attributes) < 3 or place > attributes[-1] + 30 or not (word := _UNKNOWN.match(low, place)):
        return ""
    typed = text[place : word.end()]
    short = len(typed) == 3 and typed.isupper()
    if word["rated"] is None:
        among = not re.search(r"\d", low) and len(low.split()) < 2 * len(attributes)
        return typed if among and (short or place > attributes[0]) else ""
    return typed if attributes[0] < place < attributes[-1] or (short and len(attributes) < 6) else ""


def _tokens_of(match: re.Match[str], text: str) -> list[Token]:
    if match["gap"]:
        return []
    if match["value"]:
        value, total = float(match["value"].replace(",", ".")), match["raised"] or match["becomes"]
        raised = int(total) if total else int(value) + int(match["bonus"]) if match["bonus"] else None
        number = Token("", value, raised, text)
        return [Token(_TRACKS[match["suffix"][-1]]), number] if match["suffix"] else [number]
    if tracks := match["tracks"] or match["track"] or match["letter"]:
        return [Token(_TRACKS[track.strip()[0]], text=text) for track in tracks.split("/")]
    return [Token(ATTRIBUTE[match["attribute"]] if match["attribute"] else str(match.lastgroup), text=text)]


def pair_up(run: list[Token]) -> Figures:
    """Give each heading its number, over consecutive lines of figures."""
    figures = Figures()
    groups = [list(group) for _, group in groupby(run, key=lambda token: bool(token.label))]
    if groups and not groups[0][0].label:
        if groups[-1][0].label:  # numbers above their headings
            groups = [group for pair in zip(groups[1::2], groups[::2], strict=True) for group in pair]
        else:
            figures.pages += groups.pop(0)
    for labels, numbers in zip(groups[::2], [*groups[1::2], []], strict=False):
        if len(labels) > 1 and labels[-1].label in _TRACKS.values():
            labels = [label for label in labels if label.label != "monitor"]
        if labels[-1].label == "monitor" and len(together := [n for n in numbers if not n.alone]) > len(
            labels
        ):
            labels = [*labels[:-1], *map(Token, ("physical", "stun", "matrix"))][: len(together)]
        others = [label for label in labels if label.label not in MONITORS]
        if len(labels) > len(numbers) == len(others):
            labels = others  # the headings of boxes to tick
        strays = _strays(labels, numbers)
        figures.pages += (numbers[place] for place in sorted(strays))
        numbers = [number for place, number in enumerate(numbers) if place not in strays]
        if len(labels) == len(numbers):
            figures.pairs += zip(labels, numbers, strict=True)
        elif len(labels) == 1 and numbers:
            figures.pairs.append((labels[0], numbers[0]))
            figures.uneven.append(Row(labels, numbers))
        else:
            figures.uneven.append(Row(labels, numbers))
    said = [label.label for label, _ in figures.pairs]
    if said.count("charisma") == 2 and said.count("logic") == 1 and "edge" not in said:
        second = said.index("charisma", said.index("charisma") + 1)  # “CHA” is also short for Chance
        label, number = figures.pairs[second]
        figures.pairs[second] = replace(label, label="unknown"), number
    return figures


def _strays(labels: list[Token], numbers: list[Token]) -> set[int]:
    """The places of the numbers that are surely no cell of this row."""
    alone = [place for place, number in enumerate(numbers) if number.alone]
    alone.sort(key=lambda place: (numbers[place].value <= HIGHEST_ATTRIBUTE, -place))
    if len(labels) > 1 and len(numbers) - len(alone) != len(labels):
        whole = {label.label for label in labels} >= {*ATTRIBUTES}
        last = len(numbers) - 1 if whole and numbers and numbers[-1].value >= 10 else None
        alone = [place for place in alone if numbers[place].value > HIGHEST_ATTRIBUTE or place == last]
    return set(alone[: max(0, len(numbers) - len(labels))])
