"""What else a line is likeliest to be. The preview offers those in one tap."""

import re

from ...formats.sheets.doubts import Role
from ...formats.sheets.found import ReadLine
from ...formats.stat_blocks.sorting.unlabelled import could_be_attributes
from ...formats.stat_blocks.weapons import damage_in

MOST = 2  # that fit beside the list of all, on a phone
# By what it became. Figures and headings are told by their own words, so they are seldom anything else.
_MISTAKEN_FOR: dict[str, tuple[Role, ...]] = {
    "weapon": ("amp", "gear"),
    "amp": ("trait", "gear"),
    "spell": ("weapon", "trait"),
    "deck": ("amp", "gear"),
    "gear": ("amp", "weapon"),
    "armor": ("gear", "amp"),
    "vehicle": ("gear", "actor"),
    "skill": ("amp", "gear"),
    "knowledge": ("skill", "gear"),
    "trait": ("amp", "gear"),
    "flaw": ("amp", "description"),
    "contact": ("gear", "cue"),
    "cue": ("description", "nothing"),
    "keyword": ("trait", "gear"),
    "disposition": ("cue", "trait"),
    "description": ("cue", "nothing"),
    "unread": ("gear", "amp"),
    "actor": ("description", "nothing"),
    "continued": ("gear", "amp"),
}
_BONUS = re.compile(r"[+−–-]\d+ ?(?:d[ée]s?|dice|die)\b|\b(?:relance|reroll)", re.I)
_SPOKEN = re.compile(r'^\W{0,3}[«“"]|[!?]$')


def other_readings(line: ReadLine) -> list[Role]:
    """A line that was changed offers only that choice, to take it back."""
    if line.said:
        return [line.said]
    became, text = [one.what for one in line.became], line.text[:200]
    usual = [role for what in became for role in _MISTAKEN_FOR.get(what, ())]
    shapes: dict[Role, object] = {
        "attributes": became != ["figures"] and could_be_attributes(text) and not damage_in(text),
        "weapon": usual and damage_in(text),
        "amp": usual and _BONUS.search(text),
        "cue": usual and _SPOKEN.search(text),
        "continued": usual and text[0].islower() and "actor" not in became,
    }
    likely = dict.fromkeys((*(role for role, fits in shapes.items() if fits), *usual))
    return [role for role in likely if [role] != list(dict.fromkeys(became))][:MOST]
