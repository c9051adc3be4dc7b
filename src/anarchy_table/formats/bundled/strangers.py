"""A stranger, drawn from the tables of `data/strangers.yaml`."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from . import library

TRAITS = ("metatype", "trade", "look", "want", "cue")
LINES = ("name", "pronoun", *TRAITS)
EVERY_LINE = "all"
_AGREEMENT = re.compile(r"\[([^/\]]*)/([^/\]]*)\]")


@dataclass(frozen=True, slots=True)
class Stranger:
    name: str
    pronoun: str
    traits: dict[str, str]


def agreed(text: str, pronoun: str) -> str:
    return _AGREEMENT.sub(r"\1" if pronoun == "he" else r"\2", text)


def stranger(lang: str, seed: str, rerolls: Mapping[str, int]) -> Stranger:
    """The same arguments give the same person. `rerolls` has a count for any of `LINES`, or `EVERY_LINE`."""
    tables, whole = library.bundled("strangers", lang), rerolls.get(EVERY_LINE, 0)

    def draw(line: str, choices: Sequence[str], pile: str = "") -> str:
        # Dealt from a shuffled pile, so that nothing repeats before all the rest has been seen.
        shuffled = random.Random(f"{seed} {pile or line}").sample(choices, len(choices))
        return shuffled[(whole + rerolls.get(line, 0)) % len(shuffled)]

    pronoun = draw("pronoun", list(tables["pronoun"]))
    name = f"{draw('name', tables['given_names'][pronoun])} {draw('name', tables['family_names'], 'family')}"
    traits = {line: agreed(draw(line, tables[line]), pronoun) for line in TRAITS}
    return Stranger(name, tables["pronoun"][pronoun], traits)
