"""Comparing names as people type them."""

import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def fold(text: str) -> str:
    """`Armes à feu`, `armes_a_feu` and `ARMES-A-FEU` all give `armes a feu`."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    letters = (c if c.isalnum() else " " for c in plain if not unicodedata.combining(c))
    return " ".join("".join(letters).split())
