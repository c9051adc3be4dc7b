"""Matching text whatever its case, accents and dashes, while keeping it as it was typed."""

import re
import unicodedata
from functools import lru_cache

DASHES = "‐‑‒–—―−﹘﹣－⁃"
_ALIKE = {
    **dict.fromkeys(DASHES, "-"),
    **dict.fromkeys("’‘ʼ´`′", "'"),
    **{"＋": "+", "：": ":", "（": "(", "）": ")", "，": ",", "⁄": "/", "∕": "/", "×": "x"},
}
_CLOSERS = {"(": ")", "[": "]", "«": "»", "“": "”", '"': '"'}
_BRACKETS = re.compile(r'[()\[\]«»“”"]')
_QUOTES = '«“"'
HIDDEN = "\0"


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    if letter.isspace():
        return letter if letter == "\n" else " "
    plain = _ALIKE.get(letter) or unicodedata.normalize("NFD", letter)[0].lower()[0]
    # Other scripts' digits would pass `\d`.
    return "?" if plain.isdigit() and not plain.isascii() else plain


def normalized(text: str) -> str:
    """Lower case with no accents, and of the same length, so that an index is valid in both texts."""
    return "".join(map(_plain, text))


def groups(text: str) -> list[tuple[int, int]]:
    """The positions of the outermost brackets and quotes. One that never closes is ignored."""
    found: list[tuple[int, int]] = []
    opened: list[tuple[str, int]] = []
    last_closer = {closer: text.rfind(closer) for closer in _CLOSERS.values()}
    for mark in _BRACKETS.finditer(text):
        sign, place = mark[0], mark.start()
        if opened and sign == _CLOSERS[opened[-1][0]]:
            start = opened.pop()[1]
            while found and found[-1][0] > start:
                found.pop()
            found.append((start, place + 1))
        elif sign in _CLOSERS and last_closer[_CLOSERS[sign]] > place:
            quoting = opened and opened[-1][0] in _QUOTES
            opened += [] if quoting else [(sign, place)]
    return found


def masked(text: str) -> str:
    """The normalized text, with what is inside brackets and quotes hidden."""
    letters = list(normalized(text))
    for start, end in groups(text):
        letters[start + 1 : end - 1] = HIDDEN * (end - start - 2)
    return "".join(letters)


def split(text: str, separator: re.Pattern[str]) -> list[str]:
    """At each separator that is outside brackets and quotes."""
    parts, start = [], 0
    for found in separator.finditer(masked(text)):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def is_group(text: str) -> bool:
    return bool(text) and text[0] in _CLOSERS and groups(text) == [(0, len(text))]


def is_quoted(text: str) -> bool:
    return is_group(text) and text[0] in _QUOTES


def unquoted(text: str) -> str:
    return text[1:-1].strip() if is_quoted(text) else text


def trimmed(text: str) -> str:
    """Without the punctuation that only separated it from its neighbours."""
    text = text.strip(" \t\n,;:|·•=")
    while text[:1] in f"-{DASHES}" and text[1:2] == " " and not text[2:3].isdigit():
        text = text[2:].lstrip(" ,;:")
    return text.rstrip(f" ,;:|-{DASHES}")


def whole(text: str) -> int:
    return int(normalized(text).replace(" ", ""))
