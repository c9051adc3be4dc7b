"""Decoration is never meaning. What a text repeats around its headings and its items is taken off.

No list of ornaments is kept: a mark is one because several lines have it in the same place.
"""

import re
from collections import Counter, defaultdict
from itertools import islice, pairwise
from typing import NamedTuple

from ..headings import FIELDS, heading, is_main
from ..letters import masked, normalized
from ..lines import NEXT_ITEM, read_lines
from ..names import ATTRIBUTE, ATTRIBUTE_OR_INITIAL, SKILL, TALENT
from .cells import is_column_row
from .dressed_headings import plain_headings, plain_titles
from .dressed_rows import plain_rows
from .exports import uncoded, without_prefix
from .marks import evened, unemphasized
from .surroundings import bare_headings, is_bare_heading

_NUMBERING = r"\d{1,2}(?:\.\d{1,2}){0,2}(?=[\W_])|(?:[IVX]{1,4}|[A-Za-z]|h\d)(?=[.)\]/] )|o(?= )"
_MARKUP = r"\\[a-z]{1,15}\*?|</?[a-z]\w{0,9}>|\[/?(?:[biu]|h\d|\w{1,9}=[^\]]{1,20}|size|color)\]"
_MARK = rf"(?:{_MARKUP}|[\W_])"
_MARGIN = re.compile(rf"(?>{_MARK}{{0,80}})(?:(?:{_NUMBERING})(?>{_MARK}{{1,20}}))?")
_WORDS = re.compile(r"[^\W\d_]{1,20}(?:(?:[ '’_-]| [&/] )[^\W\d_]{1,20}){0,11}")
_AFTER = re.compile(rf"(?: ?[(\[][^()\[\]]{{1,60}}[)\]])?(?>{_MARK}{{0,80}})")
_REMARK = re.compile(r"[(\[]([^\d/()\[\]][^()\[\]]*)[)\]]")
_SEPARATOR = re.compile(r"(?:[^\w«“\"(+\t]|_){1,12}")
_GAP = re.compile(r"[ ._]?[\[(#]?\d{1,2}[\])]? ?[:=\t] ?|\s+")
_PATH = re.compile(r"^\s*(?:attribut(?:e?s)?|stats)[./_](?=\w)", re.IGNORECASE)
_FILLER = re.compile(
    r"^(?:(?:liste|list) (?:des?|of) |mes |mon |ses |son |les |my |his |her |their |character )"
    r"|(?: du perso(?:nnage)?| list)$"
)
_ATTRIBUTES = re.compile(r"attribut(?:e?s)?|caracteristiques|stats")
_FIGURE = re.compile(
    rf"\b((?:{ATTRIBUTE.pattern}|armure|armou?r|essence)) ?"
    r"(?:[(\[{<] ?(\d[\d.,]{0,3}) ?[)\]}>]"
    r"|(?:[-=]?>|[»\u2190-\u21ff\u2794-\u27bf▸►▶]\ufe0f?) ?(\d[\d.,]{0,3}))"
)
_BAR = re.compile(r"(?<=\S) +(?://|::(?! +[\W_]{0,6}[\da-z])|[¦‖─-╿◆◇◈♦✦★]{1,2}) +(?=\S)")
_FRAME = re.compile(r"^\s*[│┃║]|[│┃║]\s*$|;{2,40}$")
_PICTURE = "[\u2190-\u21ff\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]"
_OPENS_WORDS = re.compile(r"(?:[«“\"(]\s?|\[{1,2}|(?<= )[+−–-]|\*{1,3}|_{1,2}|'{2,3})$")
_FRAMED = re.compile(
    r"\s*[^\w\s«“\"(\[+•>-]{1,9} ?(?P<words>[^\W\d].{0,60}?[\w)])(?P<after> ?[^\w\s»”\")\].!?…:,;]{1,9})\s*"
)
_EMPTY_BOX = re.compile(r"[☐□◻▢❑❏○◯⬜]|^\s*\[ ?\]")
_NOT_A_BULLET = re.compile(
    r"[«“\"]|\(\s*$|\t\S*$|\*\*|__|~~|^[\s>]*[-+−–]?\d+[ .-]*$|^\s*[-−–] *$|^[\s>|#]*$|\([+−–-]\)"
)
_LISTING = re.compile(r"([^\W\d][^:\d(]{1,30}?) ?(?::| [–—-]) ")
_BETWEEN_ITEMS = re.compile(r" ([/+~*•]|//) (?=[a-z«“\"])")
_TERM = re.compile(
    rf"(?:{ATTRIBUTE_OR_INITIAL}|ok\b|x\b)(?! ?[a-z]{{2}}[a-z ]*\()"
    r"|(?:[a-z]|near|far|medium|long|longue|moyenne|intermediaire) ?:? ?(?:ok\b|x\b|[+-](?![a-z]| [a-z]))"
    rf"|{SKILL.pattern}\)?(?! ?\(?[a-z +]*\)? ?:? ?\d)"
)
_SHORT = 7  # words
_ALIKE = 3  # lines that have a mark, before it is taken for decoration


