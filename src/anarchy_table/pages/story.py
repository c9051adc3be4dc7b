"""The scene, the contract and the handouts, on the live pages and in their dialogs."""

from collections.abc import Iterator
from dataclasses import replace

from ..rules.errors import NotFound
from ..service.unread import is_awaited, unread
from ..table.actions.turn_budget import running
from ..table.commands.scenes import cast_of
from ..table.commands.story_round import under_way
from ..table.model.records import SCENE
from ..table.model.runs import has_begun, open_runs, scenes_of, shelf_of
from ..table.model.sight import Sight
from ..table.model.story import STAGING
from ..table.views.recalled import recalled
from ..table.views.story_view import script, story_view
from . import present
from .reader import Context, Filler, Query, Reader
from .region import Region, gathered

NOTICES = 2  # the latest pages of this scene call for their reader
UNREAD_SHOWN = 10  # the older ones come up as these are read


def _could_stay(sight: Sight, coming: str | None) -> list[tuple[str, str]]:
    """The ids and names of what would go off with this scene."""
    state = sight.state
    staging = state.get(STAGING, coming or "")
    carried = {*cast_of(state, staging), *staging.hosts, *staging.counters} if staging else set()
    units: dict[str, str] = {}
    for id in present.ids(sight):
        role = state.role(id)
        if not (state.on_team(id) or role.shelf or id in carried or state.master(id) != id):
            units[role.group or id] = state.known_as(id) if role.group else state.name(id)
    planned = {id for one in state.all(STAGING).values() for id in (*one.hosts, *one.counters)} - carried
    props = [(id, one.name) for shown in (sight.hosts(), sight.counters()) for id, one in shown.items()]
    return [*units.items(), *(prop for prop in props if prop[0] in planned)]


@recalled
@gathered
def regions(sight: Sight) -> Iterator[Region]:
    state, scene, story = sight.state, sight.scene(), story_view(sight)
    if sight.viewer.gm:
        plan = script(state)
        staying = _could_stay(sight, plan["next"]) if plan and plan["next"] else []
        setting = (scene.backdrop or None, scene.name, scene.number, plan["contract"].name if plan else None)
        yield Region("set", "banner", "gm_parts.html", "banner", setting)
        # While the Narration goes round, passing it on is the one thing to do.
        shown = (plan, state.moment, staying, running(state) or under_way(state))
        yield Region("story", "scene-panel", "story_parts.html", "gm_panel", shown)
        if story["text"] or (plan and plan["scene"]):
            yield Region("scene", "scene-text", "story_parts.html", "gm_scene", (plan, story, scene.name))
        received = {
            id: page for id, page in story["pages"].items() if page.kind == "whisper" and page.from_player
        }
    else:
        yield Region("story", "scene-panel", "story_parts.html", "player_panel", (story,))
        received = {id: page for id, page in story["pages"].items() if page.kind != "fact"}
    passing = [(id, page) for id, page in received.items() if not is_awaited(page, sight.viewer)]
    for id, page in passing[-NOTICES:]:
        if (page.session, page.scene) == (scene.session, scene.number):
            yield Region("inbox", f"page-{id}", "story_parts.html", "notice", (id, page, sight.viewer.gm))


@gathered
def unread_pages(reader: Reader) -> Iterator[Region]:
    """The latest first, since a phone shows only the top of its inbox."""
    viewer = reader.viewer
    if reader.is_preview:
        viewer = replace(viewer, own=viewer.usual or "")
    waiting = list(unread(reader.table, viewer).items())[::-1]
    for id, page in waiting[:UNREAD_SHOWN]:
        yield Region("inbox", f"page-{id}", "story_parts.html", "unread", (id, page))
    if more := len(waiting[UNREAD_SHOWN:]):
        yield Region("inbox", "more-unread", "story_parts.html", "more_unread", (more,))


def _scenes(reader: Reader, query: Query) -> Context:
    state = reader.table.state
    runs = reversed(open_runs(state).items())
    to_play = (one for one in state.all(STAGING).values() if not (one.played or one.cut))
    return {
        "runs": [(id, run, scenes_of(state, id), has_begun(state, id)) for id, run in runs],
        "playing": state.of(SCENE).staging,
        "planned_shelves": [shelf_of(state, one) for one in to_play],
        "could_stay": _could_stay(reader.sight, None) if reader.viewer.gm else [],
    }


def _show(reader: Reader, query: Query) -> Context:
    """With a `handout`, it starts from that one of the current scene's."""
    state = reader.table.state
    staging = state.get(STAGING, state.of(SCENE).staging)
    handouts = {str(place): one for place, one in enumerate(staging.handouts if staging else ())}
    return {"handout": handouts.get(query.get("handout", ""))}


def _page(reader: Reader, query: Query) -> Context:
    if (page := reader.sight.pages().get(query.get("id", ""))) is None:
        raise NotFound("error.unknown_page")
    return {"page": page}


DIALOGS: dict[str, Filler] = {"story": _scenes, "show": _show}
FOR_EVERYONE: dict[str, Filler] = {"page": _page}
