"""The event loop for Windows.

The default (proactor) loop closes the listener for good when one accept fails, as when a phone leaves the
Wi-Fi while it connects (cpython#93821). The selector loop goes on listening, but fails past 512 sockets, the
limit of `select()` there. This is the selector loop, polling its sockets in batches.
"""

import asyncio
import select
import selectors
import sys
import time

BATCH = 500
PAUSE_SECONDS = 0.005


class BatchSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys = list(self.get_map().values())
        ready = [one for start in range(0, len(keys), BATCH) for one in _ready(keys[start : start + BATCH])]
        if not ready:
            # Blocking on one batch would starve the others, so pause briefly. The loop then polls again.
            time.sleep(PAUSE_SECONDS if timeout is None else max(0, min(timeout, PAUSE_SECONDS)))
        return ready


def _ready(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    reading = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writing = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    readable, writable, _ = (set(found) for found in select.select(reading, writing, [], 0))
    return [
        (key, selectors.EVENT_READ * (key.fd in readable) | selectors.EVENT_WRITE * (key.fd in writable))
        for key in keys
        if key.fd in readable or key.fd in writable
    ]


def new_loop() -> asyncio.AbstractEventLoop:
    """It cannot run asyncio's subprocesses."""
    return asyncio.SelectorEventLoop(BatchSelector())


def loop_for(platform: str = sys.platform) -> str:
    """The value of uvicorn's `loop` setting."""
    return f"{__name__}:new_loop" if platform == "win32" else "auto"
