"""The routes that bring a sheet in as text or as a file, and that give a declined one back."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from ...formats.documents import MAX_BYTES, decode
from ...formats.sheets.doubts import Said
from ...formats.sheets.sheet_file import read_sheet, to_yaml
from ...formats.sheets.sheet_links import is_link, read_link
from ...pages.builder import builder
from ...pages.sheet_import import pasting
from ...pages.sheet_import.pasting import Candidate, Destination
from ...rules.errors import Invalid, Limit
from ...service import characters, sheet_import
from ...service.characters import ACTOR
from ...service.contracts.shelves import Shelves
from ...service.keys import digest, new_id
from ...service.open_tables import Access, Rank
from ...service.seats import seating, submissions
from ...service.seats.submissions import Returned
from ...service.sheet_import import Chosen
from ...table.engine.validation import validated
from ..auth.callers import (
    MAX_BODY,
    admit,
    admit_with_json,
    at_home,
    body,
    in_thread,
    key_cookie,
    keys,
    look,
    reader,
    receipt,
    remember,
    site,
)
from ..slow_work import submit
from .characters import save_character
from .pages import goes_to

router = APIRouter()


def _destination(request: Request, access: Access) -> Destination:
    query, gm = request.query_params, access.rank >= Rank.GM
    if draft := query.get("draft"):
        Shelves(access.at_least(Rank.GM)).draft(draft)
        return Destination("cast", gm, {"draft": draft, "row": query.get("row", "")})
    # A link from home names its character, but its player may have lost their seat since.
    actor = query.get("actor", query.get("copy_of", "") if access.rank >= Rank.SEATED else "")
    if not actor and access.rank == Rank.SEATED:
        actor = access.viewer.usual or ""
    if actor or access.rank == Rank.SEATED:
        id = reader(request, access.at_least(Rank.SEATED)).sight.played(actor).id
        return Destination(
            "actor", gm, {"actor": id}, {id: Candidate(access.table.state, id, access.table.log)}
        )
    if at_home(request):
        saved = characters.saved(site(request).tables)
        return Destination(
            "seat", gm, {}, {one.row.id: Candidate(one.state, ACTOR, one.log) for one in saved}
        )
    if gm:
        return pasting.to_the_table(access.table, query)
    known = pasting.players_of(access.table)
    return Destination("seat", gm, {}, {id: known[id] for id in seating.claimable(access.table)})


def returned_sheet(request: Request, access: Access, actor: str) -> Returned | None:
    """The caller's own sheet, which the GM has declined or, for a seat, not yet answered."""
    table = access.table
    if actor:
        return submissions.returned(table, access.viewer, actor)
    if access.seat and access.seat.sheet:
        return Returned(access.seat.id, read_sheet(access.seat.sheet), access.seat.source, "")
    lost = seating.lost_by(table.registry, table.row.id, keys(request, table.row.id))
    return Returned(lost.id, read_sheet(lost.sheet), lost.source, lost.word) if lost and lost.sheet else None


def _limit(access: Access) -> int:
    return MAX_BYTES if access.rank >= Rank.GM else MAX_BODY


@router.get("/t/{table_id}/paste")
async def paste_page(request: Request, returned: str = "") -> Response:
    access = admit(request, Rank.INVITED)
    destination = _destination(request, access)
    sheet = None if destination.gm else returned_sheet(request, access, destination.actor)
    return HTMLResponse(pasting.page(look(request), destination, sheet, reopened=bool(returned)))


@router.get("/t/{table_id}/returned")
async def back_to_the_sheet(request: Request, table_id: str) -> Response:
    """Redirect to where the sheet was written: the pasted text, or the builder."""
    access = admit(request, Rank.INVITED)
    destination = _destination(request, access)
    returned = returned_sheet(request, access, destination.actor)
    if returned is None:
        url = f"builder{destination.suffix}"
    elif returned.source:
        # The browser saves corrections under this address, so it must differ for each text.
        url = f"paste?{urlencode({**destination.query, 'returned': returned.id})}"
    else:
        url = builder.address(returned.sheet, destination.actor) + f"&returned={returned.id}"
    return RedirectResponse(f"/t/{table_id}/{url}", 303)


@router.post("/t/{table_id}/paste/read")
async def read_pasted(request: Request, name: str = "") -> Response:
    access = admit(request, Rank.INVITED)
    destination, said = _destination(request, access), Said.in_query(request.query_params)
    reading = await in_thread(request, destination.read, await body(request, _limit(access)), name, said)
    # The key may have been revoked meanwhile, and the sheet may have changed.
    destination = _destination(request, admit(request, Rank.INVITED))
    reading = destination.with_undone_entries(reading)
    return HTMLResponse(await in_thread(request, pasting.preview, look(request), reading, destination))


@router.post("/t/{table_id}/paste/text")
async def text_of(request: Request) -> Response:
    """Of a PDF or a link. It is for the box, where it can be corrected like a pasted text."""
    access = admit(request, Rank.INVITED)
    _destination(request, access)
    limit = _limit(access)
    try:
        data = await body(request, limit)
    except Limit:
        raise Limit("pdf.too_large", high=limit // 1_000_000) from None
    return PlainTextResponse(await in_thread(request, _as_text, data))


def _as_text(data: bytes) -> str:
    return to_yaml(read_link(decode(data))[0], player=True) if is_link(data) else decode(data)


@router.post("/t/{table_id}/paste")
async def take_pasted(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.INVITED, _limit(admit(request, Rank.INVITED)))
    table, destination, chosen = access.table, _destination(request, access), validated(Chosen, data)
    if chosen.to_builder:
        return goes_to(builder.address(chosen.for_builder(), ""))
    done, once = goes_to(destination.back), receipt(request, access)
    if destination.to == "seat":
        pick, sheet = chosen.only()
        if at_home(request) and pick.actor in destination.candidates:
            home = site(request).tables.access(pick.actor, keys(request, pick.actor)).at_least(Rank.GM)
            home.table.submit(
                home.viewer, sheet_import.update(ACTOR, pick, sheet) | {"force": chosen.force}, once
            )
            return goes_to(f"/t/{pick.actor}/")
        if at_home(request):
            return save_character(request, sheet)
        if sheet.kind != "character":
            raise Invalid("paste.no_character")
        key = seating.propose(table, sheet, access.seat, chosen.source)
        return remember(request, done, key_cookie(table_id), key)
    if destination.to == "cast":
        sheets, where = [(sheet, pick.alias) for pick, sheet in chosen.picks()], destination.query
        Shelves(access).add_people(
            where["draft"], where["row"], sheets, digest(once[1]) if once else new_id()
        )
    elif destination.gm:
        await submit(request, access, await in_thread(request, sheet_import.commands, chosen))
    else:
        pick, sheet = chosen.only()
        # A preview drawn before the GM accepted the character names no actor.
        edit = sheet_import.update(pick.actor or destination.actor, pick, sheet) | {"source": chosen.source}
        await submit(request, access, [{"do": "ask", "command": edit}])
    return done
