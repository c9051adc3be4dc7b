"""A player's own characters, in the browser edition. Each is alone at a table that nobody runs."""

from ..formats.sheets.sheet_file import write_sheet
from ..rules.sheet import Sheet
from ..storage.registry import Registry
from ..table.model.sight import GM
from .open_tables import Tables
from .tables.live_table import CHARACTER_SETTING, LiveTable

ACTOR = "me"


def is_character(registry: Registry, table_id: str) -> bool:
    return registry.table_setting(table_id, CHARACTER_SETTING) is not None


def vacant(tables: Tables, lang: str) -> LiveTable:
    """The empty table for the next character.

    It is reused until then, so that the builder finds its draft.
    """
    for row in reversed(tables.registry.tables()):
        table = (
            tables.find(row.id)
            if tables.registry.table_setting(row.id, CHARACTER_SETTING) == "vacant"
            else None
        )
        if table:
            if row.lang != lang:
                table.update_row(lang=lang)
            return table
    with tables.database.transaction():
        table, _ = tables.create(CHARACTER_SETTING, lang)
        tables.registry.put_table_setting(table.row.id, CHARACTER_SETTING, "vacant")
    return table


def add(tables: Tables, lang: str, sheet: Sheet) -> LiveTable:
    table = vacant(tables, lang)
    with tables.database.transaction():
        tables.registry.put_table_setting(table.row.id, CHARACTER_SETTING, "kept")
        table.submit(GM, {"do": "add", "id": ACTOR, "player": True, "sheet": write_sheet(sheet)})
    return table


def saved(tables: Tables) -> list[LiveTable]:
    """The table of each saved character."""
    rows = (row for row in tables.registry.tables() if is_character(tables.registry, row.id))
    return [table for row in rows if (table := tables.find(row.id)) and table.state.exists(ACTOR)]
