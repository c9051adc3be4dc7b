"""A séance's log, as a page and as a file."""

from collections.abc import Mapping

from ...formats.exports.recaps import recap
from ...service.tables.views import EntryView, entry_view
from ...table.model.records import SCENE
from ..rendering.context import Context
from ..rendering.query import whole_number
from ..rendering.reader import Reader, TableView
from .card_layout import Faces
from .card_regions import faces_of

LOG_PAGE = 50
MAX_RECAP_ENTRIES = 20_000


def asked_session(reader: Reader, query: Mapping[str, str]) -> int:
    latest = reader.table.state.of(SCENE).session
    return whole_number(query, "session", latest, latest)


class LogPage(Context, template="cards/log.html", linked=True):
    view: TableView
    gm: bool
    entries: list[EntryView]
    faces: Faces
    names: dict[str, str]  # of those that it can be filtered by
    session: int
    actor: str
    older: str | None


def html(reader: Reader, query: Mapping[str, str]) -> str:
    session, actor = asked_session(reader, query), query.get("actor", "")
    listed = reader.table.listed(
        reader.viewer,
        limit=LOG_PAGE,
        session=session,
        actor=actor or None,
        before=query.get("before") or None,
    )
    entries = [entry_view(entry, reader.viewer) for entry in listed]
    older = entries[-1]["id"] if len(entries) == LOG_PAGE else None
    view = reader.table.view(reader.viewer, whole=False)
    sight, cards = reader.sight, [card for entry in entries for card in entry["cards"]]
    ids = (*view["actors"], actor, *(id for card in cards for id in card.actors))
    return reader.render(
        LogPage(
            gm=reader.viewer.gm,
            view=view,
            entries=entries,
            faces=faces_of(sight, cards),
            names={id: sight.state.name(id) for id in ids if sight.sees(id)},
            session=session,
            actor=actor,
            older=older,
        )
    )


def recap_is_secret(reader: Reader, query: Mapping[str, str]) -> bool:
    """With `public`, the GM gets the players' copy."""
    return reader.viewer.gm and not query.get("public")


def recap_text(reader: Reader, query: Mapping[str, str]) -> str:
    table, secret = reader.table, recap_is_secret(reader, query)
    session, actor = asked_session(reader, query), query.get("actor") or None
    own = reader.viewer.actors
    entries = table.log.latest(
        public=not secret, readers=own, limit=MAX_RECAP_ENTRIES, session=session, actor=actor
    )
    played = (entry for entry in reversed(entries) if not entry.undone)
    return "".join(recap(reader.look.lang, table.row.name, session, played, secret=secret, readers=own))
