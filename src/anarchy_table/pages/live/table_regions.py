"""The regions of the GM's page and of a player's: the bars, the notices, the cast and the sheets."""

from collections.abc import Iterator
from typing import Literal

from ...service.tables.live_table import LiveTable
from ...service.tables.views import UndoButton, step
from ...table.actions.turn_budget import running
from ...table.commands.history import own_last
from ...table.model.records import GM_POOL, SCENE, Difficulty
from ...table.model.sight import GM, Sight
from ...table.views import table_view
from ...table.views.actor_view import Figure, SheetView, sheet_view
from ...table.views.memoized import memoized, memoized_for_all
from ...table.views.prompts import Prompt, prompts
from ...table.views.table_view import CounterView, GmHost, HostView
from ...table.views.turn_view import TurnView, turn_view
from ..cards import card_regions
from ..dossiers import dossiers
from ..gm import first_steps, moment
from ..places import lanes, plan
from ..places.ways import Way, ways
from ..rendering import present
from ..rendering.context import Part
from ..rendering.region import Region, Regions, gathered
from ..seats import inbox
from ..sheet.sheet_layout import Companion, companion
from ..tv_remote import tv_remote


class GmBar(Part, template="gm/gm_parts.html", macro="top_bar"):
    name: str
    session: int
    scene: int | None
    scene_name: str
    gm_anarchy: int
    difficulty: Difficulty
    options: dict[str, bool]
    undo: UndoButton | None
    redo: UndoButton | None
    tv_on: bool
    inviting: bool


class PlayerBar(Part, template="player/player_parts.html", macro="top_bar"):
    name: str
    scene_name: str
    backdrop: str | None
    difficulty: Difficulty
    undo: UndoButton | None


class Setting(Part, template="player/player_parts.html", macro="setting"):
    backdrop: str | None
    name: str


def for_gm(table: LiveTable) -> dict[str, Regions]:
    sight, connected = Sight(table.state, GM), set(table.screens.values())
    online = tuple(
        id for seat in table.seats if seat.id in connected for id in seat.actors if table.state.exists(id)
    )
    state, scene = table.state, sight.scene()
    bar = GmBar(
        name=table.row.name,
        session=scene.session,
        scene=moment.scene_number(state),
        scene_name=scene.name,
        gm_anarchy=state.of(GM_POOL).anarchy,
        difficulty=sight.difficulty(),
        options=table_view.option_values(state),
        undo=step(own_last(table.log, GM), GM),
        redo=step(table.log.last_undone(), GM),
        tv_on=bool(tv_remote.connected(table)),
        inviting=moment.is_inviting(
            state, {id for seat in table.seats if not seat.pending for id in seat.actors}
        ),
    )
    return {
        "top": (Region("top", "top-bar", bar),),
        "claims": inbox.claims(table),
        "requests": inbox.requests_and_alerts(sight),
        "tv": tuple(tv_remote.regions(table)),
        "turn": _turn(sight),
        "chips": _chips(sight),
        "prompts": _prompts(sight, online),
        "open": card_regions.open_actions(sight),
        "log": card_regions.log(sight, table),
        "steps": first_steps.regions(sight, table),
        "cast": lanes.regions(sight, online),
    }


def for_player(sight: Sight, table: LiveTable) -> dict[str, Regions]:
    scene = sight.state.of(SCENE)
    bar = PlayerBar(
        name=table.row.name,
        scene_name=scene.name,
        backdrop=scene.backdrop or None,
        difficulty=sight.difficulty().in_force(sight.state.rules.thresholds),
        undo=step(own_last(table.log, sight.viewer), sight.viewer),
    )
    return {
        "top": (Region("top", "top-bar", bar),),
        "set": (Region("set", "setting", Setting(backdrop=bar.backdrop, name=scene.name)),),
        "turn": _turn(sight),
        "chips": _chips(sight),
        "prompts": _prompts(sight, ()),
        "open": card_regions.open_actions(sight),
        "log": card_regions.log(sight, table),
        "cast": _figures(sight),
        "sheets": _sheets(sight),
        "plan": plan.for_player(sight),
    }


