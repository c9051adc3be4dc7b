"""Undoing what copying does to a text: ligatures, odd spaces, chat markup, bullets and broken words."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import pairwise

from .letters import DASHES, groups, normalized
from .names import SKILL

NEXT_ITEM = "\ue000"  # put by an earlier pass before each item of a list that shares one line
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})
# A joiner stays between emoji, where it means something.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|(?<=\w)\u200d|[\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x00-\x08\x0e-\x1f\x7f]"
)
_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_MARKUP = re.compile(
    r"```\w*|'{3}|\*{2,3}|__|~~|\|\|(?=\S)|(?<=\S)\|\||`(?!\w)|(?<!\w)`|\[/?[biu]\]|</?(?:b|i|u|em|strong)>"
    r"|(?<![\w*])\*(?=\w)|(?<=\S)\*(?!\w)|(?<!\w)_(?=\w)|(?<=[^\s_])_(?!\w)"
)
_STRUCK = re.compile(
    r"(?<!~)~~(?![\s~])(?P<words>[^~]{1,400})(?<!\s)~~(?!~)|\[s\].{1,400}?\[/s\]"
    r"|<(?P<tag>s|del|strike)>.{1,400}?</(?P=tag)>|(?:.\u0336){1,400}"
)
_LEFT_OVER = re.compile(r"(?:(?<=[:,;])|^) ?(?:[,;] ?)+|[,; ]+$")
_FORUM_TAG = re.compile(
    r"\[/?(?:size|colou?r|font|url|list|quote|center|left|right|spoiler|code|h[1-6])(?:=[^\]]{0,200})?\]",
    re.I,
)
# A virtual tabletop's button. Its brackets may have gone already, as a link's do.
_INLINE_ROLL = re.compile(
    r" ?\[\[(?:/\w{1,8} )?\d{1,2}d6[^\[\]]{0,30}\]\]| (?:/\w{1,8} )?\d{1,2}d6(?:cs)?>=?\d\b"
)
SPEAKER = re.compile(  # who wrote a chat's line, and when
    r"(?:\[\d{1,2}[:/.h][^\]]{1,24}\]|\d{1,2}/\d{1,2}/\d{2,4},? \d{1,2}:\d\d(?: [AP]M)? -)"
    r" [^:\d]{1,30}(?:(?<! )\d{1,4})?: |(?:\[[\d:]{4,8}\] )?<\w{3,20}> (?!.*</)"
)
_MARGIN = re.compile(rf"(?:> ?){{1,3}}|{SPEAKER.pattern}")
_BANNER = re.compile(
    r"[-=~#─━═]{2,60} ?([^\W\d].{0,80}?) ?[-=~#─━═]{2,60}|\[ ?([A-ZÀ-Ý][A-ZÀ-Ý -]{2,30}?) ?\]"
)
_LEADER = re.compile(r" ?[.…·]{4,200} ?(?=\d)")  # the dots that lead to a figure
_TWO_HYPHENS = re.compile(r" -- (?=[^\W\d]{3})")
_EMOJI = re.compile(
    r"(?:^|(?<=\| ))[\U0001f300-\U0001faff⚔⚡⚙⭐❤✨☠]\ufe0f? (?=[\w*])"
)  # before a heading or a name
_TITLE = re.compile(r"#{1,6} ")
_BULLET = re.compile(
    r"[-*] \[[xX✓]\] (?=\w)|"
    rf"[•◦▪▫■□●○◆◇►▶▸‣·∙➢➤→✦★\uf0a7\uf0b7] ?|\* |\d{{1,2}}[.)] (?=\D)|[-{DASHES}] ?(?=[^\W\d_]|[«“\"])"
    rf"|[-{DASHES}] (?=\d{{1,2}} [^\W\d_]{{4}}|\d{{1,2}} (?!Dés|Die)[A-Z][a-z]{{2}})"
    rf"|[-{DASHES}] ?(?=\d{{1,2}} ?[x×] ?(?:[^\W\d_]{{2}}|4)|×\d|\d{{1,2}} ?mm\b)"
)
_RULE = re.compile(r"[-=_*~+|: ─━═.]{3,}")
_BOXES = re.compile(r"(?:[☐□◻▢❑❏○◯⬜] ?|\[ ?\] ?|\bO ){3,40}(?:O\b ?)?(?:\(?[-−–]\d\b\)?)?")  # a monitor's
_RANGE_CELLS = re.compile(r"(?:- ?){1,2}|- - -")
_BROKEN_WORD = re.compile(r"[^\W\d_]{2}[-‐‑]$")
_COMPOUND = re.compile(r"\b(?:pistolet|lance|pare|mots|coupe|anti|semi|demi|sous|porte|ex|non|(?<=-)\w+)-$")
_WANTS_NUMBER = re.compile(r" (?:de|of|by|niveau|level|relancer?|reroll)$")
_UNRATED = re.compile(rf"[\d)], {SKILL.pattern}\)?$")  # the last skill of a list, before its rating
_LONGEST_BRACKET = 6  # lines
_WIDEST_COLUMN = 140  # characters
_NEARLY = 0.8  # letters are not all as wide


@dataclass(frozen=True)
class Line:
    number: int  # from 0, in the text as it was given
    text: str
    bullet: bool = False
    apart: bool = False  # after a blank line or a rule, or marked as a title
    parent: bool = False  # a bullet with others nested under it
    overflow: bool = False  # the text is wrapped to a width, and the line above was full
    cells: tuple[str, ...] = ()  # if it is a table's row


def tidy(text: str) -> str:
    """The same words in ordinary letters."""
    text = unicodedata.normalize("NFC", text).translate(_LIGATURES)
    return _INVISIBLE.sub("", text).replace("\xad", "")


def source_lines(text: str) -> list[str]:
    return _BREAKS.sub("\n", text).split("\n")


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    apart, margin_above = True, 0
    listed = (line.replace(NEXT_ITEM, "\n• ").split("\n") for line in source_lines(text))
    for number, typed in ((number, part) for number, parts in enumerate(listed) for part in parts):
        typed = _INLINE_ROLL.sub("", _FORUM_TAG.sub("", typed)).replace("[*]", "• ").rstrip()
        plain = " ".join(tidy(typed).split()) + "-" * typed.endswith("\xad")
        if margin := _MARGIN.match(plain):
            plain = plain[margin.end() :]
        if (kept := _unstruck(plain, first=not lines)) != plain and not any(map(str.isalnum, kept)):
            continue
        plain = kept
        if banner := _BANNER.fullmatch(plain):
            plain, apart = banner[1] or banner[2], True
        plain = _TWO_HYPHENS.sub(" — ", _LEADER.sub(" ", plain))
        if title := _TITLE.match(plain):
            plain, apart = plain[title.end() :], True
        plain = _EMOJI.sub("", plain)
        low = normalized(plain)
        if _RULE.fullmatch(low) and "|" in low:
            continue  # under a table's headings
        ruled = _RULE.fullmatch(low) and not _RANGE_CELLS.fullmatch(low)
        plain = " ".join(_BOXES.sub(" ", _MARKUP.sub("", plain)).split())
        if plain.startswith("|") and plain.endswith("|"):
            plain = " ".join(plain.replace("|", " ").split())
        if ruled or not plain:
            apart = True
            continue
        # Neither “– OK OK”, a weapon's ranges, nor “2)”, the end of a bracket, starts with a bullet.
        above = "".join(line.text for line in lines[-2:])
        unlike = re.match(r"- (?:ok|x)\b", low) or (
            plain[0].isdigit() and above.rfind("(") > above.rfind(")")
        )
        bullet = None if unlike else _BULLET.match(plain)
        indent = len(typed) - len(typed.lstrip())
        if bullet and lines and lines[-1].bullet and lines[-1].number < number and indent > margin_above:
            lines[-1] = replace(lines[-1], parent=True)
        margin_above = indent
        text = plain[bullet.end() :] if bullet else plain
        lines.append(Line(number, text, bool(bullet), apart, cells=_cells(typed, text)))
        apart = False
    return _with_overflows([line for line in lines if line.text])


def _cells(typed: str, text: str) -> tuple[str, ...]:
    cells = [" ".join(_MARKUP.sub("", cell).split()) for cell in re.split(r"[\t|]| {3}", typed)]
    cells = [*filter(None, cells)]
    return tuple(cells) if len(cells) > 1 and " ".join(cells) == text else ()


def _unstruck(text: str, first: bool) -> str:
    """Without what is struck out. Tildes around the name or a heading in capitals only adorn it."""
    whole = _STRUCK.fullmatch(text)
    if not _STRUCK.search(text) or (whole and whole["words"] and (first or text.isupper())):
        return text
    return " ".join(_LEFT_OVER.sub(" ", " ".join(_STRUCK.sub("", text).split())).split())


def _with_overflows(lines: list[Line]) -> list[Line]:
    widths = sorted(len(line.text) for line in lines)[-3:]
    if len(widths) < 3 or widths[-1] > _WIDEST_COLUMN or widths[0] < _NEARLY * widths[-1]:
        return lines  # wrapping would have left several lines of about the same length
    full = [
        len(above.text) + 1 + len(line.text.split()[0]) > _NEARLY * widths[1]
        and not (line.apart or line.bullet)
        for above, line in pairwise(lines)
    ]
    return [lines[0], *(replace(line, overflow=over) for line, over in zip(lines[1:], full, strict=True))]


def mend(lines: list[Line]) -> list[Line]:
    """Rejoin the words and the brackets that a line break cut in two."""
    whole: list[Line] = []
    for line in lines:
        last = whole[-1].text if whole else ""
        if _BROKEN_WORD.search(last[-3:]) and line.text[0].isalpha() and not line.bullet:
            # “Fur-tivité” and “COMPÉ-TENCES” lose their hyphen, and “Jean-Luc” keeps it.
            cut = line.text[0].islower() or (last[-3:-1] + line.text[:2]).isupper()
            head = last[:-1] if cut and not _COMPOUND.search(normalized(last[-12:])) else last
            whole[-1] = replace(whole[-1], text=head + line.text)
        elif not line.bullet and _completes(last, line):
            whole[-1] = replace(whole[-1], text=f"{last} {line.text}")
        else:
            whole.append(line)
    mended: list[Line] = []
    place = 0
    while place < len(whole):
        taken = _closing(whole[place : place + _LONGEST_BRACKET])
        joined = " ".join(line.text for line in whole[place : place + taken])
        mended.append(replace(whole[place], text=joined))
        place += taken
    return mended


def _completes(last: str, line: Line) -> bool:
    """Whether a line starts with the number that the last one lacks, or is the end of a skill's name."""
    end = normalized(last[-60:])
    if _WANTS_NUMBER.search(end) and re.match(r"[0-9]\b", line.text):
        return True
    if _UNRATED.search(end) and re.match(r"\d{1,2}\b", line.text):
        return True
    # Below “+1 die on Heavy”, “Weapons” is no heading.
    word = line.overflow and bool(last) and line.text.isalpha()
    return word and SKILL.find(f"{last.split()[-1]} {line.text}") is not None


def _closing(lines: list[Line]) -> int:
    """How many lines it takes to close the first one's brackets: one, if they never close."""
    text = ""
    for count, line in enumerate(lines, 1):
        if count > 1 and line.bullet:
            break
        text += f" {line.text}"
        outside, place = "", 0
        for start, end in groups(text):
            outside, place = outside + text[place:start], end
        if not re.search("[(\\[«“]", outside + text[place:]):
            return count
    return 1
