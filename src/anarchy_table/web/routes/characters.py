"""The routes of a player's own characters, which only the browser edition has."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from ...formats.documents import parse_json
from ...formats.sheets.sheet_links import read_link
from ...pages.edition.edition import ArrivalPage
from ...pages.rendering.templates import render
from ...rules.errors import Invalid, NotFound
from ...rules.sheet import Sheet
from ...service import characters, home_trip
from ...table.engine.fields import Fields
from ...table.engine.validation import validated
from ..auth.callers import admit_host, body, language, look, site
from .pages import goes_to

router = APIRouter()


class NewCharacter(Fields):
    way: Literal["builder", "runners", "paste"] = "builder"


def _admit(request: Request) -> None:
    admit_host(request)
    if not site(request).in_browser:
        raise NotFound("error.unknown_page")


@router.post("/characters")
async def start_character(request: Request) -> Response:
    _admit(request)
    way = validated(NewCharacter, parse_json(await body(request))).way
    return goes_to(f"/t/{characters.vacant(site(request).tables, language(request)).row.id}/{way}")


@router.get("/arrival")
async def arrival_page(request: Request) -> Response:
    _admit(request)
    return HTMLResponse(render(look(request), ArrivalPage()))


@router.post("/arrival")
async def open_link(request: Request) -> Response:
    """Go on to spending Karma, or else to the preview, which asks what is in doubt."""
    _admit(request)
    link = (await body(request)).decode(errors="replace")
    table, in_doubt = home_trip.arrive(site(request).tables, language(request), *read_link(link))
    if not in_doubt:
        return goes_to(f"/t/{table.row.id}/#karma")
    whose = f"?actor={characters.ACTOR}" if table.state.exists(characters.ACTOR) else ""
    return goes_to(f"/t/{table.row.id}/paste{whose}#{link.partition('#')[2]}")


def save_character(request: Request, sheet: Sheet) -> Response:
    """Save a new character, whichever way it was made."""
    admit_host(request)
    if sheet.kind != "character":
        raise Invalid("edition.not_yours")
    return goes_to(f"/t/{characters.add(site(request).tables, language(request), sheet).row.id}/")
