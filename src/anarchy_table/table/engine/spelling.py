"""Guessing what a misspelt word was meant to be, but only when there is a good guess."""

from collections.abc import Iterable

FEW = 6  # choices are listed up to this many
LETTERS_PER_SLIP = 4
SHORTEST = 3
SHORTEST_BEGINNING = 4


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that is fewest slips away, else one that begins with it."""
    word, words = word.lower(), list(known)
    allowed = max(1, len(word) // LETTERS_PER_SLIP) if len(word) >= SHORTEST else 0
    slips = {one: _slips(word, one.lower()) for one in words if abs(len(one) - len(word)) <= allowed}
    if near := [one for one, count in slips.items() if count <= allowed]:
        # Among equals, the one that starts most alike.
        return min(
            near, key=lambda one: (slips[one], [a != b for a, b in zip(word, one.lower(), strict=False)])
        )
    longer = (one for one in words if len(word) >= SHORTEST_BEGINNING and one.lower().startswith(word))
    return min(longer, key=len, default=None)


def _slips(first: str, second: str) -> int:
    """How many letters are added, dropped, changed, or swapped with the next."""
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first, 1):
        row = [i]
        for j, other in enumerate(second, 1):
            count = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            if i > 1 and j > 1 and (letter, first[i - 2]) == (second[j - 2], other):
                count = min(count, rows[-2][j - 2] + 1)
            row.append(count)
        rows.append(row)
    return rows[-1][-1]
