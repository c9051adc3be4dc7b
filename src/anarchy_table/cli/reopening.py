"""Finding the server that already holds a data folder."""

from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from ..service.keys import new_key, same
from ..storage.running import Running, last_announced
from ..web.routes.launching import proof

CONNECT_SECONDS = 0.5  # Windows takes 2 s to say that nobody listens
REPLY_SECONDS = 3
MAX_REPLY = 10_000


def running_link(folder: Path) -> str | None:
    """Its host link. None unless whatever answers at its address proves to be this folder's server."""
    running = last_announced(folder)
    try:
        key = _host_key(running) if running else None
    except (OSError, HTTPException, ValueError):
        return None
    return f"{running.url}/host?{urlencode({'key': key})}" if running and key else None


def _host_key(running: Running) -> str | None:
    address = urlsplit(running.url)
    # A browser may take either for localhost, and each may be a different program's.
    hosts = ("::1", "127.0.0.1") if address.hostname == "localhost" else (address.hostname or "",)
    with ExitStack() as stack:
        connections = [
            stack.enter_context(closing(connection))
            for host in hosts
            if (connection := _connect(host, address.port))
        ]
        if not connections or not all(_proves(connection, running.secret) for connection in connections):
            return None
        return _ask(connections[0], "POST", "/host/key", {"authorization": f"Bearer {running.secret}"})


def _connect(host: str, port: int | None) -> HTTPConnection | None:
    connection = HTTPConnection(host, port, timeout=CONNECT_SECONDS)
    # Send the secret only on the connection that gave the proof.
    connection.auto_open = False
    try:
        connection.connect()
    except OSError:
        return None
    connection.sock.settimeout(REPLY_SECONDS)
    return connection


def _proves(connection: HTTPConnection, secret: str) -> bool:
    challenge = new_key()
    expected = proof(secret, challenge, *connection.sock.getpeername()[:2])
    return same(_ask(connection, "GET", f"/host/proof?challenge={challenge}", {}) or "", expected)


def _ask(connection: HTTPConnection, method: str, path: str, headers: dict[str, str]) -> str | None:
    connection.request(method, path, headers=headers)
    reply = connection.getresponse()
    text = reply.read(MAX_REPLY).decode()
    return text if reply.status == 200 else None
