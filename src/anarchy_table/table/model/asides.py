"""What a GM writes inside a text for their own eyes.

That is `%% … %%`, `<!-- … -->`, `||…||`, `(GM: …)`, the first half of `[[true name|alias]]`, and Foundry's
secret sections.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")
# One that is never closed runs to the end of the text, except for the `%%` of "50%%".
# `(GM: …` ends with its line, and the bars of a Markdown table's empty cells hide nothing.
_ASIDE = re.compile(
    r"""
    %%(?P<comment>.*?)%%
    | (?<!\d)%%(?P<open_comment>.*)
    | <!--(?P<html>.*?)(?:-->|\Z)
    | <section\b(?![^<>]{0,200}\brevealed\b)[^<>]{0,200}\bsecret\b[^<>]{0,200}>
      (?P<section>(?:(?!<section\b).)*?(?=</section>)|.*(?=</section>)|.*)(?:</section>)?
    | \|\|(?P<spoiler>[^|\s](?:[^|\n\x1e]{0,2000}[^|\s])?)\|\|
    | \((?i:MJ|GM|DM)\s?:(?P<remark>(?:[^()\n\x1e]|\([^()\n\x1e]{0,200}\)?)*)\)?
    | !\[\[(?P<embed>[^\[\]]*)\]\]
    | \[\[(?:(?P<true_name>[^\[\]|]*?)\\?\|)?(?P<shown>[^\[\]]*)\]\]
    """,
    re.DOTALL | re.VERBOSE,
)
_GAP = "\0"  # marks where an aside stood; no text contains it
_LINE_OF_GAPS = re.compile(r"^[ \t]*\0[ \t\0]*(?:\n|\Z)", re.MULTILINE)
_GAPS = re.compile(r"( ?)\0(?: ?\0)*( ?)")
_NEXT_ITEM = "\x1e"  # no text contains this either
_OPENING = re.compile(r"%%|<!|<section|!?\[\[|\|\|(?=[^|\s])|\((?i:MJ|GM|DM)\s?:")
MAX_NESTING = 5  # each level takes a pass over the text
UNNAMED = "?"
ASIDE = "story.aside"  # the key of a card's line that holds one


def split(text: str, levels: int = MAX_NESTING) -> tuple[str, list[str]]:
    """Separate a text from its asides. The public part shows no sign of them."""
    if not levels and _ASIDE.search(text) and (first := _OPENING.search(text)):
        # Like one that is never closed, it runs to the end.
        return text[: first.start()].strip(), [text[first.start() :]]
    asides = []

    def shown(match: re.Match[str]) -> str:
        if match["shown"] is None:
            asides.append(match[match.lastgroup or 0].strip())
            return _GAP
        if match["true_name"] is not None:
            asides.append(f"{split(match['shown'], levels - 1)[0].strip()} = {match['true_name'].strip()}")
        return match["shown"].strip()

    def closed_up(match: re.Match[str]) -> str:
        return "" if match.string[match.end() : match.end() + 1] in (".", ",", "\n") else match[1] or match[2]

    public, count = _ASIDE.subn(shown, text)
    if not count:
        return text, []
    public = _GAPS.sub(closed_up, _LINE_OF_GAPS.sub("", public))
    # A link's alias may hold an aside of its own.
    public, more = split(re.sub(r"\n{3,}", "\n\n", public).strip(), levels - 1)
    return public, [*filter(None, asides), *more]


def located(text: str) -> Iterator[tuple[int, str]]:
    """Each aside, with where it starts."""
    return ((match.start(), aside) for match in _ASIDE.finditer(text) for aside in split(match[0])[1])


def comments(text: str) -> Iterator[tuple[int, int]]:
    """Where each aside that is not a link starts and ends."""
    return (match.span() for match in _ASIDE.finditer(text) if match["shown"] is None)


def as_aside(words: str) -> str:
    return f"%% {words.replace('%%', '% %')} %%"


def opened_in(text: str) -> int:
    """Count the asides that are opened, so that one being typed counts before it is closed."""
    return len(_OPENING.findall(text))


def with_asides(notes: str, asides: Iterable[str]) -> str:
    """The GM's notes, followed by the asides that they do not contain yet."""
    new = (aside for aside in dict.fromkeys(asides) if aside not in notes)
    return "\n\n".join(filter(None, (notes, *new)))


def without_asides(value: T, found: list[str]) -> T:
    """Strip a text or a record. Each aside goes to the nearest enclosing `secret`, or else into `found`."""
    cleaned: Any = value
    if isinstance(value, str):
        cleaned, asides = split(value)
        found += asides
    elif isinstance(value, tuple) and value and all(isinstance(item, str) for item in value):
        # Cues are typed one to a line, and an aside may run over several.
        public, asides = split(whole := _NEXT_ITEM.join(value))
        found += (aside.replace(_NEXT_ITEM, "\n") for aside in asides)
        if public != whole:
            cleaned = tuple(filter(None, map(str.strip, public.split(_NEXT_ITEM))))
    elif isinstance(value, tuple):
        cleaned = tuple(without_asides(item, found) for item in value)
    elif isinstance(value, Mapping):
        cleaned = {key: without_asides(item, found) for key, item in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        cleaned = _record_without_asides(value, found)
    return value if cleaned == value else cleaned


def _record_without_asides(record: Any, found: list[str]) -> Any:
    old = {field.name: getattr(record, field.name) for field in fields(record)}
    notes = old.pop("secret", None)
    own: list[str] = found if notes is None else []
    new = {name: without_asides(part, own) for name, part in old.items()}
    for name in ("name", "title", "alias"):
        if old.get(name) and not new[name]:
            new[name] = UNNAMED
    if notes is not None:
        new["secret"] = with_asides(notes, own)
    return replace(record, **new)
