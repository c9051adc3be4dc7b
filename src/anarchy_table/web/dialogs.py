"""The routes of dialogs and of the roll panel."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from ..pages import dialogs
from ..service.tables import Rank
from .callers import admit, admit_with_json, reader

router = APIRouter()


@router.get("/t/{table_id}/dialog/{name}")
async def dialog(request: Request, name: str) -> Response:
    access = admit(request, Rank.SEATED)
    return HTMLResponse(dialogs.dialog(reader(request, access), name, request.query_params))


@router.post("/t/{table_id}/panel")
async def panel(request: Request) -> Response:
    access, command = await admit_with_json(request, Rank.SEATED)
    return HTMLResponse(dialogs.panel(reader(request, access), command))
