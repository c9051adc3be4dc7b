"""The GM's business outside the log: seats, keys, notes, templates and forecasts."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import Field, StrictInt, StringConstraints

from ...pages.rendering.context import Context
from ...pages.rendering.templates import render
from ...probability.forecast import DEFAULT_FIGHTS, MAX_FIGHTERS, MAX_FIGHTS, Fight
from ...rules.actor import Actor
from ...rules.errors import NotFound
from ...rules.skills import Attribute
from ...service import gap_filling
from ...service.contracts.host_library import HostLibrary
from ...service.contracts.shelves import Shelves
from ...service.forecasts import Job
from ...service.keys import entry_link
from ...service.open_tables import Rank
from ...service.seats import seating
from ...table.actions.turn_budget import lacks_order
from ...table.engine.fields import ActorId, Fields, Flag, Name, Text
from ...table.engine.validation import validated
from ...table.model.asides import split
from ...table.model.castings import ContractIds
from ..auth.callers import addresses, admit, admit_with_json, key_cookie, look, reader, remember, site

router = APIRouter()
MAX_TASK_BYTES = 2_000_000  # room for the longest notes, plus their base version


class AdminTask(Fields):
    task: Literal[
        "confirm",
        "free",
        "lend",
        "take_back",
        "make_own",
        "renew_invite",
        "renew_key",
        "rename",
        "notes",
        "keep_template",
        "drop_template",
        "fill",
    ]
    seat: Name = ""
    actor: Name = ""
    name: Annotated[str, StringConstraints(max_length=250)] = ""
    title: Name = ""
    text: Text = ""  # why a seat is declined
    notes: str = ""
    base: str | None = None  # the notes when the writer last loaded them
    force: Flag = False
    another: Flag = False  # the seat's sheet is not that of the character whom it resembles
    # For the gaps of a `seat`'s sheet, an `actor`'s, or the template with this `name`.
    attributes: dict[Attribute, Annotated[StrictInt, Field(ge=0, le=99)]] = {}


@router.post("/t/{table_id}/admin")
async def admin(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.GM, MAX_TASK_BYTES)
    sent, table = validated(AdminTask, data), access.table
    match sent.task:
        case "confirm":
            seating.confirm(table, sent.seat, sent.actor, another=sent.another, force=sent.force)
        case "free":
            seating.free(table, sent.seat, split(sent.text)[0])
        case "lend":
            seating.lend(table, sent.seat, sent.actor)
        case "take_back":
            seating.take_back(table, sent.seat, sent.actor)
        case "make_own":
            seating.make_own(table, sent.seat, sent.actor)
        case "renew_invite":
            seating.renew_invite(table)
        case "rename":
            table.update_row(name=split(sent.title)[0] or table.row.name)
        case "notes":
            return JSONResponse({"ok": True, "text": table.save_notes(sent.notes, sent.base)})
        case "keep_template":
            sheet = reader(request, access).own_sheet(sent.actor)
            # Use the public name, since actors made from the template come on under it.
            sheet = replace(sheet, name=table.state.known_as(sent.actor))
            with table.database.transaction():
                table.save_template(sheet, overwrite=sent.force)
                if access.rank == Rank.HOST:
                    HostLibrary(table.registry).save_template(sheet, overwrite=sent.force)
        case "drop_template":
            table.drop_template(sent.name)
        case "fill" if sent.seat:
            seating.fill_gaps(table, sent.seat, sent.attributes)
        case "fill" if sent.actor:
            gap_filling.fill_actor(table, sent.actor, sent.attributes)
        case "fill":
            gap_filling.fill_template(Shelves(access), sent.name, sent.attributes)
        case "renew_key":
            key = seating.renew_gm_key(table)
            link = entry_link(addresses(request)[0], table_id, key)
            return remember(request, JSONResponse({"ok": True, "show": link}), key_cookie(table_id), key)
    return JSONResponse({"ok": True})


class Sides(Fields):
    first: Annotated[list[ActorId], Field(max_length=MAX_FIGHTERS)] = []
    second: Annotated[list[ActorId], Field(max_length=MAX_FIGHTERS)] = []
    spend: Flag = False
    fights: Annotated[StrictInt, Field(ge=1, le=MAX_FIGHTS)] = DEFAULT_FIGHTS


class ForecastResult(Context, template="gm/forecast.html"):
    job: Job


@router.post("/t/{table_id}/forecast")
async def start_forecast(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.GM)
    state = access.table.state
    sides = validated(Sides, data, ContractIds(state))

    def fighters(ids: list[str]) -> list[Actor]:
        actors = map(state.actor, filter(state.exists, ids))
        return [replace(actor, sheet=replace(actor.sheet, name=state.name(actor.id))) for actor in actors]

    first, second = fighters(sides.first), fighters(sides.second)
    unordered = (actor.id for actor in (*first, *second) if lacks_order(state, actor.id))
    fight = Fight.between(first, second, sides.spend, {id: state.actor(state.master(id)) for id in unordered})
    job = site(request).forecasts.start(table_id, fight, sides.fights)
    return HTMLResponse(render(look(request), ForecastResult(job=job)))


@router.get("/t/{table_id}/forecast")
async def read_forecast(request: Request, table_id: str) -> Response:
    admit(request, Rank.GM)
    if (job := site(request).forecasts.jobs.get(table_id)) is None:
        raise NotFound("error.unknown_page")
    return HTMLResponse(render(look(request), ForecastResult(job=job)))
