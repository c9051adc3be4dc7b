"""Who a table's page is drawn for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import cast

from ...rules.notes import Note
from ...rules.sheet import Sheet
from ...service.tables import departures
from ...service.tables.live_table import LiveTable
from ...service.tables.views import GmTable, PlayerTable
from ...service.tunnel.cloudflared import Status
from ...service.tv.spectators import Pairing
from ...table.model.sight import Sight, Viewer
from ..player import player_preview
from .context import Context
from .name_links import known_names, with_links
from .templates import Look, render

TableView = GmTable | PlayerTable


@dataclass(frozen=True)
class Reader:
    table: LiveTable
    viewer: Viewer
    look: Look
    addresses: Callable[[], list[str]] = list  # where phones can reach this table, the likeliest first
    host: bool = False  # only the host sees the library
    pairing: Pairing | None = None  # for the GM: the code that waits for a TV
    tunnel: Status = field(default_factory=Status)  # for the GM
    may_quit: bool = False  # the host of the program to double-click
    backup_failure: Note | None = None  # for the GM
    is_preview: bool = False  # it is the GM who is looking at a player's page

    @property
    def sight(self) -> Sight:
        return Sight(self.table.state, self.viewer)

    def view(self) -> TableView:
        view, state = self.table.view(self.viewer, whole=False), self.table.state
        actors = {id: actor for id, actor in view["actors"].items() if not state.actor(id).vanished}
        return cast(TableView, {**view, "actors": actors})

    def present(self) -> list[str]:
        return [id for id in self.sight.on_stage() if not self.table.state.actor(id).vanished]

    def own_sheet(self, actor: str) -> Sheet:
        return self.sight.played(actor).sheet

    def copy_of(self, actor: str) -> Sheet:
        return departures.copy_of(self.table, self.viewer, actor)

    def render(self, context: Context) -> str:
        html = render(self.look, context, player_preview.bar(self.sight) if self.is_preview else None)
        return with_links(known_names(self.sight), html) if context.linked else html


Query = Mapping[str, str]
Filler = Callable[[Reader, Query], Context]  # makes a dialog's context
