"""The scene, the contract and the handouts, on the live pages and in their dialogs."""

from collections.abc import Iterator
from dataclasses import replace

from ...rules.errors import NotFound
from ...service.tables.unread import is_awaited, unread
from ...table.actions.turn_budget import running
from ...table.commands.story.scenes import cast_of
from ...table.commands.story.story_round import under_way
from ...table.engine.retiring import loose_extras
from ...table.model.contracts import Handout
from ...table.model.records import SCENE
from ...table.model.runs import current_run, has_begun, open_runs, paid_runs, scenes_of
from ...table.model.sight import Sight
from ...table.model.story import STAGING, NotebookItem, Run, Staging
from ...table.views.actor_view import GmActor, gm_actor
from ...table.views.memoized import memoized
from ...table.views.story_view import GmStory, StoryView, script, story_view
from ..gm.moment import scene_number
from ..rendering import present
from ..rendering.context import Context, Part
from ..rendering.paging import Paged, paged
from ..rendering.reader import Filler, Query, Reader, TableView
from ..rendering.region import Region, gathered
from . import wings

NOTICES = 2  # how many of this scene's latest handouts get a notice
RUNS_SHOWN, SHELVES_SHOWN, SHELVES_SUGGESTED = 5, 12, 100
TIDY_ABOVE = 50  # extras left by past scenes
UNREAD_SHOWN = 10  # the older ones come up as these are read


def could_stay(sight: Sight, coming: str | None) -> list[tuple[str, str]]:
    """The ids and names of what would leave the stage when this scene ends."""
    state = sight.state
    staging = state.get(STAGING, coming or "")
    carried = {*cast_of(state, staging), *staging.hosts, *staging.counters} if staging else set()
    units: dict[str, str] = {}
    for id in present.ids(sight):
        role = state.role(id)
        if not (state.on_team(id) or id in carried or state.master(id) != id):
            units[role.group or id] = state.known_as(id) if role.group else state.name(id)
    planned = {id for one in state.all(STAGING).values() for id in (*one.hosts, *one.counters)} - carried
    props = [(id, one.name) for shown in (sight.hosts(), sight.counters()) for id, one in shown.items()]
    return [*units.items(), *(prop for prop in props if prop[0] in planned)]


class Banner(Part, template="gm/gm_parts.html", macro="banner"):
    picture: str | None
    name: str
    number: int | None
    contract: str | None
    fighting: bool


class StageMenu(Part, template="gm/gm_parts.html", macro="stage_menu"):
    moment: str
    fighting: bool
    in_round: bool


class GmPanel(Part, template="story/story_parts.html", macro="gm_panel"):
    script: GmStory | None
    moment: str
    could_stay: list[tuple[str, str]]
    busy: bool
    fighting: bool


class GmScene(Part, template="story/story_parts.html", macro="gm_scene"):
    script: GmStory | None
    story: StoryView
    fighting: bool


class PlayerPanel(Part, template="story/story_parts.html", macro="player_panel"):
    story: StoryView


class HandoutNotice(Part, template="story/story_parts.html", macro="notice"):
    handout_id: str
    handout: NotebookItem
    gm: bool


@memoized
@gathered
def regions(sight: Sight) -> Iterator[Region]:
    state, scene, story = sight.state, sight.scene(), story_view(sight)
    if sight.viewer.gm:
        plan = script(state)
        staying = could_stay(sight, plan["next"]) if plan and plan["next"] else []
        contract = plan["contract"].name if plan else None
        fighting, in_round = running(state), under_way(state)
        banner = Banner(
            picture=scene.backdrop or None,
            name=scene.name,
            number=scene_number(state),
            contract=contract,
            fighting=fighting,
        )
        yield Region("set", "banner", banner)
        menu = StageMenu(moment=state.moment, fighting=fighting, in_round=in_round)
        yield Region("turn", "stage-menu", menu)
        # While the Narration goes round, passing it on is the one thing to do.
        panel = GmPanel(
            script=plan, moment=state.moment, could_stay=staying, busy=fighting or in_round, fighting=fighting
        )
        yield Region("story", "scene-panel", panel)
        if story["text"] or (plan and plan["scene"]):
            yield Region("scene", "scene-text", GmScene(script=plan, story=story, fighting=fighting))
        received = {
            id: handout
            for id, handout in story["pages"].items()
            if handout.kind == "whisper" and handout.from_player
        }
    else:
        yield Region("story", "scene-panel", PlayerPanel(story=story))
        received = {id: handout for id, handout in story["pages"].items() if handout.kind != "fact"}
    passing = [(id, handout) for id, handout in received.items() if not is_awaited(handout, sight.viewer)]
    for id, handout in passing[-NOTICES:]:
        if (handout.session, handout.scene) == (scene.session, scene.number):
            notice = HandoutNotice(handout_id=id, handout=handout, gm=sight.viewer.gm)
            yield Region("inbox", f"page-{id}", notice)


