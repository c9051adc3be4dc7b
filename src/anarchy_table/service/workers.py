"""Long work beside the tables: in a process, or in slices of the event loop where there are no processes."""

import asyncio
import logging
import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import perf_counter
from typing import Any, Protocol

SLICE_SECONDS = 0.03
REST_SECONDS = 0.002  # a request takes many turns of the loop, and must not wait a whole slice at each

# A generator, given how many fights to play between yields. It yields a message, or None just to pause.
Work = Callable[[int], Iterator[Any]]


class Worker(Protocol):
    def messages(self) -> Iterator[Any]:
        """The messages received since the last call. Raises EOFError once the worker has ended."""

    def stop(self) -> None: ...


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    import multiprocessing

    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _send_all(work: Work, pipe: Any) -> None:
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(BrokenPipeError, KeyboardInterrupt):  # the server has gone
        for message in work(InChildProcess.STEP):
            if message is not None:
                pipe.send(message)


class InChildProcess:
    STEP = 1000

    def __init__(self, work: Work) -> None:
        import multiprocessing  # not available in the browser edition

        context = multiprocessing.get_context("spawn")
        self._pipe, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_send_all, args=(work, sender), daemon=True)
        self._process.start()
        sender.close()

    def messages(self) -> Iterator[Any]:
        try:
            while self._pipe.poll():
                yield self._pipe.recv()
        except OSError:
            raise EOFError from None

    def stop(self) -> None:
        self._process.terminate()
        self._pipe.close()


class InSlices:
    STEP = 5  # the first fights are slow, since they work out the odds of each exchange

    def __init__(self, work: Work) -> None:
        self._sent: deque[Any] = deque()
        self._task = asyncio.get_running_loop().create_task(self._play(work))

    async def _play(self, work: Work) -> None:
        until = 0.0
        try:
            for message in work(self.STEP):
                if message is not None:
                    self._sent.append(message)
                if perf_counter() > until:
                    await asyncio.sleep(REST_SECONDS)
                    until = perf_counter() + SLICE_SECONDS
        except Exception:
            logging.getLogger(__name__).exception("A forecast has failed.")

    def messages(self) -> Iterator[Any]:
        while self._sent:
            yield self._sent.popleft()
        if self._task.done():
            raise EOFError

    def stop(self) -> None:
        self._task.cancel()
