"""Bringing someone on: the Add dialog, and a stranger made up on the spot."""

from ..formats import library
from .reader import Context, Filler, Query, Reader


def _add(reader: Reader, query: Query) -> Context:
    return {"templates": reader.table.own_templates() | library.templates(reader.table.row.lang)}


DIALOGS: dict[str, Filler] = {"add": _add}
