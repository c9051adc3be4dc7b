"""Reading every table back. SQLite's own checks look at the shape of a file, and not inside its rows."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..formats import stored
from ..rules.errors import Problem
from ..text import LANGUAGES
from .folder import FILE_NAME, read_only
from .packing import ENTRY_SUM, checksum, unpack
from .schema import LIBRARY

_UNREADABLE = (sqlite3.Error, ValueError, TypeError, LookupError, Problem)
# The shapes of the values that the program generates, for checking rows that have no checksum.
_DIGEST, _FILE = re.compile(r"[0-9a-f]{64}"), re.compile(r"[0-9a-f]{64}\.[a-z]+")
_PRINTABLE = re.compile(r"[ -~]+")
_SHAPES = {
    "id": _PRINTABLE,
    "invite": _PRINTABLE,
    "reason": _PRINTABLE,
    "added": _PRINTABLE,
    "own": re.compile(r"[^\0]*"),
    "lang": re.compile("|".join(LANGUAGES)),
    "gm_key_hash": _DIGEST,
    "key_hash": _DIGEST,
    "full": _FILE,
    "small": _FILE,
}
_JSON = ("actors", "sheet", "data")
# Receipts are left out: a damaged one costs only one retry, which is no reason to restore a table.
_SMALL = ("seats", "lost_seats", "spectators", "tv_choices", "pictures")
_decoded: set[int] = set()  # hashes of the entries with no checksum that this process has read


def rows(sql: sqlite3.Connection, query: str, *values: object) -> Iterator[dict[str, Any]]:
    cursor = sql.execute(query, values)
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def _text(stored_text: bytes) -> str:
    """Decode without raising, so that invalid text shows as damaged and does not abort the query."""
    try:
        return stored_text.decode()
    except UnicodeError:
        return stored_text.decode(errors="replace").replace("\ufffd", "\0")


def remains(folder: Path) -> sqlite3.Connection:
    """Open a folder's database, which may be damaged or gone, to read whatever still can be."""
    try:
        sql = read_only(folder / FILE_NAME)
    except sqlite3.Error:
        sql = sqlite3.connect(":memory:")
    sql.text_factory = _text
    return sql


def legible_settings(sql: sqlite3.Connection) -> dict[str, str]:
    with suppress(sqlite3.Error):
        found = sql.execute("SELECT name, value FROM settings").fetchall()
        return dict(row for row in found if all(isinstance(text, str) and text.isprintable() for text in row))
    return {}


def is_whole(sql: sqlite3.Connection, sql_table: str) -> bool:
    """Whether SQLite finds this part of a file sound. If not, queries may silently miss rows."""
    with suppress(sqlite3.Error):
        return sql.execute(f"PRAGMA integrity_check('{sql_table}')").fetchall() == [("ok",)]
    return False


def _check_owner(found: object, table_id: str) -> None:
    """A damaged index gives rows that the query did not ask for."""
    if found != table_id:
        raise ValueError


def well_formed(sql: sqlite3.Connection, sql_table: str, table_id: str) -> list[dict[str, Any]] | None:
    """A table's rows in one of the small SQL tables. None if any is damaged."""
    owner = "id" if sql_table == "tables" else "table_id"
    try:
        found = list(rows(sql, f"SELECT * FROM {sql_table} WHERE {owner} = ?", table_id))
        for row in found:
            _check_owner(row[owner], table_id)
        for name, value in (field for row in found for field in row.items()):
            if name in _JSON:
                json.loads(value)
            elif value is None or (name in _SHAPES and not _SHAPES[name].fullmatch(value)):
                return None
    except _UNREADABLE:
        return None
    return found


def _is_summed(found: int | None, *values: Any) -> bool:
    """False for a row that was written before there were checksums."""
    if found not in (None, checksum(*values)):
        raise ValueError
    return found is not None


