"""What the browser edition's shell asks and tells of copies. The program has backups instead."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from ...pages.edition import edition
from ...rules.errors import NotFound
from ...service import copies
from ...service.open_tables import Rank
from ...service.tables.live_table import LiveTable
from ...table.engine.validation import validated
from ..auth.callers import admit_host, admit_with_json, site

router = APIRouter()


def _only_in_a_browser(request: Request) -> None:
    if not site(request).in_browser:
        raise NotFound("error.unknown_page")


def copy_header(table: LiveTable) -> dict[str, str]:
    """For a file that is a copy of this table. The shell sends it back once the browser has the file."""
    return {"x-copy": copies.as_it_stands(table).model_dump_json()}


@router.get("/unsaved")
async def unsaved(request: Request) -> Response:
    admit_host(request)
    _only_in_a_browser(request)
    return JSONResponse({"ok": True, "tables": edition.unsaved(site(request).tables.database)})


@router.post("/t/{table_id}/copied")
async def copied(request: Request) -> Response:
    access, data = await admit_with_json(request, Rank.GM)
    _only_in_a_browser(request)
    copies.saved(access.table, validated(copies.Copy, data))
    return JSONResponse({"ok": True})
