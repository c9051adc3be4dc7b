"""The receive-only WebSocket that keeps a page current."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect

from ..formats.stored import compact
from ..pages import tv
from ..pages.regions import Drawn, difference, draw, fingerprint
from ..rules.errors import Problem
from ..service.tables import Access, Rank
from .callers import admit, admit_spectator, keys, reader, site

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
    await _serve(socket, access)


@router.websocket("/t/{table_id}/tv/live")
async def live_tv(socket: WebSocket, table_id: str) -> None:
    try:
        access = admit_spectator(socket)
    except Problem:
        await socket.close(1008)
        return
    await _serve(socket, access)


def _has_room(access: Access) -> bool:
    """Players can never use up the GM's places, nor spectators the players'."""
    seat, taken = access.viewer.seat, list(access.table.screens.values())
    watching = {spectator.id for spectator in access.table.audience.spectators}
    alike = [other for other in taken if other and (other in watching) == (seat in watching)]
    return taken.count(seat) < MAX_SCREENS_PER_SEAT and (not seat or len(alike) < MAX_SCREENS_PER_TABLE)


async def _serve(socket: WebSocket, access: Access) -> None:
    if not _has_room(access):
        await socket.close(TRY_LATER)
        return
    screens, seat = access.table.screens, access.viewer.seat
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
    given = keys(socket, table_id, tv=access.spectator is not None)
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
                wanted = (tv.draw if now.spectator else draw)(reader(socket, now))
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
