"""The lines of a GM's notes, each parted from its markup and from its asides."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ...rules.errors import Invalid, Limit
from ...rules.notes import without_controls
from ...table.model.asides import comments, split
from ..stat_blocks.lines import source_lines

MAX_CHARACTERS = 300_000
MAX_LINES = 10_000
# What an export writes beside its prose: one JSON object, or the edge of a text that is kept as it is.
MARK = "<!-- anarchy "
VERBATIM = {f"{MARK}{field} -->": field for field in ("text", "secret")}
END = f"{MARK}end -->"
INDENT = "  "
_COVERED = "\0"
_QUOTE = re.compile(r" {0,3}(?:> ?){1,9}")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s|(?=[A-ZÀ-Ý]\w{0,30}\s))")
_BULLET = re.compile(r"\s{0,20}(?:[-*+–—]\s|[•◦▪●·►→]|\d{1,2}[.)]\s)\s{0,9}(?:\[[ xX]\]\s)?")
_RULE = re.compile(r"[-=_*~─━═ ]{3,}|```\w*")
_EMPHASIS = re.compile(r"\*{1,3}|`|__|==(?=\S)|(?<=\S)==|(?<!\w)_(?=\w)|(?<=\S)_(?!\w)")
# A link may give its note's folder, and a heading in it.
_LINK = re.compile(
    r"(?<!!)\[\[(?:[^\[\]|]{0,200}/)?(?P<name>[^\[\]|#/\\]{1,100})"
    r"(?:#[^\[\]|]{0,200})?\\?\|(?P<shown>[^\[\]]{1,200})\]\]"
)
_MOST_LINKS = 50  # in a line
_FRONT_KEY = re.compile(r"[\w -]{1,40}:")
# Asides that only notes have: a link's address, a spoiler, a footnote, struck words, and “(MJ : …)”.
_OWN_ASIDE = re.compile(
    r"""!\[[^\[\]]{0,200}\]\([^()]{1,500}\)
    | \[(?P<shown>[^\[\]]{1,200})\]\((?P<address>[^()]{1,500})\)
    | \|\|[^|]{1,2000}\|\| | ~~[^~]{1,2000}~~ | \^\[[^\[\]]{1,2000}\]
    | \([*_]{0,2}(?:notes?\ (?:du\ )?)?(?:MJ|GM|DM|secret|note)(?:\ notes?)?[*_]{0,2}\s?:
      (?:[^()]|\([^()]{0,200}\)){1,2000}\)?
    | \[[*_]{0,2}(?:notes?\ (?:du\ )?)?(?:MJ|GM|DM|secret|note)(?:\ notes?)?[*_]{0,2}\s?:
      [^\[\]]{1,2000}\]?""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass
class Line:
    number: int
    typed: str
    text: str = ""  # with its markup, and without its asides
    asides: list[str] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)  # by what `[[true name|alias]]` shows
    mark: dict[str, Any] | None = None
    verbatim: str = ""  # `text` or `secret` between an export's marks, `member` under its cast member
    front: bool = False
    layout: bool = False  # a rule, a fence, or a mark alone
    level: int = 0  # of a Markdown heading
    quoted: bool = False
    bullet: bool = False
    body: str = ""  # without the mark of a heading, a quotation or a list
    words: str = ""  # without emphasis either

    @property
    def blank(self) -> bool:
        return not self.typed.strip()

    @property
    def indent(self) -> int:
        return len(self.text.expandtabs(4)) - len(self.text.expandtabs(4).lstrip())

    @property
    def unquoted(self) -> str:
        quote = _QUOTE.match(self.text)
        return self.text[quote.end() :] if quote else self.text


def bare(text: str) -> str:
    return " ".join(_EMPHASIS.sub("", unicodedata.normalize("NFC", text)).split(" ")).strip()


def check_size(text: str) -> None:
    if len(text) > MAX_CHARACTERS or len(source_lines(text)) > MAX_LINES:
        raise Limit("scenario.too_long", high=MAX_CHARACTERS, lines=MAX_LINES)


def read_lines(text: str) -> list[Line]:
    check_size(text)
    typed = source_lines(text.removeprefix("\ufeff"))
    lines = [Line(number, without_controls(line)) for number, line in enumerate(typed)]
    if all(line.blank for line in lines):
        raise Invalid("scenario.empty")
    _find_front_matter(lines)
    _find_marks(lines)
    _take_comments(lines)
    for line, above in zip(lines, [None, *lines], strict=False):
        if not line.verbatim and not line.layout:
            _take_links(line)
            _shape(line, above)
    return lines


def _find_front_matter(lines: list[Line]) -> None:
    written = [line for line in lines if not line.blank]
    if written[0].typed.strip() != "---" or not written[1:] or not _FRONT_KEY.match(written[1].typed):
        return
    if end := next((line for line in written[1:] if line.typed.rstrip() in ("---", "...")), None):
        for line in lines[: end.number]:
            line.front = True
        written[0].layout = end.layout = True


