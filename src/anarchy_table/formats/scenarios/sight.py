"""Whom the GM's own remarks keep out of sight: `Un tueur attend, caché dans la grue.`"""

import re
from dataclasses import replace

from ..stat_blocks.letters import normalized
from .drafts import Member, Part
from .lines import Line
from .people import singular, without_names
from .words import OUT_OF_SIGHT

_PRONOUN = re.compile(r"\W*(?:ils?|elles?|he|she|they|les pj|the (?:pcs|players|runners))\b")
# Someone who hides a thing is in sight.
_HIDES_A_THING = re.compile(
    r"(?<!se )\b(?:cache|cachent|hides|hiding) (?:une?|des|l[ea]s?|s[oae][ns]?|qu\w+|an?|the|his|her|that)\b"
)


def hide_the_unseen(part: Part, remarks: list[Line]) -> None:
    """A sentence is about those whom it names. With `he` or `she`, it is about those just above."""
    by_word: dict[str, list[Member]] = {}
    by_line: dict[int, set[str]] = {}
    for member in part.cast:
        if not member.marked and (name := singular(member.name).split()):
            by_line.setdefault(member.line, set()).add(name[0])
            second = singular(member.second.name).split() if member.second else []
            for word in {name[0], name[-1], *second[:1], *second[-1:]}:
                by_word.setdefault(word, []).append(member)
    waiting = sorted(by_line, reverse=True)
    about: set[str] = set()
    for line in remarks if by_word else ():
        while waiting and waiting[-1] < line.number:
            about = by_line[waiting.pop()]
        for sentence in re.split(r"(?<=\w{4})[.!?;] ", normalized(line.words)):
            named = {word for word in singular(sentence).split() if word in by_word}
            about = named or (about if _PRONOUN.match(sentence) else set())
            if OUT_OF_SIGHT.search(said := _HIDES_A_THING.sub("", sentence)):
                if not OUT_OF_SIGHT.search(rest := without_names(said)):
                    # “Le tireur embusqué vise le vigile” does not hide the guard.
                    about = about - set(singular(rest.replace("_", " ")).split())
                for member in (one for word in about for one in by_word.pop(word, ())):
                    if member.person:
                        member.person = replace(member.person, hidden=True)
                    else:
                        member.data["hidden"] = True
                about = set()
