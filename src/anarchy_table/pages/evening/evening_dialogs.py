"""The GM's two dialogs: one ends the evening, and the other begins the next."""

from typing import NamedTuple

from ...table.actions.turn_budget import running
from ...table.engine.fields import MAX_TEXT
from ...table.model.dossiers import DOSSIER_KINDS, DossierKind
from ...table.model.evenings import is_over
from ...table.model.records import ACTION, ROLE, SCENE, SURVEILLANCE
from ...table.model.rounds import CHASE
from ...table.model.sight import Sight
from ...table.model.state import State
from ...table.model.story import STAGING
from ...table.views.story_view import GmStory, script
from ..rendering.context import Context
from ..rendering.reader import Filler, Query, Reader
from ..story.story import could_stay
from . import previously


class Prop(NamedTuple):
    """A counter or a host on the stage."""

    id: str
    name: str
    hidden: bool
    planned: bool  # it is a contract's, and goes off with its scene
    gauge: str = ""


class Lingering(NamedTuple):
    """The names of what the team has going, which may outlast the scene."""

    out_of_body: list[str]
    spells: list[str]
    servants: list[str]


def _lingering(state: State) -> Lingering:
    team = [state.actor(id) for id in state.on_stage() if state.on_team(id)]
    people = (actor for actor in team if actor.sheet.kind == "character" and not actor.lost)
    jumped_in = {actor.condition.pilot for actor in team if actor.condition.control == "jumped_in"}
    return Lingering(
        out_of_body=[
            state.name(actor.id)
            for actor in people
            if actor.condition.connection != "offline"
            or actor.condition.astral
            or actor.id in jumped_in
            or state.of(SURVEILLANCE, actor.id).score
        ],
        spells=[spell.name for actor in team for spell in actor.sustaining],
        servants=[state.name(servant.id) for actor in team for servant in state.servants(actor.id)],
    )


def _props(sight: Sight) -> tuple[list[Prop], list[Prop]]:
    """The counters, then the hosts. A chase's gap follows its chase."""
    state = sight.state
    planned = {id for staging in state.all(STAGING).values() for id in (*staging.counters, *staging.hosts)}
    counters = [
        Prop(
            id,
            one.name,
            one.hidden,
            id in planned,
            f"{one.value}/{one.maximum}" if one.maximum else str(one.value),
        )
        for id, one in sight.counters().items()
        if not state.get(CHASE, id)
    ]
    return counters, [Prop(id, one.name, one.hidden, id in planned) for id, one in sight.hosts().items()]


class EndDialog(Context, template="evening/end_dialog.html"):
    session: int
    over: bool
    script: GmStory | None
    paid_to: list[str]
    fighting: bool
    rolling: list[str]  # those whose action is still open
    could_stay: list[tuple[str, str]]
    lingering: Lingering
    counters: list[Prop]
    hosts: list[Prop]
    recap: str
    is_draft: bool
    kinds: tuple[DossierKind, ...] = DOSSIER_KINDS
    longest_text: int = MAX_TEXT


def _asked_session(query: Query, otherwise: int) -> int:
    """A dialog that is left open keeps to its séance, whatever another screen does."""
    asked = query.get("session", "")
    return int(asked) if asked.isdecimal() and len(asked) < 5 and 0 < int(asked) < otherwise else otherwise


def _end(reader: Reader, query: Query) -> EndDialog:
    sight, state = reader.sight, reader.table.state
    latest = state.of(SCENE).session
    session = _asked_session(query, latest)
    written, (counters, hosts) = sight.recap(session).written, _props(sight)
    return EndDialog(
        session=session,
        over=is_over(state) or session < latest,
        script=script(state),
        paid_to=list(map(state.name, state.players())),
        fighting=running(state),
        rolling=[state.name(action.actor) for action in state.all(ACTION).values()],
        could_stay=[(id, name) for id, name in could_stay(sight, None) if state.members(id)],
        lingering=_lingering(state),
        counters=counters,
        hosts=hosts,
        recap=written or previously.draft(reader, session),
        is_draft=not written,
    )


class StartDialog(Context, template="evening/start_dialog.html"):
    session: int
    begun: bool  # on another screen, since this was opened
    last_is_over: bool
    scene_name: str
    fighting: bool
    characters: list[tuple[str, str, bool]]  # each one's id and name, and whether they were here last time
    dying: list[str]


def _start(reader: Reader, query: Query) -> StartDialog:
    state = reader.table.state
    scene = state.of(SCENE)
    session = _asked_session(query, scene.session + 1)
    players = {id: role for id, role in state.all(ROLE).items() if role.player and not role.shelf}
    return StartDialog(
        session=session,
        begun=session <= scene.session,
        last_is_over=is_over(state),
        scene_name=scene.name,
        fighting=running(state),
        characters=[
            (id, state.name(id), role.presence != "away")
            for id, role in players.items()
            if not state.actor(id).lost
        ],
        dying=[state.name(id) for id in players if state.status(id) == "dying"],
    )


DIALOGS: dict[str, Filler] = {"end_session": _end, "start_session": _start}
