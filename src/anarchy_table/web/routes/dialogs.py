"""The routes of dialogs and of the roll panel."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from ...pages import dialogs
from ...service.open_tables import Rank
from ..auth.callers import admit, admit_with_json, reader
from ..slow_work import read_in_thread, read_page

router = APIRouter()


@router.get("/t/{table_id}/dialog/{name}")
async def dialog(request: Request, name: str) -> Response:
    access, draw = admit(request, Rank.SEATED), partial(dialogs.dialog, name=name, query=request.query_params)
    # A job's fight is forecast as its dialog is drawn.
    slow = name == "job"
    html = await (read_in_thread(request, access, draw) if slow else read_page(request, access, name, draw))
    if name == "join":
        _choose_address(request)
    return HTMLResponse(html)


def _choose_address(request: Request) -> None:
    """The TV shows the invite at the local address that the GM last picked in its dialog."""
    gm, address = reader(request, admit(request, Rank.GM)), request.query_params.get("address")
    if address and address != gm.tunnel.url and address in gm.addresses():
        gm.table.choose_address(address)


@router.post("/t/{table_id}/panel")
async def panel(request: Request) -> Response:
    access, command = await admit_with_json(request, Rank.SEATED)
    return HTMLResponse(await read_page(request, access, "panel", lambda who: dialogs.panel(who, command)))
