"""Running the application, with its housekeeping."""

import asyncio
import os
import socket
import sqlite3
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress

import uvicorn

from ..rules.errors import Problem
from ..service.keys import new_key
from ..service.open_tables import Tables
from ..service.pictures.picture_access import collect_everywhere
from ..storage.running import Running, announced
from .addresses import Addresses
from .app import create_app
from .auth.callers import Site
from .server.housekeeping import back_up_regularly, collect_garbage
from .server.listening import settings
from .server.stopping import handle_stops


def configure(site: Site) -> uvicorn.Config:
    proxies = [one.strip() for one in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    # A proxy on this machine says who each player is.
    return settings(create_app(site), [*proxies, site.addresses.host])


class _Server(uvicorn.Server):
    def __init__(self, site: Site, warn: Callable[[Problem], None]) -> None:
        super().__init__(configure(site))
        self.site, self.warn = site, warn

    async def main_loop(self) -> None:
        timers = [asyncio.create_task(collect_garbage(self.site.tables))]
        if self.site.backup_service:
            timers.append(asyncio.create_task(back_up_regularly(self.site.backup_service, self.warn)))
        try:
            await super().main_loop()
        finally:
            for timer in timers:
                timer.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.polls.close()
        self.site.tunnel.stop()
        await asyncio.gather(super().shutdown(sockets), *self.site.tunnel_listeners)


def serve(
    tables: Tables,
    addresses: Addresses,
    listener: socket.socket,
    warn: Callable[[Problem], None],
    *,
    quittable: bool = False,
) -> None:
    """`quittable` lets the host stop it from the pages."""
    site = Site(tables, addresses)
    runner = _Server(site, warn)

    def stop_now() -> None:
        # Of the 5 s that Windows leaves a closed window, most must go to the last backup.
        runner.config.timeout_graceful_shutdown = 1
        runner.should_exit = True

    running, path = Running(addresses.local, new_key()), tables.database.path
    site.run_secret = running.secret
    site.quit = stop_now if quittable else None
    try:
        tables.registry.erase_half_imported()
        collect_everywhere(tables.database, tables.fate.now())
    except Problem as problem:
        warn(problem)
    except sqlite3.DatabaseError:
        pass  # the first backup names the damage
    # The longest that a request waits for a busy thread, each time that it needs the interpreter.
    sys.setswitchinterval(0.0005)
    handle_stops(stop_now)
    try:
        with announced(path.parent, running) if path else nullcontext():
            runner.run([listener])
    except KeyboardInterrupt:
        pass  # uvicorn raises Ctrl-C again once it has shut down
    finally:
        site.tunnel.stop()
        site.forecasts.stop()
        # First, since a closed window may not leave the time for the rest.
        tables.database.checkpoint()
        if site.backup_service and site.backup_service.due:
            site.backup_service.save(tables.database.revision)
            if site.backup_service.failure:
                warn(site.backup_service.failure)


def serve_rescue(site: Site, listener: socket.socket) -> None:
    """Only the backups' page, until the host has chosen one or the program is stopped."""
    runner = uvicorn.Server(configure(site))

    def stop_now() -> None:
        runner.should_exit = True

    site.quit = stop_now
    handle_stops(stop_now)
    with suppress(KeyboardInterrupt):
        runner.run([listener])
