"""Who a table's page is drawn for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..rules.notes import Note
from ..rules.sheet import Sheet
from ..service import departures
from ..service.live_table import LiveTable
from ..service.spectators import Pairing
from ..service.tunnel import Status
from ..table.model.sight import Sight, Viewer
from . import player_preview, present
from .rendering import Look, render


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

    def view(self) -> Mapping[str, object]:
        return {**self.table.view(self.viewer), "actors": present.actors(self.sight)}

    def present(self) -> list[str]:
        return [id for id in self.sight.on_stage() if not self.table.state.actor(id).vanished]

    def own_sheet(self, actor: str) -> Sheet:
        return self.sight.played(actor).sheet

    def copy_of(self, actor: str) -> Sheet:
        return departures.copy_of(self.table, self.viewer, actor)

    def render(self, template: str, /, **context: object) -> str:
        if self.is_preview:
            context["preview_bar"] = player_preview.bar(self.sight)
        return render(self.look, template, gm=self.viewer.gm, may_quit=self.may_quit, **context)


Query = Mapping[str, str]
Context = dict[str, object]
Filler = Callable[[Reader, Query], Context]  # what a dialog's template needs beside the view
