"""Restoring a backup must never bring back a key that has been revoked since."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from ...storage import revoked
from ...storage.reading_back import is_whole, legible_settings, remains, rows, well_formed
from ..keys import digest, new_key
from ..open_tables import HOST_KEY, SERVERS_OWN


def drop_revoked_keys(folder: Path, incoming: sqlite3.Connection) -> None:
    """Remove revoked keys from `incoming`, a database of any format that is about to replace the folder's.

    The current keys are copied in if they can be read. If not, the folder's list says which were revoked.
    """
    ended = revoked.read(folder)
    with closing(remains(folder)) as present:
        _update_settings(present, incoming, ended)
        for table in list(rows(incoming, "SELECT id, gm_key_hash, invite FROM tables")):
            now = well_formed(present, "tables", table["id"]) or []
            _update_links(incoming, [*now, table], ended)
            _update_seats(present, incoming, table["id"], ended)
            if _has(incoming, "spectators"):
                known = now and is_whole(present, "spectators")
                screens = well_formed(present, "spectators", table["id"]) if known else None
                _update_screens(incoming, table["id"], screens, ended)


def _has(sql: sqlite3.Connection, sql_table: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (sql_table,)).fetchall())


def _put(sql: sqlite3.Connection, sql_table: str, row: dict[str, Any]) -> None:
    marks = ", ".join(f":{name}" for name in row)
    sql.execute(f"INSERT OR REPLACE INTO {sql_table} ({', '.join(row)}) VALUES ({marks})", row)


def _update_settings(present: sqlite3.Connection, incoming: sqlite3.Connection, ended: set[str]) -> None:
    """Copy the server's current settings, so that the host who restores is not locked out."""
    now, then = legible_settings(present), legible_settings(incoming)
    for name in SERVERS_OWN:
        value = now.get(name, then.get(name))
        if name == HOST_KEY and name not in now and value and digest(value) in ended:
            value = ""  # the next start makes one
        if value != then.get(name):
            _put(incoming, "settings", {"name": name, "value": value})


def _update_links(incoming: sqlite3.Connection, known: list[dict[str, Any]], ended: set[str]) -> None:
    """Use the first unrevoked key in `known`: the table's current row, if readable, then the backup's."""
    gm = next((row["gm_key_hash"] for row in known if row["gm_key_hash"] not in ended), digest(new_key()))
    invite = next((row["invite"] for row in known if digest(row["invite"]) not in ended), new_key())
    query = "UPDATE tables SET gm_key_hash = :gm, invite = :invite WHERE id = :id"
    incoming.execute(query, {"gm": gm, "invite": invite, "id": known[-1]["id"]})


def _update_seats(
    present: sqlite3.Connection, incoming: sqlite3.Connection, id: str, ended: set[str]
) -> None:
    """A seat granted after the backup is dropped, since its character may not exist in the backup."""
    held = {row["key_hash"]: row for row in well_formed(present, "seats", id) or ()}
    lost = {row["key_hash"]: row for row in well_formed(present, "lost_seats", id) or ()}
    for seat in list(rows(incoming, "SELECT * FROM seats WHERE table_id = ?", id)):
        key = seat["key_hash"]
        if now := held.get(key):
            if not (now["pending"] or seat["pending"]):  # a loan that has ended is not restored
                for name in {"actors", "own"} & now.keys() & seat.keys():
                    incoming.execute(f"UPDATE seats SET {name} = ? WHERE id = ?", (now[name], seat["id"]))
        elif key in lost or key in ended:
            incoming.execute("DELETE FROM seats WHERE id = ?", (seat["id"],))
            if key in lost and _has(incoming, "lost_seats"):
                known = {
                    name for (name,) in incoming.execute("SELECT name FROM pragma_table_info('lost_seats')")
                }
                _put(incoming, "lost_seats", {name: lost[key][name] for name in known & lost[key].keys()})


def _update_screens(
    incoming: sqlite3.Connection, id: str, screens: list[dict[str, Any]] | None, ended: set[str]
) -> None:
    if screens is None:
        screens = list(rows(incoming, "SELECT * FROM spectators WHERE table_id = ?", id))
    incoming.execute("DELETE FROM spectators WHERE table_id = ?", (id,))
    for screen in screens:
        if screen["key_hash"] not in ended:
            _put(incoming, "spectators", screen)
