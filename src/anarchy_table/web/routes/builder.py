"""The builder's routes."""

from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from ...formats import documents
from ...formats.sheets.sheet_file import read_sheet
from ...pages.builder import builder, drafts, resuming
from ...pages.builder.resuming import Resumed, Sent, Work
from ...rules.errors import Forbidden
from ...rules.sheet import Sheet, check_sent_size
from ...service.keys import digest
from ...service.open_tables import Access, Rank
from ...service.seats import seating, submissions
from ...table.engine.fields import Fields, Name
from ...table.engine.validation import validated
from ...text import translate
from ..auth.callers import (
    admit,
    admit_with_json,
    at_home,
    body,
    in_thread,
    key_cookie,
    language,
    look,
    reader,
    remember,
)
from ..slow_work import submit
from .characters import save_character
from .pages import goes_to
from .sheet_import import returned_sheet

router = APIRouter()


def _accepted(access: Access) -> str:
    """The character that this player sent, if the GM has accepted it."""
    seat = access.seat
    return seat.own_in_hand if seat and seat.sheet and not seat.pending else ""


def _as_seated_now(access: Access, work: Work) -> Work:
    """While a player was typing, the GM may have accepted their sheet, or undone that."""
    if work.actor and access.rank < Rank.SEATED:
        return Work(draft=work.draft, step=work.step)
    if not work.actor and access.seat and (actor := _accepted(access)):
        base = resuming.editable(read_sheet(access.seat.sheet))
        return Work(draft=work.draft, step=work.step, actor=actor, base=base)
    return work


@router.get("/t/{table_id}/builder")
async def builder_page(request: Request, actor: str = "", kind: str = "") -> Response:
    access = admit(request, Rank.INVITED)
    if not actor and access.rank == Rank.SEATED and not (actor := _accepted(access)):
        raise Forbidden("error.already_seated")
    if (seat := access.seat) and seat.pending and seat.sheet and actor and actor == seat.own:
        sheet: Sheet | None = read_sheet(seat.sheet)
    else:
        sheet = reader(request, access).own_sheet(actor) if actor else None
    page = partial(
        builder.page,
        look(request),
        access.table.state.rules,
        sheet,
        actor=actor,
        kind=kind,
        gm=access.rank >= Rank.GM,
    )
    return HTMLResponse(await in_thread(request, page))


class Start(Fields):
    sheet: str | dict[str, Any]  # a sheet file's text, or what it holds
    actor: Name = ""  # whose sheet it is to replace


@router.post("/t/{table_id}/builder/from")
async def builder_from(request: Request, table_id: str) -> Response:
    """A plain form is sent on to the builder. A control that posts JSON is told where to go."""
    admit(request, Rank.INVITED)
    plain = request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
    sent = await body(request)
    data = dict(parse_qsl(sent.decode(errors="replace"))) if plain else documents.parse_json(sent)
    start = validated(Start, data)
    written = documents.parse(start.sheet) if isinstance(start.sheet, str) else [start.sheet]
    url = f"/t/{table_id}/{builder.address(read_sheet(next(iter(written), None)), start.actor)}"
    return RedirectResponse(url, 303) if plain else goes_to(url)


async def _admit_with_work(request: Request) -> tuple[Access, Work]:
    access, data = await admit_with_json(request, Rank.INVITED)
    work = _as_seated_now(access, validated(Work, data))
    if access.rank < Rank.GM:
        own = reader(request, access).own_sheet(work.actor) if work.actor else None
        check_sent_size(drafts.size(work.draft), own)
    return access, work


async def _form(request: Request, access: Access, work: Work) -> str:
    saved = None
    # A draft can still be typed in once its actor has been removed.
    if work.actor and access.table.state.exists(work.actor):
        saved = reader(request, access).own_sheet(work.actor)
    return await in_thread(request, builder.form, look(request), access.table.state.rules, work, saved)


@router.post("/t/{table_id}/builder/form")
async def builder_form(request: Request) -> Response:
    access, work = await _admit_with_work(request)
    return HTMLResponse(await _form(request, access, work))


def _up_to_date(request: Request, access: Access, work: Work) -> tuple[Resumed, submissions.Outcome | None]:
    current = reader(request, access).own_sheet(work.actor) if work.actor else None
    look_up = submissions.of_edit if current else submissions.of_proposal
    outcome = look_up(access.table, work.sent.id) if work.sent else None
    work = resuming.answered(work, outcome)
    return resuming.rebased(language(request), work, current) if current else Resumed(work), outcome


def _answer(request: Request, access: Access, actor: str, outcome: submissions.Outcome | None) -> str:
    if outcome in (None, "accepted"):
        return ""
    lang = language(request)
    returned = returned_sheet(request, access, actor) if outcome == "declined" else None
    word = f" {translate(lang, 'approval.word', text=returned.word)}" if returned and returned.word else ""
    return translate(lang, f"keeping.draft.{outcome}") + word


async def _back_to_the_form(
    request: Request, access: Access, resumed: Resumed, outcome: submissions.Outcome | None
) -> Response:
    return JSONResponse(
        {
            "ok": True,
            "html": await _form(request, access, resumed.work),
            "work": resumed.work.origin(),
            "clashes": resumed.clashes,
            "answer": _answer(request, access, resumed.work.actor, outcome),
        }
    )


def _sent_to_the_gm(work: Work, id: str) -> JSONResponse:
    """With `work` in the reply, the browser retains its draft."""
    sent = Sent(id=id, sheet=resuming.editable(work.sheet()))
    return JSONResponse({"ok": True, "next": "./", "work": work.model_copy(update={"sent": sent}).origin()})


@router.post("/t/{table_id}/builder/resume")
async def builder_resume(request: Request) -> Response:
    access, work = await _admit_with_work(request)
    return await _back_to_the_form(request, access, *_up_to_date(request, access, work))


@router.post("/t/{table_id}/builder/save")
async def builder_save(request: Request, table_id: str) -> Response:
    access, work = await _admit_with_work(request)
    builder.check_nothing_is_left(work)
    if not work.actor and at_home(request):
        return save_character(request, work.sheet())
    if not work.actor and access.rank == Rank.SEATED:
        raise Forbidden("error.already_seated")
    if not work.actor and access.rank < Rank.SEATED:
        key = seating.propose(access.table, work.sheet(), access.seat)
        asked = next(seat.id for seat in access.table.seats if seat.key_hash == digest(key))
        return remember(request, _sent_to_the_gm(work, asked), key_cookie(table_id), key)
    resumed, outcome = _up_to_date(request, access, work) if work.actor else (Resumed(work), None)
    if resumed.clashes:
        return await _back_to_the_form(request, access, resumed, outcome)
    command = builder.command(resumed.work, access.viewer)
    (reply,) = await submit(request, access, [command])
    if "request" not in reply:
        return goes_to("./")
    # The browser's draft has not been merged, so it stays with the sheet that it started from.
    return _sent_to_the_gm(resuming.answered(work, outcome), reply["request"])
