"""What the server's own listener and the tunnel's have in common: a socket, and uvicorn's settings."""

import errno
import socket

import uvicorn
from starlette.types import ASGIApp

from ...rules.errors import Invalid
from .event_loop import loop_for

MAX_CONNECTIONS = 5000


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, UnicodeError, TypeError) as failure:
        if getattr(failure, "errno", None) == errno.EADDRINUSE:
            raise Invalid("error.port_in_use", port=port) from None
        raise Invalid("error.cannot_listen", host=host, port=port, cause=str(failure)) from None
    # asyncio sets this only on sockets that it made itself. Without it, every reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def settings(app: ASGIApp, proxies: list[str]) -> uvicorn.Config:
    """`proxies` are the addresses that may say who each player is."""
    return uvicorn.Config(
        app,
        loop=loop_for(),
        # Links carry keys, so no request line is ever logged.
        access_log=False,
        log_level="error",
        server_header=False,
        date_header=False,
        forwarded_allow_ips=proxies,
        # Compression would use a few hundred kB for each socket.
        ws_per_message_deflate=False,
        ws_max_size=1024,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=2,
    )
