"""The routes of a player's own characters, which only the browser edition has."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ...formats.documents import parse_json
from ...rules.errors import Invalid, NotFound
from ...rules.sheet import Sheet
from ...service import characters
from ...table.engine.fields import Fields
from ...table.engine.validation import validated
from ..auth.callers import admit_host, body, language, site
from .pages import goes_to

router = APIRouter()


class NewCharacter(Fields):
    way: Literal["builder", "runners", "paste"] = "builder"


@router.post("/characters")
async def start_character(request: Request) -> Response:
    admit_host(request)
    if not site(request).in_browser:
        raise NotFound("error.unknown_page")
    way = validated(NewCharacter, parse_json(await body(request))).way
    return goes_to(f"/t/{characters.vacant(site(request).tables, language(request)).row.id}/{way}")


def save_character(request: Request, sheet: Sheet) -> Response:
    """Save a new character, whichever way it was made."""
    admit_host(request)
    if sheet.kind != "character":
        raise Invalid("edition.not_yours")
    return goes_to(f"/t/{characters.add(site(request).tables, language(request), sheet).row.id}/")
