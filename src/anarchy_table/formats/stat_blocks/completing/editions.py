"""Telling a block from another game of the family, whose figures are not on this one's scale."""

import re

from ....rules.notes import note
from ...sheets.doubts import Ask
from ..letters import normalized

_LOOKED_AT = 20_000  # characters
_RATED = r" ?[:=]? ?\d"
# For each game, its signs, and how many of them it takes.
_SIGNS = {
    "shadowrun": (
        (2, rf"\b(?:body|bod|constitution|con){_RATED}|^(?:body|bod|constitution)$|\b(?:bod|body|con) agi"),
        (2, rf"\b(?:reaction|rea|quickness|rapidite){_RATED}|^(?:reaction|rea)$|\b(?:agi|agility) rea"),
        (2, rf"\b(?:intuition|intelligence|int){_RATED}|^(?:intuition|int)$|\b(?:log|logic) int"),
        (1, r"^(?:b a r s [wc] [li] [il] [cw]|c a r f v l i c|b q s [ci] [iw] [wc])\b"),
        (1, r"\binit(?:iative)?(?:/actions)? ?:? ?\d{1,2}(?: ?\(\d{1,2}\))? ?\+ ?\d ?d6"),
        (1, r"\b(?:limits|limites) ?: ?physi|\b(?:acc|accuracy|precision) \d[^\n]{0,30}\b(?:ap|pa) -"),
    ),
    "anarchy_2": (
        (1, r"\brr ?\(?[1-3]\b|\brisk reduction\b|\breduction (?:de|du) risque\b"),
        (1, r"\bseuils? de blessures?\b|\b(?:wound|damage) thresholds?\b"),
        (1, r"\banarchy 2\.0\b"),
        (2, rf"\b(?:armes a distance|ranged weapons){_RATED}"),
        (2, rf"\b(?:influence|reseau|network(?:ing)?|cracking){_RATED}"),
        (2, r"\b(?:vd|dv) ?:? ?\d{1,2}(?![\d ]{0,2}[pes]\b)"),
        (1, r"\b(?:ok|-) ?/ ?(?:d|dis|des)\.? ?[/\])]|\bd ?/ ?ok ?/"),
    ),
}
_PATTERNS = {
    game: [(needed, re.compile(sign, re.MULTILINE)) for needed, sign in signs]
    for game, signs in _SIGNS.items()
}


def tell_other_game(source: str, ask: Ask) -> None:
    """It is put as a question, so that it stands at the top of the preview and not among the notes."""
    text = "\n".join(" ".join(line.replace("|", " ").split()) for line in source[:_LOOKED_AT].split("\n"))
    low = normalized(text)
    for game, patterns in _PATTERNS.items():
        seen = [(needed, found) for needed, pattern in patterns if (found := pattern.search(low))]
        if any(len(seen) >= needed for needed, _ in seen):
            signs = ", ".join(text[found.start() : found.end()] for _, found in seen[:3])
            ask("game", game, note(f"figures.game.{game}", signs=signs), {"keep": note("figures.game.keep")})
            return
