"""Running the application, with its rolling backups."""

import errno
import gc
import os
import signal
import socket
import threading
from collections.abc import Callable
from datetime import datetime

import uvicorn

from ..rules.errors import Invalid, Problem
from ..service.albums import collect_everywhere
from ..service.tables import Tables
from ..storage.backups import back_up
from ..storage.database import Database
from .addresses import Addresses
from .app import create_app
from .callers import Site
from .event_loop import loop_for

BACKUP_SECONDS = 15 * 60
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


def configure(site: Site) -> uvicorn.Config:
    proxies = [one.strip() for one in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    return uvicorn.Config(
        create_app(site),
        loop=loop_for(),
        # Links carry keys, so no request line is ever logged.
        access_log=False,
        log_level="error",
        server_header=False,
        date_header=False,
        # A proxy on this machine, such as the tunnel, says who each player is.
        forwarded_allow_ips=[*proxies, site.addresses.host],
        # Compression would keep a few hundred kB for each socket.
        ws_per_message_deflate=False,
        ws_max_size=1024,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=2,
    )


def _keep_house(database: Database, stop: threading.Event, warn: Callable[[Problem], None]) -> None:
    """A backup at the start, one every so often if anything has changed, and one at the end."""
    saved, stopping = None, False
    while database.path:
        if (changes := database.sql.total_changes) != saved:
            try:
                back_up(database.path.parent, datetime.now())
                saved = changes
            except Problem as problem:
                warn(problem)
        if stopping:
            return
        stopping = stop.wait(BACKUP_SECONDS)
        gc.collect()


def serve(
    tables: Tables, addresses: Addresses, listener: socket.socket, warn: Callable[[Problem], None]
) -> None:
    site, stop = Site(tables, addresses), threading.Event()
    keeper = threading.Thread(target=_keep_house, args=(tables.database, stop, warn))
    config = configure(site)
    try:
        collect_everywhere(tables.database, tables.fate.now())
    except Problem as problem:
        warn(problem)
    # A full collection finds next to nothing and stops every table while it looks, for half a second with 200
    # tables open. So it runs only with the housekeeping, and never walks what start-up built.
    gc.set_threshold(*gc.get_threshold()[:2], 2**30)
    gc.freeze()
    # Being told to stop is Ctrl-C too, last backup included.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    keeper.start()
    try:
        uvicorn.Server(config).run([listener])
    except KeyboardInterrupt:
        pass  # uvicorn raises Ctrl-C again once it has shut down
    finally:
        site.tunnel.stop()
        site.forecasts.stop()
        stop.set()
        keeper.join()
