"""What the GM adds to the story that the log tells, or takes out of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from .asides import as_aside
from .entries import Entry
from .records import Kind


@dataclass(frozen=True, slots=True)
class Recap:
    """A séance in the GM's words, under its number."""

    text: str = ""
    asides: tuple[str, ...] = ()

    @property
    def written(self) -> str:
        """As the GM edits it."""
        return "\n\n".join(filter(None, (self.text, *map(as_aside, self.asides))))


@dataclass(frozen=True, slots=True)
class StoryLine:
    """A line in the GM's words, under the id of the entry that added it."""

    rank: int
    session: int
    text: str
    place: str  # it ends the scene that holds this entry; empty for what comes before the first scene
    asides: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class StoryMark:
    """How the story treats an entry, under that entry's id."""

    session: int
    moment: bool = False
    struck: bool = False


def mark_of(marks: Mapping[str, StoryMark], entry: Entry) -> StoryMark:
    """A roll that is opposed afterwards gives way to another entry, which inherits its mark."""
    return marks.get(entry.id) or marks.get(entry.replaces or "") or StoryMark(entry.session)


RECAP = Kind("recap", Recap)
STORY_LINE = Kind("story_line", StoryLine)
STORY_MARK = Kind("story_mark", StoryMark)
