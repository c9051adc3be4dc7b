"""The limit on the request rate: a bucket for each key, and for each address that has none."""

import time
from collections.abc import Callable

from ...rules.errors import TooFast

# (burst, requests a second)
PLAYER_RATE = (1000, 50)
GM_RATE = (20_000, 500)
MAX_BUCKETS = 20_000


class Throttle:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def take(self, caller: str, rate: tuple[int, float]) -> None:
        burst, refill = rate
        now = self._clock()
        tokens, then = self._buckets.pop(caller, (burst, now))
        tokens = min(burst, tokens + (now - then) * refill)
        self._buckets[caller] = (tokens - (tokens >= 1), now)
        if len(self._buckets) > MAX_BUCKETS:
            del self._buckets[next(iter(self._buckets))]
        if tokens < 1:
            raise TooFast("error.too_fast")
