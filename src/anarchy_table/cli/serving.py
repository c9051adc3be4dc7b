"""anarchy serve."""

import io
import os
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import urlencode

import click
import segno

from ..service.keys import entry_link
from ..service.open_tables import Tables
from ..storage.database import Database
from ..text import tell
from ..web import serving
from ..web.addresses import Addresses, checked_public_url, checked_site_url
from ..web.server import listening
from . import desktop
from .common import Run, Whole
from .data import data_option, open_database

DEFAULT_PORT = 8642
site_option = click.option("--site-url", metavar="URL", envvar="ANARCHY_SITE_URL")


@click.command()
@click.option("--host", default="0.0.0.0", metavar="ADDRESS")
@click.option("--port", type=Whole(65535), default=DEFAULT_PORT)
@click.option("--public-url", metavar="URL")
@site_option
@data_option
@click.option("--no-browser", is_flag=True)
@click.option("--demo", is_flag=True)
@click.pass_obj
def serve_command(
    run: Run,
    /,
    host: str,
    port: int,
    public_url: str | None,
    site_url: str | None,
    data: str,
    no_browser: bool,
    demo: bool,
) -> None:
    folder, public, site = Path(data), checked_public_url(public_url), checked_site_url(site_url)
    with ExitStack() as stack:
        # The port first: failing to get it must leave the data folder as it was.
        listener = stack.enter_context(listening.listen(host, port))
        database = stack.enter_context(closing(open_database(run, folder, serving=True)))
        tables = hosted(run, database)
        addresses = Addresses(host, listener.getsockname()[1], public, site)
        opening = {"table": tables.demo(run.lang).row.id} if demo else {}
        link = host_link(tables, addresses, opening)
        announce_new_keys(run, tables, addresses)
        run.write(
            run.translate("cli.started", link=link, path=str(folder)),
            "",
            _invitation(run, tables, addresses, opening),
        )
        if not no_browser:
            threading.Thread(target=desktop.open_in_browser, args=(link,), daemon=True).start()
        serving.serve(
            tables, addresses, listener, lambda problem: run.write(tell(run.lang, problem.note), error=True)
        )


def hosted(run: Run, database: Database) -> Tables:
    tables = Tables(database, os.environ.get("ANARCHY_HOST_KEY"))
    if tables.given_key_is_retired:
        run.write(run.translate("cli.retired_key"), error=True)
    return tables


def host_link(tables: Tables, addresses: Addresses, opening: dict[str, str]) -> str:
    return f"{addresses.local}/host?{urlencode({'key': tables.host_key, **opening})}"


def announce_new_keys(run: Run, tables: Tables, addresses: Addresses) -> None:
    """Print a changed key, or the window would go on showing a link that no longer works."""

    def announce() -> None:
        with suppress(OSError):  # the window may have gone
            run.write("", run.translate("program.new_link", link=host_link(tables, addresses, {})))

    tables.on_new_host_key = announce


def _invitation(run: Run, tables: Tables, addresses: Addresses, opening: dict[str, str]) -> str:
    """The code never holds the host key, since players will scan it."""
    rows = [row for row in tables.registry.tables() if opening.get("table", row.id) == row.id]
    base = addresses.for_players()[0]
    link = entry_link(base, rows[-1].id, rows[-1].invite) if rows else base
    code = io.StringIO()
    segno.make(link, error="l", micro=False).terminal(code, compact=True, border=2)
    heading = (
        run.translate("cli.invite", name=rows[-1].name, link=link)
        if rows
        else run.translate("cli.address", link=link)
    )
    return f"{heading}\n{code.getvalue()}"
