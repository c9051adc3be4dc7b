"""The GM's hand in a séance's story: the recap, added lines, moments and struck lines."""

from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints

from ....rules.errors import Invalid, Limit, NotFound
from ...engine.command import Command
from ...engine.editing import merged_text
from ...engine.fields import MAX_LIST, MAX_TEXT, Count, Flag, Id, Text, plain_text
from ...engine.play import Play
from ...model.asides import split
from ...model.entries import Entry
from ...model.records import SCENE
from ...model.retelling import RECAP, STORY_LINE, STORY_MARK, Recap, StoryLine, StoryMark, mark_of

MAX_BASE = 4 * MAX_TEXT  # a recap is longer with its asides written out
MAX_LINE = 500  # characters
MAX_LINES = 100  # in one séance
MAX_MARKS = 500  # in one séance


def _session(play: Play, asked: int | None) -> int:
    latest = play.state.of(SCENE).session
    if asked is not None and not 1 <= asked <= latest:
        raise Invalid("tale.error.no_session", number=asked)
    return asked or latest


def _entry(play: Play, id: str) -> Entry:
    entry = play.world.log.entry(id)
    if entry is None:
        raise NotFound("error.unknown_entry", id=id)
    return entry


def _mark_of(play: Play, entry: Entry) -> StoryMark:
    return mark_of(play.state.all(STORY_MARK), entry)


def _put_mark(play: Play, id: str, mark: StoryMark) -> None:
    play.state.put(STORY_MARK, id, mark)
    if sum(one.session == mark.session for one in play.state.all(STORY_MARK).values()) > MAX_MARKS:
        raise Limit("tale.error.too_many_marks", high=MAX_MARKS)


class RecapWriter(Command):
    """`base` is the text that the writer started from. What another screen has written since is kept too.

    With `draft`, that base was never published, so a recap that lacks its lines has not removed them.
    """

    base: Annotated[str, StringConstraints(max_length=MAX_BASE), AfterValidator(plain_text)] | None = None
    draft: Flag = False

    def without_asides(self, found: list[str]) -> Self:
        """They are taken out as the recap is written."""
        return self

    def is_edited(self, text: str) -> bool:
        return text != self.base

    def write_recap(self, play: Play, session: int, text: str) -> None:
        before, recap = play.state.of(RECAP, str(session)), _recap(text)
        play.asides += recap.asides
        if not self.is_edited(text):
            recap = before
        elif self.base is not None and before != Recap():
            recap = _merged(Recap() if self.draft else _recap(self.base), recap, before)
        play.state.put(RECAP, str(session), None if recap == Recap() else recap)
        key = "tale.log.recap_removed" if recap == Recap() else "tale.log.recap"
        play.card(key, secret=recap.text == before.text, number=session)


def _recap(written: str) -> Recap:
    text, asides = split(written)
    return Recap(text, tuple(asides))


def _merged(base: Recap, typed: Recap, current: Recap) -> Recap:
    """The asides are merged apart, so that no line of one can end up in what players read."""
    text = merged_text(base.text, typed.text, current.text).strip()
    removed = set(base.asides) - (set(typed.asides) & set(current.asides))
    asides = dict.fromkeys((*typed.asides, *current.asides))
    return Recap(text, tuple(aside for aside in asides if aside not in removed))


class WriteRecap(RecapWriter):
    """A séance's story in the GM's words, which opens the next. An empty text removes it."""

    do: Literal["recap"] = "recap"
    text: Text
    session: Count | None = None

    def run(self, play: Play) -> None:
        self.write_recap(play, _session(play, self.session), self.text)


class AddStoryLine(Command):
    """Add a line to the story of the current scene, or of the one that the entry `scene` opened."""

    do: Literal["story_line"] = "story_line"
    text: Text
    scene: Annotated[str, StringConstraints(max_length=64)] | None = None
    session: Count | None = None

    def run(self, play: Play) -> None:
        state = play.state
        session = _entry(play, self.scene).session if self.scene else _session(play, self.session)
        if not self.text and not play.asides:
            raise Invalid("error.missing_field", field="text")
        if len(self.text) > MAX_LINE:
            raise Limit("tale.error.long_line", high=MAX_LINE)
        if sum(line.session == session for line in state.all(STORY_LINE).values()) >= MAX_LINES:
            raise Limit("tale.error.too_many_lines", high=MAX_LINES)
        place = play.entry_id if self.scene is None else self.scene
        line = StoryLine(state.next_rank(STORY_LINE), session, self.text, place, tuple(play.asides))
        state.put(STORY_LINE, play.entry_id, line)
        play.card("tale.log.line", secret=not self.text, number=session)


class MarkMoment(Command):
    """Have the story tell an entry, to those who could see it."""

    do: Literal["moment"] = "moment"
    entry: Id
    remove: Flag = False

    def run(self, play: Play) -> None:
        entry = _entry(play, self.entry)
        mark = _mark_of(play, entry)
        _put_mark(play, entry.id, replace(mark, moment=not self.remove, struck=mark.struck and self.remove))
        play.card("tale.log.no_moment" if self.remove else "tale.log.moment", secret=True)


class StrikeLine(Command):
    """Leave out of the story what these entries add to it, or bring it back."""

    do: Literal["strike_line"] = "strike_line"
    entry: Id | Annotated[list[Id], Field(min_length=1, max_length=MAX_LIST)]
    struck: Flag = True

    def run(self, play: Play) -> None:
        for id in [self.entry] if isinstance(self.entry, str) else self.entry:
            _put_mark(play, id, replace(_mark_of(play, _entry(play, id)), struck=self.struck))
        play.card("tale.log.struck" if self.struck else "tale.log.brought_back", secret=True)
