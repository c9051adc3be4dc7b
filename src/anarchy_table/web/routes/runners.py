"""The routes of the ready-made runners, and of a player on paper."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from ...formats.sheets.sheet_file import write_sheet
from ...pages.builder import builder, runners
from ...pages.gm.paper_player import PaperPlayer
from ...rules.errors import Forbidden
from ...service.keys import digest, new_id
from ...service.open_tables import Rank
from ...service.seats import seating
from ...table.engine.fields import Fields, Name
from ...table.engine.validation import validated
from ..auth.callers import admit, admit_with_json, at_home, key_cookie, language, look, receipt, remember
from .characters import save_character
from .pages import goes_to

router = APIRouter()


class Pick(Fields):
    runner: Name
    name: Name = ""
    use: Literal["player", "npc", "draft"] = "player"


@router.get("/t/{table_id}/runners")
async def runners_page(request: Request) -> Response:
    access = admit(request, Rank.INVITED)
    if access.rank == Rank.SEATED:
        return RedirectResponse("./", 303)
    return HTMLResponse(
        runners.page(
            look(request), access.table.state.rules, gm=access.rank >= Rank.GM and not at_home(request)
        )
    )


@router.post("/t/{table_id}/runners")
async def pick_runner(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.INVITED)
    pick = validated(Pick, data)
    if access.rank == Rank.SEATED:
        raise Forbidden("error.already_seated")
    sheet = runners.named(language(request), pick.runner, pick.name)
    if pick.use == "draft":
        return goes_to(builder.address(sheet))
    if at_home(request):
        return save_character(request, sheet)
    if access.rank < Rank.SEATED:
        key = seating.propose(access.table, sheet, access.seat)
        return remember(request, goes_to("./"), key_cookie(table_id), key)
    command = {"do": "add", "sheet": write_sheet(sheet), "player": pick.use == "player", "join_order": True}
    access.table.submit(access.viewer, command, receipt(request, access))
    return goes_to("./")


@router.post("/t/{table_id}/paper")
async def add_paper_player(request: Request) -> Response:
    access, data = await admit_with_json(request, Rank.GM)
    known = receipt(request, access)
    # Derive the id from the receipt, so that a resent request makes exactly the same commands.
    id = digest(" ".join(known))[:12] if known else new_id()
    commands = validated(PaperPlayer, data).commands(access.table.row.lang, id)
    return JSONResponse(access.table.submit_all(access.viewer, commands, known)[0])
