"""Commands that edit a text which another screen may be editing too."""

from collections.abc import Sequence
from typing import Literal

from ...rules.errors import Limit
from ..model.asides import as_aside, split
from ..model.prose import too_elaborate
from .command import Command
from .fields import MAX_TEXT, Text
from .text_merge import merge_text


def merged_text(base: str, typed: str, current: str, asides: Sequence[str] = ()) -> str:
    """Two texts that were each within the limits may be past them together."""
    merged = " ".join((merge_text(base, typed, current), *map(as_aside, asides)))
    if len(merged) > MAX_TEXT or too_elaborate(merged):
        raise Limit("error.long_merge", high=MAX_TEXT)
    return merged


class Editing(Command):
    """`bases` has the text that each field's writer started from. What was written since is kept too."""

    bases: dict[Literal["text", "secret"], Text] = {}

    def edited(self, field: Literal["text", "secret"], typed: str | None, current: str) -> str:
        if typed is None:
            return current
        if self.bases.get(field, current) == current:
            return typed
        # Another screen's line must not land inside an aside, nor cut one short.
        typed, asides = split(typed) if field == "text" else (typed, [])
        return merged_text(self.bases[field], typed, current, asides)
