"""The dialog of a group's attack."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import field
from math import inf

from ...formats.documents import parse_json
from ...rules.sheet import RANGES
from ...table.actions.aims import recency
from ...table.actions.panel_fields import has_body
from ...table.actions.reach import place_name
from ...table.actions.turn_budget import can_strike, takes_part
from ...table.commands.own_dice import prefers_own_dice
from ...table.commands.places.volleys import GroupAttack
from ...table.engine.fields import Id
from ...table.engine.validation import validated
from ...table.model.places import gap_to, path_between, where
from ...table.model.state import State
from ...table.views.actor_view import SheetView, sheet_view
from ...table.views.roll_panel import Rehearsed, preview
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
    closing: dict[str, str] = field(default_factory=dict)  # the place that each would close in to
    any_shot: bool = True  # someone can attack from where they stand
    attacks_after: bool = True  # someone can once they have closed in
    own_dice: bool = False


def _spread(state: State, volley: Aims, attackers: list[str], foes: list[str]) -> dict[str, str]:
    """Each aims at their last target or a nearest foe that they have a shot at, else the nearest on foot."""
    aimed: Counter[str] = Counter()
    aims = {}

    def distance(attacker: str, foe: str) -> float:
        gap, here, there = gap_to(state, attacker, foe), where(state, attacker), where(state, foe)
        if volley.model_copy(update={"targets": {attacker: foe}}).has_shot(state, attacker):
            return RANGES.index(gap.band) if gap else len(RANGES)
        path = path_between(state, here or "", there or "")
        return inf if path is None else len(RANGES) + len(path)

    for attacker in attackers:
        distances = {foe: distance(attacker, foe) for foe in foes}
        if (nearest := min(distances.values(), default=inf)) < inf:
            ranks = {foe: recency(state, attacker, foe) for foe in foes if distances[foe] <= len(RANGES)}
            latest = min(ranks.values(), default=0)
            kept = [foe for foe, rank in ranks.items() if rank == latest < 0]
            closest = [foe for foe in foes if distances[foe] == nearest]
            aims[attacker] = min(kept or closest, key=aimed.__getitem__)
            aimed[aims[attacker]] += 1
    return aims


def context(reader: Reader, query: Query) -> VolleyDialog:
    """A group's attacks, spread over the other side until the GM says otherwise, each with its odds."""
    table, state = reader.table, reader.table.state
    standing = [id for id in state.on_stage() if takes_part(state, id)]
    members = [id for id in state.members(query.get("group", "")) if id in standing]
    foes = [
        id
        for id in standing
        if members and state.stance(id) != state.stance(members[0]) and has_body(state.actor(id))
    ]
    fighters = [id for id in foes if state.stance(id) != "neutral"]
    fighters = list(filter(state.visible, fighters)) or fighters
    people = [id for id in fighters if not state.role(id).owner] or fighters
    if not foes:
        return VolleyDialog(view=reader.view(), query=query, members=[], targets=[])
    ready = [id for id in members if can_strike(state, id)]
    asked = parse_json(query.get("chosen", "{}"))
    chosen = validated(Aims, asked)
    aims = chosen.targets if "targets" in chosen.model_fields_set else _spread(state, chosen, ready, people)
    aims = {id: foe for id, foe in aims.items() if id in members and foe in foes}
    chosen = chosen.model_copy(update={"targets": aims})
    # The odds are those from where each will stand.
    moved = table.rehearsal(reader.viewer)
    chosen.draw_near(moved)
    closing = {id: place_name(moved.state, id) for id in aims if where(moved.state, id) != where(state, id)}
    shared = {"do": "attack", **chosen.model_dump(include={"weapon", "range", "modifier"}, exclude_none=True)}
    rolls_of = {
        id: preview(moved.state, reader.viewer, moved.world, shared | {"actor": id, "target": [foe]}).roll
        for id, foe in aims.items()
    }
    return VolleyDialog(
        view=reader.view(),
        query=query,
        members=[sheet_view(reader.sight, id) for id in members],
        targets=[(id, state.name(id)) for id in foes],
        ready=ready,
        chosen=chosen,
        aims=aims,
        rolls_of=rolls_of,
        closing=closing,
        own_dice=prefers_own_dice(reader.sight),
        any_shot=any(chosen.has_shot(state, id) for id in aims),
        attacks_after=any(chosen.has_shot(moved.state, id) and can_strike(moved.state, id) for id in aims),
    )
