"""The TV's routes: its page, the short code that leads there, and the GM's remote control."""

from typing import Literal
from urllib.parse import parse_qs

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from ...pages.tv import tv as tv_pages
from ...rules.errors import Problem, TooFast, Unauthorized
from ...rules.notes import note
from ...service.open_tables import Rank
from ...service.tv import display, spectators
from ...table.engine.fields import Fields, Flag, Name
from ...table.engine.validation import validated
from ..auth.callers import (
    admit,
    admit_anyone,
    admit_spectator,
    admit_with_json,
    body,
    keys,
    look,
    reader,
    remember,
    site,
    tunnel_table,
    tv_cookie,
)
from .api import TOO_FAST

router = APIRouter()
# (burst, tries a second). In a code's ten minutes, all callers together get 140 tries at a million codes.
GUESSES_BY_ADDRESS = (5, 0.1)
GUESSES_IN_ALL = (20, 0.2)


def tune_in(request: Request, table_id: str, key: str) -> Response:
    site(request).tables.pairings.spend(key)
    return remember(request, RedirectResponse(f"/t/{table_id}/tv/", 303), tv_cookie(table_id), key)


def _code_page(request: Request, problem: Problem | None = None, status: int = 200) -> Response:
    tables = site(request).tables
    known = [
        row
        for row in tables.registry.tables()
        if tunnel_table(request) in (None, row.id)
        and any(tables.opens(row, key) for key in keys(request, row.id, tv=True))
    ]
    return HTMLResponse(tv_pages.code_page(look(request), known, problem.note if problem else None), status)


@router.get("/tv")
async def ask_for_code(request: Request) -> Response:
    admit_anyone(request)
    return _code_page(request)


@router.post("/tv")
async def take_code(request: Request) -> Response:
    """A plain form, which works in any TV's browser."""
    admit_anyone(request)
    typed = parse_qs((await body(request)).decode(errors="replace")).get("code", [""])[0]
    tables, guesses = site(request).tables, site(request).guesses
    try:
        guesses.take(f"from {request.client.host if request.client else ''}", GUESSES_BY_ADDRESS)
        guesses.take("all", GUESSES_IN_ALL)
        pairing = tables.pairings.redeem(typed, only_table=tunnel_table(request))
    except TooFast:
        return _code_page(request, TooFast("tv.error.too_many_tries"), TOO_FAST)
    except Unauthorized as problem:
        return _code_page(request, problem, 401)
    return tune_in(request, pairing.table_id, pairing.key)


@router.get("/t/{table_id}/tv/")
async def tv_page(request: Request, table_id: str) -> Response:
    try:
        access = admit_spectator(request)
    except Unauthorized as problem:
        if problem.note != note("error.no_key"):
            return _code_page(request, problem, 401)
        had_a_key = keys(request, table_id, tv=True)
        return _code_page(request, Unauthorized("tv.error.revoked") if had_a_key else None, 401)
    return HTMLResponse(tv_pages.page(reader(request, access)))


@router.get("/t/{table_id}/tv/rank")
async def tv_rank(request: Request) -> Response:
    """Polled by a TV that has lost its socket."""
    return JSONResponse({"ok": True, "rank": admit_spectator(request).rank.name.lower()})


@router.post("/t/{table_id}/remote/window")
async def open_window(request: Request, table_id: str) -> Response:
    """However often the GM opens it, their browser is one spectator."""
    table = admit(request, Rank.GM).table
    held = (key for key in keys(request, table_id, tv=True) if spectators.holder(table, key))
    return tune_in(request, table_id, next(held, None) or spectators.admit(table))


class TvChore(Fields):
    task: Literal["pair", "revoke", "put_up", "put_away", "invite"]
    id: Name = ""  # a spectator's, or a handout's
    shown: Flag = True


@router.post("/t/{table_id}/remote")
async def remote(request: Request) -> Response:
    access, data = await admit_with_json(request, Rank.GM)
    sent, table = validated(TvChore, data), access.table
    match sent.task:
        case "pair":
            site(request).tables.pairings.start(table)
        case "revoke":
            spectators.revoke(table, sent.id)
        case "put_up":
            display.put_up(table, sent.id)
        case "put_away":
            display.put_away(table, sent.id)
        case "invite":
            display.show_invite(table, sent.shown)
    return JSONResponse({"ok": True})
