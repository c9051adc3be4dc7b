"""Picking the parts that we know out of a row, wherever they stand and whatever joins them."""

import re
from dataclasses import dataclass

from ..letters import groups, normalized

SIGN = r"(?:[,;:|•·→⇒=>]|\.(?= |$)|(?<![^ -])-(?![^ >-])|(?<![^ ])/(?![^ ]))"
JOIN = re.compile(rf" ?{SIGN}+ ?")
_GAP = rf"(?:[ ()\[\]]|{SIGN})"
_BEFORE = re.compile(rf"(?:[ )\]]|{SIGN})*")
_AFTER = re.compile(rf"(?:[ (\[]|{SIGN})*$")
_SET_OFF = re.compile(rf" ?(?:[()\[\]]|{SIGN}|$)")
_BLANK = re.compile(rf"{_GAP}*")
_OPENED = re.compile(rf"(?:^|[()\[\]]|{SIGN}) ?$")
_WIDEST_GAP = 8  # characters


@dataclass(frozen=True)
class Part:
    what: str  # the name of the pattern's group
    words: str
    start: int
    end: int
    attached: bool  # only a space sets it off from the words before it


def parts_in(text: str, pattern: re.Pattern[str]) -> list[Part]:
    """Those that end at a sign or at another part, or that lead up to a capital. Quotes hold none."""
    low = normalized(text)
    for start, end in groups(text):
        if text[start] not in "([":
            low = low[:start] + "?" * (end - start) + low[end:]
    matches = [*pattern.finditer(low)]
    found: list[Part] = []
    for match in reversed(matches):
        start, end = match.span()
        leads = _BLANK.fullmatch(low[: min(start, _WIDEST_GAP)]) and text[end : end + 2].strip()[:1].isupper()
        if leads or _SET_OFF.match(low, end) or (found and not low[end : found[-1].start].strip()):
            what = str(match.lastgroup)
            attached = not _OPENED.search(low, max(0, start - 3), start)
            found.append(Part(what, text[match.start(what) : match.end(what)], start, end, attached))
    return found[::-1]


def runs_between(text: str, parts: list[Part]) -> list[str] | None:
    """The words that are left. None if they share a bracket with a part, which they may then qualify."""
    starts, ends = [0, *(part.end for part in parts)], [*(part.start for part in parts), len(text)]
    runs = [_bare(text[start:end]) for start, end in zip(starts, ends, strict=True)]
    whole = all(run.count("(") == run.count(")") and run.count("[") == run.count("]") for run in runs)
    return [*filter(None, runs)] if whole else None


def _bare(run: str) -> str:
    low = normalized(run)
    before, after = _BEFORE.match(low), _AFTER.search(low, max(0, len(low) - _WIDEST_GAP))
    return run[before.end() if before else 0 : after.start() if after else None]
