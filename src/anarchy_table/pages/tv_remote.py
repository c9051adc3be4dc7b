"""The TV as the GM controls it: a dialog, and a reminder of what is up on it."""

from collections.abc import Iterator

from ..service import tv
from ..service.keys import entry_link
from ..service.live_table import LiveTable
from ..service.spectators import CODE_MINUTES
from .reader import Context, Filler, Query, Reader
from .region import Region

LISTED_HANDOUTS = 12


def connected(table: LiveTable) -> set[str]:
    """The spectators whose screen is on."""
    return {one.id for one in table.audience.spectators if one.id in table.screens.values()}


def regions(table: LiveTable) -> Iterator[Region]:
    """For the GM. It names the screens that are on, so that an open dialog follows them."""
    if screens := connected(table):
        page = tv.handout_up(table)
        title = tv.handouts(table)[page].title if page else ""
        # An invite that came up by itself leaves by itself.
        invite = bool(table.audience.choices.invite) and tv.invite_up(table)
        yield Region("inbox", "on-tv", "tv_remote.html", "reminder", (sorted(screens), page, title, invite))


def _dialog(reader: Reader, query: Query) -> Context:
    table, pairing = reader.table, reader.pairing
    base = next(iter(reader.addresses()), "")
    return {
        "spectators": table.audience.spectators,
        "connected": connected(table),
        "handouts": list(reversed(tv.handouts(table).items()))[:LISTED_HANDOUTS],
        "page_up": tv.handout_up(table),
        "invite_up": tv.invite_up(table),
        "address": f"{base.removeprefix('http://')}/tv",
        "code": pairing and pairing.code,
        "link": pairing and entry_link(base, table.row.id, pairing.key),
        "minutes": CODE_MINUTES,
    }


DIALOGS: dict[str, Filler] = {"tv": _dialog}
