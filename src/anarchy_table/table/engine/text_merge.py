"""Two people's changes to one text, joined so that nothing either of them typed is lost."""

from collections import Counter
from difflib import SequenceMatcher


class _Changes:
    """What one side did to the lines that both started from."""

    def __init__(self, base: list[str], text: str) -> None:
        lines = text.split("\n")
        self.unchanged: set[int] = set()
        self.written: dict[int, list[str]] = {}  # by the line that they come before, or replace
        for what, start, end, new_start, new_end in SequenceMatcher(None, base, lines).get_opcodes():
            if what == "equal":
                self.unchanged.update(range(start, end))
            else:
                self.written[start] = lines[new_start:new_end]


def merge_text(base: str, typed: str, current: str) -> str:
    """Apply the changes from `base` to `typed` onto `current`. If both rewrote a line, both versions stay.

    A change that `current` already has is not made twice, so a save whose reply was lost can be sent again.
    """
    # A browser's text field has no carriage returns.
    current = current.replace("\r\n", "\n").replace("\r", "\n")
    if current in (base, typed):
        return typed
    if typed == base:
        return current
    lines = base.split("\n")
    sides = (_Changes(lines, current), _Changes(lines, typed))
    merged: list[str] = []
    # The lines that only one side has written, since the last line that neither changed.
    unmatched: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    for place in range(len(lines) + 1):
        for side, own, other in zip(sides, unmatched, reversed(unmatched), strict=True):
            for line in side.written.get(place, ()):
                if other[line]:
                    other[line] -= 1
                else:
                    own[line] += 1
                    merged.append(line)
        if all(place in side.unchanged for side in sides):
            merged.append(lines[place])
            unmatched = (Counter(), Counter())
    return "\n".join(merged)
