"""Who is calling, in what language, and with what body."""

import asyncio
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple
from urllib.parse import quote, unquote
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from ...formats.documents import parse_json
from ...pages.rendering.reader import Reader
from ...pages.rendering.templates import Look
from ...rules.errors import Forbidden, Limit, Unauthorized
from ...service.backups.backup_service import BackupService, Rescue
from ...service.characters import is_character
from ...service.forecasts import Forecasts
from ...service.open_tables import Access, Rank, Tables
from ...service.tunnel.cloudflared import Status, Tunnel
from ...service.workers import InSlices
from ...text import DEFAULT_LANGUAGE, LANGUAGES
from ..addresses import Addresses
from ..polls import Polls
from ..redraws import Redraws
from .throttle import GM_RATE, PLAYER_RATE, Throttle

HOST_COOKIE = "anarchy_host"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
MAX_BODY = 1_000_000
_NO_TUNNEL = Status()
_LOOK = "anarchy_look"
TUNNEL_TABLE = "anarchy_tunnel_table"  # a key in the ASGI scope of each request from the tunnel
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


@dataclass
class Site:
    tables: Tables
    addresses: Addresses
    throttle: Throttle = field(default_factory=Throttle)
    guesses: Throttle = field(default_factory=Throttle)  # limits guesses at a TV's short code
    forecasts: Forecasts = field(default_factory=Forecasts)
    tunnel: Tunnel = field(default_factory=Tunnel)
    tunnel_listeners: set[asyncio.Task[None]] = field(default_factory=set)  # until each has closed
    polls: Polls = field(default_factory=Polls)
    redraws: Redraws = field(default_factory=Redraws)
    uploads: list[str] = field(default_factory=list)  # the caller of each one under way
    compiled: set[tuple[str, str, bool]] = field(default_factory=set)  # see `slow_work.read_page`
    run_secret: str | None = None  # what a second start finds in the data folder
    quit: Callable[[], None] | None = None  # stops the server, if its host may do that from the pages
    quitting: bool = False
    in_browser: bool = False  # the browser edition: no threads, no processes, and no other device can join
    backup_service: BackupService | None = None  # makes the backups, if the database is in a folder
    rescue: Rescue | None = None  # set when the real database does not open, and `tables` is an empty one

    # Limited, because each busy thread takes interpreter time from the tables.
    threads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))
    _locks: WeakValueDictionary[object, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def lock(self, name: object) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())

    def close_tunnel_without_table(self) -> None:
        """Call this when a table may have gone, to the bin or through a restore."""
        if self.tunnel.status.table_id and not self.tables.registry.table(self.tunnel.status.table_id):
            self.tunnel.stop()
            self.tables.publish()

    def __post_init__(self) -> None:
        if (path := self.tables.database.path) and not self.in_browser:
            self.backup_service = BackupService(self.tables, path.parent)
        if self.in_browser:
            self.forecasts = Forecasts(InSlices)


def site(connection: HTTPConnection) -> Site:
    found: Site = connection.app.state.site
    return found


async def in_thread(
    connection: HTTPConnection, work: Callable[[*Arguments], Result], *args: *Arguments
) -> Result:
    """Run slow work in a thread, so that other requests go on. The browser edition runs it directly."""
    here = site(connection)
    if here.in_browser:
        return work(*args)
    # One job at a time for each caller, so that one caller's flood cannot starve the others.
    caller = (_address(connection), *keys(connection, connection.path_params.get("table_id", "")))
    async with here.lock(caller), here.threads:
        return await run_in_threadpool(work, *args)


def language(connection: HTTPConnection) -> str:
    accepted = (tag.strip()[:2].lower() for tag in connection.headers.get("accept-language", "").split(","))
    wishes = (connection.query_params.get("lang"), connection.cookies.get("lang"), *accepted)
    return next((lang for lang in wishes if lang in LANGUAGES and lang), DEFAULT_LANGUAGE)


def key_cookie(table_id: str) -> str:
    return f"anarchy_key_{table_id}"


def invite_cookie(table_id: str) -> str:
    """Separate from the key's cookie, so that scanning the code again never costs a player their seat."""
    return f"anarchy_invite_{table_id}"


def tv_cookie(table_id: str) -> str:
    """Also separate from the key's: the GM's second window shares its cookies with the first."""
    return f"anarchy_tv_{table_id}"


def tunnel_table(connection: HTTPConnection) -> str | None:
    """The table that the tunnel was opened for, if this came through it."""
    table_id: str | None = connection.scope.get(TUNNEL_TABLE)
    return table_id


def _accepted(connection: HTTPConnection, given: list[str]) -> list[str]:
    """Through the tunnel, the host key is ignored."""
    if tunnel_table(connection) is None:
        return given
    return [key for key in given if not site(connection).tables.is_host(key)]


def keys(connection: HTTPConnection, table_id: str = "", *, tv: bool = False) -> list[str]:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return _accepted(connection, [bearer.strip()])
    names = [tv_cookie(table_id)] if tv else [HOST_COOKIE, key_cookie(table_id), invite_cookie(table_id)]
    cookies = [unquote(connection.cookies[name]) for name in names if name in connection.cookies]
    return _accepted(connection, cookies)


