"""Whether a text holds the words that someone typed, accents, punctuation and case aside, and where."""

import re
import unicodedata
from dataclasses import dataclass

from ...rules.names import fold

MAX_QUERY = 200
MAX_WORDS = 8
_BEFORE, _SHOWN, _LONGEST = 8, 30, 60  # in an excerpt: words before the match, words in all, a word's letters
_MARKS = re.compile(r"[^\w\s]|[_\u02bc]")  # accents and punctuation
_THOUSANDS = re.compile(r"[\u00a0\u202f](?=\d{3})")
_LETTERS = (("œ", "oe"), ("æ", "ae"), ("ø", "o"), ("ł", "l"))  # which Unicode does not take apart
_WORD = re.compile(r"[^ \t\r\n]+")  # a no-break space holds French punctuation to its word
_MARKUP = re.compile(r"[*`#]")


def _plain(text: str) -> str:
    """Punctuation is dropped here and splits a query, so "omalley" and "o'malley" both find O’Malley."""
    plain = _MARKS.sub("", unicodedata.normalize("NFKD", _THOUSANDS.sub("", text)).casefold())
    for letter, usual in _LETTERS:
        plain = plain.replace(letter, usual)
    return plain


@dataclass(frozen=True)
class Wanted:
    words: tuple[str, ...]

    @classmethod
    def typed(cls, query: str) -> "Wanted":
        return cls(tuple(_plain(fold(query[:MAX_QUERY])).split()[:MAX_WORDS]))

    def all_in(self, text: str) -> bool:
        plain = _plain(text)
        return bool(self.words) and all(word in plain for word in self.words)

    def excerpt(self, text: str) -> list[tuple[str, bool]]:
        """The words around the first match, each with whether it is one."""
        # The "l" of "l’entrepôt" would match nearly every word.
        sought = [word for word in self.words if len(word) > 2] or self.words

        def matches(word: str) -> bool:
            plain = _plain(word)
            return any(one in plain for one in sought)

        words = _WORD.findall(_MARKUP.sub("", text))
        start = max(0, next((place for place, word in enumerate(words) if matches(word)), 0) - _BEFORE)
        shown = [(word[:_LONGEST], matches(word)) for word in words[start : start + _SHOWN]]
        gap = [("…", False)]
        return gap * (start > 0) + shown + gap * (start + _SHOWN < len(words))
