"""A séance's story, as a page and as a file."""

from ...formats.exports.story_recap import SIGNS, Beat, as_markdown, beats, gathered
from ...table.model.records import SCENE
from ..cards.log_page import MAX_RECAP_ENTRIES, asked_session, recap_is_secret
from ..rendering.context import Context
from ..rendering.reader import Query, Reader


def story(reader: Reader, session: int, *, secret: bool) -> list[Beat]:
    own = reader.viewer.actors
    entries = reader.table.log.scan(
        public=not secret, readers=own, limit=MAX_RECAP_ENTRIES, session=session, holding=SIGNS
    )
    told = [
        beats(reader.look.lang, entry, secret=secret, readers=own) for entry in entries if not entry.undone
    ]
    return list(gathered(reader.look.lang, (beat for of_entry in reversed(told) for beat in of_entry)))


class RecapPage(Context, template="notebook/story_recap.html"):
    gm: bool
    name: str
    session: int
    latest: int
    secret: bool
    story: list[Beat]


def page(reader: Reader, query: Query) -> str:
    session, secret = asked_session(reader, query), recap_is_secret(reader, query)
    return reader.render(
        RecapPage(
            gm=reader.viewer.gm,
            name=reader.table.row.name,
            session=session,
            latest=reader.table.state.of(SCENE).session,
            secret=secret,
            story=story(reader, session, secret=secret),
        )
    )


def text(reader: Reader, query: Query) -> str:
    session, secret = asked_session(reader, query), recap_is_secret(reader, query)
    told = story(reader, session, secret=secret)
    return "".join(as_markdown(reader.look.lang, reader.table.row.name, session, told, secret=secret))
