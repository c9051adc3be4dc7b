"""The replies to commands that came with an idempotency key, so that sending one again does nothing."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from ..formats.stored import compact
from ..rules.errors import Invalid, StorageFailure
from .database import Database
from .packing import pack, unpack

RETAIN_DAYS = 7
DIGEST_LENGTH = 16  # they only tell one caller of a table, or one request, from another
_BATCH = 1000
_FIND = """
SELECT request_hash, result FROM receipts WHERE table_id = :table_id AND caller = :caller AND key = :key
"""
_PUT = """
INSERT INTO receipts (table_id, caller, key, request_hash, result, day)
VALUES (:table_id, :caller, :key, :request, :result, :day)
"""
_NEXT = """
SELECT table_id, caller, key, day FROM receipts WHERE (table_id, caller, key) > (?, ?, ?)
ORDER BY table_id, caller, key LIMIT ?
"""


def _day(now: str) -> int:
    return int(datetime.fromisoformat(now).timestamp()) // (24 * 3600)


class Receipt:
    def __init__(self, table_id: str, caller: str, key: str, request: str) -> None:
        """`caller` and `request` are digests."""
        self._row = {
            "table_id": table_id,
            "caller": caller[:DIGEST_LENGTH],
            "key": key,
            "request": request[:DIGEST_LENGTH],
        }

    def known(self, database: Database) -> Any:
        """The reply that was given the first time, or None."""
        for request, result in database.sql.execute(_FIND, self._row).fetchall():
            if request != self._row["request"]:
                raise Invalid("error.key_reused")
            try:
                return json.loads(unpack(result))
            except ValueError:
                raise StorageFailure("error.unreadable_table") from None
        return None

    def store(self, database: Database, result: Any, now: str) -> None:
        with database.transaction() as sql:
            sql.execute(_PUT, {**self._row, "result": pack(compact(result)), "day": _day(now)})


def forget_old(database: Database, now: str) -> Iterator[None]:
    """Yields after each batch, so that play can go on."""
    after = ("", "", "")
    while batch := database.sql.execute(_NEXT, (*after, _BATCH)).fetchall():
        if old := [row[:3] for row in batch if row[3] < _day(now) - RETAIN_DAYS]:
            with database.transaction() as sql:
                sql.executemany("DELETE FROM receipts WHERE (table_id, caller, key) = (?, ?, ?)", old)
        after = batch[-1][:3]
        yield
