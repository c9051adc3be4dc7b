"""What Windows does to a server, brought about on any system: its registry, failed accepts and `select()`."""

import errno
import mimetypes
import os
import select
import selectors
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from pathlib import PureWindowsPath

import pytest
import uvicorn

from anarchy_table.pages.rendering.assets import PAGES, static_files
from anarchy_table.storage.folder import sqlite_uri
from anarchy_table.web import serving
from anarchy_table.web.server import event_loop, listening
from tests.hosting import Web

# From IANA's registry of media types.
REGISTERED = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: table.test\r\n\r\n"


def test_every_static_file_keeps_its_type_whatever_the_registry_says(game, monkeypatch):
    mimetypes.init()
    for suffix in REGISTERED:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("app.js")[0] == "text/plain"
    client = Web(game).client
    samples = {file.suffix: file for file in static_files().values()}
    for suffix, file in samples.items():
        reply = client.get(f"/static/{file.relative_to(PAGES).as_posix()}")
        assert reply.headers["content-type"].partition(";")[0] == REGISTERED[suffix], file


@contextmanager
def served_as_on_windows(game, listener):
    config = serving.configure(Web(game).site)
    config.loop = event_loop.loop_for("win32")
    running = uvicorn.Server(config)
    thread = threading.Thread(target=running.run, args=([listener],))
    address = listener.getsockname()
    thread.start()
    try:
        yield lambda: socket.create_connection(address, timeout=20)
    finally:
        running.should_exit = True
        thread.join()


def answers(phone):
    phone.sendall(HEALTH)
    return phone.recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 200"


def test_a_failed_accept_leaves_the_door_open(game):
    failures = [ConnectionResetError(errno.ECONNRESET, "The phone left"), OSError(64, "The name is gone")]

    class Unlucky(socket.socket):
        def accept(self):
            if failures:
                raise failures.pop()
            return super().accept()

    listener = Unlucky(fileno=listening.listen("127.0.0.1", 0).detach())
    with served_as_on_windows(game, listener) as connect, connect() as phone:
        assert answers(phone)
    assert not failures


def test_more_sockets_than_select_takes_are_all_served(game, monkeypatch):
    limit, real = 16, select.select

    def limited(reading, writing, failing, timeout=None):
        if max(len(reading), len(writing)) > limit:
            raise ValueError("too many file descriptors in select()")
        return real(reading, writing, failing, timeout)

    monkeypatch.setattr(select, "select", limited)
    monkeypatch.setattr(selectors.SelectSelector, "_select", staticmethod(limited))
    monkeypatch.setattr(event_loop, "BATCH", limit)
    with served_as_on_windows(game, listening.listen("127.0.0.1", 0)) as connect, ExitStack() as held:
        phones = [held.enter_context(connect()) for _ in range(5 * limit)]
        assert all(map(answers, reversed(phones)))


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_other_systems_keep_their_own_loop(platform):
    assert event_loop.loop_for(platform) == "auto"


def test_sqlite_opens_a_database_on_a_network_share(tmp_path):
    """Here, the first folder of the path stands for the host: two leading slashes mean the root."""
    file = tmp_path / "mes parties #1.sqlite3"
    with closing(sqlite3.connect(file)) as made:
        made.execute("PRAGMA user_version=7")
    share = PureWindowsPath(f"/{file}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{sqlite_uri(share)}?mode=ro", uri=True)) as opened:
        assert opened.execute("PRAGMA user_version").fetchone() == (7,)
    assert sqlite_uri(PureWindowsPath("C:/a b/c")) == "file:///C:/a%20b/c"


def test_redirected_output_keeps_its_arrows_and_minus_signs():
    command = [sys.executable, "-m", "anarchy_table", "play", "docs/examples/firefight.yaml"]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.run(command, capture_output=True, check=True, env=environment).stdout
    assert "Pistolet lourd → Vigile" in printed.decode()
