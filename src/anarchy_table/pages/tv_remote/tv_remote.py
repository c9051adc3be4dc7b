"""The TV as the GM controls it: a dialog, and a reminder of what is up on it."""

from collections.abc import Iterator, Sequence

from ...service.keys import entry_link
from ...service.tables.live_table import LiveTable
from ...service.tv import display
from ...service.tv.spectators import CODE_MINUTES
from ...storage.audience import Spectator
from ...table.model.story import NotebookItem
from ..rendering.context import Context, Part
from ..rendering.reader import Filler, Query, Reader
from ..rendering.region import Region

LISTED_HANDOUTS = 12


def connected(table: LiveTable) -> set[str]:
    """The spectators whose screen is on."""
    return {one.id for one in table.audience.spectators if one.id in table.screens.values()}


class TvReminder(Part, template="tv_remote/tv_remote.html", macro="reminder"):
    screens: list[str]
    handout: str | None
    title: str
    invite: bool


def regions(table: LiveTable) -> Iterator[Region]:
    """For the GM. It names the screens that are on, so that an open dialog follows them."""
    if screens := connected(table):
        handout = display.handout_up(table)
        title = display.handouts(table)[handout].title if handout else ""
        # Only an invite that the GM put up needs a reminder: an automatic one goes away by itself.
        invite = bool(table.audience.choices.invite) and display.invite_up(table)
        reminder = TvReminder(screens=sorted(screens), handout=handout, title=title, invite=invite)
        yield Region("inbox", "on-tv", reminder)


class TvDialog(Context, template="tv_remote/tv_dialog.html"):
    spectators: Sequence[Spectator]
    connected: set[str]
    handouts: list[tuple[str, NotebookItem]]
    handout_up: str | None
    invite_up: bool
    address: str
    code: str | None
    link: str | None
    minutes: int


def _dialog(reader: Reader, query: Query) -> TvDialog:
    table, pairing = reader.table, reader.pairing
    base = next(iter(reader.addresses()), "")
    return TvDialog(
        spectators=table.audience.spectators,
        connected=connected(table),
        handouts=list(reversed(display.handouts(table).items()))[:LISTED_HANDOUTS],
        handout_up=display.handout_up(table),
        invite_up=display.invite_up(table),
        address=f"{base.removeprefix('http://')}/tv",
        code=pairing.code if pairing else None,
        link=entry_link(base, table.row.id, pairing.key) if pairing else None,
        minutes=CODE_MINUTES,
    )


DIALOGS: dict[str, Filler] = {"tv": _dialog}
