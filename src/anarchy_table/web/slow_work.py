"""Reading a table and deciding its commands in a thread, whenever that may take long."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request

from ..pages.rendering.reader import Reader
from ..service.open_tables import Access
from ..service.table_lock import LockedTable, locked
from ..table.engine.results import Reply
from .auth.callers import in_thread, keys, language, reader, receipt, site

LONG_BODY = 20_000
Result = TypeVar("Result")


async def read_in_thread(
    connection: HTTPConnection, access: Access, work: Callable[[Reader], Result], *, queued: bool = True
) -> Result:
    """`work` must change nothing. It sees the table as it was at this call."""
    who = reader(connection, access)
    if site(connection).in_browser:
        return work(who)
    with access.table.snapshot() as table:
        who = replace(who, table=table)
        job = asyncio.ensure_future(
            in_thread(connection, work, who) if queued else run_in_threadpool(work, who)
        )
        try:
            return await asyncio.shield(job)
        finally:
            await asyncio.wait([job])  # the snapshot must outlive its thread, even if the caller has gone


async def read(connection: HTTPConnection, access: Access, work: Callable[[Reader], Result]) -> Result:
    """For what is quick at a table of the usual size."""
    if access.table.is_large:
        return await read_in_thread(connection, access, work)
    return work(reader(connection, access))


async def read_page(request: Request, access: Access, name: str, work: Callable[[Reader], Result]) -> Result:
    """The first of each `name` compiles its templates: slow, but not worth queuing behind other work."""
    compiled, page = site(request).compiled, (name, language(request), access.viewer.gm)
    if page in compiled or access.table.is_large:
        return await read(request, access, work)
    found = await read_in_thread(request, access, work, queued=False)
    compiled.add(page)
    return found


def _is_slow(request: Request, access: Access, raws: Sequence[Any]) -> bool:
    length = request.headers.get("content-length", "")
    long_body = not length.isdecimal() or int(length) > LONG_BODY
    rewinds = any(isinstance(raw, dict) and raw.get("do") == "rewind" for raw in raws)
    return long_body or rewinds or len(raws) > 10 or access.table.is_large


def _locked(request: Request, access: Access) -> AbstractAsyncContextManager[LockedTable]:
    return locked(site(request).tables, access, keys(request, access.table.row.id))


@asynccontextmanager
async def decided_aside(
    request: Request, access: Access, decide: Callable[[Reader], Result]
) -> AsyncIterator[Result]:
    """Decide in a thread, while only this table waits. The result is valid until the next await."""
    async with _locked(request, access) as held:
        decided = await held.decide(lambda now: read_in_thread(request, now, decide))
        yield decide(reader(request, held.access)) if decided is None else decided


async def submit(request: Request, access: Access, raws: Sequence[Any]) -> list[Reply]:
    """All of these commands or none."""
    table, here, once = access.table, site(request), receipt(request, access)
    if _is_slow(request, access, raws) and not here.in_browser:
        async with decided_aside(
            request, access, lambda who: who.table.prepare(who.viewer, raws, once)
        ) as prepared:
            return table.commit(prepared)
    async with _locked(request, access) as held:
        return table.submit_all(held.access.viewer, raws, once)
