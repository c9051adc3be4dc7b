"""What a page fetches when it is needed, and is never pushed: the roll panel, dialogs and the GM's sheet."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from ..formats.typed.writing import as_text
from ..rules.errors import Forbidden, NotFound
from ..table.commands.turns import default_order
from ..table.views.actor_view import figure, gm_sheet, sheet_view
from . import (
    casting,
    edition,
    karma_dialog,
    keeping,
    opposing,
    pictures,
    searching,
    story,
    story_round,
    tv_remote,
    volley,
)
from .reader import Context, Filler, Query, Reader


def _nothing(reader: Reader, query: Query) -> Context:
    return {}


def _actor(reader: Reader, query: Query) -> Context:
    return {"me": sheet_view(reader.sight, reader.sight.played(query.get("actor", "")).id)}


def _text(reader: Reader, query: Query) -> Context:
    return {"text": as_text(reader.look.lang, reader.copy_of(query.get("actor", "")))}


def _order(reader: Reader, query: Query) -> Context:
    state = reader.table.state
    usual = default_order(state)
    units = dict.fromkeys((*usual, *(state.role(id).group or id for id in reader.present())))
    names = {
        unit: state.name(unit) if state.exists(unit) else state.actor(state.members(unit)[0]).sheet.name
        for unit in units
    }
    return {"units": names, "usual": usual}


def _gm_actor(reader: Reader, query: Query) -> Context:
    return {"me": gm_sheet(reader.table.state, reader.sight.find(query.get("actor", "")).id)}


# Each dialog's template, and what it needs beside the view.
FOR_EVERYONE: dict[str, Filler] = {
    "dice": _nothing,
    "menu": _nothing,
    "spend": _actor,
    "help": _actor,
    "text": _text,
    "karma": karma_dialog.context,
    "search": searching.context,
    **story.FOR_EVERYONE,
    **pictures.FOR_EVERYONE,
}
DIALOGS: dict[str, Filler] = {
    **FOR_EVERYONE,
    **dict.fromkeys(("call", "counter", "host", "options", "forecast"), _nothing),
    "paper": _nothing,
    "edition": _nothing,
    "sheet": _gm_actor,
    "harm": _gm_actor,
    "crew": _gm_actor,
    "oppose": opposing.context,
    **keeping.DIALOGS,
    "order": _order,
    "volley": volley.context,
    **casting.DIALOGS,
    **pictures.DIALOGS,
    **story.DIALOGS,
    **story_round.DIALOGS,
    **tv_remote.DIALOGS,
}


class _LazyView:
    """Most dialogs never look at the view, which is then not built."""

    def __init__(self, reader: Reader) -> None:
        self._view = cache(reader.view)

    def __getitem__(self, name: str) -> object:
        view: Mapping[str, object] = self._view()
        return view[name]


def dialog(reader: Reader, name: str, query: Query) -> str:
    if name not in DIALOGS:
        raise NotFound("error.unknown_page")
    if name not in FOR_EVERYONE and not reader.viewer.gm:
        raise Forbidden("error.needs_gm")
    if reader.look.in_browser and name in edition.CLOSED_DIALOGS:
        raise Forbidden("edition.no_phones")
    view = _LazyView(reader)
    return reader.render(f"dialogs/{name}.html", view=view, query=query, **DIALOGS[name](reader, query))


def panel(reader: Reader, command: Any) -> str:
    may_type = reader.viewer.gm or reader.table.state.options.real_dice
    preview = reader.table.preview(reader.viewer, command)
    faces = {id: figure(reader.sight, id) for id in reader.sight.on_stage()}
    unseen = [id for id in faces if not reader.table.state.visible(id)]
    return reader.render("panel.html", preview=preview, may_type=may_type, faces=faces, unseen=unseen)
