"""What lives outside the log, where undo never reaches: keys, seats, extras, the library."""

import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, Literal

from ..formats.exports.export_file import Extra
from ..formats.stored import compact
from .database import Database
from .packing import checksum, parsed
from .schema import per_table_sql_tables

_ARRIVING = 2
_SELECT_TABLES = "SELECT id, name, lang, gm_key_hash, invite FROM tables WHERE binned = :binned"
MAX_LOST_SEATS = 500  # remembered for each table
MAX_LOST_SHEETS = 40  # the latest of those also retain the sheet that they came with


@dataclass(frozen=True)
class TableRow:
    id: str
    name: str
    lang: str
    gm_key_hash: str
    invite: str  # stored in clear, since the GM shows it again and again


@dataclass(frozen=True)
class Seat:
    id: str
    key_hash: str
    actors: tuple[str, ...]
    pending: bool = False  # it waits for the GM's yes
    sheet: Any = None  # a character that its player sent; retained after the GM's yes, which may be undone
    source: str = ""  # the text that it was read from
    own: str = ""  # its player's character, even while the GM has taken it away; any other is on loan
    returned_in: str = ""  # the entry that took its sheet for that of a character who was there already

    @property
    def own_in_hand(self) -> str:
        return self.own if self.own in self.actors else ""


Loss = Literal["declined", "crowded_out", "freed", "taken_over"]


@dataclass(frozen=True)
class LostSeat:
    """A former seat or request. Its key opens nothing: this record only lets its holder be told why."""

    id: str
    key_hash: str
    reason: Loss
    proposed: str = ""  # the name of the character that the request came with
    word: str = ""  # why the GM declined
    sheet: Any = None
    source: str = ""