class Unread(Part, template="story/story_parts.html", macro="unread"):
    handout_id: str
    handout: NotebookItem


class MoreUnread(Part, template="story/story_parts.html", macro="more_unread"):
    count: int


@gathered
def unread_handouts(reader: Reader) -> Iterator[Region]:
    """The latest first, since a phone shows only the top of its inbox."""
    viewer = reader.viewer
    if reader.is_preview:
        viewer = replace(viewer, own=viewer.usual or "")
    waiting = list(unread(reader.table, viewer).items())[::-1]
    for id, handout in waiting[:UNREAD_SHOWN]:
        yield Region("inbox", f"page-{id}", Unread(handout_id=id, handout=handout))
    if more := len(waiting[UNREAD_SHOWN:]):
        yield Region("inbox", "more-unread", MoreUnread(count=more))


class ScenesDialog(Context, template="story/story_dialog.html"):
    view: TableView
    # Each with its id, its scenes and whether it has begun.
    runs: list[tuple[str, Run, dict[str, Staging], bool]]
    run_pages: Paged[str]
    shelves: Paged[wings.Shelf]
    waiting: dict[str, GmActor]  # those of the wings who get a button
    suggested: list[str]
    playing: str | None
    could_stay: list[tuple[str, str]]
    paid: int  # contracts that tidying would finish
    untidy: bool
    turned: str | None  # the list whose older part was asked for, which is then shown alone


def _scenes(reader: Reader, query: Query) -> ScenesDialog:
    state, current = reader.table.state, current_run(reader.table.state)
    runs, every_shelf = open_runs(state), wings.shelves(state)
    latest_first = sorted(runs, key=lambda id: (id != current, -runs[id].rank))
    run_pages = paged(latest_first, RUNS_SHOWN, query, "runs")
    shelves = paged(every_shelf, SHELVES_SHOWN, query, "wings")
    scenes = {id: scenes_of(state, id) for id in run_pages.items}
    cast = [id for of_run in scenes.values() for scene in of_run.values() for id in scene.cast]
    shelved = [id for shelf in shelves.items for id in shelf.ids]
    paid = len(paid_runs(state))
    return ScenesDialog(
        view=reader.view(),
        runs=[(id, runs[id], scenes[id], has_begun(state, id)) for id in run_pages.items],
        run_pages=run_pages,
        shelves=shelves,
        waiting={id: gm_actor(state, id) for id in (*cast, *shelved) if wings.waiting(state, id)},
        suggested=[shelf.name for shelf in every_shelf[:SHELVES_SUGGESTED]],
        playing=state.of(SCENE).staging,
        could_stay=could_stay(reader.sight, None),
        paid=paid,
        untidy=paid > 1 or len(loose_extras(state)) > TIDY_ABOVE,
        turned="runs" if run_pages.before else "wings" if shelves.before else None,
    )


class ShowDialog(Context, template="story/show_dialog.html"):
    view: TableView
    query: Query
    handout: Handout | None


def _show(reader: Reader, query: Query) -> ShowDialog:
    """With a `handout`, it starts from that one of the current scene's."""
    state = reader.table.state
    staging = state.get(STAGING, state.of(SCENE).staging)
    handouts = {str(place): one for place, one in enumerate(staging.handouts if staging else ())}
    return ShowDialog(view=reader.view(), query=query, handout=handouts.get(query.get("handout", "")))


class HandoutDialog(Context, template="story/handout_dialog.html", linked=True):
    handout_id: str
    handout: NotebookItem


def _handout(reader: Reader, query: Query) -> HandoutDialog:
    if (handout := reader.sight.notebook_items().get(query.get("id", ""))) is None:
        raise NotFound("error.unknown_page")
    return HandoutDialog(handout_id=query["id"], handout=handout)


DIALOGS: dict[str, Filler] = {"story": _scenes, "show": _show}
FOR_EVERYONE: dict[str, Filler] = {"page": _handout}
