"""The builder's routes."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from ..pages import builder
from ..rules.errors import Forbidden
from ..service import seating
from ..service.tables import Rank
from ..table.engine.validation import validated
from .callers import admit, admit_with_json, key_cookie, look, reader, receipt, remember
from .pages import goes_to

router = APIRouter()


@router.get("/t/{table_id}/builder")
async def builder_page(request: Request, actor: str = "", kind: str = "") -> Response:
    access = admit(request, Rank.INVITED)
    if not actor and access.rank == Rank.SEATED:
        raise Forbidden("error.already_seated")
    sheet = reader(request, access).own_sheet(actor) if actor else None
    return HTMLResponse(builder.page(look(request), sheet, actor=actor, kind=kind, gm=access.rank >= Rank.GM))


@router.post("/t/{table_id}/builder/form")
async def builder_form(request: Request) -> Response:
    _, data = await admit_with_json(request, Rank.INVITED)
    return HTMLResponse(builder.form(look(request), validated(builder.Work, data)))


@router.post("/t/{table_id}/builder/save")
async def builder_save(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.INVITED)
    work = validated(builder.Work, data)
    if access.rank < Rank.SEATED and not work.actor:
        key = seating.propose(access.table, work.sheet(), access.seat)
        return remember(request, goes_to("./"), key_cookie(table_id), key)
    access.table.submit(access.viewer, work.command(access.viewer), receipt(request, access))
    return goes_to("./")
