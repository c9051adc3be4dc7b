"""Opening and closing the tunnel. It exposes every table of this server, so only the host may."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from ..formats.documents import parse_json
from ..table.engine.fields import Fields
from ..table.engine.validation import validated
from .callers import admit_host, body, site

router = APIRouter()


class TunnelChore(Fields):
    task: Literal["start", "stop"]


@router.post("/tunnel")
async def use_tunnel(request: Request) -> Response:
    admit_host(request)
    chore, here = validated(TunnelChore, parse_json(await body(request))), site(request)
    admit_host(request)  # the key may have been revoked while the body was on its way
    loop = asyncio.get_running_loop()

    def changed() -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(here.tables.publish)

    if chore.task == "start":
        here.tunnel.start(here.addresses.origin, changed)
    else:
        here.tunnel.stop()
    here.tables.publish()
    return JSONResponse({"ok": True})
