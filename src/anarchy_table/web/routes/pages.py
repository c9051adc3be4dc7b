"""The pages' routes: home, joining, the table itself, its log, and the two open pages."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from pydantic import Field

from ...formats.documents import parse_json
from ...pages.cards import log_page
from ...pages.host import home_page
from ...pages.live import live_page
from ...pages.reference import reference_pages
from ...pages.seats import claim_page
from ...rules.errors import NotFound, Unauthorized
from ...service import characters, copies
from ...service.keys import digest
from ...service.open_tables import Rank
from ...service.seats import seating
from ...table.engine.fields import Fields, Id
from ...table.engine.validation import validated
from ..auth.callers import (
    HOST_COOKIE,
    admit,
    admit_anyone,
    admit_host,
    admit_with_json,
    at_home,
    body,
    invite_cookie,
    is_host,
    key_cookie,
    keys,
    language,
    look,
    remember,
    site,
)
from ..slow_work import read, read_page
from .api import NewSeat
from .tv import tune_in

router = APIRouter()


def goes_to(url: str) -> JSONResponse:
    return JSONResponse({"ok": True, "next": url})


@router.get("/")
async def home(request: Request) -> Response:
    admit_anyone(request)
    tables, host = site(request).tables, is_host(request)
    rows = []
    for row in tables.registry.tables():
        if host or any(tables.opens(row, key) for key in keys(request, row.id)):
            rows.append(row)
    if not host and not rows:
        raise Unauthorized("error.no_key")
    led = {row.id for row in rows if row.gm_key_hash in map(digest, keys(request, row.id))}
    may_quit = host and site(request).quit is not None
    backup_service = site(request).backup_service
    failure = backup_service.hosts_news() if host and backup_service else None
    return HTMLResponse(
        home_page.html(
            look(request),
            tables,
            rows,
            host=host,
            led=led,
            may_quit=may_quit,
            backup_failure=failure,
            started_afresh=bool(host and backup_service and backup_service.old_tables()),
        )
    )


class BinTask(Fields):
    task: Literal["delete", "restore", "erase"]
    # Emptying the bin names its tables too, so that it takes only those that the host was asked about.
    tables: Annotated[list[Id], Field(min_length=1)]


@router.post("/bin")
async def use_bin(request: Request) -> Response:
    admit_host(request)
    sent, tables = validated(BinTask, parse_json(await body(request))), site(request).tables
    admit_host(request)  # the key may have been revoked while the body was on its way
    for id in sent.tables:
        if sent.task == "delete":
            tables.delete(id)
            site(request).close_tunnel_without_table()
        elif sent.task == "restore":
            tables.restore(id)
        else:
            for _ in tables.erasing(id):
                await asyncio.sleep(0.005)
    return goes_to("/")


@router.get("/host")
async def sign_in_host(request: Request, key: str = "", table: str = "") -> Response:
    admit_anyone(request)
    tables = site(request).tables
    if not tables.is_host(key):
        raise Unauthorized("error.no_key")
    # Do not open the table, or a damaged one would stop the host from reaching the repair page.
    place = f"/t/{table}/" if table and tables.registry.table(table) else "/"
    return remember(request, RedirectResponse(place, 303), HOST_COOKIE, key)


@router.post("/demo")
async def new_demo(request: Request) -> Response:
    admit_host(request)
    table = site(request).tables.create_demo(language(request))
    if site(request).in_browser:
        copies.saved(table)  # an unplayed demo needs no copy: it can be made again
    return goes_to(f"/t/{table.row.id}/")


@router.post("/host/renew")
async def renew_host_key(request: Request) -> Response:
    admit_host(request)
    return remember(request, goes_to("/"), HOST_COOKIE, site(request).tables.renew_host_key())


@router.get("/t/{table_id}/enter")
async def enter(request: Request, table_id: str, key: str = "") -> Response:
    access = admit(request, Rank.SPECTATOR, [key])
    rank = access.rank
    if rank == Rank.SPECTATOR:
        return tune_in(request, table_id, key)
    # The GM trying the link in their own browser does not prove that phones can connect.
    access.table.visited |= rank == Rank.INVITED and not is_host(request)
    cookie = invite_cookie(table_id) if rank == Rank.INVITED else key_cookie(table_id)
    return remember(request, RedirectResponse(f"/t/{table_id}/", 303), cookie, key)


@router.get("/t/{table_id}/")
async def table_page(request: Request, table_id: str) -> Response:
    given = keys(request, table_id)
    try:
        access = admit(request, Rank.INVITED)
    except Unauthorized:
        # Even without a valid invite, a player is told what became of their seat.
        tables = site(request).tables
        if tables.registry.table(table_id) and (lost := seating.lost_by(tables.registry, table_id, given)):
            why = claim_page.loss_key(lost)
            raise Unauthorized("keeping.seat.rescan", why=why, name=lost.proposed) from None
        raise
    if at_home(request) and not access.table.state.exists(characters.ACTOR):
        return RedirectResponse("/", 303)
    if access.rank >= Rank.SEATED:
        return HTMLResponse(await read_page(request, access, "table", live_page.html))
    lost = seating.lost_by(access.table.registry, table_id, given)
    return HTMLResponse(claim_page.html(look(request), access.table, access.seat, lost))


@router.get("/t/{table_id}/rank")
async def rank(request: Request) -> Response:
    """Polled by a page that waits for a seat, or that has lost its socket."""
    try:
        access = admit(request, Rank.INVITED)
    except NotFound as gone:
        # The host's page must leave a deleted table as everyone else's does.
        raise Unauthorized(gone.note.key) from None
    return JSONResponse({"ok": True, "rank": access.rank.name.lower()})


@router.post("/t/{table_id}/claim")
async def claim(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.INVITED)
    key = seating.claim(access.table, validated(NewSeat, data).actor, access.seat)
    return remember(request, goes_to("./"), key_cookie(table_id), key)


@router.get("/t/{table_id}/log")
async def log(request: Request) -> Response:
    return HTMLResponse(
        await read(request, admit(request, Rank.SEATED), lambda who: log_page.html(who, request.query_params))
    )


@router.get("/rules")
async def reference(request: Request) -> Response:
    admit_anyone(request)
    return HTMLResponse(reference_pages.rules_page(look(request)))


@router.get("/t/{table_id}/rules")
async def table_reference(request: Request) -> Response:
    return HTMLResponse(
        reference_pages.rules_page(look(request), admit(request, Rank.SEATED).table.state.rules)
    )


@router.get("/odds")
async def odds_page(request: Request) -> Response:
    admit_anyone(request)
    return HTMLResponse(reference_pages.odds_page(look(request), request.query_params))


@router.get("/t/{table_id}/odds")
async def table_odds(request: Request) -> Response:
    """The same page by this table's rules, from which the way back leads to the table."""
    rules = admit(request, Rank.SEATED).table.state.rules
    return HTMLResponse(reference_pages.odds_page(look(request), request.query_params, rules))
