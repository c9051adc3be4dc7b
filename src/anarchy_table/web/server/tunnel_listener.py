"""The loopback port that cloudflared is sent to. Whatever arrives there came through the tunnel."""

from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from ..auth.callers import TUNNEL_TABLE
from .listening import listen, settings

LOOPBACK = "127.0.0.1"


class TunnelListener(uvicorn.Server):
    """For one opening of the tunnel, and so for one table."""

    def __init__(self, app: ASGIApp, table_id: str) -> None:
        async def marked(scope: Scope, receive: Receive, send: Send) -> None:
            await app({**scope, TUNNEL_TABLE: table_id}, receive, send)

        super().__init__(settings(marked, proxies=[LOOPBACK]))
        self.config.lifespan = "off"  # the main server has started the application
        self.config.timeout_graceful_shutdown = 1
        self.socket = listen(LOOPBACK, 0)
        self.origin = f"http://{LOOPBACK}:{self.socket.getsockname()[1]}"

    def close(self) -> None:
        """Any thread may call it."""
        self.should_exit = True

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Do nothing: the main server handles signals."""
        yield