class TurnBar(Part, template="live/table_parts.html", macro="turn_bar"):
    turn: TurnView | None
    faces: dict[str, Figure | None]
    ways: list[Way]
    moment: str
    gm: bool
    counts_turns: bool


@memoized
@gathered
def _turn(sight: Sight) -> Iterator[Region]:
    turn = turn_view(sight)
    faces = (
        {unit["actor"]: present.actors(sight).get(unit["actor"]) for unit in turn["order"]} if turn else {}
    )
    gm = sight.viewer.gm
    shown = TurnBar(
        turn=turn,
        faces=faces,
        ways=ways(sight, turn),
        moment=sight.state.moment,
        gm=gm,
        counts_turns=gm and not turn and moment.counts_turns(sight.state),
    )
    yield Region("turn", "turn-bar", shown)


class CounterChip(Part, template="live/table_parts.html", macro="counter"):
    counter: CounterView
    gm: bool
    thing: Literal["counter", "dossier"] = "counter"
    has_gauge: bool = True


class HostChip(Part, template="live/table_parts.html", macro="host"):
    host: HostView | GmHost
    thresholds: bool
    gm: bool


@memoized_for_all
@gathered
def _chips(sight: Sight) -> Iterator[Region]:
    state, gm = sight.state, sight.viewer.gm
    for counter in table_view.counter_views(sight):
        yield Region("chips", f"counter-{counter['id']}", CounterChip(counter=counter, gm=gm))
    for gauge, has_gauge in dossiers.pinned(sight):
        chip = CounterChip(counter=gauge, gm=gm, thing="dossier", has_gauge=has_gauge)
        yield Region("chips", f"dossier-{gauge['id']}", chip)
    for host in table_view.gm_hosts(state) if gm else table_view.host_views(sight):
        shown = HostChip(host=host, thresholds=state.rules.thresholds, gm=gm)
        yield Region("chips", f"host-{host['id']}", shown)


class Calls(Part, template="gm/gm_parts.html", macro="calls"):
    prompts: list[Prompt]
    online: tuple[str, ...]


class PromptNotice(Part, template="live/table_parts.html", macro="prompt"):
    prompt: Prompt


@memoized
@gathered
def _prompts(sight: Sight, online: tuple[str, ...]) -> Iterator[Region]:
    batches: dict[str, list[Prompt]] = {}
    for prompt in prompts(sight, table_view.controlled(sight)):
        batches.setdefault(prompt["batch"]["id"] if "batch" in prompt else prompt["key"], []).append(prompt)
    for key, (first, *others) in batches.items():
        if "batch" in first:
            yield Region("inbox", f"prompt-{key}", Calls(prompts=[first, *others], online=online))
        else:
            yield Region("inbox", f"prompt-{key}", PromptNotice(prompt=first))


class FigureRow(Part, template="player/player_parts.html", macro="figure"):
    actor: Figure


@memoized_for_all
@gathered
def _figures(sight: Sight) -> Iterator[Region]:
    for actor in present.team_first(present.actors(sight).values()):
        if not sight.state.away(actor["id"]):
            yield Region("cast", f"unit-{actor['id']}", FigureRow(actor=actor))


class SeatSheet(Part, template="player/player_parts.html", macro="seat_sheet"):
    me: SheetView
    first: bool
    others: list[Companion]
    fighting: bool


class OutOfSight(Part, template="player/player_parts.html", macro="out_of_sight"): ...


@memoized
@gathered
def _sheets(sight: Sight) -> Iterator[Region]:
    shown = (id for id in table_view.played(sight) if not sight.state.actor(id).vanished)
    sheets = [sheet_view(sight, id) for id in shown]
    sheets.sort(key=lambda sheet: (not sheet["player"], sheet["id"] != sight.viewer.usual))
    if not sheets and any(map(sight.state.exists, sight.viewer.actors)):
        yield Region("sheets", "out-of-sight", OutOfSight())
    for place, sheet in enumerate(sheets):
        others = [] if place else [companion(other) for other in sheets[1:]]
        part = SeatSheet(me=sheet, first=place == 0, others=others, fighting=running(sight.state))
        yield Region("sheets", f"sheet-{sheet['id']}", part)
