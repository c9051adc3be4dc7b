"""A character's trip by link: into their player's browser edition, and back to their table."""

import json
from dataclasses import astuple, replace
from typing import NamedTuple

from ..formats.sheets.sheet_file import write_sheet
from ..formats.sheets.sheet_links import Origin, link_to
from ..rules.errors import Invalid
from ..rules.names import fold
from ..rules.sheet import Sheet
from ..table.commands.sheets.edits import Edit
from ..table.commands.sheets.homecoming import with_undone_entries
from ..table.model.lineage import is_copy_of, is_whole, lineage_of
from ..table.model.sight import GM
from . import characters
from .characters import ACTOR
from .open_tables import Tables
from .tables.departures import copy_of
from .tables.live_table import LiveTable

ORIGIN_SETTING = "origin"


class Arrival(NamedTuple):
    table: LiveTable
    in_doubt: bool = False  # nothing was changed, and the player must be asked


def arrive(tables: Tables, lang: str, sheet: Sheet, origin: Origin) -> Arrival:
    """Keep a new character, or merge the copy with the one that its mark names."""
    if sheet.kind != "character":
        raise Invalid("edition.not_yours")
    saved = characters.saved(tables)
    home = next((one for one in saved if is_copy_of(one.state, ACTOR, sheet)), None)
    if home is None:
        if any(fold(one.state.sheet(ACTOR).name) == fold(sheet.name) for one in saved):
            return Arrival(characters.vacant(tables, lang), in_doubt=True)
        home = characters.add(tables, lang, sheet)
        _keep_origin(home, origin)
        return Arrival(home)
    known = _origin(home)
    if origin.table == known.table and origin.time < known.time:
        # It has nothing new, and it may have an award that the GM has undone since.
        return Arrival(home)
    if origin.table == known.table:
        origin = replace(origin, way_back=origin.way_back or known.way_back)
    if origin.table:
        _keep_origin(home, origin)
    return Arrival(home, in_doubt=not _merged(home, sheet))


def _merged(home: LiveTable, sheet: Sheet) -> bool:
    """Only if that overrules nothing. A copy with nothing new leaves no entry."""
    current = home.state.sheet(ACTOR)
    sheet = with_undone_entries(sheet, current, home.log)
    outcome = Edit(actor=ACTOR, sheet=sheet, keep_bought=True).outcome(home.state)
    too_old = any(remark.key == "homecoming.too_old" for remark in outcome.remarks)
    if outcome.clashes or outcome.overspent or too_old or not is_whole(sheet):
        return False
    if (outcome.sheet, outcome.lineage) != (current, lineage_of(home.state, ACTOR)):
        home.submit(GM, {"do": "edit", "actor": ACTOR, "sheet": write_sheet(sheet), "keep_bought": True})
    return True


def _origin(home: LiveTable) -> Origin:
    return Origin(*json.loads(home.registry.table_setting(home.row.id, ORIGIN_SETTING) or "[]"))


def _keep_origin(home: LiveTable, origin: Origin) -> None:
    home.registry.put_table_setting(home.row.id, ORIGIN_SETTING, json.dumps(astuple(origin)))


def link_back(home: LiveTable) -> str | None:
    """It opens the table's own preview of the sheet as it is now."""
    address = _origin(home).way_back
    return link_to(address, copy_of(home, GM, ACTOR)) if address else None
