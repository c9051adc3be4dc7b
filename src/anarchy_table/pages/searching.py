"""The search dialog. It filters its own controls and rules as one types; `finding.py` gives it the rest."""

from ..table.views.actor_view import sheet_view
from ..text.reference import rules
from .reader import Context, Query, Reader

MAX_WITH_ROLLS = 40  # any other actor is found by name, and their sheet has their rolls


def context(reader: Reader, query: Query) -> Context:
    """With `reading`, it is opened away from the table, where nothing can be played."""
    reading, sight = "reading" in query, reader.sight
    played = [] if reading else list(filter(sight.controls, reader.present()))
    with_rolls = sorted(played, key=lambda id: not sight.state.on_team(id))[:MAX_WITH_ROLLS]
    return {
        "reading": reading,
        "names": {id: sight.state.name(id) for id in played},
        "sheets": [sheet_view(sight, id) for id in with_rolls],
        "true_names": {id: sight.find(id).sheet.name for id in played if reader.viewer.gm},
        "rules": rules(reader.look.lang),
    }
