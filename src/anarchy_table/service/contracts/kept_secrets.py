"""A line that the GM made secret stays so when the notes are pasted again with other words in it."""

import re
from collections.abc import Iterator, Mapping

from ...formats.contracts.drafts import Source, name_of
from ...formats.scenarios import ReadLine
from ...formats.scenarios.lines import MARK, bare

_ALIKE = 0.6  # the share of their words that two versions of a line have in common
_MOST_COMPARED = 50
_TOLD = ("aloud", "objective")


def _gaps(ids: list[str], unchanged: set[str]) -> dict[str, list[str]]:
    """The lines that differ between two pastes, by the unchanged line above them."""
    gaps: dict[str, list[str]] = {}
    above = ""
    for id in ids:
        if id in unchanged:
            above = id
        else:
            gaps.setdefault(above, []).append(id)
    return gaps


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", bare(text).lower()))


def _in_their_place(source: Source, lines: Mapping[str, ReadLine], gone: set[str]) -> Iterator[str]:
    unchanged = lines.keys() & source.lines
    now = _gaps(list(lines), unchanged)
    for above, old in _gaps(source.lines, unchanged).items():
        new = now.get(above, [])
        if len(old) == len(new):
            yield from (id for was, id in zip(old, new, strict=True) if was in gone)
        elif gone.intersection(old):
            # Any of them may be it. A heading is known by its words, lest a new scene be lost.
            yield from (id for id in new if lines[id].became not in ("scene", "title"))


def _in_their_words(source: Source, lines: Mapping[str, ReadLine]) -> Iterator[str]:
    secrets = [text for row in source.rows.values() for text in row.get("secret").split("\n")]
    for row in source.rows.values():
        if row.kind == "objective" and row.get("hidden"):
            secrets += (name_of(row), f"{name_of(row)} {row.get('karma')} Karma")
    present = {_words(line.text) for line in lines.values()}
    lost = [words for words in map(_words, secrets) if words and words not in present][:_MOST_COMPARED]
    for id in lines.keys() - source.lines:
        words = _words(lines[id].text)
        if any(len(words & old) >= _ALIKE * len(words | old) for old in lost):
            yield id


def still_secret(source: Source, lines: Mapping[str, ReadLine]) -> dict[str, str]:
    """What to say of the new `lines` that stand where such a line stood, or have most of its words."""
    gone = {id for id, said in source.said.items() if said == "secret" and id not in lines}
    marked = {id for id, line in lines.items() if MARK in line.text}
    exported = any(lines[id].became == "scene" for id in marked)
    if not gone or (exported and marked.isdisjoint(source.lines)):
        return {}  # a fresh export rewrites every line, and says itself what is secret
    if gone.isdisjoint(source.lines):  # they left at an earlier paste, so their place is not known
        return {id: "secret" for id in _in_their_words(source, lines) if lines[id].became in _TOLD}
    heirs = (*_in_their_place(source, lines, gone), *_in_their_words(source, lines))
    return {id: "secret" for id in heirs if lines[id].became != "layout"}
