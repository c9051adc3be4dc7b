"""A player's own characters, in the browser edition. Each is alone at a table that nobody runs."""

from dataclasses import replace

from ..formats.sheets import write_sheet
from ..rules.sheet import MAX_LEDGER, LedgerLine, Sheet
from ..storage.registry import Registry
from ..table.commands.karma_merge import NOTED
from ..table.model.sight import GM
from .live_table import LiveTable
from .tables import Tables

ACTOR = "me"
_MARK = "character"


def is_character(registry: Registry, table_id: str) -> bool:
    return registry.table_setting(table_id, _MARK) is not None


def vacant(tables: Tables, lang: str) -> LiveTable:
    """Where the next character is made. It stays the same until then, and so the builder finds its draft."""
    for row in reversed(tables.registry.tables()):
        table = tables.find(row.id) if tables.registry.table_setting(row.id, _MARK) == "vacant" else None
        if table:
            if row.lang != lang:
                table.update_row(lang=lang)
            return table
    with tables.database.transaction():
        table, _ = tables.create(_MARK, lang)
        tables.registry.put_table_setting(table.row.id, _MARK, "vacant")
    return table


def add(tables: Tables, lang: str, sheet: Sheet) -> LiveTable:
    table = vacant(tables, lang)
    with tables.database.transaction():
        tables.registry.put_table_setting(table.row.id, _MARK, "kept")
        written = write_sheet(accounted_for(sheet))
        table.submit(GM, {"do": "add", "id": ACTOR, "player": True, "sheet": written})
    return table


def accounted_for(sheet: Sheet, current: Sheet | None = None) -> Sheet:
    """A text has Karma and no ledger. What it adds was given at the table, which must not count it again."""
    karma, ledger = (current.karma, current.ledger) if current else (0, ())
    if sheet.ledger or sheet.karma <= karma:
        return sheet
    return replace(sheet, ledger=(*ledger, LedgerLine(sheet.karma - karma, detail=NOTED))[-MAX_LEDGER:])
