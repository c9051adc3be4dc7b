"""The public HTTP API."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse
from pydantic.json_schema import models_json_schema

from ..formats.documents import parse_json
from ..service import replies, seating
from ..service.tables import Rank
from ..table.commands import COMMANDS
from ..table.commands.options import OptionValues
from ..table.engine.command import Fields, Id, Name, OneOf
from ..table.engine.validation import validated
from ..table.model.entries import Card
from ..table.views.card_text import card_lines
from ..text import LANGUAGES, tell, translate
from .callers import admit, admit_host, admit_with_json, body, language, receipt, site

router = APIRouter(prefix="/api")


class NewTable(Fields):
    name: Name = ""
    options: OptionValues = {}
    lang: Annotated[str, OneOf(LANGUAGES)] | None = None


class NewSeat(Fields):
    actor: Id


def _takes(*models: type[Fields]) -> dict[str, Any]:
    """Bodies are read by hand, so that rights come before validation. This describes them all the same."""
    choices = [{"$ref": f"#/components/schemas/{model.__name__}"} for model in models]
    schema = {"oneOf": choices} if len(choices) > 1 else choices[0]
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def components() -> dict[str, Any]:
    models = [(model, "validation") for model in (NewTable, NewSeat, *COMMANDS.values())]
    schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")[1]["$defs"]  # type: ignore[arg-type]
    for command in COMMANDS.values():
        schemas[command.__name__]["required"] = ["do", *schemas[command.__name__].get("required", ())]
    return {"schemas": schemas, "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}}


@router.post("/tables", openapi_extra=_takes(NewTable))
async def create_table(request: Request) -> JSONResponse:
    """Host only. Gives `id` and `gm_key`."""
    admit_host(request)
    wanted = validated(NewTable, parse_json(await body(request) or b"{}"))
    lang = wanted.lang or language(request)
    table, key = site(request).tables.create(
        wanted.name or translate(lang, "page.home.untitled"), lang, wanted.options
    )
    return JSONResponse({"ok": True, "id": table.row.id, "gm_key": key})


@router.post("/tables/{table_id}/seats", openapi_extra=_takes(NewSeat))
async def create_seat(request: Request, table_id: str) -> JSONResponse:
    """GM only. Gives the `key` of a seat that holds this character."""
    access, data = await admit_with_json(request, Rank.GM)
    return JSONResponse({"ok": True, "key": seating.grant(access.table, validated(NewSeat, data).actor)})


@router.post("/tables/{table_id}/commands", openapi_extra=_takes(*COMMANDS.values()))
async def send_command(request: Request, table_id: str) -> JSONResponse:
    """One command; the reply is its result. A repeated `Idempotency-Key` gets the first result again."""
    access, command = await admit_with_json(request, Rank.SEATED)
    return JSONResponse(access.table.submit(access.viewer, command, receipt(request, access)))


@router.get("/tables/{table_id}/view")
async def read_view(request: Request, table_id: str) -> JSONResponse:
    """What this key may see."""
    access = admit(request, Rank.SEATED)
    return JSONResponse(published(access.table.view(access.viewer), language(request)))


def published(view: dict[str, Any], lang: str) -> dict[str, Any]:
    """The part of a view that is promised to programs, with cards as text."""

    def text(cards: tuple[Card, ...]) -> str:
        return "\n".join(line for card in cards for line in card_lines(lang, card))

    def action(held: dict[str, Any]) -> dict[str, Any]:
        reactions = [{name: r[name] for name in ("kind", "actor", "target")} for r in held["reactions"]]
        return {
            "id": held["id"],
            "revision": held["revision"],
            "text": text((held["card"],)),
            "reactions": reactions,
        }

    kept = ("id", "name", "options", "session", "scene", "scene_name", "difficulty", "gm_anarchy")
    return {name: view[name] for name in kept if name in view} | {
        "actors": replies.actors(view),
        "turn": view["turn"] and {name: view["turn"][name] for name in ("number", "current")},
        "counters": view["counters"],
        "actions": [action(held) for held in view["actions"]],
        "prompts": [{"text": tell(lang, p["label"]), "command": p["command"]} for p in view["prompts"]],
        "requests": [
            {"id": r["id"], "kind": r["kind"], "text": "\n".join(tell(lang, line) for line in r["lines"])}
            for r in view.get("requests", ())
        ],
        "log": [
            {"id": e["id"], "at": e["at"], "undone": e["undone"], "text": text(e["cards"])}
            for e in view["log"]
        ],
    }
