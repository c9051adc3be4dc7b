"""What the tunnel may reach: its own table, and what that table's pages need. All else is closed."""

from collections.abc import Callable

from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ...rules.errors import NotFound, Problem
from .callers import tunnel_table

# These show no table, except /tv, which is limited to the tunnel's.
SHARED_PAGES = ("/rules", "/odds", "/tv")


def is_served(path: str, table_id: str) -> bool:
    folders = (f"/t/{table_id}/", f"/api/tables/{table_id}/", "/static/")
    return path in SHARED_PAGES or f"{path}/".startswith(folders)


class TunnelGate:
    def __init__(self, app: ASGIApp, refuse: Callable[[Request, Problem], Response]) -> None:
        self.app = app
        self.refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        table_id = None if scope["type"] == "lifespan" else tunnel_table(HTTPConnection(scope))
        if table_id is None or is_served(scope["path"], table_id):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        elif (scope["method"], scope["path"]) == ("GET", "/"):
            # Pages link to the home page, which could list only this table, so go straight there.
            await RedirectResponse(f"/t/{table_id}/", 303)(scope, receive, send)
        else:
            await self.refuse(Request(scope), NotFound("tunnel.error.one_table"))(scope, receive, send)
