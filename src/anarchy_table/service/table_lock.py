"""Ordering a table's commands when some are decided in a thread. Only that table waits."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from ..rules.errors import Stale
from .open_tables import Access, Tables
from .tables.live_table import LiveTable

TRIES = 3
Decided = TypeVar("Decided")
_locks: WeakValueDictionary[LiveTable, asyncio.Lock] = WeakValueDictionary()


class LockedTable:
    """A caller's access to a table whose lock they hold. Their keys are checked again after every wait."""

    def __init__(self, tables: Tables, access: Access, keys: list[str]) -> None:
        self._tables, self._keys, self.access = tables, keys, access
        self._recheck()

    def _recheck(self) -> None:
        """While the caller waited, their key may have been revoked, or the table restored from a backup."""
        table = self.access.table
        now = self._tables.access(table.row.id, self._keys).at_least(self.access.rank)
        if now.table is not table:
            raise Stale("connect.error.restored")
        self.access = now

    async def decide(self, work: Callable[[Access], Awaitable[Decided]]) -> Decided | None:
        """Await `work`, and again if the table changed meanwhile. None if it changed at every try.

        The result is valid only until the caller's next await.
        """
        table = self.access.table
        for _ in range(TRIES):
            state, viewer = table.state, self.access.viewer
            decided = await work(self.access)
            self._recheck()
            # Seating a player does not take the lock, and may have changed either.
            if table.state is state and self.access.viewer == viewer:
                return decided
        return None


@asynccontextmanager
async def locked(tables: Tables, access: Access, keys: list[str]) -> AsyncIterator[LockedTable]:
    async with _locks.setdefault(access.table, asyncio.Lock()):
        yield LockedTable(tables, access, keys)
