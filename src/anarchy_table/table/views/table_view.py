"""Everything that one viewer may see of a table. A live page, its pushes and the API come from this.

What only the GM gets is a type apart, so that a player's view has no place to hold it.
"""

from typing_extensions import TypedDict

from ...rules.matrix import SURVEILLANCE_LIMIT
from ...rules.notes import Note
from ...rules.options import OPTIONS
from ...rules.sheet import IcProgram
from ..commands.matrix import marks_needed
from ..model.records import GM_POOL, REQUEST, SCENE, SURVEILLANCE, Difficulty, Host, RequestKind
from ..model.sight import GM, Sight, Viewer
from ..model.state import State
from .action_view import ActionView, action_view
from .actor_view import Figure, GmActor, SheetView, Teammate, gm_actor, known_to_player, sheet_view
from .prompts import Prompt, prompts
from .story_view import Script, StoryView, script, story_view
from .turn_view import TurnView, turn_view


class CounterView(TypedDict):
    id: str
    name: str
    value: int
    maximum: int | None
    hidden: bool


class Foothold(TypedDict):
    """A hacker's marks on a host."""

    actor: str
    name: str
    marks: int


class HostView(TypedDict):
    id: str
    name: str
    difficulty: Difficulty
    marks: int
    held: list[Foothold]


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
    session: int
    scene: int
    scene_name: str
    backdrop: str | None  # a picture's id
    moment: str
    story: StoryView
    difficulty: Difficulty
    turn: TurnView | None
    actions: list[ActionView]
    prompts: list[Prompt]
    counters: list[CounterView]


class PlayerView(SharedView):
    actors: dict[str, Figure | Teammate]
    hosts: list[HostView]
    sheets: dict[str, SheetView]


class GmView(SharedView):
    actors: dict[str, GmActor]
    hosts: list[GmHost]
    gm_anarchy: int
    script: Script | None
    requests: list[RequestView]
    alerts: list[Alert]


def player_view(state: State, viewer: Viewer) -> PlayerView:
    sight = Sight(state, viewer)
    mine = _mine(sight)
    played = (id for id in mine if state.role(id).player or not state.actor(id).condition.gone)
    return {
        **_shared(sight, mine),
        "actors": known_to_player(sight),
        "hosts": [_host(sight, id, host) for id, host in sight.hosts().items()],
        "sheets": {id: sheet_view(sight, id) for id in played},
    }


def gm_view(state: State) -> GmView:
    sight = Sight(state, GM)
    watched = state.all(SURVEILLANCE) if state.options.surveillance else {}
    return {
        **_shared(sight, _mine(sight)),
        "actors": {id: gm_actor(state, id) for id in sight.actors()},
        "hosts": [
            {**_host(sight, id, host), "hidden": host.hidden, "ic": host.ic, "marks_set": host.marks}
            for id, host in sight.hosts().items()
        ],
        "script": script(state),
        "gm_anarchy": state.of(GM_POOL).anarchy,
        "requests": [
            RequestView(id=id, kind=request.kind, name=state.name(request.actor), lines=request.lines)
            for id, request in state.all(REQUEST).items()
        ],
        "alerts": [
            Alert(actor=id, name=state.name(id))
            for id, watch in watched.items()
            if watch.score >= SURVEILLANCE_LIMIT
        ],
    }


def _mine(sight: Sight) -> list[str]:
    return [id for id in sight.actors() if sight.controls(id) and not sight.state.role(id).shelf]


def _shared(sight: Sight, mine: list[str]) -> SharedView:
    scene = sight.state.of(SCENE)
    return {
        "options": {name: getattr(sight.state.options, name) for name in OPTIONS},
        "session": scene.session,
        "scene": scene.number,
        "scene_name": scene.name,
        "backdrop": scene.backdrop or None,
        "story": story_view(sight),
        "moment": sight.state.moment,
        "difficulty": sight.difficulty(),
        "turn": turn_view(sight),
        "actions": [action_view(sight, action) for action in sight.actions()],
        "prompts": prompts(sight, mine),
        "counters": [
            CounterView(id=id, name=one.name, value=one.value, maximum=one.maximum, hidden=one.hidden)
            for id, one in sight.counters().items()
        ],
    }


def _host(sight: Sight, id: str, host: Host) -> HostView:
    state = sight.state
    return {
        "id": id,
        "name": host.name,
        "difficulty": host.difficulty,
        "marks": marks_needed(state, host),
        "held": [
            Foothold(actor=hacker, name=state.name(hacker), marks=marks)
            for hacker, marks in sorted(host.held.items())
            if marks and sight.sees(hacker)
        ],
    }
