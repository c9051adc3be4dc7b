"""What a page fetches when it is needed, and is never pushed: the roll panel, dialogs and the GM's sheet."""

from collections.abc import Callable
from itertools import cycle
from typing import Any

import segno
from fastapi import APIRouter, Request
from fastapi.responses import Response
from markupsafe import Markup

from ..formats import library
from ..formats.documents import parse_json
from ..formats.sheets import AMP, WEAPON, read_as
from ..rules import karma
from ..rules.errors import NotFound
from ..rules.names import named
from ..rules.skills import SKILLS
from ..service import seating
from ..service.tables import Access, Rank
from ..table.actions.panel_fields import has_body
from ..table.commands.combat import GroupAttack
from ..table.commands.turns import default_order
from ..table.engine.validation import validated
from ..table.views.actor_view import sheet_view
from ..text.reference import rules
from .callers import admit, admit_with_json, language, page, site

router = APIRouter()
Context = dict[str, Any]


def played_sheet(access: Access, actor: str) -> Context:
    state, viewer = access.table.state, access.viewer
    return sheet_view(state, viewer, state.played_by(viewer, actor).id)


def _nothing(request: Request, access: Access) -> Context:
    return {}


def _actor(request: Request, access: Access) -> Context:
    return {"me": played_sheet(access, request.query_params.get("actor", ""))}


def _karma(request: Request, access: Access) -> Context:
    """Every purchase, with its price and what stands against it."""
    context = _actor(request, access)
    sheet = context["me"]["sheet"]
    catalogue = library.bundled("catalogue", language(request))

    def quote(buy: str, name: str = "?", **more: Any) -> karma.Deal:
        return karma.purchase(sheet, karma.Order(buy, name, **more))

    amps = [amp for amp in catalogue["amps"] if not named(sheet.amps, amp["name"])]
    return context | {
        "quote": quote,
        "skills": sorted(SKILLS, key=lambda skill: not sheet.skills.get(skill)),
        "upgrades": karma.UPGRADES,
        "new_amps": [(amp, karma.new_amp_price(read_as(AMP, amp).level)) for amp in amps],
        "amp_prices": {level: karma.new_amp_price(level) for level in range(1, karma.MAX_NEW_AMP + 1)},
        "new_weapons": [read_as(WEAPON, weapon) for weapon in catalogue["weapons"]],
        "purchases": karma.PURCHASES,
    }


def _join(request: Request, access: Access) -> Context:
    addresses, row = site(request).addresses, access.table.row
    bases = addresses.for_players(f"{request.url.scheme}://{request.url.netloc}")
    base = next((base for base in bases if base == request.query_params.get("address")), bases[0])
    link = addresses.entry(base, row.id, row.invite)
    code = segno.make(link, error="m", micro=False).svg_inline(omitsize=True, border=3, light="#fff")
    return {
        "bases": bases,
        "base": base,
        "link": link,
        "code": Markup(code),
        "seats": seating.overview(access.table),
    }


def _add(request: Request, access: Access) -> Context:
    return {"templates": access.table.own_templates() | library.templates(access.table.row.lang)}


def _order(request: Request, access: Access) -> Context:
    state = access.table.state
    usual = default_order(state)
    units = dict.fromkeys((*usual, *(state.role(id).group or id for id in state.on_stage())))
    names = {
        unit: state.name(unit) if state.exists(unit) else state.actor(state.members(unit)[0]).sheet.name
        for unit in units
    }
    return {"units": names, "usual": usual}


def _volley(request: Request, access: Access) -> Context:
    """A group's attacks, spread over the other side until the GM says otherwise, each with its odds."""
    table, state = access.table, access.table.state
    standing = [
        id for id in state.on_stage() if state.actor(id).status == "ok" and state.role(id).presence != "away"
    ]
    members = [id for id in state.members(request.query_params.get("group", "")) if id in standing]
    foes = [
        id
        for id in standing
        if members and state.on_team(id) != state.on_team(members[0]) and has_body(state.actor(id))
    ]
    people = [id for id in foes if not state.role(id).owner] or foes
    if not people:
        return {"members": [], "targets": []}
    spread = {"targets": dict(zip(members, cycle(people), strict=False))}
    asked = parse_json(request.query_params.get("chosen", "{}"))
    chosen = validated(GroupAttack, spread | asked if isinstance(asked, dict) else asked)
    shared = {"do": "attack", **chosen.given("weapon", "range", "modifier")}
    previews = {
        id: table.preview(access.viewer, shared | {"actor": id, "target": [foe]})
        for id, foe in chosen.targets.items()
    }
    return {
        "members": [sheet_view(state, access.viewer, id) for id in members],
        "targets": [(id, state.name(id)) for id in foes],
        "chosen": chosen,
        "rolls_of": {id: preview.roll for id, preview in previews.items()},
    }


def _search(request: Request, access: Access) -> Context:
    state = access.table.state
    return {
        "sheets": [sheet_view(state, access.viewer, id) for id in state.on_stage()],
        "rules": rules(language(request)),
    }


def _notes(request: Request, access: Access) -> Context:
    return {"notes": access.table.notes()}


# Each dialog's template, who may open it, and what it needs beside the view.
DIALOGS: dict[str, tuple[Rank, Callable[[Request, Access], Context]]] = {
    **dict.fromkeys(("dice", "menu"), (Rank.SEATED, _nothing)),
    **dict.fromkeys(("spend", "help"), (Rank.SEATED, _actor)),
    "karma": (Rank.SEATED, _karma),
    **dict.fromkeys(
        ("story", "call", "oppose", "counter", "host", "options", "forecast"), (Rank.GM, _nothing)
    ),
    **dict.fromkeys(("sheet", "harm"), (Rank.GM, _actor)),
    "join": (Rank.GM, _join),
    "add": (Rank.GM, _add),
    "order": (Rank.GM, _order),
    "volley": (Rank.GM, _volley),
    "search": (Rank.GM, _search),
    "notes": (Rank.GM, _notes),
}


@router.get("/t/{table_id}/dialog/{name}")
async def dialog(request: Request, name: str) -> Response:
    rank, context = DIALOGS.get(name, (Rank.SEATED, None))
    access = admit(request, rank)
    if context is None:
        raise NotFound("error.unknown_page")
    common = {"view": access.table.view(access.viewer), "gm": access.viewer.gm, "query": request.query_params}
    return page(request, f"dialogs/{name}.html", **common, **context(request, access))


@router.post("/t/{table_id}/panel")
async def panel(request: Request) -> Response:
    access, command = await admit_with_json(request, Rank.SEATED)
    table, gm = access.table, access.viewer.gm
    may_type = gm or table.state.options.real_dice
    return page(
        request, "panel.html", preview=table.preview(access.viewer, command), gm=gm, may_type=may_type
    )
