"""The regions of the GM's page and of a player's: the bars, the notices, the cast and the sheets."""

from collections.abc import Iterator

from ..service import seating, submissions
from ..service.live_table import LiveTable
from ..service.views import step
from ..table.actions.turn_budget import running
from ..table.commands.history import own_last
from ..table.model.records import GM_POOL, REQUEST, SCENE
from ..table.model.sight import GM, Sight
from ..table.views import table_view
from ..table.views.actor_view import GmActor, gm_actor, sheet_view
from ..table.views.prompts import Prompt, prompts
from ..table.views.recalled import recalled, recalled_for_all
from ..table.views.turn_view import turn_view
from . import card_regions, first_steps, present, tv_remote
from .region import Region, Regions, gathered
from .sheet_layout import companion


def for_gm(table: LiveTable) -> dict[str, Regions]:
    sight, connected = Sight(table.state, GM), set(table.screens.values())
    online = tuple(
        id for seat in table.seats if seat.id in connected for id in seat.actors if table.state.exists(id)
    )
    steps = {"undo": step(own_last(table.log, GM), GM), "redo": step(table.log.last_undone(), GM)}
    shown = ({**_gm_heading(sight), "name": table.row.name, **steps}, bool(tv_remote.connected(table)))
    return {
        "top": (Region("top", "top-bar", "gm_parts.html", "top_bar", shown),),
        "claims": tuple(_claims(table)),
        "requests": _for_the_gm_to_answer(sight),
        "tv": tuple(tv_remote.regions(table)),
        "turn": _turn(sight),
        "chips": _chips(sight),
        "prompts": _prompts(sight, online),
        "open": card_regions.open_actions(sight),
        "log": card_regions.log(sight, table),
        "steps": first_steps.regions(sight, table),
        "cast": _units(sight, online),
    }


def for_player(sight: Sight, table: LiveTable) -> dict[str, Regions]:
    undo = step(own_last(table.log, sight.viewer), sight.viewer)
    shown = {**_player_heading(sight), "name": table.row.name, "undo": undo}
    place = (shown["backdrop"], shown["scene_name"])
    return {
        "top": (Region("top", "top-bar", "player_parts.html", "top_bar", (shown,)),),
        "set": (Region("set", "setting", "player_parts.html", "setting", place),),
        "turn": _turn(sight),
        "chips": _chips(sight),
        "prompts": _prompts(sight, ()),
        "open": card_regions.open_actions(sight),
        "log": card_regions.log(sight, table),
        "cast": _figures(sight),
        "sheets": _sheets(sight),
    }


@recalled_for_all
def _gm_heading(sight: Sight) -> dict[str, object]:
    state, scene = sight.state, sight.scene()
    return {
        "session": scene.session,
        "scene": scene.number,
        "scene_name": scene.name,
        "gm_anarchy": state.of(GM_POOL).anarchy,
        "difficulty": sight.difficulty(),
        "options": table_view.option_values(state),
    }


@recalled_for_all
def _player_heading(sight: Sight) -> dict[str, object]:
    scene, difficulty = sight.state.of(SCENE), sight.difficulty().in_force(sight.state.options.thresholds)
    return {"scene_name": scene.name, "backdrop": scene.backdrop or None, "difficulty": difficulty}


def _claims(table: LiveTable) -> Iterator[Region]:
    for seat in seating.overview(table) if any(seat.pending for seat in table.seats) else ():
        if seat["pending"]:
            yield Region("inbox", f"claim-{seat['id']}", "keeping_parts.html", "claim", (seat,))


@recalled
@gathered
def _for_the_gm_to_answer(sight: Sight) -> Iterator[Region]:
    state = sight.state
    requests = state.all(REQUEST)
    for request in table_view.request_views(state):
        shown = (request, submissions.revision(state, requests[request["id"]]))
        yield Region("inbox", f"request-{request['id']}", "keeping_parts.html", "request", shown)
    for alert in table_view.alerts(state):
        yield Region("inbox", f"alert-{alert['actor']}", "gm_parts.html", "alert", (alert,))


@recalled
@gathered
def _turn(sight: Sight) -> Iterator[Region]:
    turn = turn_view(sight)
    faces = (
        {unit["actor"]: present.actors(sight).get(unit["actor"]) for unit in turn["order"]} if turn else {}
    )
    shown = (turn, faces, sight.state.moment, sight.viewer.gm)
    yield Region("turn", "turn-bar", "table_parts.html", "turn_bar", shown)


@recalled_for_all
@gathered
def _chips(sight: Sight) -> Iterator[Region]:
    state, gm = sight.state, sight.viewer.gm
    for counter in table_view.counter_views(sight):
        yield Region("chips", f"counter-{counter['id']}", "table_parts.html", "counter", (counter, gm))
    for host in table_view.gm_hosts(state) if gm else table_view.host_views(sight):
        shown = (host, state.options.thresholds, gm)
        yield Region("chips", f"host-{host['id']}", "table_parts.html", "host", shown)


@recalled
@gathered
def _prompts(sight: Sight, online: tuple[str, ...]) -> Iterator[Region]:
    batches: dict[str, list[Prompt]] = {}
    for prompt in prompts(sight, table_view.controlled(sight)):
        batches.setdefault(prompt["batch"]["id"] if "batch" in prompt else prompt["key"], []).append(prompt)
    for key, (first, *others) in batches.items():
        if "batch" in first:
            yield Region("inbox", f"prompt-{key}", "gm_parts.html", "calls", ([first, *others], online))
        else:
            yield Region("inbox", f"prompt-{key}", "table_parts.html", "prompt", (first,))


@recalled
@gathered
def _units(sight: Sight, online: tuple[str, ...]) -> Iterator[Region]:
    state, turn = sight.state, turn_view(sight)
    now = turn["current"] if turn else None
    units: dict[str, list[GmActor]] = {}
    on_stage = (gm_actor(state, id) for id in present.ids(sight) if not state.role(id).shelf)
    for actor in present.team_first(on_stage):
        units.setdefault(actor["group"] or actor["id"], []).append(actor)
    for id, members in units.items():
        current = now is not None and now in (id, *(member["id"] for member in members))
        yield Region("cast", f"unit-{id}", "gm_parts.html", "unit", (id, members, current, id in online))


@recalled_for_all
@gathered
def _figures(sight: Sight) -> Iterator[Region]:
    for actor in present.team_first(present.actors(sight).values()):
        yield Region("cast", f"unit-{actor['id']}", "player_parts.html", "figure", (actor,))


@recalled
@gathered
def _sheets(sight: Sight) -> Iterator[Region]:
    shown = (id for id in table_view.played(sight) if not sight.state.actor(id).vanished)
    sheets = [sheet_view(sight, id) for id in shown]
    sheets.sort(key=lambda sheet: (not sheet["player"], sheet["id"] != sight.viewer.usual))
    for place, sheet in enumerate(sheets):
        others = [] if place else [companion(other) for other in sheets[1:]]
        args = (sheet, place == 0, others, running(sight.state))
        yield Region("sheets", f"sheet-{sheet['id']}", "player_parts.html", "seat_sheet", args)
