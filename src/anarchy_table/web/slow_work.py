"""Reading a table and deciding its commands in a thread, whenever that may take long."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request

from ..pages.reader import Reader
from ..rules.errors import Stale
from ..service.tables import Access
from ..table.engine.results import Reply
from .callers import aside, keys, language, reader, receipt, site

LONG_BODY = 20_000
TRIES = 3
Result = TypeVar("Result")


async def read_aside(
    connection: HTTPConnection, access: Access, work: Callable[[Reader], Result], *, queued: bool = True
) -> Result:
    """`work` must change nothing. It sees the table as it was at this call."""
    who = reader(connection, access)
    if site(connection).in_browser:
        return work(who)
    with access.table.snapshot() as table:
        who = replace(who, table=table)
        job = asyncio.ensure_future(aside(connection, work, who) if queued else run_in_threadpool(work, who))
        try:
            return await asyncio.shield(job)
        finally:
            await asyncio.wait([job])  # the snapshot must outlive its thread, even if the caller has gone


async def read(connection: HTTPConnection, access: Access, work: Callable[[Reader], Result]) -> Result:
    """For what is quick at a table of the usual size."""
    if access.table.is_large:
        return await read_aside(connection, access, work)
    return work(reader(connection, access))


async def read_page(request: Request, access: Access, name: str, work: Callable[[Reader], Result]) -> Result:
    """The first of each `name` compiles its templates: slow, but not worth queuing behind other work."""
    compiled, page = site(request).compiled, (name, language(request), access.viewer.gm)
    if page in compiled or access.table.is_large:
        return await read(request, access, work)
    found = await read_aside(request, access, work, queued=False)
    compiled.add(page)
    return found


def _is_slow(request: Request, access: Access, raws: Sequence[Any]) -> bool:
    length = request.headers.get("content-length", "")
    long_body = not length.isdecimal() or int(length) > LONG_BODY
    rewinds = any(isinstance(raw, dict) and raw.get("do") == "rewind" for raw in raws)
    return long_body or rewinds or len(raws) > 10 or access.table.is_large


async def submit(request: Request, access: Access, raws: Sequence[Any]) -> list[Reply]:
    """All of these commands or none. While slow ones are decided, only their own table waits."""
    table, here, once = access.table, site(request), receipt(request, access)

    def admitted() -> Access:
        now = here.tables.access(table.row.id, keys(request, table.row.id)).at_least(access.rank)
        if now.table is not table:
            raise Stale("connect.error.restored")
        return now

    async with here.lock(table):
        access = admitted()  # the caller may have awaited too
        for _ in range(TRIES if _is_slow(request, access, raws) and not here.in_browser else 0):
            state, viewer = table.state, access.viewer
            prepared = await read_aside(
                request, access, lambda who: who.table.prepare(who.viewer, raws, once)
            )
            access = admitted()
            # Seating a player is not held back by the lock, and may have changed either.
            if table.state is state and access.viewer == viewer:
                return table.commit(prepared)
        return table.submit_all(access.viewer, raws, once)
