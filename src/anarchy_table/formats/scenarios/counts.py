"""Counts that the notes leave open: `1d6`, `2-3`, `quelques`."""

import re

from ...table.commands.roster import MAX_GROUP

NUMBERS = {
    word: count
    for words in (
        "un deux trois quatre cinq six sept huit neuf dix onze douze",
        "one two three four five six seven eight nine ten eleven twelve",
    )
    for count, word in enumerate(words.split(), 1)
} | {"une": 1, "a": 1, "an": 1}
_NUMBER = rf"(?:\d{{1,2}}|{'|'.join(word for word in NUMBERS if word not in ('a', 'an'))})"
OPEN = (
    r"(?P<open>(?P<dice>\d{0,2})d(?P<sides>\d{1,2})(?: ?\+ ?(?P<plus>\d{1,2}))?"
    rf"|(?:entre |between |de )?(?P<low>{_NUMBER})(?: (?:or|ou|to|a) | ?[-/] ?)(?P<high>{_NUMBER})"
    rf"|(?:entre|between) (?P<from>{_NUMBER}) (?:et|and) (?P<to>{_NUMBER})"
    rf"|(?:environ |about |au moins |at least |jusqu'a |up to |~ ?){_NUMBER}|\d{{1,2}}\+"
    r"|quelques|plusieurs|de nombreu(?:x|ses)|several|some|many|a few|(?:half )?a dozen"
    r"|(?:a (?:couple|bunch|handful|group|pack|squad|lot)|lots|dozens) of"
    r"|(?:une (?:(?:demi-)?\w{3,6}aine|poignee|bande|meute|escouade)|un groupe|beaucoup|plein) d[e'])"
)
USUAL = (2, 3, 4, 5, 6, 8, 10, 12)
_MOST_CHOICES = 12


def number(word: str) -> int:
    return NUMBERS.get(word) or int(word)


def choices(found: re.Match[str]) -> tuple[int, ...]:
    """The counts to offer for a match of `OPEN`. Any other is typed in the editor."""
    if found["sides"]:
        dice, plus = int(found["dice"] or 1), int(found["plus"] or 0)
        ends = [dice + plus, dice * int(found["sides"]) + plus]
    else:
        ends = [number(word) for word in found.group("low", "high", "from", "to") if word]
    if not ends:
        figures = (int(figure) for figure in re.findall(r"\d+", found["open"]))
        return tuple(sorted({*USUAL, *(one for one in figures if 0 < one <= MAX_GROUP)}))
    low, high = sorted(max(1, min(end, MAX_GROUP)) for end in ends)
    return (*range(low, high, (high - low) // _MOST_CHOICES + 1), high)


def closed_up(words: str) -> str:
    """So that `1d6 + 2` and `2 - 3` are not cut like a list."""
    words = re.sub(r"(?i)\b(entre|between) (\d{1,2}) (?:et|and) (?=\d)", r"\2-", words)
    return re.sub(r"(?<=\d) ([+–-]) (?=\d{1,2} )", r"\1", words)
