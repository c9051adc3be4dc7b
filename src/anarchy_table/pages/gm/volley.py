"""The dialog of a group's attack."""

from collections.abc import Sequence
from dataclasses import field
from itertools import cycle

from ...formats.documents import parse_json
from ...table.actions.panel_fields import has_body
from ...table.actions.turn_budget import can_strike
from ...table.commands.combat import GroupAttack
from ...table.engine.fields import Id
from ...table.engine.validation import validated
from ...table.views.actor_view import SheetView, sheet_view
from ...table.views.roll_panel import Rehearsed
from ..rendering.context import Context
from ..rendering.reader import Query, Reader, TableView


class Aims(GroupAttack):
    """The dialog's fields so far. Unlike in the command, it may be that nobody aims."""

    targets: dict[Id, Id] = {}


class VolleyDialog(Context, template="gm/volley_dialog.html"):
    view: TableView
    query: Query
    members: list[SheetView]
    targets: list[tuple[str, str]]
    ready: Sequence[str] = ()
    chosen: Aims | None = None
    aims: dict[str, str] = field(default_factory=dict)
    rolls_of: dict[str, Rehearsed | None] = field(default_factory=dict)


def context(reader: Reader, query: Query) -> VolleyDialog:
    """A group's attacks, spread over the other side until the GM says otherwise, each with its odds."""
    table, state = reader.table, reader.table.state
    standing = [
        id for id in state.on_stage() if state.actor(id).status == "ok" and state.role(id).presence != "away"
    ]
    members = [id for id in state.members(query.get("group", "")) if id in standing]
    foes = [
        id
        for id in standing
        if members and state.stance(id) != state.stance(members[0]) and has_body(state.actor(id))
    ]
    fighters = [id for id in foes if state.stance(id) != "neutral"]
    people = [id for id in fighters if not state.role(id).owner] or fighters
    if not foes:
        return VolleyDialog(view=reader.view(), query=query, members=[], targets=[])
    ready = [id for id in members if can_strike(state, id)]
    spread = {"targets": dict(zip(ready, cycle(people), strict=False))}
    asked = parse_json(query.get("chosen", "{}"))
    chosen = validated(Aims, spread | asked if isinstance(asked, dict) else asked)
    aims = {id: foe for id, foe in chosen.targets.items() if id in members and foe in foes}
    shared = {"do": "attack", **chosen.model_dump(include={"weapon", "range", "modifier"}, exclude_none=True)}
    previews = {
        id: table.preview(reader.viewer, shared | {"actor": id, "target": [foe]}) for id, foe in aims.items()
    }
    return VolleyDialog(
        view=reader.view(),
        query=query,
        members=[sheet_view(reader.sight, id) for id in members],
        targets=[(id, state.name(id)) for id in foes],
        ready=ready,
        chosen=chosen,
        aims=aims,
        rolls_of={id: preview.roll for id, preview in previews.items()},
    )