class _Label(NamedTuple):
    """A line that starts with a few words."""

    look: tuple[str, str]  # the marks before them and after them
    words: str
    rest: str
    remark: str = ""  # in brackets after words that stand alone


def margin(line: str) -> str:
    """What comes before a line's words, with any numbering made alike."""
    found = _MARGIN.match(line)
    marks = re.sub(r"\b[IVX]+\b|\b[A-Z]\b", "A", found[0] if found else "").rstrip('«“" \xa0\u202f')
    indent = " " * (len(line) - len(line.lstrip())) * (not marks)
    return indent + re.sub(
        r"([^\w\s])\1{3,}", r"\1\1\1", re.sub(r"\d+", "1", re.sub(r"\b[a-z]\b", "a", marks))
    )


def undecorated(typed: list[str]) -> list[str]:
    """The same lines, with their headings, bullets and separators as plain ones."""
    typed = uncoded(without_prefix([*map(evened, typed)]))
    lines = [_plain_figures(_BAR.sub(" | ", _FRAME.sub("", _PATH.sub("", line)))) for line in typed]
    sure = plain_titles([*map(unemphasized, typed)]) | plain_headings([*map(unemphasized, lines)])
    lines = [
        sure[number]
        if number in sure and not (sure[number].startswith("#") and is_bare_heading(line))
        else line
        for number, line in enumerate(bare_headings(_with_plain_labels(lines)))
    ]
    lines = _one_by_one(plain_rows([*map(unemphasized, lines)]))
    margins = Counter(map(margin, lines))
    return [
        _bulleted(line, margins, [*lines[max(0, number - 1) : number], *lines[number + 1 : number + 2]])
        for number, line in enumerate(lines)
    ]


def _with_plain_labels(lines: list[str]) -> list[str]:
    """Marks that several headings share are taken off them, and off the other labels that have them."""
    labels = {number: label for number, line in enumerate(lines) if (label := _label(line))}
    seen: dict[tuple[str, str], set[str]] = defaultdict(set)
    for number, label in labels.items():
        if (opened := heading(label.words)) and is_main(opened[0]) and not _is_plain(lines[number]):
            seen[label.look].add(opened[0])
    # In “Gear (rope)”, the brackets are a hint only if the items are on the lines below.
    written = [number for number, line in enumerate(lines) if line.strip()]
    remarked = {number for number, label in labels.items() if label.remark}
    hints = 2 * sum({*pair} <= remarked for pair in pairwise(written)) < len(remarked) - 1
    done = {}
    for number, label in labels.items():
        bulleted = label.look[0].strip() in ("-", "*", "•")
        if len(seen[label.look]) >= (_ALIKE if label.rest or bulleted else 2):
            known = heading(label.words) or _ATTRIBUTES.fullmatch(normalized(label.words))
            if label.rest and (known or ":" not in label.look[1]):
                done[number] = f"{label.words}: {label.rest}"
            elif label.remark and not hints:
                done[number] = f"{label.words}: {label.remark}"
            elif known or (not label.rest and not re.fullmatch(r"\W{0,9}[-*•]|[\W]*1\W*|\s*", label.look[0])):
                done[number] = f"## {label.words}"
    done |= _beside_headings(lines)
    return [done.get(number, line) for number, line in enumerate(lines)]


def _beside_headings(lines: list[str]) -> dict[int, str]:
    """Several lines start with a heading's words, and only a gap or a slot's number comes before the rest."""
    found = {}
    for number, line in enumerate(lines):
        for gap in islice(_GAP.finditer(line[:60]), 4):
            words, rest = line[: gap.start()].strip(), line[gap.end() :].strip()
            opened = heading(words)
            fits = (
                any(map(str.isalnum, rest))
                and (gap[0] != " " or not rest[0].islower())
                and rest[0] not in ":=(-–—&/"
            )
            if opened and not opened[1] and is_main(opened[0]) and fits and ":" not in words:
                if not is_column_row(f"name {rest}") and not SKILL.find(f"{words} {rest.split()[0]}"):
                    found[number] = opened[0], f"{words}: {_as_items(rest)}"
                break
    several = len({name for name, _ in found.values()}) >= _ALIKE
    return {number: line for number, (_, line) in found.items() if several}


def _as_items(text: str) -> str:
    """Cells that all start with a name are as many items. Others are the parts of one."""
    cells = [cell.strip() for cell in text.split("\t") if cell.strip()]
    if len(cells) > 1 and all(cell[0].isupper() or cell[0] in '«“"' for cell in cells):
        return "".join(NEXT_ITEM + cell for cell in cells)
    return " | ".join(cells)


