"""The routes that bring a GM's own notes in as a contract."""

from dataclasses import replace

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response

from ...formats import documents
from ...formats.contracts.contract_file import BadContract
from ...formats.sheets.sheet_file import remark_text
from ...pages.contracts.scenario_paste import ScenarioFaults, ScenarioPage, preview
from ...pages.rendering.reader import Reader
from ...pages.rendering.templates import render
from ...service.contracts import pasted_notes
from ...service.contracts.pasted_notes import Pasted
from ...service.contracts.shelves import Shelves
from ...service.keys import digest, new_id
from ...service.open_tables import Rank
from ...table.engine.validation import validated
from ..auth.callers import admit, admit_with_json, look, receipt
from ..slow_work import read_in_thread
from .contracts import editor_url

router = APIRouter()


@router.get("/t/{table_id}/contracts/paste")
async def scenario_page(request: Request) -> Response:
    admit(request, Rank.GM)
    return HTMLResponse(render(look(request), ScenarioPage()))


@router.post("/t/{table_id}/contracts/paste/read")
async def preview_scenario(request: Request) -> Response:
    access, data = await admit_with_json(request, Rank.GM, documents.MAX_BYTES)
    pasted = validated(Pasted, data)

    def draw(who: Reader) -> str:
        shelves, lang = Shelves(replace(access, table=who.table)), who.look.lang
        try:
            return preview(who.look, shelves, pasted_notes.read(shelves, pasted))
        except BadContract as bad:
            faults = [remark_text(lang, remark.in_language(lang)) for remark in bad.remarks]
            return render(who.look, ScenarioFaults(faults=faults))

    return HTMLResponse(await read_in_thread(request, access, draw))


@router.post("/t/{table_id}/contracts/paste")
async def take_scenario(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.GM, documents.MAX_BYTES)
    pasted, once = validated(Pasted, data), receipt(request, access)
    notes = await read_in_thread(
        request, access, lambda who: pasted_notes.read(Shelves(replace(access, table=who.table)), pasted)
    )
    # The key may have been revoked meanwhile.
    id = pasted_notes.save(Shelves(admit(request, Rank.GM)), notes, digest(once[1]) if once else new_id())
    return JSONResponse({"ok": True, "id": id, "next": editor_url(table_id, id)})
