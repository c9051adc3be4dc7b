"""Any bullet, any sign between items, and any sign between a name and its value, as the plain ones."""

import re
from collections import Counter

from ..figures import tokens
from ..headings import heading
from ..letters import DASHES, masked, normalized
from ..lines import NEXT_ITEM
from ..names import DAMAGE, SKILL, TALENT
from .marks import dressed, is_picture, look
from .surroundings import is_bare_heading

_ALIKE = 3  # lines that start alike, before ordinary signs are taken for a bullet
_OPENER = re.compile(r"[«“\"(\[]\s?$")
# Empty boxes, a quotation, a table, a title, a trait's sign, what is struck out, a tag, a count.
_MEANT = re.compile(
    r"[☐□◻▢❑❏◯⬜«“\"|#…]|\[ ?\]|\([+−–-]\)|~~|\.\.|[\[<]/?$"
    r"|^[\s>]*$|^[\s>]*[-+−–]?[\d.]*\d[\s+−–-]*$"
)
_LEADS = re.compile(r" ?(?:[-=]{1,2}>|::|[→⇒⟶➔-➾]\ufe0f?) ?| ?(?:[._]{3,200}|…{2,100}) ?(?=[(\[]?\d)| ?:\t")
_FIGURE = re.compile(
    rf"(?<=[\w)])(?:(?P<bracket> ?[(\[])| - |(?P<equals>=))(?P<value>{DAMAGE.pattern}|\d{{1,2}}(?:[.,]\d)?)"
    r"(?(bracket)[)\]]|(?= ?$| ?[,;|/·•]| ok))"
)
_TAB = re.compile(r"^([^\t:]{1,80}[\w)])\t(?=[^\t]*$)(?=(?:[+−–-]\d|[a-zà-ÿ]+) \S+ \S)")  # before a few words
_NEXT_PICTURE = re.compile(r"(?<=[·|•,;/] )[^\w\s☐-☒✓✔]{1,4} (?=\w)")
_RULE = re.compile(r"\s*([^\w\s?!−–—-])\1{3,200}\s*")
_BETWEEN = re.compile(r"(?<=\S)(?: [^\w\s] (?![(:]|[×x]\d)|・)(?=\S)")


def plain_rows(lines: list[str]) -> list[str]:
    margins = [_margin(line) for line in lines]
    counts = Counter(look(margin.strip()) for margin in margins)
    return [
        _row(line, margin, counts[look(margin.strip())] >= _ALIKE)
        for line, margin in zip(lines, margins, strict=True)
    ]


def _margin(line: str) -> str:
    before = dressed(line).before
    if before.endswith(tuple(f"+-{DASHES}")) and line[len(before) :][:1].isdigit():
        return before[:-1]  # a figure's sign
    opener = _OPENER.search(before)
    return before[: opener.start()] if opener else before


def _row(line: str, margin: str, repeated: bool) -> str:
    words = line[len(margin) :]
    if _RULE.fullmatch(line) and not _MEANT.search(line):
        return "-----"
    if NEXT_ITEM in line or not words.strip():
        return line
    if _is_banner(line):
        return line
    ticked = TALENT.find(words.partition(" ")[0])
    counted = re.search(r"\w", margin) and words[0].isdigit()
    if not (_MEANT.search(margin) or ticked or counted) and (repeated or any(map(is_picture, margin))):
        margin = margin[: len(margin) - len(margin.lstrip())] + "• "
    label, colon, rest = words.partition(":")
    label, rest = (label + colon, rest) if colon and heading(label.strip()) else ("", words)
    rest = _NEXT_PICTURE.sub(_no_picture, _BETWEEN.sub(_plain_sign, _TAB.sub(r"\1 : ", rest, 1)))
    return margin + label + _plain_figures(_plain_leads(rest))


def _is_banner(line: str) -> bool:
    """A heading as it stands, or words with the same marks on both sides."""
    before, _, after = dressed(line)
    return is_bare_heading(line) or bool(before.strip() and look(before.strip()) == look(after.strip()))


def _no_picture(found: re.Match[str]) -> str:
    return "" if all(map(is_picture, found[0].strip())) and not _MEANT.search(found[0]) else found[0]


def _plain_sign(found: re.Match[str]) -> str:
    sign = found[0].strip()
    meant = sign in "•☑☒✓✔" or _MEANT.search(sign) or _LEADS.fullmatch(sign)
    return " · " if is_picture(sign) and not meant else found[0]


def _plain_leads(text: str) -> str:
    """“Katana → 6P”, but neither “Strength 3 → 5” nor an arrow in a description."""
    hidden = masked(text)
    done, place = list[str](), 0
    described = hidden.find(":") if ":" in hidden else len(hidden)
    for lead in _LEADS.finditer(hidden):
        before, after = hidden[max(0, lead.start() - 4) : lead.start()], hidden[lead.end() :][:12]
        raised = re.search(r"(?<![\w-])\d+$", before) and re.match(r"\d+\b", after)
        figure = re.match(r"[\d.,]+(?:[pes]\b|$| ?[,;|/·•])", after)
        if before and after and not raised and (figure or (lead.start() <= described and not done)):
            done += [text[place : lead.start()], " " if figure else " : "]
            place = lead.end()
    return "".join(done) + text[place:]


def _plain_figures(text: str) -> str:
    """“Stealth [4]”, “Strength - 3”, “Katana=6P”. After other names, these signs may mean something."""
    low, done, place = normalized(text), list[str](), 0
    for found in _FIGURE.finditer(low):
        label = re.split(r"[,;|/·•:]", text[max(place, found.start() - 60) : found.start()])[-1].strip()
        label = label if found["bracket"] else label.partition(" (")[0]
        ranged = found["value"][-1].isalpha() and (found["equals"] or low.startswith(" ok", found.end()))
        if ranged or _is_rated(label):
            done += [text[place : found.start()], " ", text[found.start("value") : found.end("value")]]
            place = found.end()
    return "".join(done) + text[place:]


def _is_rated(label: str) -> bool:
    found, end = tokens(f"{label} 1")
    return (len(found) == 2 and bool(found[0].label) and end > len(label)) or bool(SKILL.find(label))
