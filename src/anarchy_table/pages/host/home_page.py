"""The first page: the tables, and the bin."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...rules.notes import Note
from ...service import copies
from ...service.characters import is_character
from ...service.open_tables import Tables
from ...storage.registry import TableRow
from ...storage.summaries import Summary, summary
from ..rendering.context import Context
from ..rendering.templates import Look, render

Listed = Sequence[tuple[TableRow, Summary]]


class HomePage(Context, template="host/home.html"):
    tables: Listed
    binned: Listed
    host: bool
    may_quit: bool = False
    has_backups: bool = False
    backup_failure: Note | None = None
    started_afresh: bool = False
    # In the browser edition:
    characters: Listed = ()
    own: Collection[str] = ()  # the ids of the characters' tables
    due: Collection[str] = ()  # the ids of those that need a copy saved


def html(
    look: Look,
    tables: Tables,
    rows: Sequence[TableRow],
    *,
    host: bool,
    led: Collection[str] = (),
    may_quit: bool = False,
    backup_failure: Note | None = None,
    started_afresh: bool = False,
) -> str:
    """`led` has the ids of the tables whose GM key the reader holds."""

    def listed(rows: Sequence[TableRow]) -> Listed:
        return [
            (row, summary(tables.database, row.id, public=not (host or row.id in led)))
            for row in reversed(rows)
        ]

    registry = tables.registry
    binned = registry.tables(binned=True) if host else []
    if not look.in_browser:
        return render(
            look,
            HomePage(
                tables=listed(rows),
                binned=listed(binned),
                host=host,
                may_quit=may_quit,
                has_backups=host and tables.database.path is not None,
                backup_failure=backup_failure,
                started_afresh=started_afresh,
            ),
        )
    own = {row.id for row in (*rows, *binned) if is_character(registry, row.id)}

    def named(rows: Sequence[TableRow]) -> Listed:
        """A character's table goes by their name, and is not listed until they are made."""
        return [
            (replace(row, name=about.players[0]) if row.id in own else row, about)
            for row, about in listed(rows)
            if about.players or row.id not in own
        ]

    shown = named(rows)
    return render(
        look,
        HomePage(
            tables=[one for one in shown if one[0].id not in own],
            characters=[one for one in shown if one[0].id in own],
            binned=named(binned),
            host=host,
            own=own,
            due={row.id for row in rows if copies.due(tables.database, row.id, tables.fate.now())},
        ),
    )
