"""The story as one viewer may know it: the scene, the contract, and the notebook's latest items."""

from typing_extensions import TypedDict

from ..model.contracts import Handout
from ..model.records import SCENE
from ..model.runs import current_run, has_begun, scenes_of, up_next
from ..model.sight import Sight
from ..model.state import State
from ..model.story import NOTEBOOK_ITEM, RUN, STAGING, NotebookItem, Run, Staging

RECENT_ITEMS = 50


class StoryView(TypedDict):
    text: str
    cues: tuple[str, ...]
    contract: Run | None
    pages: dict[str, NotebookItem]  # the latest, oldest first


class GmStory(TypedDict):
    """What only the GM gets: the contract being played, as it was prepared."""

    id: str
    contract: Run
    scenes: dict[str, Staging]
    scene: Staging | None
    next: str | None
    shown: list[Handout]  # the scene's handouts that everyone has been shown
    begun: bool
    due: int  # Karma, for the reward and the objectives reached
    nuyen_due: int  # to each purse


def story_view(sight: Sight) -> StoryView:
    scene = sight.scene()
    return {
        "text": scene.text,
        "cues": scene.cues,
        "contract": sight.followed_run(),
        "pages": dict(list(sight.notebook_items().items())[-RECENT_ITEMS:]),
    }


def nuyen_due(state: State, run: Run) -> int:
    return run.reward.nuyen if state.rules.nuyen and not run.paid else 0


def script(state: State) -> GmStory | None:
    id = current_run(state)
    if id is None or (run := state.get(RUN, id)) is None:
        return None
    scene = state.get(STAGING, state.of(SCENE).staging)
    pages = state.all(NOTEBOOK_ITEM).values()
    shown = {Handout(item.title, item.text, item.picture) for item in pages if item.to is None}
    return {
        "id": id,
        "contract": run,
        "scenes": scenes_of(state, id),
        "scene": scene,
        "next": up_next(state),
        "shown": [one for one in (scene.handouts if scene else ()) if one in shown],
        "begun": has_begun(state, id),
        "due": run.due,
        "nuyen_due": nuyen_due(state, run),
    }
