"""What keeps a page current: a receive-only WebSocket, or long polls where that fails."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import Response
from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.websockets import WebSocketDisconnect

from ...formats.documents import parse_json
from ...pages.live.regions import Drawn, Patch, as_message, difference, draw, fingerprint
from ...pages.notebook import notebook_page
from ...pages.people import person_page
from ...pages.rendering.reader import Query, Reader
from ...pages.tv import tv
from ...rules.errors import Limit, Problem, Stale
from ...service.open_tables import Access, Rank
from ...table.engine.fields import Fields, Id, Name
from ...table.engine.validation import validated
from ..auth.callers import admit, admit_spectator, as_addressed, body, keys, reader, site
from ..polls import Poller

router = APIRouter()
HEARTBEAT_SECONDS = 15
MAX_SCREENS_PER_SEAT = 16
MAX_SCREENS_PER_TABLE = 100
KEY_REVOKED = 4401
FAILED, TRY_LATER = 1011, 1013
# The live pages besides the table's own, by the `page` that their connection asks for.
OTHER_PAGES: dict[str, Callable[[Reader, Query], Drawn]] = {
    notebook_page.NAME: notebook_page.draw,
    person_page.NAME: person_page.draw,
}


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
    """Players can never use up the GM's connections, nor spectators the players'."""
    seat, taken = access.screen_owner, list(access.table.screens.values())
    watching = {spectator.id for spectator in access.table.audience.spectators}
    alike = [other for other in taken if other and (other in watching) == (seat in watching)]
    return taken.count(seat) < MAX_SCREENS_PER_SEAT and (not seat or len(alike) < MAX_SCREENS_PER_TABLE)


async def _drawn(connection: HTTPConnection, first: Access) -> Drawn:
    """What a screen should show now, if its key still holds."""
    table, watching, here = first.table, bool(first.spectator), site(connection)

    def admitted() -> Reader:
        access = here.tables.access(table.row.id, keys(connection, table.row.id, tv=watching))
        access = as_addressed(connection, access)
        if access.table is not table:
            # The table was restored from the bin or a backup, and this screen would not hear of its changes.
            raise Stale("connect.error.restored")
        return reader(connection, access)

    query = connection.query_params
    other = OTHER_PAGES.get(query.get("page", ""))
    work = tv.draw if watching else (lambda who: other(who, query)) if other else draw
    if table.is_large and not here.in_browser:
        return await here.redraws.drawn(table, admitted, work)
    return work(admitted())


async def _serve(socket: WebSocket, access: Access) -> None:
    if not _has_room(access):
        await socket.close(TRY_LATER)
        return
    screens, seat = access.table.screens, access.screen_owner
    changed = asyncio.Event()
    wake = changed.set
    screens[wake] = seat
    try:
        await socket.accept()
        access.table.publish()
        sending = [asyncio.create_task(_push(socket, access, changed)), asyncio.create_task(_beat(socket))]
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                continue
        finally:
            for task in sending:
                task.cancel()
    finally:
        del screens[wake]
        access.table.publish()


async def _beat(socket: WebSocket) -> None:
    """Send heartbeats on their own timer: one delayed by a secret command would reveal that command."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await socket.send_text("{}")


async def _push(socket: WebSocket, access: Access, changed: asyncio.Event) -> None:
    """Each screen has its own task and is sent only the latest state, so a stalled one holds up nobody."""
    shown: Drawn = {}
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            while True:
                await changed.wait()
                changed.clear()
                wanted = await _drawn(socket, access)
                if not shown and socket.query_params.get("drawn") == fingerprint(wanted):
                    shown = wanted
                    await socket.send_text("{}")
                if changes := difference(shown, wanted):
                    shown = wanted
                    await socket.send_text(as_message(changes))
        except Problem as problem:
            await socket.close(TRY_LATER if isinstance(problem, Stale) else KEY_REVOKED)
        except Exception:
            await socket.close(FAILED)  # or its heartbeats would make a frozen page look current
            raise


class Poll(Fields):
    screen: Id
    browser: Id
    drawn: Name = ""  # the fingerprint of what the page has


@router.post("/t/{table_id}/poll")
async def poll(request: Request) -> Response:
    return await _answer(request, admit(request, Rank.SEATED))


@router.post("/t/{table_id}/tv/poll")
async def poll_tv(request: Request) -> Response:
    return await _answer(request, admit_spectator(request))


async def _answer(request: Request, access: Access) -> Response:
    """Answer at once a screen's first poll, or one whose browser has no connection to spare."""
    asked, polls = validated(Poll, parse_json(await body(request))), site(request).polls
    known = polls.find(access, asked.screen)
    if not known and not _has_room(access):
        raise Limit("connect.error.too_many_screens")
    if known and known.held:
        raise Stale("connect.error.already_waiting")
    poller = known or polls.join(access, asked.screen)
    affordable = polls.may_hold(asked.browser)
    try:
        with polls.holding(poller, asked.browser):
            changes = await _changes(request, access, poller, asked.drawn, wait=bool(known) and affordable)
    except Problem:
        polls.leave(poller)
        raise
    pause = not affordable or polls.closing
    reply = {"ok": True, "changes": changes, "drawn": fingerprint(poller.shown), "pause": pause}
    return Response(to_json(reply), media_type="application/json")


async def _changes(
    request: Request, access: Access, poller: Poller, drawn: str, *, wait: bool
) -> dict[str, Patch]:
    """Return when the screen has something new to show, or at the heartbeat. A secret affects neither."""
    polls = site(request).polls

    async def leave_on_hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            continue
        polls.leave(poller)
        poller.changed.set()

    beat = asyncio.get_running_loop().time() + HEARTBEAT_SECONDS
    watching = asyncio.create_task(leave_on_hang_up())
    try:
        while True:
            poller.changed.clear()
            changes = poller.catch_up(drawn, await _drawn(request, access))
            if changes or not wait or polls.closing or watching.done():
                return changes
            async with asyncio.timeout_at(beat):
                await poller.changed.wait()
    except TimeoutError:
        return {}
    finally:
        watching.cancel()
