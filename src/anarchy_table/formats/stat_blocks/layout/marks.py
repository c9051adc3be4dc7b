"""A line's words, and the marks around them. A mark is whatever is neither a letter nor a digit."""

import re
import unicodedata
from typing import NamedTuple

from ..letters import groups
from ..lines import tidy

_INLINE_TAGS = re.compile(r"(?:</?(?:b|i|u|em|strong|code|span|font|mark)(?: [^<>]{0,200})?>){1,6}")
# A callout's tag, “> [!quote]”, and a wiki's link after a heading.
_WIDGET = re.compile(r"(?<=>) ?\[![\w-]{1,20}\][+-]?| ?\[(?:edit|modifier)(?: [a-z |]{1,30})?\] ?$")
_EMPHASIS = re.compile(
    r"\[/?[biu]\]|(?<![\w*])(\*{1,3})(?=[^\s*])([^*]{1,300})(?<=\S)\1(?!\*)"
    r"|(?<!\w)(_{1,2})(?=[^\s_])([^_]{1,300})(?<=\S)\3(?!\w)|(?<![\w`])`([^`]{1,300})`(?![\w`])"
)
_TAG = r"</?(?:h\d|li|p)>"
_MARK = rf"(?:{_TAG}|[\W_①-⓿❶-➓])"
# “1.2”, “IV.”, “b)”, and what Word's bullets become without their font.
_COUNTER = (
    r"\d{1,2}(?:\.\d{1,2}){0,2}(?![\w])|(?:[IVX]{1,4}|[ivx]{1,4}|[A-Za-z])(?=[.)\]]\s)|[IVX]{1,4}(?= [-–—] )"
    r"|o(?=\s)|[Øüvnlq](?=\t)"
)
_BEFORE = re.compile(rf"(?>{_MARK}{{0,80}})(?:(?:{_COUNTER})(?>{_MARK}{{1,20}}))?")
_AFTER = re.compile(r"(?:>(?:\dh|il|p)/<|[\W_]){0,80}")  # matched backwards
_SPACED = re.compile(r"(?<![^\W\d])(?:[^\W\d_] )(?:(?:[^\W\d_]|[-&]) {1,3}){1,40}[^\W\d_](?!\w)")


class Dressed(NamedTuple):
    before: str
    words: str
    after: str


def evened(line: str) -> str:
    """With ordinary spaces, and one way to write emphasis in place of HTML's many."""
    kept = "\xad" * line.endswith("\xad")  # a word cut in two
    spaced = "".join(" " if unicodedata.category(one) == "Zs" else one for one in tidy(line))
    return _INLINE_TAGS.sub("**", _WIDGET.sub("", spaced)) + kept


def unemphasized(line: str) -> str:
    for _ in range(3):  # one kind may be inside another
        line = _EMPHASIS.sub(lambda found: found[2] or found[4] or found[5] or "", line)
    return line


def unspaced(text: str) -> str:
    """“S H A D O W   A M P S”."""
    return _SPACED.sub(lambda run: " ".join(one.replace(" ", "") for one in run[0].split("  ")), text, 1)


def is_picture(mark: str) -> bool:
    """An emoji, an arrow, a piece of a frame or a font's own sign."""
    symbol = unicodedata.category(mark) in ("So", "Sm", "Sk", "Co", "No", "Me") and mark not in "−×°½²´"
    return (symbol and not mark.isascii()) or mark in "\ufe0f\u200d•·‣⁃・§¤›"


def dressed(line: str) -> Dressed:
    """Quotes and brackets that are around only some of the words belong to them."""
    start = next(_BEFORE.finditer(line)).end()
    end = max(start, len(line) - next(_AFTER.finditer(line[::-1])).end())
    for opens, closes in groups(line[:300]):
        if opens < start < closes < end:
            start = opens
        elif start <= opens < end < closes:
            end = closes
    return Dressed(line[:start], line[start:end], line[end:])


def look(marks: str) -> str:
    """The same for marks that differ only by their number, their length or their picture."""
    pictured = "".join("¤" if is_picture(one) else one for one in marks.rstrip())
    return re.sub(r"(.)\1+", r"\1", re.sub(r"[^\W_]+", "1", pictured))
