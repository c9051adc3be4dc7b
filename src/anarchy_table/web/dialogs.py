"""The routes of dialogs and of the roll panel."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from ..pages import dialogs
from ..service.tables import Rank
from .callers import admit, admit_with_json, reader
from .slow_work import read_page

router = APIRouter()


@router.get("/t/{table_id}/dialog/{name}")
async def dialog(request: Request, name: str) -> Response:
    access, draw = admit(request, Rank.SEATED), partial(dialogs.dialog, name=name, query=request.query_params)
    # Choosing the invite's address changes the table, so it must run on the event loop, not in a thread.
    return HTMLResponse(
        draw(reader(request, access)) if name == "join" else await read_page(request, access, name, draw)
    )


@router.post("/t/{table_id}/panel")
async def panel(request: Request) -> Response:
    access, command = await admit_with_json(request, Rank.SEATED)
    return HTMLResponse(await read_page(request, access, "panel", lambda who: dialogs.panel(who, command)))
