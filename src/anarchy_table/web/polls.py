"""The screens that poll because they have no WebSocket. Each stays registered between two requests."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ..pages.live.regions import Drawn, Patch, difference, fingerprint
from ..service.open_tables import Access
from ..service.tables.live_table import LiveTable

LINGER_SECONDS = 10
# A browser opens six connections to a host, for all its tabs. The other three are for taps and pictures.
HELD_PER_BROWSER = 3
PollerKey = tuple[LiveTable, str, str]  # its table, its caller, and the id that its page made up


class Poller:
    def __init__(self, name: PollerKey) -> None:
        self.name = name
        self.shown: Drawn = {}
        self.changed = asyncio.Event()
        self.held = False
        self.expiry: asyncio.TimerHandle | None = None

    def catch_up(self, drawn: str, wanted: Drawn) -> dict[str, Patch]:
        """`drawn` is the fingerprint of what the page has, which tells if the last reply was lost."""
        before, self.shown = self.shown, wanted
        if drawn == fingerprint(wanted):
            return {}
        return difference(before if drawn == fingerprint(before) else {}, wanted)


class Polls:
    def __init__(self) -> None:
        self.closing = False
        self._screens: dict[PollerKey, Poller] = {}
        self._held: Counter[str] = Counter()

    def find(self, access: Access, screen: str) -> Poller | None:
        return self._screens.get((access.table, access.caller, screen))

    def join(self, access: Access, screen: str) -> Poller:
        poller = Poller((access.table, access.caller, screen))
        self._screens[poller.name] = poller
        access.table.screens[poller.changed.set] = access.screen_owner
        access.table.publish()
        self.linger(poller)
        return poller

    def leave(self, poller: Poller) -> None:
        if self._screens.get(poller.name) is poller:
            table = self._screens.pop(poller.name).name[0]
            del table.screens[poller.changed.set]
            table.publish()

    def linger(self, poller: Poller) -> None:
        """Unregister the screen unless it polls again in time."""
        if poller.expiry:
            poller.expiry.cancel()
        if not poller.held:
            poller.expiry = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.leave, poller)

    def may_hold(self, browser: str) -> bool:
        return self._held[browser] < HELD_PER_BROWSER

    @contextmanager
    def holding(self, poller: Poller, browser: str) -> Iterator[None]:
        poller.held = True
        self._held[browser] += 1
        self.linger(poller)
        try:
            yield
        finally:
            poller.held = False
            self._held[browser] -= 1
            if not self._held[browser]:
                del self._held[browser]
            self.linger(poller)

    def close(self) -> None:
        """Answer them all, since a server that stops waits for its requests."""
        self.closing = True
        for poller in self._screens.values():
            poller.changed.set()
