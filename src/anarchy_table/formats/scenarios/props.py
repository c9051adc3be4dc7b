"""The places, counters and hosts that a sentence describes, each as a contract file would hold it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ...rules.dice import MAX_DICE
from ...rules.names import fold
from ..stat_blocks.letters import masked, normalized
from .words import MARKED_SECRET, capitalized, labelled

Data = dict[str, Any]
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-ZÀ-Ý])")
_BETWEEN_PLACES = re.compile(r"[,;] | (?:-|-?>|→|<->|↔|/|et|and) ")
_ROW = re.compile(r"(?:plan|map|layout) ?: (?=[^.,]{1,40} (?:-|->|→) )")
_REMARK = re.compile(r" ?[(\[:]|\.$")
_ENCLOSED = re.compile(r"\b(?:close?|fermee?|enclosed|closed)\b")
_CLOCK = r"(?:compteur|horloge|jauge|counter|clock|track(?:er)?)"
_TENSION = r"(?:alarme?|alerte?|heat|tension|suspicion|soupcons?|compte a rebours|countdown|poursuite|chase)"
_COUNTER = re.compile(
    r"(?P<name>[^\d:(]{2,40}?)(?: ?[:(] ?| )"
    r"(?:(?P<value>\d{1,3}) ?(?:/|sur|out of|of) ?|(?:sur|out of|de 0 a|0 ?(?:-|to|a)|max(?:imum)?) ?)?"
    r"(?P<maximum>\d{1,3})(?P<unit> (?:cases|segments|crans|boxes|ticks|steps))?\)?(?:\.?$|[,;:] | \(| - )"
)
_HOST = re.compile(r"\b(?:serveur|hote|host|server)\b")
_DIFFICULTY = re.compile(
    r"\b(?P<dice>\d{1,2}) ?(?:des|dice|d6?)\b"
    r"|\b(?:difficulte|difficulty|indice|rating) ?:? ?(?P<rated>\d{1,2})\b"
    r"|\b(?:seuil|threshold) ?:? ?(?:de |of )?(?P<threshold>\d{1,2})\b"
)
_MARKS = re.compile(r"\b(\d{1,2}) (?:marks?|marques?)\b")
_IC = re.compile(
    r"\b(?:(?P<black>noires?|black)|(?P<killer>tueuses?|killer)|(?P<patrol>patrouilleuses?|patrol)"
    r"|(?P<tracer>traceuses?|tracer)|(?P<acid>acides?|acid))\b"
)


def sentences(words: str) -> Iterator[str]:
    return (one for one in _SENTENCE_END.split(words) if len(one) < 600)


def place(words: str) -> Data | None:
    low = normalized(words)
    end = re.search(r" - ", low) if not _REMARK.search(low) else _REMARK.search(low)
    name = words[: end.start()] if end else words
    if not fold(name) or len(name.split()) > 6 or len(name) > 100:
        return None
    remark = low[len(name) :]
    hidden = bool(MARKED_SECRET.search(low) or re.search(r"\b(?:secrete?|cachee?|hidden)\b", low))
    return {"name": capitalized(name.strip()), "hidden": hidden, "enclosed": bool(_ENCLOSED.search(remark))}


def places(sentence: str) -> list[Data]:
    """`Zones : accueil, couloir, labo`."""
    label = labelled(sentence)
    if row := _ROW.match(normalized(sentence)):
        words = sentence[row.end() :]
    elif label and label[0] == "places":
        words = label[1]
    else:
        return []
    cuts = [(0, 0), *(found.span() for found in _BETWEEN_PLACES.finditer(masked(words))), (len(words), 0)]
    found = (place(words[a[1] : b[0]]) for a, b in pairwise(cuts))
    return [one for one in found if one]


def counter(sentence: str, *, sure: bool = False) -> Data | None:
    """`Alarme sur 4`, `Horloge du rituel : 1/6`. Unless it is `sure`, its words must show that it is one."""
    low = normalized(sentence)
    prefix = re.match(rf"{_CLOCK} ?: ?(?=\D)", low)
    start = prefix.end() if prefix else 0
    if not (found := _COUNTER.match(low, start)):
        return None
    name = sentence[start : found.end("name")].strip()
    named = re.search(rf"\b(?:{_CLOCK}|{_TENSION})\b", found["name"])
    bounded = found["unit"] or re.search(r"[a-z/-]", low[found.end("name") : found.start("maximum")])
    bounded = bounded or re.search(rf"\b{_CLOCK}\b", found["name"])
    known = prefix or found["unit"] or found["value"] == "0" or (named and bounded)
    if not (sure or known) or len(name.split()) > 5 or not fold(name):
        return None
    return {"name": capitalized(name), "value": int(found["value"] or 0), "maximum": int(found["maximum"])}


def host_figures(words: str) -> Data:
    low = normalized(words)
    if not (found := _DIFFICULTY.search(low)):
        return {}
    key = "threshold" if found["threshold"] else "difficulty_dice"
    marks = _MARKS.search(low)
    return {
        key: min(MAX_DICE, int(found[found.lastgroup or 0])),
        "marks": max(1, min(MAX_DICE, int(marks[1]))) if marks else 1,
        "ic": [str(one.lastgroup) for one in _IC.finditer(low)]
        if re.search(r"glace|\bic|\bci\b", low)
        else [],
    }


def host(sentence: str) -> Data | None:
    """`Serveur Halcyon : 10 dés, 2 marks, glace tueuse`."""
    low = normalized(sentence)
    end = re.search(r" ?[:(,]| - | (?:a|has|is|est) (?=\d)| (?=\d)", low)
    if (
        not end
        or not _HOST.search(low[: end.start()])
        or not (figures := host_figures(sentence[end.start() :]))
    ):
        return None
    name = sentence[: end.start()]
    if _HOST.fullmatch(normalized(name)) and (
        own := re.match(r"\s?: ([A-Z][^\d,:(]{1,40})[,(]", sentence[len(name) :])
    ):
        name = own[1].strip()
    return {"name": capitalized(name), **figures} if len(name.split()) <= 7 and len(name) <= 100 else None
