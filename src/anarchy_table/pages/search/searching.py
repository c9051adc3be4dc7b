"""The search dialog. It filters its controls and rules as one types; `search_results.py` finds the rest."""

from ...table.views.actor_view import SheetView, sheet_view
from ...text.reference import Rule, rules
from ..house_rules.differing import Differences
from ..house_rules.house_dialogs import own_rules
from ..rendering.context import Context
from ..rendering.reader import Query, Reader, TableView

MAX_WITH_ROLLS = 40  # any other actor is found by name, and their sheet has their rolls


class SearchDialog(Context, template="search/search_dialog.html"):
    view: TableView
    gm: bool
    reading: bool
    names: dict[str, str]
    sheets: list[SheetView]
    true_names: dict[str, str]
    rules: dict[str, Rule]
    house: Differences


def context(reader: Reader, query: Query) -> SearchDialog:
    """With `reading`, it is opened away from the table, where nothing can be played."""
    reading, sight = "reading" in query, reader.sight
    played = [] if reading else list(filter(sight.controls, reader.present()))
    with_rolls = sorted(played, key=lambda id: not sight.state.on_team(id))[:MAX_WITH_ROLLS]
    return SearchDialog(
        view=reader.view(),
        gm=reader.viewer.gm,
        reading=reading,
        names={id: sight.state.name(id) for id in played},
        sheets=[sheet_view(sight, id) for id in with_rolls],
        true_names={id: sight.find(id).sheet.name for id in played if reader.viewer.gm},
        rules=rules(reader.look.lang),
        house=own_rules(reader),
    )
