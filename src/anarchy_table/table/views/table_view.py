"""Everything that one viewer may see of a table. A live page, its pushes and the API come from this.

What only the GM gets is a separate type, so that a player's view has no field for it.
"""

from collections.abc import Sequence

from typing_extensions import TypedDict

from ...rules.actions.matrix import SURVEILLANCE_LIMIT
from ...rules.notes import Note
from ...rules.ruleset import NUMBERS, OPTIONS, OwnSpend
from ...rules.sheet import IcProgram
from ..commands.matrix import marks_needed
from ..model.castings import castings_of, table_ids
from ..model.records import GM_POOL, REQUEST, SCENE, SURVEILLANCE, Difficulty, Host, RequestKind
from ..model.runs import current_run
from ..model.sight import GM, Sight, Viewer
from ..model.state import State
from .action_view import ActionView, action_view
from .actor_view import Figure, GmActor, SheetView, Teammate, gm_actor, known_actor, sheet_view
from .dossier_view import DossierView, dossier_views
from .memoized import memoized
from .places_view import PlaceView, place_views
from .prompts import Prompt, prompts
from .story_view import GmStory, StoryView, script, story_view
from .turn_view import TurnView, turn_view

LATEST_IN_WINGS = 50


class CounterView(TypedDict):
    id: str
    name: str
    value: int
    maximum: int | None
    hidden: bool


class HeldMarks(TypedDict):
    """A hacker's marks on a host."""

    actor: str
    name: str
    marks: int


class HostView(TypedDict):
    id: str
    name: str
    difficulty: Difficulty
    marks: int
    held: list[HeldMarks]


class GmHost(HostView):
    hidden: bool
    ic: tuple[IcProgram, ...]
    marks_set: int  # whether or not the option is on


class RequestView(TypedDict):
    id: str
    kind: RequestKind
    name: str
    lines: tuple[Note, ...]


class Alert(TypedDict):
    """A hacker whom DIEU has noticed."""

    actor: str
    name: str


class SharedView(TypedDict):
    options: dict[str, bool]
    numbers: dict[str, int]
    spends: tuple[OwnSpend, ...]  # the table's own
    note: str  # on its house rules
    session: int
    scene: int
    scene_name: str
    backdrop: str | None  # a picture's id
    moment: str
    story: StoryView
    recap: str  # the latest that the GM wrote
    difficulty: Difficulty
    turn: TurnView | None
    actions: list[ActionView]
    prompts: list[Prompt]
    counters: list[CounterView]
    dossiers: list[DossierView]
    places: list[PlaceView]
    plan: str | None  # a picture's id


class PlayerView(SharedView):
    actors: dict[str, Figure | Teammate]
    hosts: list[HostView]
    sheets: dict[str, SheetView]


class GmView(SharedView):
    actors: dict[str, GmActor]
    hosts: list[GmHost]
    gm_anarchy: int
    script: GmStory | None
    cast: dict[str, str]  # the table's id for each of a contract's
    requests: list[RequestView]
    alerts: list[Alert]


def player_view(state: State, viewer: Viewer) -> PlayerView:
    sight = Sight(state, viewer)
    return {
        **_shared(sight),
        "actors": {id: known_actor(sight, id) for id in sight.actors()},
        "hosts": host_views(sight),
        "sheets": {id: sheet_view(sight, id) for id in played(sight)},
    }


def _at_hand(sight: Sight) -> list[str]:
    """The stage, the team and the current contract's cast, with the latest of the rest of the wings."""
    state, ids = sight.state, sight.actors()
    cast = {id for one in castings_of(state, current_run(state) or "", "member").values() for id in one.ids}
    rest = [id for id in ids if state.role(id).shelf and id not in cast and not state.on_team(id)]
    older = set(sorted(rest, key=lambda id: state.role(id).since)[:-LATEST_IN_WINGS])
    return [id for id in ids if id not in older]


def gm_view(state: State, whole: bool = True) -> GmView:
    """Without `whole`, it has only as much of the wings as a page can list."""
    sight = Sight(state, GM)
    return {
        **_shared(sight),
        "actors": {id: gm_actor(state, id) for id in (sight.actors() if whole else _at_hand(sight))},
        "hosts": gm_hosts(state),
        "script": script(state),
        "cast": table_ids(state, "member"),
        "gm_anarchy": state.of(GM_POOL).anarchy,
        "requests": request_views(state),
        "alerts": alerts(state),
    }


@memoized
def controlled(sight: Sight) -> Sequence[str]:
    return [id for id in sight.actors() if sight.controls(id) and not sight.state.role(id).shelf]


def played(sight: Sight) -> list[str]:
    """The actors whose sheets a player gets."""
    state = sight.state
    return [id for id in controlled(sight) if state.role(id).player or not state.actor(id).condition.gone]


def _shared(sight: Sight) -> SharedView:
    scene, rules = sight.state.of(SCENE), sight.state.rules
    return {
        "options": option_values(sight.state),
        "numbers": {name: getattr(rules, name) for name in NUMBERS},
        "spends": rules.spends,
        "note": rules.note,
        "session": scene.session,
        "scene": scene.shown_number,
        "scene_name": scene.name,
        "backdrop": scene.backdrop or None,
        "story": story_view(sight),
        "recap": sight.latest_recap(),
        "moment": sight.state.moment,
        "difficulty": sight.difficulty(),
        "turn": turn_view(sight),
        "actions": [action_view(sight, action) for action in sight.actions()],
        "prompts": prompts(sight, controlled(sight)),
        "counters": counter_views(sight),
        "dossiers": dossier_views(sight),
        "places": place_views(sight),
        "plan": sight.plan(),
    }


def option_values(state: State) -> dict[str, bool]:
    return {name: getattr(state.rules, name) for name in OPTIONS}


def counter_views(sight: Sight) -> list[CounterView]:
    return [
        CounterView(id=id, name=one.name, value=one.value, maximum=one.maximum, hidden=one.hidden)
        for id, one in sight.counters().items()
    ]


def request_views(state: State) -> list[RequestView]:
    return [
        RequestView(id=id, kind=request.kind, name=state.name(request.actor), lines=request.lines)
        for id, request in state.all(REQUEST).items()
    ]


def alerts(state: State) -> list[Alert]:
    watched = state.all(SURVEILLANCE) if state.rules.surveillance else {}
    noticed = (id for id, watch in watched.items() if watch.score >= SURVEILLANCE_LIMIT)
    return [Alert(actor=id, name=state.name(id)) for id in noticed]


def host_views(sight: Sight) -> list[HostView]:
    return [_host(sight, id, host) for id, host in sight.hosts().items()]


def gm_hosts(state: State) -> list[GmHost]:
    sight = Sight(state, GM)
    return [
        {**_host(sight, id, host), "hidden": host.hidden, "ic": host.ic, "marks_set": host.marks}
        for id, host in sight.hosts().items()
    ]


def _host(sight: Sight, id: str, host: Host) -> HostView:
    state = sight.state
    return {
        "id": id,
        "name": host.name,
        "difficulty": host.difficulty,
        "marks": marks_needed(state, host),
        "held": [
            HeldMarks(actor=hacker, name=state.name(hacker), marks=marks)
            for hacker, marks in sorted(host.held.items())
            if marks and sight.sees(hacker)
        ],
    }
