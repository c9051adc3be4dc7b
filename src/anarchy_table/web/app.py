"""The application: routes, guards, and how a failure is answered."""

import sqlite3
from typing import Any, Literal

from fastapi import Depends, FastAPI, Request
from fastapi.openapi.utils import get_openapi
from fastapi.responses import HTMLResponse, JSONResponse, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from typing_extensions import TypedDict

from ..pages.common import failure_page
from ..pages.rendering.assets import PAGES
from ..rules.errors import Forbidden, NotFound, Problem, StorageFailure, TooFast
from ..service.tables.replies import failure
from ..storage.folder import shows_damage
from .auth.callers import Site, is_host, language, look, site
from .auth.guards import Guard
from .auth.tunnel_gate import TunnelGate
from .routes import (
    admin,
    api,
    artwork,
    backups,
    builder,
    characters,
    contracts,
    copies,
    dialogs,
    files,
    launching,
    live,
    notebook,
    pages,
    pictures,
    player_preview,
    runners,
    scenarios,
    sheet_import,
    tunnel,
    tv,
)
from .server.static_files import TypedFiles, static_file

ROUTERS = (
    api.router,
    pages.router,
    dialogs.router,
    admin.router,
    files.router,
    sheet_import.router,
    builder.router,
    runners.router,
    characters.router,
    copies.router,
    live.router,
    tv.router,
    tunnel.router,
    contracts.router,
    scenarios.router,
    notebook.router,
    pictures.router,
    player_preview.router,
    artwork.router,
    launching.router,
    backups.router,
)
FOR_OTHER_DEVICES = (tv.router, tunnel.router)
FOR_A_RESCUE = (backups.rescue_router, backups.router, artwork.router)
# The errors that may mean damage. A name changed by one wrong bit looks like a newer version's.
UNREADABLE = ("error.unreadable_table", "error.newer_kind", "error.newer_field", "error.damaged_in_play")


class Alive(TypedDict):
    ok: Literal[True]


def _failed(request: Request, problem: Problem, status: int | None = None) -> Response:
    status = status or (api.TOO_FAST if isinstance(problem, TooFast) else api.STATUSES[problem.error])
    reply = failure(language(request), problem, plainly=True)
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        mendable = (
            problem.note.key in UNREADABLE and site(request).backup_service is not None and is_host(request)
        )
        return HTMLResponse(failure_page.html(look(request), reply["message"], mendable=mendable), status)
    return JSONResponse(reply, status, {"retry-after": "1"} if status == api.TOO_FAST else None)


async def _on_problem(request: Request, problem: Problem) -> Response:
    backup_service, table_id = site(request).backup_service, request.path_params.get("table_id", "")
    if backup_service and isinstance(problem, StorageFailure) and problem.note.key in UNREADABLE:
        await backup_service.look_into(table_id)
        if backup_service.damage.file:
            problem = StorageFailure("error.damaged_in_play")
        elif table_id in backup_service.damage.tables:
            problem = StorageFailure("error.unreadable_table")
    return _failed(request, problem)


async def _no_other_device() -> None:
    raise Forbidden("edition.no_phones")


def create_app(site: Site) -> FastAPI:
    # The stock documentation pages load from a CDN.
    app = FastAPI(title="Anarchy Table", docs_url=None, redoc_url=None)
    app.state.site = site
    for router in FOR_A_RESCUE if site.rescue else ROUTERS:
        closed = [Depends(_no_other_device)] if site.in_browser and router in FOR_OTHER_DEVICES else []
        app.include_router(router, include_in_schema=router is api.router, dependencies=closed)
    if site.in_browser:
        # Starlette reads files and compresses long replies in threads.
        app.add_api_route("/static/{path:path}", static_file, include_in_schema=False)
    else:
        app.mount("/static", TypedFiles(directory=PAGES))
        app.add_middleware(GZipMiddleware, compresslevel=5, minimum_size=1000)
    app.add_middleware(TunnelGate, refuse=_failed)
    app.add_middleware(Guard, public_url=site.addresses.public_url)

    @app.get("/healthz", response_model=Alive, openapi_extra={"security": []})
    async def health() -> JSONResponse:
        return JSONResponse(Alive(ok=True))

    @app.exception_handler(Problem)
    async def on_problem(request: Request, problem: Problem) -> Response:
        return await _on_problem(request, problem)

    @app.exception_handler(sqlite3.DatabaseError)
    async def on_failed_read(request: Request, error: sqlite3.DatabaseError) -> Response:
        if not shows_damage(error):
            raise error
        return await _on_problem(request, StorageFailure("error.unreadable_table"))

    @app.exception_handler(HTTPException)
    async def on_unknown_route(request: Request, error: HTTPException) -> Response:
        return _failed(request, NotFound("error.unknown_page"), error.status_code)

    @app.exception_handler(ClientDisconnect)
    async def on_hang_up(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    def openapi() -> dict[str, Any]:
        if not app.openapi_schema:
            document = get_openapi(title=app.title, version="1", routes=app.routes)
            components = api.components()
            components["schemas"] |= document.get("components", {}).get("schemas", {})
            app.openapi_schema = document | {"components": components, "security": [{"key": []}]}
        return app.openapi_schema

    app.openapi = openapi  # type: ignore[method-assign]
    return app
