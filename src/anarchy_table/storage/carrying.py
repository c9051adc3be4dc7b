"""Copying one table, row for row, from a database to another that does not have it."""

import sqlite3
from contextlib import suppress
from typing import Any

from .database import Database
from .reading_back import legible_settings, table_names
from .schema import LIBRARY, per_table_sql_tables


def _copy(
    source: sqlite3.Connection, target: sqlite3.Connection, sql_table: str, where: str, *ids: str
) -> None:
    names = [name for (name,) in target.execute("SELECT name FROM pragma_table_info(?)", (sql_table,))]
    columns, index = names, ""
    if sql_table == "entries":
        # Entries are numbered across all tables, so the target database may have used these numbers.
        ((last,),) = target.execute("SELECT coalesce(max(seq), 0) FROM entries")
        query = "SELECT coalesce(min(seq), 0) FROM entries INDEXED BY entries_by_session WHERE table_id = ?"
        ((first,),) = source.execute(query, ids)
        columns = [f"{name} + {last + 1 - first}" if name in ("seq", "undone_by") else name for name in names]
        index = "INDEXED BY entries_by_session"
    target.executemany(
        f"INSERT INTO {sql_table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})",
        source.execute(f"SELECT {', '.join(columns)} FROM {sql_table} {index} WHERE {where}", ids),
    )


def carry(source: sqlite3.Connection, target: Database, table_id: str) -> None:
    """Copy a table, all or nothing. Both databases must have the current format."""
    with target.transaction() as sql:
        if table_id == LIBRARY:
            _copy(source, sql, "library", "true")
            _copy(source, sql, "pictures", "table_id = ?", table_id)
            return
        _copy(source, sql, "tables", "id = ?", table_id)
        for sql_table in per_table_sql_tables(sql):
            # Damaged receipts are skipped: a table is complete without them.
            with suppress(*([sqlite3.DatabaseError] if sql_table == "receipts" else [])):
                _copy(source, sql, sql_table, "table_id = ?", table_id)


def carry_settings(source: sqlite3.Connection, target: Database) -> None:
    """Copy the settings that can be read. The others fall back to their defaults."""
    with target.transaction() as sql:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        sql.executemany(query, legible_settings(source).items())


def fill_in(target: Database, sql_table: str, spare: list[dict[str, Any]]) -> None:
    """Add those of these rows that the database lacks, for the tables that it has."""
    with target.transaction() as sql:
        there = table_names(sql, binned_too=True)
        for row in (row for row in spare if row["table_id"] in there):
            marks = ", ".join(f":{name}" for name in row)
            sql.execute(f"INSERT OR IGNORE INTO {sql_table} ({', '.join(row)}) VALUES ({marks})", row)
