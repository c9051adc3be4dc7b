"""What stands before every route: the same-origin check and the security headers."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...rules.errors import Forbidden
from ...service.tables.replies import failure
from .callers import language

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


def is_cross_site(connection: HTTPConnection, public_url: str | None) -> bool:
    """Browsers say where a request comes from. Other clients say nothing, and carry no cookie by accident."""
    origin = connection.headers.get("origin")
    if connection.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        return True
    return origin not in (None, public_url) and str(origin).partition("://")[2] != connection.headers.get(
        "host"
    )


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self.app = app
        self.public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                cache = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("cache-control", cache)
            await send(message)

        acts = scope["type"] == "websocket" or scope.get("method", "GET") not in ("GET", "HEAD")
        if not acts or not is_cross_site(HTTPConnection(scope), self.public_url):
            await self.app(scope, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            refusal = failure(language(HTTPConnection(scope)), Forbidden("error.cross_site"), plainly=True)
            await JSONResponse(refusal, 403)(scope, receive, with_headers)
