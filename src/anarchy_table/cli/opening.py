"""anarchy open: what a double-click does. It works around whatever would make `serve` refuse."""

import errno
import os
import socket
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import click

from ..rules.errors import Invalid, StorageFailure
from ..service.backups.backup_service import Rescue
from ..service.open_tables import LAST_PORT, Tables
from ..storage.database import Database
from ..storage.folder import Damaged
from ..text import tell
from ..web import serving
from ..web.addresses import Addresses, checked_public_url, checked_site_url
from ..web.auth.callers import Site
from ..web.server import listening
from . import desktop
from .common import Run, Whole
from .data import data_option, open_database
from .reopening import running_link
from .serving import DEFAULT_PORT, announce_new_keys, host_link, hosted, site_option

MAX_PORT = 65535
NEARBY_PORTS = 20
PATIENCE_SECONDS = 15  # for a server that is still starting, or stopping


@click.command()
@click.option("--host", default="0.0.0.0", metavar="ADDRESS")
@click.option("--port", type=Whole(MAX_PORT))
@click.option("--public-url", metavar="URL")
@site_option
@data_option
@click.option("--no-browser", is_flag=True)
@click.option("--demo", is_flag=True)
@click.pass_obj
def open_command(
    run: Run,
    /,
    host: str,
    port: int | None,
    public_url: str | None,
    site_url: str | None,
    data: str,
    no_browser: bool,
    demo: bool,
) -> None:
    folder, public, site = Path(data), checked_public_url(public_url), checked_site_url(site_url)
    try:
        found = _database_or_link(run, folder, advise=no_browser)
    except Damaged as damage:
        if no_browser:
            raise
        if not _rescue(run, Rescue(folder, damage)):
            return
        found = _database_or_link(run, folder, advise=False)
    if isinstance(found, str):
        if not no_browser and not desktop.open_in_browser(found):
            raise Invalid("program.no_browser", link=found)
        run.write(run.translate("program.already_running", link=found))
        return
    with closing(found):
        tables = hosted(run, found)
        with _listen(run, tables, host, port) as listener:
            addresses = Addresses(host, listener.getsockname()[1], public, site)
            link = host_link(tables, addresses, {"table": tables.demo(run.lang).row.id} if demo else {})
            announce_new_keys(run, tables, addresses)
            run.write(run.translate("program.started", link=link, path=str(folder)))
            if not no_browser:
                threading.Thread(target=desktop.open_in_browser, args=(link,), daemon=True).start()
            serving.serve(
                tables,
                addresses,
                listener,
                lambda problem: run.write(tell(run.lang, problem.note), error=True),
                quittable=True,
            )


def _rescue(run: Run, rescue: Rescue) -> bool:
    """Offer the backups in the browser. Returns whether the folder can now be opened."""
    with listening.listen("127.0.0.1", 0) as listener, closing(Database()) as empty:
        site = Site(Tables(empty), Addresses("127.0.0.1", listener.getsockname()[1]), rescue=rescue)
        link = host_link(site.tables, site.addresses, {})
        run.write(tell(run.lang, rescue.cause), run.translate("backups.rescue.link", link=link), "")
        threading.Thread(target=desktop.open_in_browser, args=(link,), daemon=True).start()
        serving.serve_rescue(site, listener)
    if site.quitting:
        run.write(run.translate("backups.rescue.over"), "")
    return site.quitting


def _database_or_link(run: Run, folder: Path, *, advise: bool) -> Database | str:
    """The folder's database, or else the host link of the server that holds it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return open_database(run, folder, serving=True, advise=advise)
        except StorageFailure as failure:
            if failure.note.key != "error.folder_in_use":
                raise
        if link := running_link(folder):
            return link
        if time.monotonic() > deadline:
            raise StorageFailure("program.not_answering", path=str(folder))
        time.sleep(0.2)


def _listen(run: Run, tables: Tables, host: str, asked: int | None) -> socket.socket:
    """Prefer last time's port, since phones store their drafts and bookmarks by address."""
    last = tables.registry.setting(LAST_PORT)
    wanted = int(last or DEFAULT_PORT) if asked is None else asked
    listener = _first_free(host, wanted)
    port = listener.getsockname()[1]
    if wanted not in (0, port):
        run.write(run.translate("program.other_port", wanted=str(wanted), port=str(port)), "")
    if str(port) != last:
        with suppress(StorageFailure):  # on a full disk, the tables can still be read
            tables.registry.put_setting(LAST_PORT, str(port))
    return listener


def _first_free(host: str, wanted: int) -> socket.socket:
    by_name = Addresses(host, wanted).local.startswith("http://localhost:")
    for port in range(wanted, min(wanted + NEARBY_PORTS, MAX_PORT) + 1):
        # Any failure moves on: Windows reserves whole ranges of ports, and reports them as access denied.
        with suppress(Invalid):
            if not (by_name and port and _taken_on_localhost(port)):
                return listening.listen(host, port)
    return listening.listen(host, 0)


def _taken_on_localhost(port: int) -> bool:
    """Listening can succeed beside a program on 127.0.0.1 or ::1, which would then receive the host link."""
    for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1"), (socket.AF_INET6, "::")):
        try:
            with socket.socket(family) as probe:
                if os.name == "posix":  # or the last run's closed connections would count
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                if family == socket.AF_INET6:
                    probe.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
                probe.bind((host, port))
        except OSError as failure:
            # Other failures mean that this machine has no IPv6.
            if failure.errno in (errno.EADDRINUSE, errno.EACCES):
                return True
    return False
