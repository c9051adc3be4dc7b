"""The scene, the contract and the handouts, on the live pages and in their dialogs."""

from collections.abc import Iterator

from ..rules.errors import NotFound
from ..service.views import GmTable, PlayerTable
from ..table.commands.scenes import cast_of
from ..table.commands.story_round import under_way
from ..table.model.records import SCENE
from ..table.model.runs import scenes_of, shelf_of
from ..table.model.state import State
from ..table.model.story import RUN, STAGING
from .reader import Context, Filler, Query, Reader
from .region import Region

NOTICES = 2  # the latest pages of this scene call for their reader


def _could_stay(view: GmTable, state: State, coming: str | None) -> list[tuple[str, str]]:
    """The ids and names of what would go off with this scene."""
    staging = state.get(STAGING, coming or "")
    carried = {*cast_of(state, staging), *staging.hosts, *staging.counters} if staging else set()
    units: dict[str, str] = {}
    for id, actor in view["actors"].items():
        if not (actor["team"] or actor["scene"] or id in carried or state.master(id) != id):
            units[actor["group"] or id] = actor["base_name"] if actor["group"] else actor["name"]
    planned = {id for one in state.all(STAGING).values() for id in (*one.hosts, *one.counters)} - carried
    props = [(one["id"], one["name"]) for one in view["hosts"]] + [
        (one["id"], one["name"]) for one in view["counters"]
    ]
    return [*units.items(), *(prop for prop in props if prop[0] in planned)]


def regions(view: GmTable | PlayerTable, state: State) -> Iterator[Region]:
    story = view["story"]
    if "gm_anarchy" in view:
        script = view["script"]
        staying = _could_stay(view, state, script["next"]) if script and script["next"] else []
        contract = script["contract"].name if script else None
        setting = (view["backdrop"], view["scene_name"], view["scene"], contract)
        yield Region("set", "banner", "gm_parts.html", "banner", setting)
        # While the Narration goes round, passing it on is the one thing to do.
        shown = (script, view["moment"], staying, bool(view["turn"]) or under_way(state))
        yield Region("story", "scene-panel", "story_parts.html", "gm_panel", shown)
        if story["text"] or (script and script["scene"]):
            yield Region(
                "scene", "scene-text", "story_parts.html", "gm_scene", (script, story, view["scene_name"])
            )
        received = {
            id: page for id, page in story["pages"].items() if page.kind == "whisper" and page.from_player
        }
    else:
        yield Region("story", "scene-panel", "story_parts.html", "player_panel", (story,))
        received = {id: page for id, page in story["pages"].items() if page.kind != "fact"}
    for id, page in list(received.items())[-NOTICES:]:
        if (page.session, page.scene) == (view["session"], view["scene"]):
            yield Region(
                "inbox", f"page-{id}", "story_parts.html", "notice", (id, page, "gm_anarchy" in view)
            )


def _scenes(reader: Reader, query: Query) -> Context:
    state, view = reader.table.state, reader.view()
    runs = state.all(RUN)
    return {
        "runs": [(id, run, scenes_of(state, id)) for id, run in reversed(runs.items())],
        "playing": state.of(SCENE).staging,
        "planned_shelves": [shelf_of(state, one) for one in state.all(STAGING).values() if not one.played],
        "could_stay": _could_stay(view, state, None) if "gm_anarchy" in view else [],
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