def _read_items(sql: sqlite3.Connection, query: str, table_id: str, *, records: bool = False) -> int:
    found = sql.execute(query, (table_id,)).fetchall()
    for owner, summed, kind, id, data in found:
        _check_owner(owner, table_id)
        as_written, parsed = _is_summed(summed, kind, id, data), json.loads(data)
        if records:
            # Written by a later version, which is not damage.
            with suppress(*([stored.Newer] if as_written else [])):
                stored.load_record(kind, parsed)
    return len(found)


def _read_log(sql: sqlite3.Connection, table_id: str) -> int:
    """An entry whose checksum matches is not decoded: the checksum is proof enough, and far quicker."""
    query = f"""
    SELECT table_id, checksum, {", ".join(ENTRY_SUM)}
    FROM entries INDEXED BY entries_by_session WHERE table_id = ?
    """
    count = 0
    for owner, summed, *values in sql.execute(query, (table_id,)):
        _check_owner(owner, table_id)
        count += 1
        *_, data, changes = values
        if not _is_summed(summed, *values) and hash((data, changes)) not in _decoded:
            stored.load_entry(json.loads(unpack(data)))
            stored.load_changes(json.loads(unpack(changes)))
            _decoded.add(hash((data, changes)))
    return count


def _read(sql: sqlite3.Connection, table_id: str) -> dict[str, int]:
    """Read a table back. Returns how many rows it has in each of the large SQL tables."""
    small = ("pictures",) if table_id == LIBRARY else _SMALL
    if any(well_formed(sql, sql_table, table_id) is None for sql_table in small):
        raise ValueError
    if table_id == LIBRARY:
        _read_items(sql, "SELECT ?, checksum, kind, name, data FROM library", LIBRARY)
        return {}
    if not well_formed(sql, "tables", table_id):
        raise ValueError
    items = "SELECT table_id, checksum, kind, id, data FROM {} WHERE table_id = ?"
    return {
        "records": _read_items(sql, items.format("records"), table_id, records=True),
        "extras": _read_items(sql, items.format("extras"), table_id),
        "entries": _read_log(sql, table_id),
    }


def reads_back(sql: sqlite3.Connection, table_id: str) -> bool:
    """Whether a table reads back, in a file that SQLite finds sound."""
    with suppress(*_UNREADABLE):
        _read(sql, table_id)
        return True
    return False


def _row_counts(sql: sqlite3.Connection, sql_table: str) -> list[Counter[str]]:
    """Count each table's rows: once without an index, then through each index that still works."""
    query = "SELECT name FROM pragma_index_list(?) WHERE NOT partial"
    ways = ["NOT INDEXED", *(f"INDEXED BY {name}" for (name,) in sql.execute(query, (sql_table,)))]
    counts = []
    for way in ways:
        with suppress(sqlite3.Error):
            counts.append(Counter(id for (id,) in sql.execute(f"SELECT table_id FROM {sql_table} {way}")))
    return counts


def salvageable(sql: sqlite3.Connection, ids: list[str]) -> set[str]:
    """The tables that read back from a broken file, where a query may silently miss rows."""
    whole = set()
    with suppress(sqlite3.Error):
        counts = {sql_table: _row_counts(sql, sql_table) for sql_table in ("records", "extras", "entries")}
        for id in ids:
            with suppress(*_UNREADABLE):
                found = _read(sql, id).items()
                if all(count[id] <= read for sql_table, read in found for count in counts[sql_table]):
                    whole.add(id)
    return whole


def table_names(sql: sqlite3.Connection, *, binned_too: bool = False) -> dict[str, str]:
    """By id, in the order in which they were made, and then the library."""
    query = "SELECT id, name FROM tables WHERE binned IN (0, ?) ORDER BY rowid"
    return {**dict(sql.execute(query, (binned_too,))), LIBRARY: ""}


def damaged_tables(sql: sqlite3.Connection) -> dict[str, str]:
    """Names, by id. A table in the bin is not checked until it is restored."""
    return {id: name for id, name in table_names(sql).items() if not reads_back(sql, id)}
