"""The pages: home, joining, the table itself, its log, and the two open pages."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response

from ..pages.regions import draw
from ..probability.advice import heat_map
from ..rules.dice import Pool
from ..rules.errors import Unauthorized
from ..rules.pools import WELL_DISPOSED_DICE, clamp
from ..service import seating
from ..service.tables import Rank
from ..table.engine.validation import validated
from ..text.reference import SECTIONS, rules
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
    page,
    remember,
    site,
)

router = APIRouter()
LOG_PAGE = 100


def number(request: Request, name: str, default: int, high: int) -> int:
    given = request.query_params.get(name, "")
    return (
        clamp(int(given), 0, high) if given.isascii() and given.isdecimal() and len(given) < 10 else default
    )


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
    return page(request, "home.html", tables=[(row.id, row.name) for row in reversed(rows)], host=host)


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
    table = access.table
    if access.rank >= Rank.SEATED:
        template = "gm.html" if access.viewer.gm else "player.html"
        return page(request, template, name=table.row.name, regions=draw(access, language(request)))
    characters = {id: table.state.name(id) for id in seating.claimable(table)}
    return page(request, "claim.html", name=table.row.name, characters=characters, seat=access.seat)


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
async def log(request: Request, actor: str = "", before: str = "") -> Response:
    access = admit(request, Rank.SEATED)
    view = access.table.view(access.viewer)
    session = number(request, "session", view["session"], view["session"])
    paging = {"limit": LOG_PAGE, "session": session, "actor": actor or None, "before": before or None}
    entries = access.table.entries(access.viewer, **paging)
    older = entries[-1]["id"] if len(entries) == LOG_PAGE else None
    return page(
        request,
        "log.html",
        view=view,
        entries=entries,
        session=session,
        actor=actor,
        older=older,
        gm=access.viewer.gm,
    )


def _reference(request: Request, options: dict[str, bool] | None) -> Response:
    known = rules(language(request))
    sections = {
        section: [known[f"{section}.{name}"] for name in names] for section, names in SECTIONS.items()
    }
    return page(request, "rules.html", sections=sections, options=options)


@router.get("/rules")
async def reference(request: Request) -> Response:
    admit_anyone(request)
    return _reference(request, None)


@router.get("/t/{table_id}/rules")
async def table_reference(request: Request) -> Response:
    access = admit(request, Rank.SEATED)
    return _reference(request, access.table.view(access.viewer)["options"])


@router.get("/odds")
async def odds_page(request: Request) -> Response:
    admit_anyone(request)
    flags = {
        name: name in request.query_params
        for name in ("edge", "keep_edge", "well_disposed", "risk", "attack", "thresholds")
    }
    counts = {name: number(request, name, 0, 9) for name in ("rerolls", "forced_rerolls", "wounds")}
    switches = Pool(
        WELL_DISPOSED_DICE * flags["well_disposed"],
        edge=flags["edge"],
        risk=flags["risk"],
        rerolls=counts["rerolls"],
        forced_rerolls=counts["forced_rerolls"],
    )
    grid = heat_map(
        switches,
        range(1, 21),
        thresholds=flags["thresholds"],
        needs_hit=flags["attack"],
        keep_edge=flags["keep_edge"],
        wounds=counts["wounds"],
    )
    return page(request, "odds.html", flags=flags, counts=counts, grid=grid)
