"""The public HTTP API."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic.json_schema import models_json_schema
from typing_extensions import TypedDict

from ...formats.documents import parse_json
from ...formats.pictures.sizes import BOUNDS
from ...rules.errors import ErrorName, Invalid, NotFound
from ...rules.ruleset import SCREEN
from ...service.open_tables import Rank
from ...service.seats import seating
from ...service.tables import replies
from ...service.tables.live_table import MAX_RECEIPT_KEY
from ...service.tv import spectators
from ...table.commands import COMMANDS
from ...table.commands.house_rules import OptionValues, RuleChanges
from ...table.engine.fields import Fields, Flag, Id, Name, OneOf
from ...table.engine.results import Reply
from ...table.engine.validation import validated
from ...table.model.asides import split
from ...text import LANGUAGES, translate
from ..auth.callers import admit, admit_host, admit_with_json, body, language, site
from ..slow_work import read, submit
from . import pictures

STATUSES: dict[ErrorName, int] = {
    "invalid": 422,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "refused": 409,
    "stale": 409,
    "limit": 413,
    "storage": 507,
}
TOO_FAST = 429
_LANGUAGE = {
    "name": "lang",
    "in": "query",
    "description": "The language of messages. Without it: `Accept-Language`, then French.",
    "schema": {"enum": list(LANGUAGES)},
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A command that succeeded under this key is never run again: its first result comes back.",
    "schema": {"type": "string", "maxLength": MAX_RECEIPT_KEY},
}


def _failures() -> dict[int | str, dict[str, Any]]:
    errors: dict[int, list[str]] = {TOO_FAST: ["limit"]}
    for error, status in STATUSES.items():
        errors.setdefault(status, []).append(error)
    return {
        status: {"model": replies.Failure, "description": " or ".join(f"`{name}`" for name in names)}
        for status, names in sorted(errors.items())
    }


router = APIRouter(prefix="/api", responses=_failures())


class NewTable(Fields):
    name: Name = ""
    rules_of: Id | None = None
    rules: RuleChanges = RuleChanges()
    options: OptionValues = {}
    lang: Annotated[str, OneOf(LANGUAGES)] | None = None


class NewSeat(Fields):
    actor: Id


class SeatWanted(Fields):
    """A seat for an `actor`, or else a `spectator`'s."""

    actor: Id | None = None
    spectator: Flag = False


class TableMade(TypedDict):
    ok: Literal[True]
    id: str
    gm_key: str


class SeatMade(TypedDict):
    ok: Literal[True]
    key: str


class PictureMade(TypedDict):
    ok: Literal[True]
    id: str


def _takes(*models: type[Fields], idempotent: bool = False) -> dict[str, Any]:
    """Describe a request's body for OpenAPI. Bodies are parsed by hand, to check rights before validation."""
    described: dict[str, Any] = {"parameters": [_LANGUAGE, _IDEMPOTENCY_KEY] if idempotent else [_LANGUAGE]}
    if choices := [{"$ref": f"#/components/schemas/{model.__name__}"} for model in models]:
        schema = {"oneOf": choices} if len(choices) > 1 else choices[0]
        described["requestBody"] = {"required": True, "content": {"application/json": {"schema": schema}}}
    return described


def components() -> dict[str, Any]:
    models = [(model, "validation") for model in (NewTable, SeatWanted, *COMMANDS.values())]
    schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")[1]["$defs"]  # type: ignore[arg-type]
    for command in COMMANDS.values():
        schemas[command.__name__]["required"] = ["do", *schemas[command.__name__].get("required", ())]
    return {"schemas": schemas, "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}


@router.post("/tables", response_model=TableMade, openapi_extra=_takes(NewTable))
async def create_table(request: Request) -> JSONResponse:
    """Host only. Gives `id` and `gm_key`."""
    admit_host(request)
    wanted = validated(NewTable, parse_json(await body(request) or b"{}"))
    lang = wanted.lang or language(request)
    tables, rules = site(request).tables, SCREEN
    if wanted.rules_of:
        if not (source := tables.find(wanted.rules_of)):
            raise NotFound("house.no_table")
        rules = source.state.rules
    rules = wanted.rules.applied_to(rules, []).switched(wanted.options)
    table, key = tables.create(split(wanted.name)[0] or translate(lang, "page.home.untitled"), lang, rules)
    return JSONResponse(TableMade(ok=True, id=table.row.id, gm_key=key))


@router.post("/tables/{table_id}/seats", response_model=SeatMade, openapi_extra=_takes(SeatWanted))
async def create_seat(request: Request, table_id: str) -> JSONResponse:
    """GM only. Gives the `key` of a seat that holds this character, or of a spectator."""
    access, data = await admit_with_json(request, Rank.GM)
    wanted = validated(SeatWanted, data)
    if wanted.actor and wanted.spectator:
        raise Invalid("error.either_field", first="actor", second="spectator")
    if not wanted.actor and not wanted.spectator:
        raise Invalid("error.missing_field", field="actor")
    key = seating.grant(access.table, wanted.actor) if wanted.actor else spectators.admit(access.table)
    return JSONResponse(SeatMade(ok=True, key=key))


@router.post(
    "/tables/{table_id}/commands",
    response_model=Reply,
    openapi_extra=_takes(*COMMANDS.values(), idempotent=True),
)
async def send_command(request: Request, table_id: str) -> JSONResponse:
    """One command; the reply is its result. A repeated `Idempotency-Key` gets the first result again."""
    access, command = await admit_with_json(request, Rank.SEATED)
    (reply,) = await submit(request, access, [command])
    return JSONResponse(reply)


@router.get("/tables/{table_id}/view", response_model=replies.ViewReply, openapi_extra=_takes())
async def read_view(request: Request, table_id: str) -> JSONResponse:
    """What this key may see."""
    access = admit(request, Rank.SPECTATOR)  # one who is only invited has no `viewer`
    lang = language(request)
    return await read(
        request, access, lambda who: JSONResponse(replies.published(who.table.view(who.viewer), lang))
    )


_PICTURE = {"required": True, "content": {"image/*": {"schema": {"type": "string", "format": "binary"}}}}
_USE = {
    "name": "use",
    "in": "query",
    "description": "How large it is kept. A plan is a `handout`, and a seat's picture always a `portrait`.",
    "schema": {"enum": list(BOUNDS), "default": "handout"},
}


@router.post(
    "/tables/{table_id}/pictures",
    response_model=PictureMade,
    openapi_extra={"parameters": [_LANGUAGE, _USE], "requestBody": _PICTURE},
)
async def send_picture(request: Request, table_id: str) -> JSONResponse:
    """A JPEG, PNG, WebP or GIF file. Gives the `id` that commands take as `picture`."""
    return JSONResponse(PictureMade(ok=True, id=await pictures.receive(request)))
