"""Files in and out: character imports, sheets to print or keep, recaps, and whole tables."""

import io
from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response, StreamingResponse
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from ..formats.actor_files import MAX_ACTORS_IN_FILE, read_actors
from ..formats.documents import MAX_BYTES
from ..formats.recaps import recap
from ..formats.sheets import to_yaml, write_sheet
from ..rules.actor import Actor
from ..rules.errors import Invalid
from ..rules.names import fold
from ..service.tables import Rank
from ..table.engine.command import Fields, Flag, Name
from ..table.engine.validation import validated
from ..table.model.records import SCENE
from ..table.model.state import Viewer
from ..table.views.offers import defenses, offers
from .callers import admit, admit_host, admit_with_json, body, language, page, receipt, site
from .dialogs import played_sheet
from .pages import goes_to, number

router = APIRouter()
MAX_EXPORT_BYTES = 100_000_000
MAX_RECAP_ENTRIES = 20_000


def _attachment(name: str, suffix: str) -> dict[str, str]:
    plain = "-".join(fold(name).encode("ascii", "ignore").decode().split()) or "anarchy"
    return {"content-disposition": f'attachment; filename="{plain[:60]}{suffix}"'}


@router.post("/t/{table_id}/import/preview")
async def preview_import(request: Request, name: str = "") -> Response:
    admit(request, Rank.GM)
    found = await run_in_threadpool(read_actors, await body(request, MAX_BYTES), name)
    rows = [(one, Actor("", one.sheet), write_sheet(one.sheet)) for one in found]
    return page(request, "import.html", rows=rows, name=name)


class Chosen(Fields):
    sheets: Annotated[list[Any], Field(max_length=MAX_ACTORS_IN_FILE)] = []
    hidden: Flag = False
    scene: Name = ""


@router.post("/t/{table_id}/import")
async def import_actors(request: Request) -> Response:
    """Everyone chosen, or nobody."""
    access, data = await admit_with_json(request, Rank.GM, MAX_BYTES)
    chosen = validated(Chosen, data)
    rows = [row for row in chosen.sheets if isinstance(row, dict)]
    if not rows:
        raise Invalid("error.nobody_chosen")
    staging = {"hidden": chosen.hidden, "scene": chosen.scene}
    commands = [
        {"do": "add", "sheet": row.get("sheet"), **({"player": True} if row.get("player") else staging)}
        for row in rows
    ]
    access.table.submit_all(access.viewer, commands, receipt(request, access))
    return JSONResponse({"ok": True})


@router.get("/t/{table_id}/sheet.yaml")
async def sheet_file(request: Request, actor: str = "") -> Response:
    sheet = played_sheet(admit(request, Rank.SEATED), actor)["sheet"]
    return Response(to_yaml(sheet), headers=_attachment(sheet.name, ".yaml"), media_type="application/yaml")


@router.get("/t/{table_id}/print")
async def printed_sheet(request: Request, actor: str = "") -> Response:
    access = admit(request, Rank.SEATED)
    me = played_sheet(access, actor)
    # On paper, pools are those of a character who is unhurt.
    fresh, options = Actor(actor, me["sheet"]), access.table.state.options
    return page(
        request, "print.html", actor=fresh, offers=offers(fresh, options), defenses=defenses(fresh, options)
    )


@router.get("/t/{table_id}/recap.md")
async def recap_file(request: Request, actor: str = "", public: str = "") -> Response:
    """With `public`, the GM gets the players' copy."""
    access = admit(request, Rank.SEATED)
    table, latest = access.table, access.table.state.of(SCENE).session
    session = number(request, "session", latest, latest)
    viewer = Viewer("recap") if public else access.viewer
    entries = table.entries(viewer, limit=MAX_RECAP_ENTRIES, session=session, actor=actor or None)
    cards = (card for entry in reversed(entries) if not entry["undone"] for card in entry["cards"])
    text = "".join(recap(language(request), table.row.name, session, cards))
    return Response(
        text, headers=_attachment(f"{table.row.name} {session}", ".md"), media_type="text/markdown"
    )


@router.get("/t/{table_id}/export")
async def export_table(request: Request, table_id: str) -> Response:
    name = admit(request, Rank.GM).table.row.name
    # The response pulls it in a worker thread, so play goes on during a long export.
    chunks = site(request).tables.export(table_id)
    return StreamingResponse(chunks, headers=_attachment(name, ".jsonl"), media_type="application/jsonl")


@router.post("/import")
async def import_table(request: Request) -> Response:
    admit_host(request)
    row = site(request).tables.import_(io.BytesIO(await body(request, MAX_EXPORT_BYTES)))
    return goes_to(f"/t/{row.id}/")
