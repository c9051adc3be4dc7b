"""“Previously…”: the last séance's story and the open threads, as every player knows them."""

from dataclasses import dataclass
from itertools import zip_longest

from ...formats.exports.recaps import escaped
from ...formats.exports.story_beats import Beat
from ...table.engine.fields import MAX_TEXT
from ...table.model.records import SCENE
from ...table.model.sight import Sight
from ..notebook.story_recap import story
from ..rendering.context import Context
from ..rendering.reader import Query, Reader

MAX_LINES = 30  # the latest
MAX_THREADS = 12  # the newest
LOOK_BACK = 3  # séances, past those in which nothing happened


@dataclass(frozen=True)
class Previously:
    session: int
    story: str  # in Markdown
    threads: list[str]


def _public_lines(reader: Reader, session: int) -> list[Beat]:
    """Without the heading of a scene that has none."""
    told = [beat for beat in story(reader, session, secret=False) if not beat.secret and beat.kind != "recap"]
    return [
        beat
        for beat, following in zip_longest(told, told[1:])
        if beat.kind != "scene" or (following and following.kind != "scene")
    ]


def draft(reader: Reader, session: int) -> str:
    """The end of a séance's story in Markdown, short enough to be a recap."""
    lines = [
        f"\n**{escaped(beat.words)}**\n" if beat.kind == "scene" else f"- {escaped(beat.words)}"
        for beat in _public_lines(reader, session)[-MAX_LINES:]
    ]
    # Half of the limit is left for what the GM adds.
    while sum(map(len, lines)) > MAX_TEXT // 2:
        del lines[0]
    return "\n".join(lines).replace("\n\n\n", "\n\n").strip()


def _threads(sight: Sight) -> list[str]:
    run = sight.followed_run()
    goals = [goal.text for goal in run.goals if not goal.done] if run else []
    dossiers = reversed(sight.dossiers().values())
    return [*goals, *(one.title for one in dossiers if one.kind != "faction" and not one.closed)][
        :MAX_THREADS
    ]


def previously(reader: Reader) -> Previously:
    sight = Sight(reader.table.state)
    last = sight.state.of(SCENE).session - 1
    for session in range(last, 0, -1)[:LOOK_BACK]:
        if told := sight.recap(session).text or draft(reader, session):
            return Previously(session, told, _threads(sight))
    return Previously(last, "", _threads(sight))


class PreviouslyDialog(Context, template="evening/previously_dialog.html"):
    told: Previously


def dialog(reader: Reader, _: Query) -> PreviouslyDialog:
    return PreviouslyDialog(told=previously(reader))
