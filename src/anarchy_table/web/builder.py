"""The character builder, which is also the editor of any sheet."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ..formats import library
from ..formats.shapes import Remark
from ..formats.sheets import BadSheet, read_sheet, remark_text, write_sheet
from ..pages import drafts
from ..rules import creation
from ..rules.actor import Actor
from ..rules.errors import Forbidden
from ..rules.options import Options
from ..rules.sheet import Sheet
from ..rules.skills import ROLL_TAGS
from ..service import seating
from ..service.tables import Rank
from ..table.commands.roster import fingerprint
from ..table.engine.command import Fields, Flag, Name
from ..table.engine.validation import validated
from ..table.views.offers import defenses, offers
from ..text import catalog, tell
from .callers import admit, admit_with_json, key_cookie, language, page, receipt, remember
from .dialogs import played_sheet
from .pages import goes_to

router = APIRouter()


class Work(Fields):
    draft: dict[str, Any]
    step: dict[str, Any] = {}
    actor: Name = ""
    based_on: Name = ""
    player: Flag = True


def _readable(mapping: drafts.Draft) -> tuple[Sheet | None, list[Any]]:
    """The sheet and its faults. While a row is unfinished, the figures leave that row out."""
    try:
        return read_sheet(mapping), []
    except BadSheet as failure:
        remarks = list(failure.remarks)
    spoilt = {tuple(remark.path.split(".")[:2]) for remark in remarks}
    rest = {key: value for key, value in mapping.items() if (key,) not in spoilt}
    for name in drafts.NAMED:
        rest[name] = [row for n, row in enumerate(rest.get(name, ()), 1) if (name, str(n)) not in spoilt]
    try:
        return read_sheet({"name": "?", **rest}), remarks
    except BadSheet:
        return None, remarks


def _form(request: Request, template: str, draft: drafts.Draft, **more: Any) -> Response:
    lang = language(request)
    sheet, remarks = _readable(drafts.to_mapping(draft))
    actor = Actor("", sheet) if sheet else None
    budgeted = sheet if sheet and sheet.kind == "character" and not sheet.adversary else None
    return page(
        request,
        template,
        draft=draft,
        catalogue=library.bundled("catalogue", lang),
        roll_effects=drafts.ROLL_EFFECTS,
        roll_tags=ROLL_TAGS,
        faults=[_fault(lang, remark) for remark in remarks],
        actor=actor,
        offers=offers(actor, Options()) if actor else [],
        defenses=defenses(actor, Options()) if actor else {},
        budgets=creation.budgets(budgeted) if budgeted else [],
        limits=[tell(lang, limit) for limit in creation.broken_limits(budgeted)] if budgeted else [],
        **more,
    )


def _fault(lang: str, remark: Remark) -> str:
    """A fault, with its place in the form's own words."""
    known = catalog("builder")

    def word(key: str) -> str:
        names = (f"builder.field.{key}", f"builder.effect.{key}")
        return next((known[name][lang] for name in names if name in known), key)

    values = {**remark.note.values, "key": word(str(remark.note.values.get("key")))}
    path = " › ".join(map(word, filter(None, remark.path.split("."))))
    text = remark_text(lang, Remark(replace(remark.note, values=values), 0, path))
    return text[:1].upper() + text[1:]


@router.get("/t/{table_id}/builder")
async def builder(request: Request, actor: str = "", kind: str = "") -> Response:
    access = admit(request, Rank.INVITED)
    sheet = played_sheet(access, actor)["sheet"] if actor else None
    if sheet is None and access.rank == Rank.SEATED:
        raise Forbidden("error.already_seated")
    fresh = (
        {"name": "", "kind": "vehicle", "autopilot": 6, "plating": 9} if kind == "vehicle" else drafts.blank()
    )
    draft = drafts.tidied(drafts.from_sheet(sheet) if sheet else fresh)
    work = {"actor": actor, "based_on": fingerprint(sheet)} if sheet else {}
    return _form(request, "builder.html", draft, work=work, gm=access.rank >= Rank.GM)


@router.post("/t/{table_id}/builder/form")
async def builder_form(request: Request) -> Response:
    _, data = await admit_with_json(request, Rank.INVITED)
    work = validated(Work, data)
    draft = drafts.edited(
        drafts.tidied(work.draft), work.step, library.bundled("catalogue", language(request))
    )
    return _form(request, "builder_form.html", draft)


@router.post("/t/{table_id}/builder/save")
async def builder_save(request: Request, table_id: str) -> Response:
    access, data = await admit_with_json(request, Rank.INVITED)
    work, table = validated(Work, data), access.table
    sheet = read_sheet(drafts.to_mapping(drafts.tidied(work.draft)))
    if access.rank < Rank.SEATED and not work.actor:
        return remember(
            request, goes_to("./"), key_cookie(table_id), seating.propose(table, sheet, access.seat)
        )
    command: dict[str, Any] = {
        "do": "add",
        "sheet": write_sheet(sheet),
        "player": work.player and sheet.kind == "character",
    }
    if work.actor:
        command = {
            "do": "edit",
            "actor": work.actor,
            "sheet": command["sheet"],
            "based_on": work.based_on or None,
        }
    table.submit(
        access.viewer,
        command if access.viewer.gm else {"do": "ask", "command": command},
        receipt(request, access),
    )
    return goes_to("./")
