"""The pages' routes: home, joining, the table itself, its log, and the two open pages."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from ..pages import screens
from ..rules.errors import Unauthorized
from ..service import seating
from ..service.tables import Rank
from ..table.engine.validation import validated
from .api import NewSeat
from .callers import (
    HOST_COOKIE,
    admit,
    admit_anyone,
    admit_host,
    admit_with_json,
    invite_cookie,
    is_host,
    key_cookie,
    keys,
    language,
    look,
    reader,
    remember,
    site,
)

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
    return HTMLResponse(screens.home(look(request), rows, host=host))


@router.get("/host")
async def sign_in_host(request: Request, key: str = "", table: str = "") -> Response:
    admit_anyone(request)
    tables = site(request).tables
    if not tables.is_host(key):
        raise Unauthorized("error.no_key")
    return remember(
        request, RedirectResponse(f"/t/{table}/" if tables.find(table) else "/", 303), HOST_COOKIE, key
    )


@router.post("/demo")
async def new_demo(request: Request) -> Response:
    admit_host(request)
    return goes_to(f"/t/{site(request).tables.create_demo(language(request)).row.id}/")


@router.post("/host/renew")
async def renew_host_key(request: Request) -> Response:
    admit_host(request)
    return remember(request, goes_to("/"), HOST_COOKIE, site(request).tables.renew_host_key())


@router.get("/t/{table_id}/enter")
async def enter(request: Request, table_id: str, key: str = "") -> Response:
    rank = admit(request, Rank.INVITED, [key]).rank
    cookie = invite_cookie(table_id) if rank == Rank.INVITED else key_cookie(table_id)
    return remember(request, RedirectResponse(f"/t/{table_id}/", 303), cookie, key)


@router.get("/t/{table_id}/")
async def table_page(request: Request) -> Response:
    access = admit(request, Rank.INVITED)
    if access.rank >= Rank.SEATED:
        return HTMLResponse(screens.table(reader(request, access)))
    return HTMLResponse(screens.claim(look(request), access.table, access.seat))


@router.get("/t/{table_id}/rank")
async def rank(request: Request) -> Response:
    """Polled by a page that waits for a seat, or that has lost its socket."""
    return JSONResponse({"ok": True, "rank": admit(request, Rank.INVITED).rank.name.lower()})


@router.post("/t/{table_id}/claim")
async def claim(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.INVITED)
    key = seating.claim(access.table, validated(NewSeat, data).actor, access.seat)
    return remember(request, goes_to("./"), key_cookie(table_id), key)


@router.get("/t/{table_id}/log")
async def log(request: Request) -> Response:
    return HTMLResponse(screens.log(reader(request, admit(request, Rank.SEATED)), request.query_params))


@router.get("/rules")
async def reference(request: Request) -> Response:
    admit_anyone(request)
    return HTMLResponse(screens.reference(look(request)))


@router.get("/t/{table_id}/rules")
async def table_reference(request: Request) -> Response:
    return HTMLResponse(screens.reference(look(request), admit(request, Rank.SEATED).table.state.options))


@router.get("/odds")
async def odds_page(request: Request) -> Response:
    admit_anyone(request)
    return HTMLResponse(screens.odds(look(request), request.query_params))
