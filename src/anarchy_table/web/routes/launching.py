"""The routes of the program to double-click: being found by a second start, and quitting."""

import asyncio
import hmac

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from ...pages.host.backups import GoodbyePage
from ...pages.rendering.templates import render
from ...rules.errors import Invalid, Unauthorized
from ...service.keys import same
from ..auth.callers import admit_anyone, admit_host, is_host, keys, look, site
from .pages import goes_to

# The server runs this long after the request to quit, to serve the goodbye page.
GOODBYE_SECONDS = 1.5

router = APIRouter()


def proof(secret: str, challenge: str, host: str, port: int) -> str:
    """The proof covers the socket that answered, so another program cannot relay the real server's."""
    message = f"{host} {port} {challenge}"
    return hmac.new(secret.encode(errors="replace"), message.encode(errors="replace"), "sha256").hexdigest()


def _secret(request: Request) -> str:
    admit_anyone(request)
    secret = site(request).run_secret
    # A second start must wait for a server that is quitting, and then take its place.
    if secret is None or site(request).quitting:
        raise Unauthorized("error.no_key")
    return secret


@router.get("/host/proof")
async def prove(request: Request, challenge: str = "") -> Response:
    return PlainTextResponse(proof(_secret(request), challenge, *request.scope["server"]))


@router.post("/host/key")
async def hand_over_host_key(request: Request) -> Response:
    """The key may have been changed since the start, or come from the environment."""
    secret = _secret(request)
    if not any(same(key, secret) for key in keys(request)):
        raise Unauthorized("error.no_key")
    return PlainTextResponse(site(request).tables.host_key)


@router.post("/host/quit")
async def quit_program(request: Request) -> Response:
    admit_host(request)
    stop = site(request).quit
    if stop is None:
        raise Invalid("program.cannot_quit")
    backup_service = site(request).backup_service
    if backup_service and not backup_service.old_tables():
        await backup_service.back_up()  # the goodbye page reports its result
    site(request).quitting = True
    asyncio.get_running_loop().call_later(GOODBYE_SECONDS, stop)
    return goes_to("/goodbye")


@router.get("/goodbye")
async def goodbye(request: Request) -> Response:
    admit_anyone(request)
    # A browser may bring this tab back on another evening.
    if not site(request).quitting:
        return RedirectResponse("/", 303)
    backup_service = site(request).backup_service
    news = backup_service.hosts_news() if backup_service and is_host(request) else None
    return HTMLResponse(
        render(look(request), GoodbyePage(damaged=bool(backup_service and backup_service.damage), news=news))
    )
