"""Giving a stored sheet the attributes that it lacks."""

from collections.abc import Mapping

from ..formats.sheets.sheet_file import write_sheet
from ..rules.errors import NotFound
from ..rules.gaps import filled
from ..rules.skills import Attribute
from ..table.model.sight import GM, Sight
from .contracts.shelves import LIBRARY_TEMPLATE, Shelves
from .tables.live_table import LiveTable

Ratings = Mapping[Attribute, int]


def fill_actor(table: LiveTable, id: str, ratings: Ratings) -> None:
    """Fill an actor's gaps, and those of the rest of their group."""
    state = table.state
    unit = state.role(Sight(state, GM).find(id).id).group or id
    mended = {member: filled(state.sheet(member), ratings) for member in state.members(unit)}
    edits = [
        {"do": "edit", "actor": member, "sheet": write_sheet(sheet)}
        for member, sheet in mended.items()
        if sheet != state.sheet(member)
    ]
    table.submit_all(GM, edits)


def fill_template(shelves: Shelves, id: str, ratings: Ratings) -> None:
    """Fill a template's gaps, and those of its copy in the host's library."""
    if (sheet := shelves.own_templates().get(id)) is None:
        raise NotFound("mistake.unknown_template", field="template", id=id[:60])
    mended = filled(sheet, ratings)
    with shelves.table.database.transaction():
        if not id.startswith(LIBRARY_TEMPLATE):
            shelves.table.save_template(mended, overwrite=True)
        if shelves.host and sheet in shelves.library.templates().values():
            shelves.library.save_template(mended, overwrite=True)