def remember(request: Request, response: Response, cookie: str, key: str) -> Response:
    public = site(request).addresses.public_url or ""
    secure = request.url.scheme == "https" or public == f"https://{request.headers.get('host')}"
    response.set_cookie(
        cookie, quote(key, safe=""), COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )
    return response


def _address(connection: HTTPConnection) -> str:
    """The caller's address. Behind a proxy on this machine, uvicorn has already put the player's here."""
    return connection.client.host if connection.client else ""


def admit_anyone(connection: HTTPConnection) -> None:
    site(connection).throttle.take(_address(connection), PLAYER_RATE)


def admit(connection: HTTPConnection, rank: Rank, given: list[str] | None = None) -> Access:
    """Check the caller's key for the table in the path."""
    table_id = connection.path_params["table_id"]
    try:
        access = site(connection).tables.access(
            table_id, keys(connection, table_id) if given is None else _accepted(connection, given)
        )
    except Unauthorized:
        admit_anyone(connection)
        raise
    # All newcomers share the invite, so add the address: one must not use up the others' requests.
    caller = access.caller + (_address(connection) if access.rank == Rank.INVITED else "")
    site(connection).throttle.take(caller, GM_RATE if access.rank >= Rank.GM else PLAYER_RATE)
    return as_addressed(connection, access).at_least(rank)


def as_addressed(connection: HTTPConnection, access: Access) -> Access:
    """Under the "what players see" address, admit only the GM, and with a player's access."""
    previewed = connection.path_params.get("previewed")
    return access if previewed is None else access.as_player(previewed)


def admit_spectator(connection: HTTPConnection) -> Access:
    """Admit a TV. Only the spectator's key counts, whatever other keys its browser holds."""
    access = admit(connection, Rank.SPECTATOR, keys(connection, connection.path_params["table_id"], tv=True))
    if not access.spectator:
        raise Forbidden("tv.error.needs_spectator")
    return access


def is_host(connection: HTTPConnection) -> bool:
    return any(map(site(connection).tables.is_host, keys(connection)))


def admit_host(connection: HTTPConnection) -> None:
    tables = site(connection).tables
    if is_host(connection):
        site(connection).throttle.take("host", GM_RATE)
        return
    admit_anyone(connection)
    known = any(map(tables.knows, keys(connection)))
    raise Forbidden("error.needs_host") if known else Unauthorized("error.needs_host")


async def chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    declared, received = request.headers.get("content-length", ""), 0
    too_large = Limit("error.body_too_large", high=limit // 1_000_000)
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    async for chunk in request.stream():
        received += len(chunk)
        if received > limit:
            raise too_large
        yield chunk


async def body(request: Request, limit: int = MAX_BODY) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, limit)])


async def admit_with_json(request: Request, rank: Rank, limit: int = MAX_BODY) -> tuple[Access, Any]:
    admit(request, rank)
    data = parse_json(await body(request, limit))
    # The key may have been revoked while the body was on its way.
    table_id = request.path_params["table_id"]
    access = site(request).tables.access(table_id, keys(request, table_id))
    return as_addressed(request, access).at_least(rank), data


def receipt(request: Request, access: Access) -> tuple[str, str] | None:
    key = request.headers.get("idempotency-key")
    return (access.caller, key) if key else None


def look(connection: HTTPConnection) -> Look:
    """Cached on the connection, since a socket asks at each push."""
    found: Look | None = connection.scope.get(_LOOK)
    if found is None:
        theme = "light" if connection.cookies.get("theme") == "light" else "dark"
        found = Look(language(connection), theme, site(connection).in_browser, at_home(connection))
        connection.scope[_LOOK] = found
    return found


def at_home(connection: HTTPConnection) -> bool:
    """Whether the table in the path exists only to hold a player's own character."""
    here = site(connection)
    return here.in_browser and is_character(here.tables.registry, connection.path_params.get("table_id", ""))


def addresses(connection: HTTPConnection) -> list[str]:
    if site(connection).in_browser:
        return [site(connection).addresses.local]
    scheme = "https" if connection.url.is_secure else "http"  # a socket's own is "ws"
    seen_as = f"{scheme}://{connection.url.netloc}"
    # This computer's own addresses are of no use to someone far away, and none of their business.
    return [seen_as] if tunnel_table(connection) else site(connection).addresses.for_players(seen_as)


def _tunnel_status(here: Site, access: Access) -> Status:
    """A GM gets only their own table's status.

    The host also learns which table has it, but not its address.
    """
    status = here.tunnel.status
    if access.rank >= Rank.GM and status.table_id == access.table.row.id:
        return status
    if access.rank == Rank.HOST and status.running and (row := here.tables.registry.table(status.table_id)):
        return Status(status.phase, row.id, other_table=row.name)
    return _NO_TUNNEL


def reader(connection: HTTPConnection, access: Access) -> Reader:
    here, host, gm = site(connection), access.rank == Rank.HOST, access.rank >= Rank.GM
    pairing = here.tables.pairings.of(access.table) if gm else None
    backup_service = here.backup_service if gm else None
    return Reader(
        access.table,
        access.viewer,
        look(connection),
        lambda: sorted(addresses(connection), key=lambda one: one != access.table.address),
        host,
        pairing,
        _tunnel_status(here, access),
        may_quit=host and here.quit is not None,
        backup_failure=backup_service.news(access.table.row.id) if backup_service else None,
        is_preview=access.previewed is not None,
    )
