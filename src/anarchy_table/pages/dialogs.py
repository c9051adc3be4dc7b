"""What a page fetches when it is needed, and is never pushed: the roll panel, dialogs and the GM's sheet."""

from typing import Any, Self

from ..formats.typed.writing import as_text
from ..rules.errors import Forbidden, NotFound
from ..table.commands.turns import default_order
from ..table.views.actor_view import Figure, GmSheet, SheetView, figure, gm_sheet, sheet_view
from ..table.views.roll_panel import Preview
from . import (
    casting,
    edition,
    gm_notes,
    invite,
    karma_dialog,
    opposing,
    pictures,
    searching,
    story,
    story_round,
    tv_remote,
    volley,
)
from .context import Context
from .reader import Filler, Query, Reader, TableView


class _OfTable(Context):
    view: TableView
    query: Query

    @classmethod
    def fill(cls, reader: Reader, query: Query) -> Self:
        return cls(view=reader.view(), query=query)


class BackdropDialog(_OfTable, template="dialogs/backdrop.html"): ...


class CallDialog(_OfTable, template="dialogs/call.html"): ...


class CounterDialog(_OfTable, template="dialogs/counter.html"): ...


class ForecastDialog(_OfTable, template="dialogs/forecast.html"): ...


class HostDialog(_OfTable, template="dialogs/host.html"): ...


class OptionsDialog(_OfTable, template="dialogs/options.html"): ...


class _OfActor(Context):
    view: TableView
    me: GmSheet

    @classmethod
    def fill(cls, reader: Reader, query: Query) -> Self:
        id = reader.sight.find(query.get("actor", "")).id
        return cls(view=reader.view(), me=gm_sheet(reader.table.state, id))


class CrewDialog(_OfActor, template="dialogs/crew.html"): ...


class HarmDialog(_OfActor, template="dialogs/harm.html"): ...


class SheetDialog(_OfActor, template="dialogs/sheet.html"): ...


class EditionDialog(Context, template="dialogs/edition.html"): ...


class PaperDialog(Context, template="dialogs/paper.html"): ...


class DiceDialog(Context, template="dialogs/dice.html"):
    gm: bool


class MenuDialog(Context, template="dialogs/menu.html"):
    view: TableView
    gm: bool
    may_quit: bool


class SpendDialog(Context, template="dialogs/spend.html"):
    view: TableView
    gm: bool
    me: SheetView


class HelpDialog(Context, template="dialogs/help.html"):
    me: SheetView


class TextDialog(Context, template="dialogs/text.html"):
    text: str


def _played(reader: Reader, query: Query) -> SheetView:
    return sheet_view(reader.sight, reader.sight.played(query.get("actor", "")).id)


def _text(reader: Reader, query: Query) -> TextDialog:
    return TextDialog(text=as_text(reader.look.lang, reader.copy_of(query.get("actor", ""))))


class OrderDialog(Context, template="dialogs/order.html"):
    view: TableView
    units: dict[str, str]
    usual: list[str]


def _order(reader: Reader, query: Query) -> OrderDialog:
    state = reader.table.state
    usual = default_order(state)
    units = dict.fromkeys((*usual, *(state.role(id).group or id for id in reader.present())))
    names = {
        unit: state.name(unit) if state.exists(unit) else state.actor(state.members(unit)[0]).sheet.name
        for unit in units
    }
    return OrderDialog(view=reader.view(), units=names, usual=usual)


# By the name in each dialog's address.
FOR_EVERYONE: dict[str, Filler] = {
    "dice": lambda reader, _: DiceDialog(gm=reader.viewer.gm),
    "menu": lambda reader, _: MenuDialog(view=reader.view(), gm=reader.viewer.gm, may_quit=reader.may_quit),
    "spend": lambda reader, query: SpendDialog(
        view=reader.view(), gm=reader.viewer.gm, me=_played(reader, query)
    ),
    "help": lambda reader, query: HelpDialog(me=_played(reader, query)),
    "text": _text,
    "karma": karma_dialog.context,
    "search": searching.context,
    **story.FOR_EVERYONE,
    **pictures.FOR_EVERYONE,
}
DIALOGS: dict[str, Filler] = {
    **FOR_EVERYONE,
    "backdrop": BackdropDialog.fill,
    "call": CallDialog.fill,
    "counter": CounterDialog.fill,
    "forecast": ForecastDialog.fill,
    "host": HostDialog.fill,
    "options": OptionsDialog.fill,
    "crew": CrewDialog.fill,
    "harm": HarmDialog.fill,
    "sheet": SheetDialog.fill,
    "paper": lambda reader, _: PaperDialog(),
    "edition": lambda reader, _: EditionDialog(),
    "oppose": opposing.context,
    "join": invite.dialog,
    "notes": gm_notes.dialog,
    "order": _order,
    "volley": volley.context,
    **casting.DIALOGS,
    **story.DIALOGS,
    **story_round.DIALOGS,
    **tv_remote.DIALOGS,
}


def dialog(reader: Reader, name: str, query: Query) -> str:
    if name not in DIALOGS:
        raise NotFound("error.unknown_page")
    if name not in FOR_EVERYONE and not reader.viewer.gm:
        raise Forbidden("error.needs_gm")
    if reader.look.in_browser and name in edition.CLOSED_DIALOGS:
        raise Forbidden("edition.no_phones")
    return reader.render(DIALOGS[name](reader, query))


class RollPanel(Context, template="panel.html"):
    gm: bool
    preview: Preview
    may_type: bool
    faces: dict[str, Figure]
    unseen: list[str]


def panel(reader: Reader, command: Any) -> str:
    may_type = reader.viewer.gm or reader.table.state.options.real_dice
    preview = reader.table.preview(reader.viewer, command)
    faces = {id: figure(reader.sight, id) for id in reader.sight.on_stage()}
    unseen = [id for id in faces if not reader.table.state.visible(id)]
    return reader.render(
        RollPanel(gm=reader.viewer.gm, preview=preview, may_type=may_type, faces=faces, unseen=unseen)
    )
