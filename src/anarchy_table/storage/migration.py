"""Bringing an older database to today's format: a backup, then every step in one transaction."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from ..formats import stored
from ..formats.migrations import versions
from ..formats.migrations.steps import Items, Step, flat
from ..rules.errors import StorageFailure
from .backups import back_up_before_update
from .entry_columns import search_columns
from .folder import FILE_NAME
from .packing import pack, unpack

BATCH = 200  # entries in memory at once
_HIDE_REPLACED = """
UPDATE entries SET shown = 0
WHERE id = :id AND table_id = (SELECT table_id FROM entries WHERE seq = :seq AND undone_by IS NULL)
"""


def migrate(sql: sqlite3.Connection, folder: Path, found: int) -> Path:
    """Return the backup. The caller holds the folder's lock."""
    steps = versions.steps_from(found)
    try:
        # Before the backup, so that no import can write between the two.
        sql.execute("BEGIN IMMEDIATE")
        backup = _back_up(folder, found)
        for step in steps:
            _apply(sql, step)
        if any(step.entry for step in steps):
            _refresh_search_columns(sql)
        sql.execute(f"PRAGMA user_version={versions.FORMAT}")
        sql.execute("COMMIT")
    except StorageFailure:
        raise
    except Exception as failure:  # a step may fail in any way
        cause = f"{type(failure).__name__}: {failure}"[:200]
        raise StorageFailure("error.not_migrated", path=str(folder / FILE_NAME), cause=cause) from failure
    finally:
        sql.rollback()
    return backup


def _back_up(folder: Path, found: int) -> Path:
    try:
        return back_up_before_update(folder, found, datetime.now())
    except StorageFailure as failure:
        cause = failure.note.values.get("cause", str(failure))
        path = str(folder / "backups")
        raise StorageFailure("error.no_backup_to_migrate", path=path, cause=cause) from None


def _apply(sql: sqlite3.Connection, step: Step) -> None:
    for statement in step.sql:
        sql.execute(statement)
    if step == Step(sql=step.sql):
        return  # so that an unreadable record blocks only its own table
    for (table_id,) in sql.execute("SELECT id FROM tables").fetchall():
        records, extras = _read(sql, "records", table_id), _read(sql, "extras", table_id)
        _write(sql, "records", table_id, old=records, new=step.migrate_records(records))
        _write(sql, "extras", table_id, old=extras, new=step.migrate_extras(extras, records))
    if step.rewrites_log:
        _rewrite_log(sql, step)


def _read(sql: sqlite3.Connection, name: str, table_id: str) -> Items:
    items: Items = {}
    for kind, id, data in sql.execute(f"SELECT kind, id, data FROM {name} WHERE table_id = ?", (table_id,)):
        items.setdefault(kind, {})[id] = json.loads(data)
    return items


def _write(sql: sqlite3.Connection, name: str, table_id: str, *, old: Items, new: Items) -> None:
    """Rows are updated in place, which keeps whatever a step's SQL has put in other columns."""
    where = "table_id = :table_id AND kind = :kind AND id = :id"
    for kind, id, _ in flat(old):
        if id not in new.get(kind, {}):
            sql.execute(f"DELETE FROM {name} WHERE {where}", {"table_id": table_id, "kind": kind, "id": id})
    for kind, id, data in flat(new):
        if id in old.get(kind, {}):
            query = f"UPDATE {name} SET data = :data, checksum = NULL WHERE {where} AND data != :data"
        else:
            query = f"INSERT INTO {name} (table_id, kind, id, data) VALUES (:table_id, :kind, :id, :data)"
        sql.execute(query, {"table_id": table_id, "kind": kind, "id": id, "data": stored.compact(data)})


def _entries(sql: sqlite3.Connection) -> Iterator[Any]:
    """In batches, since writing to a table under an open query may skip or repeat rows."""
    query = "SELECT seq, data, changes FROM entries WHERE seq > :after ORDER BY seq LIMIT :limit"
    after = 0
    while batch := sql.execute(query, {"after": after, "limit": BATCH}).fetchall():
        yield from ((seq, unpack(data), unpack(changes)) for seq, data, changes in batch)
        after, _, _ = batch[-1]


def _rewrite_log(sql: sqlite3.Connection, step: Step) -> None:
    for seq, data, changes in _entries(sql):
        new_data = stored.compact(step.migrate_entry(json.loads(data)))
        new_changes = stored.compact(step.migrate_changes(json.loads(changes)))
        if (new_data, new_changes) != (data, changes):
            sql.execute(
                "UPDATE entries SET data = :data, changes = :changes, checksum = NULL WHERE seq = :seq",
                {"seq": seq, "data": pack(new_data), "changes": pack(new_changes)},
            )


def _refresh_search_columns(sql: sqlite3.Connection) -> None:
    """Fill them as an import would.

    This runs after the last step, once the current classes can read entries.
    """
    for seq, data, _ in _entries(sql):
        entry = stored.load_entry(json.loads(data))
        columns = search_columns(entry)
        assignments = ", ".join(f"{name} = :{name}" for name in columns)
        query = f"UPDATE entries SET {assignments}, checksum = NULL WHERE seq = :seq"
        sql.execute(query, {"seq": seq, **columns})
        if entry.replaces:
            sql.execute(_HIDE_REPLACED, {"seq": seq, "id": entry.replaces})
