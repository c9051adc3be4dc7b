"""What a program puts around a text that it writes: a prefix on each line, quotes, lists and tags."""

import re
from collections import Counter

from ..lines import NEXT_ITEM

_ALIKE = 5  # lines that are written as code, before the text is taken for it
_MOST = 0.8  # of the lines
_PREFIX = re.compile(r"(?:[^\s]{1,30} ){1,5}")
_STRING = r'"((?:[^"]|""){0,2000})"'
_KEY = r'\s*(?:"(?P<quoted>[^"]{1,40})"|(?P<key>[^\W\d][\w .\[\]-]{0,40}?)) ?[:=] ?'
_STRINGS = rf"{_STRING}(?: ?[,;\t] ?{_STRING}){{0,60}}"
_ASSIGNED = re.compile(rf"{_KEY}(?:[\[{{(] ?)?(?P<values>{_STRINGS}|\d[\d.,]{{0,4}}?)?(?: ?[\]}})])?[,;]?")
_ROW = re.compile(rf"\s*(?P<values>{_STRINGS})[,;]?")
_TAGGED = re.compile(r"\s*<(?P<key>[^\W\d][\w -]{0,30})>(?:(?P<value>[^<>]{0,2000})</(?P=key)>)?")
_CLOSING = re.compile(r"\s*(?:[\]})]{1,3}[,;]?|\{|</[\w -]{1,30}>)")
_OPENING = re.compile(r" ?[{\[]$")
_ITEM_TAGS = ("li", "item", "entry", "p", "div", "td", "b", "i", "u", "s", "em", "strong", "del", "strike")


def without_prefix(typed: list[str]) -> list[str]:
    """A chat log repeats the time and the speaker on nearly every line."""
    starts = [_starts(line) for line in typed]
    counts = Counter(shape for line in starts for shape in line)
    enough = max(_ALIKE, _MOST * sum(1 for line in typed if line.strip()))
    common = {shape for shape, count in counts.items() if count >= enough and re.search(r"\w", shape)}
    ends = [max((end for shape, end in line.items() if shape in common), default=0) for line in starts]
    return [line[end:] for line, end in zip(typed, ends, strict=True)]


def _starts(line: str) -> dict[str, int]:
    """Each way to cut its first words off, with any figures made alike."""
    found = _PREFIX.match(line)
    ends = [space.end() for space in re.finditer(" ", found[0] if found else "")]
    return {re.sub(r"\d+", "1", line[:end]): end for end in ends if not line[end - 2].isalpha()}


def uncoded(typed: list[str]) -> list[str]:
    """Settings, a quoted table or tags, as someone would have typed them."""
    lines = [line.rstrip() for line in typed]
    plain = [_plain(line) for line in lines]
    signs = sum(
        new is not None and bool(re.search(r'[:=] ?[\[{(]|= ?"|" ?:|"[,;]"|</|^\W*$', line))
        for line, new in zip(lines, plain, strict=True)
    )
    if signs < _ALIKE:
        return typed
    return [
        _OPENING.sub("", line).rstrip(",;") if new is None else new
        for line, new in zip(lines, plain, strict=True)
    ]


def _plain(line: str) -> str | None:
    if _CLOSING.fullmatch(line):
        return ""
    if tag := _TAGGED.fullmatch(line):
        if tag["key"] in _ITEM_TAGS or re.fullmatch(r"h\d", tag["key"]):
            return f"{'• ' * (tag['key'] in _ITEM_TAGS[:3])}{tag['value'] or ''}"
        return f"{tag['key'].replace('_', ' ')}: {tag['value'] or ''}"
    if not (found := _ASSIGNED.fullmatch(line) or _ROW.fullmatch(line)):
        return None
    said = found.groupdict()
    values = [one.replace('""', '"') for one in re.findall(_STRING, said["values"] or "")]
    if key := said.get("key") or said.get("quoted"):
        listed = len(values) > 1 or (values and line.rstrip(",;")[-1] in "]})")
        rest = (
            "".join(NEXT_ITEM + one for one in values) if listed else "".join(values) or said["values"] or ""
        )
        return f"{key.replace('_', ' ')}: {rest}"
    return "\t".join(values) if len(values) > 1 else f"• {values[0]}"
