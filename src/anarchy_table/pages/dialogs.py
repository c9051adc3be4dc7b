"""What a page fetches when it is needed, and is never pushed: the roll panel, dialogs and the GM's sheet."""

from collections.abc import Callable, Mapping
from itertools import cycle
from typing import Any

import segno
from markupsafe import Markup

from ..formats import library
from ..formats.documents import parse_json
from ..formats.sheets import AMP, WEAPON, read_as
from ..rules import karma
from ..rules.errors import Forbidden, NotFound
from ..rules.names import named
from ..rules.sheet import Purchase
from ..rules.skills import SKILLS
from ..service import seating
from ..service.keys import entry_link
from ..table.actions.panel_fields import has_body
from ..table.commands.combat import GroupAttack
from ..table.commands.turns import default_order
from ..table.engine.validation import validated
from ..table.views.actor_view import gm_sheet, sheet_view
from ..text.reference import rules
from .reader import Reader

Query = Mapping[str, str]
Context = dict[str, object]


def _nothing(reader: Reader, query: Query) -> Context:
    return {}


def _actor(reader: Reader, query: Query) -> Context:
    return {"me": sheet_view(reader.sight, reader.sight.played(query.get("actor", "")).id)}


def _karma(reader: Reader, query: Query) -> Context:
    """Every purchase, with its price and what stands against it."""
    sheet = reader.own_sheet(query.get("actor", ""))
    catalogue = library.bundled("catalogue", reader.look.lang)

    def quote(buy: Purchase, name: str = "?") -> karma.Deal:
        return karma.purchase(sheet, karma.Order(buy, name))

    amps = [amp for amp in catalogue["amps"] if not named(sheet.amps, amp["name"])]
    return _actor(reader, query) | {
        "quote": quote,
        "skills": sorted(SKILLS, key=lambda skill: not sheet.skills.get(skill)),
        "upgrades": karma.UPGRADES,
        "new_amps": [(amp, karma.new_amp_price(read_as(AMP, amp).level)) for amp in amps],
        "amp_prices": {level: karma.new_amp_price(level) for level in range(1, karma.MAX_NEW_AMP + 1)},
        "new_weapons": [read_as(WEAPON, weapon) for weapon in catalogue["weapons"]],
        "purchases": karma.PURCHASES,
    }


def _join(reader: Reader, query: Query) -> Context:
    bases, row = reader.addresses(), reader.table.row
    base = query["address"] if query.get("address") in bases else next(iter(bases), "")
    link = entry_link(base, row.id, row.invite)
    code = segno.make(link, error="m", micro=False).svg_inline(omitsize=True, border=3, light="#fff")
    return {
        "bases": bases,
        "base": base,
        "link": link,
        "code": Markup(code),
        "seats": seating.overview(reader.table),
    }


def _add(reader: Reader, query: Query) -> Context:
    return {"templates": reader.table.own_templates() | library.templates(reader.table.row.lang)}


def _order(reader: Reader, query: Query) -> Context:
    state = reader.table.state
    usual = default_order(state)
    units = dict.fromkeys((*usual, *(state.role(id).group or id for id in state.on_stage())))
    names = {
        unit: state.name(unit) if state.exists(unit) else state.actor(state.members(unit)[0]).sheet.name
        for unit in units
    }
    return {"units": names, "usual": usual}


def _volley(reader: Reader, query: Query) -> Context:
    """A group's attacks, spread over the other side until the GM says otherwise, each with its odds."""
    table, state = reader.table, reader.table.state
    standing = [
        id for id in state.on_stage() if state.actor(id).status == "ok" and state.role(id).presence != "away"
    ]
    members = [id for id in state.members(query.get("group", "")) if id in standing]
    foes = [
        id
        for id in standing
        if members and state.on_team(id) != state.on_team(members[0]) and has_body(state.actor(id))
    ]
    people = [id for id in foes if not state.role(id).owner] or foes
    if not people:
        return {"members": [], "targets": []}
    spread = {"targets": dict(zip(members, cycle(people), strict=False))}
    asked = parse_json(query.get("chosen", "{}"))
    chosen = validated(GroupAttack, spread | asked if isinstance(asked, dict) else asked)
    shared = {"do": "attack", **chosen.model_dump(include={"weapon", "range", "modifier"}, exclude_none=True)}
    previews = {
        id: table.preview(reader.viewer, shared | {"actor": id, "target": [foe]})
        for id, foe in chosen.targets.items()
    }
    return {
        "members": [sheet_view(reader.sight, id) for id in members],
        "targets": [(id, state.name(id)) for id in foes],
        "chosen": chosen,
        "rolls_of": {id: preview.roll for id, preview in previews.items()},
    }


def _search(reader: Reader, query: Query) -> Context:
    state = reader.table.state
    return {
        "sheets": [sheet_view(reader.sight, id) for id in state.on_stage()],
        "rules": rules(reader.look.lang),
    }


def _notes(reader: Reader, query: Query) -> Context:
    return {"notes": reader.table.notes()}


def _gm_actor(reader: Reader, query: Query) -> Context:
    return {"me": gm_sheet(reader.table.state, reader.sight.find(query.get("actor", "")).id)}


# Each dialog's template, and what it needs beside the view.
Filler = Callable[[Reader, Query], Context]
FOR_EVERYONE: dict[str, Filler] = {
    "dice": _nothing,
    "menu": _nothing,
    "spend": _actor,
    "help": _actor,
    "karma": _karma,
}
DIALOGS: dict[str, Filler] = {
    **FOR_EVERYONE,
    **dict.fromkeys(("story", "call", "oppose", "counter", "host", "options", "forecast"), _nothing),
    "sheet": _gm_actor,
    "harm": _gm_actor,
    "join": _join,
    "add": _add,
    "order": _order,
    "volley": _volley,
    "search": _search,
    "notes": _notes,
}


def dialog(reader: Reader, name: str, query: Query) -> str:
    if name not in DIALOGS:
        raise NotFound("error.unknown_page")
    if name not in FOR_EVERYONE and not reader.viewer.gm:
        raise Forbidden("error.needs_gm")
    view = reader.table.view(reader.viewer)
    return reader.render(f"dialogs/{name}.html", view=view, query=query, **DIALOGS[name](reader, query))


def panel(reader: Reader, command: Any) -> str:
    may_type = reader.viewer.gm or reader.table.state.options.real_dice
    return reader.render(
        "panel.html", preview=reader.table.preview(reader.viewer, command), may_type=may_type
    )
