"""Spectators: keys that only watch, and the short codes that hand one to a TV."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from ...rules.errors import Limit, Stale, Unauthorized
from ...storage.audience import Spectator
from ...storage.registry import TableRow
from ..keys import digest, new_id, new_key
from ..tables.live_table import LiveTable

MAX_SPECTATORS = 20
CODE_DIGITS = 6
CODE_MINUTES = 10


def admit(table: LiveTable) -> str:
    """Return a new spectator's key, which is never stored."""
    present = table.audience.spectators
    if len(present) >= MAX_SPECTATORS:
        raise Limit("tv.error.too_many", high=MAX_SPECTATORS)
    key = new_key()
    table.audience.add(Spectator(new_id(), digest(key), 1 + max((one.number for one in present), default=0)))
    table.publish()
    return key


def holder(table: LiveTable, key: str) -> Spectator | None:
    key_hash = digest(key)
    return next((one for one in table.audience.spectators if one.key_hash == key_hash), None)


def revoke(table: LiveTable, id: str) -> None:
    if (spectator := next((one for one in table.audience.spectators if one.id == id), None)) is None:
        raise Stale("tv.error.unknown_screen")
    table.audience.remove(spectator)
    table.publish()


def invite_of(row: TableRow, spectator: Spectator) -> str:
    """The invite in this screen's QR code.

    It stops working when the table's invite or the screen is revoked.
    """
    return digest(f"{row.invite} {spectator.id}")[:32]


@dataclass(frozen=True)
class Pairing:
    table_id: str
    key: str
    code: str
    ends: float


class Pairings:
    """A table has one code at most. Codes are never stored, since each holds a key in clear."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._by_table: dict[str, Pairing] = {}

    def _running(self) -> list[Pairing]:
        now = self._clock()
        self._by_table = {id: one for id, one in self._by_table.items() if one.ends > now}
        return list(self._by_table.values())

    def of(self, table: LiveTable) -> Pairing | None:
        found = next((one for one in self._running() if one.table_id == table.row.id), None)
        return found if found and holder(table, found.key) else None

    def start(self, table: LiveTable) -> Pairing:
        """A new code replaces one that is still unused, and is for the same screen."""
        waiting = self.of(table)
        key = waiting.key if waiting else admit(table)
        taken = {one.code for one in self._running()}
        while (code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}") in taken:
            continue
        pairing = Pairing(table.row.id, key, code, self._clock() + 60 * CODE_MINUTES)
        self._by_table[table.row.id] = pairing
        return pairing

    def redeem(self, typed: str, only_table: str | None = None) -> Pairing:
        """A code works once. Anything typed between its digits is ignored."""
        code = "".join(filter(str.isdecimal, typed))
        running = (one for one in self._running() if only_table in (None, one.table_id))
        if (found := next((one for one in running if one.code == code), None)) is None:
            raise Unauthorized("tv.error.wrong_code", minutes=CODE_MINUTES)
        return self._by_table.pop(found.table_id)

    def spend(self, key: str) -> None:
        """Discard a code once its link has been opened."""
        self._by_table = {id: one for id, one in self._by_table.items() if one.key != key}