class Registry:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _read(self, query: str, **values: object) -> list[sqlite3.Row]:
        cursor = self._database.sql.execute(query, values)
        return [sqlite3.Row(cursor, row) for row in cursor.fetchall()]

    def _write(self, query: str, **values: object) -> None:
        with self._database.transaction() as sql:
            sql.execute(query, values)

    def setting(self, name: str) -> str | None:
        rows = self._read("SELECT value FROM settings WHERE name = :name", name=name)
        return str(rows[0]["value"]) if rows else None

    def put_setting(self, name: str, value: str) -> None:
        query = "INSERT OR REPLACE INTO settings (name, value) VALUES (:name, :value)"
        self._write(query, name=name, value=value)

    def table_setting(self, table_id: str, name: str) -> str | None:
        """A setting that applies to a table only on this server, and so is not exported."""
        return self.setting(f"{table_id} {name}")

    def put_table_setting(self, table_id: str, name: str, value: str) -> None:
        self.put_setting(f"{table_id} {name}", value)

    def tables(self, *, binned: bool = False) -> list[TableRow]:
        rows = self._read(f"{_SELECT_TABLES} ORDER BY rowid", binned=binned)
        return [TableRow(**dict(row)) for row in rows]

    def table(self, id: str, *, binned: bool = False) -> TableRow | None:
        rows = self._read(f"{_SELECT_TABLES} AND id = :id", id=id, binned=binned)
        return TableRow(**dict(rows[0])) if rows else None

    def set_binned(self, id: str, binned: bool) -> None:
        self._write("UPDATE tables SET binned = :binned WHERE id = :id", id=id, binned=binned)

    def set_arriving(self, id: str) -> None:
        """Hide a table from both the list and the bin, while it is being imported or erased."""
        self._write("UPDATE tables SET binned = :arriving WHERE id = :id", id=id, arriving=_ARRIVING)

    def erase_half_imported(self) -> None:
        for row in self._read(_SELECT_TABLES, binned=_ARRIVING):
            self.erase_table(row["id"])

    def erase_in_steps(self, id: str) -> Iterator[None]:
        """It yields after each part of the log, so that other tables can play."""
        self.set_arriving(id)
        some = "SELECT seq FROM entries INDEXED BY entries_by_id WHERE table_id = :id LIMIT 500"
        # Check at each step, since a backup that is restored meanwhile may bring the table back.
        while self._read(f"{_SELECT_TABLES} AND id = :id", id=id, binned=_ARRIVING):
            if self._read(some, id=id):
                self._write(f"DELETE FROM entries WHERE seq IN ({some})", id=id)
                yield
            else:
                self.erase_table(id)

    def erase_table(self, id: str) -> None:
        with self._database.transaction() as sql:
            for sql_table in per_table_sql_tables(sql):
                self._write(f"DELETE FROM {sql_table} WHERE table_id = :id", id=id)
            self._write("DELETE FROM settings WHERE instr(name, :start) = 1", start=f"{id} ")
            self._write("DELETE FROM tables WHERE id = :id", id=id)

    def put_table(self, row: TableRow) -> None:
        self._write(
            """
            INSERT INTO tables (id, name, lang, gm_key_hash, invite)
            VALUES (:id, :name, :lang, :gm_key_hash, :invite)
            ON CONFLICT (id) DO UPDATE SET name = :name, gm_key_hash = :gm_key_hash, invite = :invite
            """,
            **asdict(row),
        )

    def seats(self, table_id: str) -> list[Seat]:
        query = """
        SELECT id, key_hash, actors, pending, sheet, source, own, returned_in FROM seats
        WHERE table_id = :id ORDER BY rowid
        """
        return [
            Seat(
                id=row["id"],
                key_hash=row["key_hash"],
                actors=tuple(parsed(row["actors"])),
                pending=bool(row["pending"]),
                sheet=parsed(row["sheet"]),
                source=row["source"],
                own=row["own"],
                returned_in=row["returned_in"],
            )
            for row in self._read(query, id=table_id)
        ]

    def put_seats(self, table_id: str, seats: list[Seat]) -> None:
        with self._database.transaction():
            self._write("DELETE FROM seats WHERE table_id = :table_id", table_id=table_id)
            for seat in seats:
                self._write(
                    """
                    INSERT INTO seats
                    (id, table_id, key_hash, actors, pending, sheet, source, own, returned_in)
                    VALUES (:id, :table_id, :key_hash, :actors, :pending, :sheet, :source, :own, :returned_in)
                    """,
                    id=seat.id,
                    table_id=table_id,
                    key_hash=seat.key_hash,
                    actors=compact(seat.actors),
                    pending=seat.pending,
                    sheet=compact(seat.sheet),
                    source=seat.source,
                    own=seat.own,
                    returned_in=seat.returned_in,
                )

    def lost_seats(self, table_id: str) -> list[LostSeat]:
        query = """
        SELECT id, key_hash, reason, proposed, word, sheet, source FROM lost_seats WHERE table_id = :table_id
        """
        rows = map(dict, self._read(query, table_id=table_id))
        return [LostSeat(**row | {"sheet": parsed(row["sheet"])}) for row in rows]

    def put_lost_seat(self, table_id: str, lost: LostSeat) -> None:
        with self._database.transaction():
            if lost.reason != "crowded_out":  # not recorded: nobody decided it, and any stranger can cause it
                self._database.revoke(lost.key_hash)
            self._write(
                """
                INSERT OR REPLACE INTO lost_seats
                (id, table_id, key_hash, reason, proposed, word, sheet, source)
                VALUES (:id, :table_id, :key_hash, :reason, :proposed, :word, :sheet, :source)
                """,
                table_id=table_id,
                **asdict(lost) | {"sheet": compact(lost.sheet)},
            )
            self._write(
                """
                UPDATE lost_seats SET sheet = 'null', source = '' WHERE rowid IN (
                    SELECT rowid FROM lost_seats WHERE table_id = :table_id AND sheet != 'null'
                    ORDER BY rowid DESC LIMIT -1 OFFSET :kept
                )
                """,
                table_id=table_id,
                kept=MAX_LOST_SHEETS,
            )
            self._write(
                """
                DELETE FROM lost_seats WHERE rowid IN (
                    SELECT rowid FROM lost_seats WHERE table_id = :table_id
                    ORDER BY rowid DESC LIMIT -1 OFFSET :kept
                )
                """,
                table_id=table_id,
                kept=MAX_LOST_SEATS,
            )

    def extras(self, table_id: str) -> list[Extra]:
        query = "SELECT kind, id, data FROM extras WHERE table_id = :table_id ORDER BY kind, id"
        return [
            Extra(kind=row["kind"], id=row["id"], data=parsed(row["data"]))
            for row in self._read(query, table_id=table_id)
        ]

    def extra(self, table_id: str, kind: str, id: str) -> Any:
        """Its data, or None."""
        query = "SELECT data FROM extras WHERE table_id = :table_id AND kind = :kind AND id = :id"
        rows = self._read(query, table_id=table_id, kind=kind, id=id)
        return parsed(rows[0]["data"]) if rows else None

    def put_extra(self, table_id: str, extra: Extra) -> None:
        """One with no data is removed."""
        if extra.data is None:
            query = "DELETE FROM extras WHERE table_id = :table_id AND kind = :kind AND id = :id"
        else:
            query = """
            INSERT OR REPLACE INTO extras (table_id, kind, id, data, checksum)
            VALUES (:table_id, :kind, :id, :data, :checksum)
            """
        row = {"kind": extra.kind, "id": extra.id, "data": compact(extra.data)}
        self._write(query, table_id=table_id, **row, checksum=checksum(*row.values()))

    def library(self, kind: str) -> dict[str, Any]:
        """What the host has saved for all their tables, by name."""
        rows = self._read("SELECT name, data FROM library WHERE kind = :kind ORDER BY name", kind=kind)
        return {row["name"]: parsed(row["data"]) for row in rows}

    def put_in_library(self, kind: str, name: str, data: Any) -> None:
        """With no data, it is removed."""
        if data is None:
            query = "DELETE FROM library WHERE kind = :kind AND name = :name"
        else:
            query = """
            INSERT OR REPLACE INTO library (kind, name, data, checksum)
            VALUES (:kind, :name, :data, :checksum)
            """
        row = {"kind": kind, "name": name, "data": compact(data)}
        self._write(query, **row, checksum=checksum(*row.values()))
