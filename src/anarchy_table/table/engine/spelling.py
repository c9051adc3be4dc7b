"""Guessing what a misspelt word was meant to be, but only when there is a good guess."""

from collections.abc import Iterable
from difflib import get_close_matches

FEW = 6  # choices are listed up to this many
LETTERS_PER_SLIP = 4
SHORTEST = 3
SHORTEST_BEGINNING = 4


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that is most alike, else one that begins with it."""
    word, words = word.lower(), {one.lower(): one for one in known}
    slips = max(1, len(word) // LETTERS_PER_SLIP) if len(word) >= SHORTEST else 0
    as_long = [one for one in words if abs(len(one) - len(word)) <= slips]
    letters = max(len(word), LETTERS_PER_SLIP)
    if near := get_close_matches(word, as_long, n=1, cutoff=(letters - slips) / letters):
        return words[near[0]]
    longer = (words[one] for one in words if len(word) >= SHORTEST_BEGINNING and one.startswith(word))
    return min(longer, key=len, default=None)
