"""The receive-only WebSocket that keeps a page current."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect

from ..formats.stored import compact
from ..pages.regions import Drawn, difference, draw, fingerprint
from ..rules.errors import Problem
from ..service.tables import Access, Rank
from .callers import admit, keys, reader, site

router = APIRouter()
HEARTBEAT_SECONDS = 15
MAX_SCREENS_PER_SEAT = 16
MAX_SCREENS_PER_TABLE = 100
KEY_REVOKED = 4401
TRY_LATER = 1013


@router.websocket("/t/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    try:
        access = admit(socket, Rank.SEATED)
    except Problem:
        await socket.close(1008)
        return
    screens, seat = access.table.screens, access.viewer.seat
    own = sum(other == seat for other in screens.values())
    # Players can never use up the GM's places.
    if own >= MAX_SCREENS_PER_SEAT or (seat and sum(map(bool, screens.values())) >= MAX_SCREENS_PER_TABLE):
        await socket.close(TRY_LATER)
        return
    changed = asyncio.Event()
    wake = changed.set
    screens[wake] = seat
    try:
        await socket.accept()
        access.table.publish()
        pushing = asyncio.create_task(_push(socket, access, changed))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                continue
        finally:
            pushing.cancel()
    finally:
        del screens[wake]
        access.table.publish()


async def _push(socket: WebSocket, access: Access, changed: asyncio.Event) -> None:
    """Each screen has its own task and is sent only the latest state, so a stalled one holds up nobody."""
    tables, table_id = site(socket).tables, access.table.row.id
    given = keys(socket, table_id)
    loop = asyncio.get_running_loop()
    shown: Drawn = {}
    # The beat keeps its own time: one that a secret command delayed would be a sign of that command.
    beat = loop.time() + HEARTBEAT_SECONDS
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            try:
                async with asyncio.timeout_at(beat):
                    await changed.wait()
            except TimeoutError:
                beat = loop.time() + HEARTBEAT_SECONDS
                await socket.send_text("{}")
                continue
            changed.clear()
            try:
                now = tables.access(table_id, given)
                wanted = draw(reader(socket, now))
            except Problem:
                await socket.close(KEY_REVOKED)
                return
            if now.table is not access.table:
                # It has been to the bin and back, and only a new socket would hear of its changes.
                await socket.close(TRY_LATER)
                return
            if not shown and socket.query_params.get("drawn") == fingerprint(wanted):
                shown = wanted
                await socket.send_text("{}")
            if message := difference(shown, wanted):
                shown = wanted
                await socket.send_text(compact(message))