def _is_plain(line: str) -> bool:
    """Whether it is a heading as it stands."""
    return any(heading(one.text) and (":" in one.text or not one.bullet) for one in read_lines(line))


def _label(line: str) -> _Label | None:
    start = next(_MARGIN.finditer(line)).end()
    if (
        "\t" in line.strip()
        or NEXT_ITEM in line
        or line.lstrip().startswith("|")
        or not (found := _WORDS.match(line, start))
    ):
        return None
    words = found[0].replace("_", " ")
    if all(len(word) == 1 for word in words.split()):
        words = words.replace(" ", "")
    for filler in reversed([*_FILLER.finditer(normalized(words))]):
        shorter = words[: filler.start()] + words[filler.end() :]
        words = shorter if heading(shorter) else words
    first, *translations = [heading(one) for one in words.split(" / ")]
    words = words.split(" / ")[0] if first and translations == [first] else words
    if _AFTER.fullmatch(line, found.end()):
        remark = _REMARK.search(line, found.end())
        if remark and not (first and is_main(first[0])):
            return None
        wrapped = not start and line[0].islower() and line.rstrip()[-1] in ".,;)"
        return None if wrapped else _Label((margin(line), ""), words, "", remark[1] if remark else "")
    between = _SEPARATOR.match(line, found.end())
    if not between or between[0].strip() in ("", ",", "."):
        return None
    marks = between[0].removesuffix("-") if between[0].strip() != "-" else between[0]
    return _Label((margin(line), marks.strip()), words, line[found.end() + len(marks) :])


def _plain_figures(line: str) -> str:
    """“AGI [4]”, “AGI → 4”."""
    found = [*_FIGURE.finditer(normalized(line))]
    if len(found) < _ALIKE and not (found and found[0].start() <= next(_MARGIN.finditer(line)).end()):
        return line
    for one in reversed(found):
        line = f"{line[: one.end(1)]} {one[2] or one[3]}{line[one.end() :]}"
    return line


def _bulleted(line: str, margins: Counter[str], neighbours: list[str]) -> str:
    """With a plain bullet in place of a picture, or of marks that several lines start with."""
    marks = _OPENS_WORDS.sub("", next(_MARGIN.finditer(line[:100]))[0])
    words, indent = line[len(marks) :], line[: len(line) - len(line.lstrip())]
    if _EMPTY_BOX.search(marks) or TALENT.find(words.partition(" ")[0]) or not marks.strip():
        return line
    framed = "|" not in line and len(words.split()) <= _SHORT and _FRAMED.fullmatch(line)
    if framed and any(one.text.endswith(framed["after"].strip()) for one in read_lines(line)):
        return f"## {framed['words']}"
    if marks.strip() == "#":  # a title's mark, unless the next line has it too
        return f"• {words}" if any(one.startswith("# ") for one in neighbours) else line
    pictured = re.search(_PICTURE, marks) and words[:1].isalpha()
    repeated = margins[margin(line)] >= _ALIKE and marks.endswith(" ") and not _NOT_A_BULLET.search(marks)
    if not (pictured or repeated) or (marks.strip() == "+" and words[:1].isdigit()):
        return line
    plain, bare = read_lines(line), read_lines(words)
    return line if not (plain and bare) or plain[0].text[:3] == bare[0].text[:3] else f"{indent}• {words}"


def _one_by_one(lines: list[str]) -> list[str]:
    """A sign that stands between names after several headings separates items."""
    found = [[*_BETWEEN_ITEMS.finditer(masked(line))] if _LISTING.match(line) else [] for line in lines]
    between = [
        [one for one in signs if not line[one.end()].islower() and not _is_term(line, one)]
        for line, signs in zip(lines, found, strict=True)
    ]
    counts = Counter(sign for signs in between for sign in {one[1] for one in signs})
    done = []
    for line, signs in zip(lines, between, strict=True):
        cuts = [one for one in signs if counts[one[1]] >= _ALIKE]
        if cuts and (label := _LISTING.match(line)) and label.end() < cuts[0].start():
            starts, ends = [label.end(), *(one.end() for one in cuts)], [*(one.start() for one in cuts), None]
            rows = (NEXT_ITEM + line[start:end] for start, end in zip(starts, ends, strict=True))
            line = (
                f"{label[1]}:{''.join(rows)}"
                if (heading(label[1]) or ("",))[0] not in (*FIELDS, "aside", "description")
                else line
            )
        done.append(line)
    return done


def _is_term(line: str, sign: re.Match[str]) -> bool:
    """“4 + AGI”, “OK / OK”, “C OK / N –2”, “on Hacking / Tasking”."""
    low = normalized(line[sign.end() : sign.end() + 60])
    return bool(_TERM.match(low))
