"""What lives outside the log, where undo never reaches: keys, seats, receipts, notes, templates."""

import json
from dataclasses import astuple, dataclass
from typing import Any

from ..formats.exports import Extra
from ..formats.stored import compact
from .database import Database


@dataclass(frozen=True)
class TableRow:
    id: str
    name: str
    lang: str
    gm_key_hash: str
    invite: str  # kept in clear, since the GM shows it again and again


@dataclass(frozen=True)
class Seat:
    id: str
    key_hash: str
    actors: tuple[str, ...]
    pending: bool = False  # it waits for the GM's yes
    sheet: Any = None  # a character that its player has built


class Registry:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _read(self, query: str, *values: object) -> list[Any]:
        return self._database.sql.execute(query, values).fetchall()

    def _write(self, query: str, *values: object) -> None:
        with self._database.transaction() as sql:
            sql.execute(query, values)

    def setting(self, name: str) -> str | None:
        return next(
            (str(value) for (value,) in self._read("SELECT value FROM settings WHERE name = ?", name)), None
        )

    def put_setting(self, name: str, value: str) -> None:
        self._write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def tables(self) -> list[TableRow]:
        return [TableRow(*row) for row in self._read("SELECT * FROM tables ORDER BY rowid")]

    def table(self, id: str) -> TableRow | None:
        return next((TableRow(*row) for row in self._read("SELECT * FROM tables WHERE id = ?", id)), None)

    def put_table(self, row: TableRow) -> None:
        update = "name = excluded.name, gm_key_hash = excluded.gm_key_hash, invite = excluded.invite"
        self._write(
            f"INSERT INTO tables VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET {update}",
            *astuple(row),
        )

    def seats(self, table_id: str) -> list[Seat]:
        rows = self._read(
            "SELECT id, key_hash, actors, pending, sheet FROM seats WHERE table_id = ? ORDER BY rowid",
            table_id,
        )
        return [
            Seat(id, key_hash, tuple(json.loads(actors)), bool(pending), json.loads(sheet))
            for id, key_hash, actors, pending, sheet in rows
        ]

    def put_seats(self, table_id: str, seats: list[Seat]) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM seats WHERE table_id = ?", (table_id,))
            rows = [
                (s.id, table_id, s.key_hash, compact(s.actors), s.pending, compact(s.sheet)) for s in seats
            ]
            sql.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", rows)

    def receipt(self, table_id: str, caller: str, key: str) -> tuple[str, Any] | None:
        query = "SELECT request_hash, result FROM receipts WHERE table_id = ? AND caller = ? AND key = ?"
        return next(
            ((sent, json.loads(result)) for sent, result in self._read(query, table_id, caller, key)), None
        )

    def put_receipt(self, table_id: str, caller: str, key: str, request_hash: str, result: Any) -> None:
        self._write(
            "INSERT INTO receipts VALUES (?, ?, ?, ?, ?)",
            table_id,
            caller,
            key,
            request_hash,
            compact(result),
        )

    def extras(self, table_id: str) -> list[Extra]:
        rows = self._read("SELECT kind, id, data FROM extras WHERE table_id = ? ORDER BY kind, id", table_id)
        return [Extra(kind, id, json.loads(data)) for kind, id, data in rows]

    def put_extra(self, table_id: str, extra: Extra) -> None:
        """One with no data is removed."""
        key = (table_id, extra.kind, extra.id)
        if extra.data is None:
            self._write("DELETE FROM extras WHERE table_id = ? AND kind = ? AND id = ?", *key)
        else:
            self._write("INSERT OR REPLACE INTO extras VALUES (?, ?, ?, ?)", *key, compact(extra.data))
