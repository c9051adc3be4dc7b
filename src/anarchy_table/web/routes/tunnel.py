"""Opening, moving and closing the tunnel. It runs a program on the host's computer, so only the host may."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from ...formats.documents import parse_json
from ...rules.errors import NotFound, Stale
from ...table.engine.fields import Fields, Id
from ...table.engine.validation import validated
from ..auth.callers import admit_host, body, site

router = APIRouter()


class TunnelChore(Fields):
    task: Literal["start", "move", "stop"]  # only `move` takes it from another table
    table: Id


@router.post("/tunnel")
async def use_tunnel(request: Request) -> Response:
    admit_host(request)
    sent, here = validated(TunnelChore, parse_json(await body(request))), site(request)
    admit_host(request)  # the key may have been revoked while the body was on its way
    status = here.tunnel.status
    is_its_table = status.table_id == sent.table
    if sent.task == "stop":
        # A late tap must not close what has since been opened for another table.
        if is_its_table:
            here.tunnel.stop()
    elif not here.tables.registry.table(sent.table):
        raise NotFound("error.unknown_table")
    elif not status.running or (sent.task == "move" and not is_its_table):
        _open(request, sent.table)
    elif not is_its_table:
        raise Stale("tunnel.error.taken")
    here.tables.publish()
    return JSONResponse({"ok": True})


def _open(request: Request, table_id: str) -> None:
    from ..server.tunnel_listener import TunnelListener  # the browser edition has no uvicorn

    here, loop = site(request), asyncio.get_running_loop()

    def changed() -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(here.tables.publish)

    listener = TunnelListener(request.app, table_id)
    serving = asyncio.create_task(listener.serve([listener.socket]))
    here.tunnel_listeners.add(serving)
    serving.add_done_callback(here.tunnel_listeners.discard)
    here.tunnel.start(table_id, listener.origin, changed=changed, ended=listener.close)
