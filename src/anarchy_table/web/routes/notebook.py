"""The notebook, search and the story's recap."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response

from ...pages.notebook import notebook_page as book
from ...pages.notebook import story_recap, take_home
from ...pages.people import person_page
from ...pages.search import search_results
from ...service import notebook as player_notes
from ...service.open_tables import Rank
from ...service.tables import unread
from ...table.engine.fields import Fields, Id
from ...table.engine.validation import validated
from ...text import translate
from ..auth.callers import addresses, admit, admit_with_json, reader, site, tunnel_table
from ..slow_work import read_in_thread
from .files import _attachment, session_file

router = APIRouter()


@router.get("/t/{table_id}/notebook")
async def notebook_page(request: Request) -> Response:
    access, query = admit(request, Rank.SEATED), request.query_params
    return HTMLResponse(await read_in_thread(request, access, lambda who: book.page(who, query)))


class TypedNotes(Fields):
    actor: Id | None = None  # whose private notes; without it, the shared ones
    notes: str = ""
    base: str = ""  # the notes when the writer last loaded them


@router.post("/t/{table_id}/notebook")
async def save_notes(request: Request) -> Response:
    access, data = await admit_with_json(request, Rank.SEATED)
    typed = validated(TypedNotes, data)
    text = player_notes.save(access.table, access.viewer, typed.notes, typed.base, typed.actor)
    return JSONResponse({"ok": True, "text": text})


class PageRead(Fields):
    page: Id


@router.post("/t/{table_id}/read")
async def mark_read(request: Request) -> Response:
    access, data = await admit_with_json(request, Rank.SEATED)
    unread.mark_read(access.table, access.viewer, validated(PageRead, data).page)
    return JSONResponse({"ok": True})


@router.get("/t/{table_id}/person")
async def person(request: Request) -> Response:
    access, query = admit(request, Rank.SEATED), request.query_params
    return HTMLResponse(await read_in_thread(request, access, lambda who: person_page.page(who, query)))


@router.get("/t/{table_id}/search")
async def search(request: Request) -> Response:
    access, query = admit(request, Rank.SEATED), request.query_params
    return HTMLResponse(await read_in_thread(request, access, lambda who: search_results.results(who, query)))


@router.get("/t/{table_id}/story")
async def story_page(request: Request) -> Response:
    access, query = admit(request, Rank.SEATED), request.query_params
    return HTMLResponse(await read_in_thread(request, access, lambda who: story_recap.page(who, query)))


@router.get("/t/{table_id}/story.md")
async def story_file(request: Request) -> Response:
    return await session_file(request, story_recap.text, "book.story.file")


@router.get("/t/{table_id}/take-home.html")
async def take_home_file(request: Request) -> Response:
    access = admit(request, Rank.SEATED)
    who = reader(request, access)
    suffix = f"-{translate(who.look.lang, 'book.take_home.file')}.html"
    here = site(request)
    # A tunnel's address ends with the evening, and no other device can reach the browser edition.
    server = None if here.in_browser or tunnel_table(request) else addresses(request)[0]
    page = await read_in_thread(
        request, access, lambda reader: take_home.page(reader, here.addresses.site_url, server)
    )
    return HTMLResponse(page, headers=_attachment(who.table.row.name, suffix))
