"""The search dialog."""

from ..table.views.actor_view import sheet_view
from ..text.reference import rules
from .reader import Context, Query, Reader


def context(reader: Reader, query: Query) -> Context:
    return {
        "sheets": [sheet_view(reader.sight, id) for id in reader.present() if reader.sight.controls(id)],
        "rules": rules(reader.look.lang),
    }
