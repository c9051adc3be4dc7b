"""The GM's dialogs for what is kept outside the log: seats, templates and notes."""

import segno
from markupsafe import Markup

from ..formats import library
from ..service import seating
from ..service.keys import entry_link
from .reader import Context, Filler, Query, Reader


def _join(reader: Reader, query: Query) -> Context:
    bases, row = reader.addresses(), reader.table.row
    base = query["address"] if query.get("address") in bases else next(iter(bases), "")
    link = entry_link(base, row.id, row.invite)
    code = segno.make(link, error="m", micro=False).svg_inline(omitsize=True, border=3, light="#fff")
    return {
        "bases": bases,
        "base": base,
        "link": link,
        "code": Markup(code),
        "seats": seating.overview(reader.table),
    }


def _add(reader: Reader, query: Query) -> Context:
    return {"templates": reader.table.own_templates() | library.templates(reader.table.row.lang)}


def _notes(reader: Reader, query: Query) -> Context:
    return {"notes": reader.table.notes()}


DIALOGS: dict[str, Filler] = {"join": _join, "add": _add, "notes": _notes}
