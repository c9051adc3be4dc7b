"""Drawing a large table's live screens: all those that wait, in one thread and on one snapshot."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool

from ..pages.live.regions import Drawn
from ..pages.rendering.reader import Reader
from ..service.tables.live_table import LiveTable


class _Job(NamedTuple):
    admit: Callable[[], Reader]  # called as the snapshot is taken, so that the key holds for what it is shown
    draw: Callable[[Reader], Drawn]
    done: "asyncio.Future[Drawn]"


def _draw_each(work: list[tuple[_Job, Reader]]) -> list[Drawn | Exception]:
    results: list[Drawn | Exception] = []
    for job, reader in work:
        try:
            results.append(job.draw(reader))
        except Exception as failure:  # one screen's failure is its own
            results.append(failure)
    return results


def _answer(job: _Job, result: Drawn | Exception) -> None:
    if job.done.done():
        return  # its screen has gone
    if isinstance(result, Exception):
        job.done.set_exception(result)
    else:
        job.done.set_result(result)


class Redraws:
    def __init__(self) -> None:
        self._waiting: dict[LiveTable, list[_Job]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def drawn(
        self, table: LiveTable, admit: Callable[[], Reader], draw: Callable[[Reader], Drawn]
    ) -> Drawn:
        if table not in self._waiting:
            self._waiting[table] = []
            self._tasks.add(task := asyncio.create_task(self._serve(table)))
            task.add_done_callback(self._tasks.discard)
        self._waiting[table].append(job := _Job(admit, draw, asyncio.get_running_loop().create_future()))
        return await job.done

    async def _serve(self, table: LiveTable) -> None:
        try:
            while jobs := self._waiting[table]:
                self._waiting[table] = []
                try:
                    await self._draw(table, jobs)
                except Exception as failure:
                    for job in jobs:
                        _answer(job, failure)
        finally:
            del self._waiting[table]

    async def _draw(self, table: LiveTable, jobs: list[_Job]) -> None:
        admitted = []
        for job in jobs:
            try:
                admitted.append((job, job.admit()))
            except Exception as refusal:
                _answer(job, refusal)
        with table.snapshot() as snapshot:
            work = [(job, replace(reader, table=snapshot)) for job, reader in admitted]
            for (job, _), result in zip(work, await run_in_threadpool(_draw_each, work), strict=True):
                _answer(job, result)