def _find_marks(lines: list[Line]) -> None:
    inside = ""
    for line in lines:
        line.text, whole = line.typed, line.typed.strip()
        if inside == "member" and not (line.blank or line.typed.startswith(INDENT)):
            inside = ""
        if inside != "member" and (whole == END or whole in VERBATIM):
            line.layout, inside = True, VERBATIM.get(whole, "")
        elif inside:
            line.verbatim = inside
        elif whole.endswith("} -->"):
            start, _, data = line.typed.rpartition(MARK)
            if (mark := _parsed(data.rstrip().removesuffix("-->"))) is not None:
                line.text, line.mark = start.rstrip(), mark
                inside = "member" if "cast" in mark else ""


def _parsed(data: str) -> dict[str, Any] | None:
    """A damaged mark is a comment like any other."""
    try:
        value = json.loads(data, parse_constant=int)
        json.dumps(value, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    whole = isinstance(value, dict) and all(isinstance(part, dict) for part in value.values())
    return value if whole and len(value) == 1 else None


def _take_comments(lines: list[Line]) -> None:
    """One may run over many lines, and whatever it covers is secret, be it a heading or a quotation."""
    shown = ["." if line.verbatim or line.layout else line.text for line in lines]
    whole = "\n".join(shown)
    spans = list(comments(whole))[::-1]
    start = 0
    for line, text in zip(lines, shown, strict=True):
        end, kept, at = start + len(text), [], start
        while spans and spans[-1][0] < end + (not text):
            first, last = spans[-1]
            kept.append(whole[at : max(first, at)])
            if line.verbatim:
                line.verbatim, line.text, line.asides = "", "", [line.typed]
            elif not line.layout:
                line.asides += _inside(whole[max(first, start) : min(last, end)])
            at = min(last, end)
            if last > end:
                break
            spans.pop()
        if kept and not line.verbatim and text != ".":
            line.text = _closed_up([*kept, whole[at:end]])
            line.mark = line.mark if line.text else None
        start = end + 1


def _inside(comment: str) -> Iterator[str]:
    for opening, closing in (("%%", "%%"), ("<!--", "-->")):
        comment = comment.removeprefix(opening).removesuffix(closing)
    if words := re.sub(r"</?section\b[^<>]{0,400}>", "", comment).strip():
        yield words


def _closed_up(parts: list[str]) -> str:
    """What is left shows no sign of what stood between its parts."""
    first, *others = parts
    rest = [part.strip() for part in others if part.strip()]
    gaps = (part if part[0] in ".," else f" {part}" for part in rest)
    return (first.rstrip() + "".join(gaps)).removeprefix("" if first.strip() else " ")


def _take_links(line: Line) -> None:
    def taken(found: re.Match[str]) -> str:
        line.asides.append(f"{found['shown']} = {found['address']}" if found["shown"] else found[0])
        return found["shown"] or _COVERED

    if "[[" in line.text:
        indent = line.text[: len(line.text) - len(line.text.lstrip())]
        text, asides = split(line.text)
        named = ((bare(one["shown"]), one["name"].strip()) for one in _LINK.finditer(line.text))
        line.links = {shown: name for shown, name in islice(named, _MOST_LINKS) if shown and name}
        line.text, line.asides = indent + text.lstrip(), [*line.asides, *asides]
    if "||" not in line.text or not line.text.startswith("|") or line.text.startswith("||"):
        text = _OWN_ASIDE.sub(taken, line.text)
        line.text = _closed_up(text.split(_COVERED)) if _COVERED in text else text


def _shape(line: Line, above: Line | None) -> None:
    body = line.unquoted
    line.quoted = body != line.text
    if _RULE.fullmatch(rule := line.text.strip()):
        line.layout = True
        underlined = above and above.words and not (above.level or above.quoted or above.front)
        if above and above.bullet and not above.text[0].isdigit():
            return
        if above and underlined and set(rule) in ({"="}, {"-"}) and is_short(above.words):
            above.level, above.bullet = 1 if rule[0] == "=" else 2, False
        return
    if heading := _HEADING.match(body):
        line.level, body = len(heading[1]) * (not line.quoted and not line.front), body[heading.end() :]
        body = body.rstrip("#") if body.rstrip("#").endswith(" ") else body
    elif bullet := _BULLET.match(body):
        line.bullet, body = True, body[bullet.end() :]
    line.body = body.strip()
    line.words = bare(body)


def is_short(words: str) -> bool:
    """Whether it could be a name, and is no sentence."""
    return 0 < len(words.split()) <= 10 and len(words) <= 100 and not words.endswith((".", ",", ";", "|"))
