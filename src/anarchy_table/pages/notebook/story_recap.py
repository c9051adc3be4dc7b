"""A séance's story, as a page and as a file."""

from ...formats.exports.story_beats import SIGNS, Beat
from ...formats.exports.story_recap import Chapter, Retelling, as_markdown, chapters, flattened
from ...table.commands.story.retelling import MAX_LINE
from ...table.engine.fields import MAX_LIST, MAX_TEXT
from ...table.model.records import SCENE
from ...table.model.retelling import STORY_MARK
from ...table.model.sight import Sight
from ..cards.log_page import MAX_RECAP_ENTRIES, asked_session, recap_is_secret
from ..rendering.context import Context
from ..rendering.reader import Query, Reader


def _sight(reader: Reader, *, secret: bool) -> Sight:
    return reader.sight if secret else Sight(reader.table.state)


def _chapters(reader: Reader, session: int, *, secret: bool) -> list[Chapter]:
    sight, own = _sight(reader, secret=secret), reader.viewer.actors
    lines = {id: line for id, line in sight.story_lines().items() if line.session == session}
    marks = sight.state.all(STORY_MARK)
    moments = (id for id, mark in marks.items() if mark.moment and mark.session == session)
    signs = (*SIGNS, *moments, *(line.place for line in lines.values() if line.place))
    entries = reader.table.log.scan(
        public=not secret, readers=own, limit=MAX_RECAP_ENTRIES, session=session, holding=signs
    )
    hand = Retelling(lines, marks)
    return chapters(reader.look.lang, reversed(list(entries)), hand, secret=secret, readers=own)


def story(reader: Reader, session: int, *, secret: bool) -> list[Beat]:
    recap = _sight(reader, secret=secret).recap(session)
    return flattened(reader.look.lang, recap, _chapters(reader, session, secret=secret))


class RecapPage(Context, template="notebook/story_recap.html", linked=True):
    gm: bool
    name: str
    session: int
    latest: int
    secret: bool
    story: list[Beat]
    scenes: list[Chapter]  # for the GM to edit
    written: str  # the recap, with its asides
    most: dict[str, int]


def page(reader: Reader, query: Query) -> str:
    session, secret = asked_session(reader, query), recap_is_secret(reader, query)
    recap, scenes = _sight(reader, secret=secret).recap(session), _chapters(reader, session, secret=secret)
    # What came before the first scene is shown only if there was something.
    shown = [scene for scene in scenes if scene.heading or scene.beats] or scenes
    return reader.render(
        RecapPage(
            gm=reader.viewer.gm,
            name=reader.table.row.name,
            session=session,
            latest=reader.table.state.of(SCENE).session,
            secret=secret,
            story=flattened(reader.look.lang, recap, [] if secret else scenes),
            scenes=shown if secret else [],
            written=recap.written,
            most={"line": MAX_LINE, "recap": MAX_TEXT, "entries": MAX_LIST},
        )
    )


def text(reader: Reader, query: Query) -> str:
    session, secret = asked_session(reader, query), recap_is_secret(reader, query)
    told = story(reader, session, secret=secret)
    return "".join(as_markdown(reader.look.lang, reader.table.row.name, session, told, secret=secret))
