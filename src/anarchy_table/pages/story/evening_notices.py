"""The notices at the end of an evening, and at the start of the next."""

from collections.abc import Iterator

from ...table.model.evenings import EVENING, is_over
from ...table.model.records import SCENE
from ...table.model.sight import Sight
from ...table.views.memoized import memoized
from ..rendering.context import Part
from ..rendering.region import Region, gathered


class EveningOver(Part, template="story/evening_notices.html", macro="over"):
    session: int
    gm: bool
    buyers: list[tuple[str, str, int]]  # the id, name and Karma of each character that the reader plays


class PreviouslyNotice(Part, template="story/evening_notices.html", macro="previously"):
    gm: bool


@memoized
@gathered
def regions(sight: Sight) -> Iterator[Region]:
    state, viewer = sight.state, sight.viewer
    evening = state.of(EVENING)
    id = f"evening-{evening.entry}"
    if is_over(state):
        played = (state.actor(one) for one in viewer.own_first if sight.controls(one))
        buyers = [
            (actor.id, state.name(actor.id), actor.sheet.karma)
            for actor in played
            if actor.sheet.kind == "character" and not actor.lost
        ]
        yield Region("inbox", id, EveningOver(session=state.of(SCENE).session, gm=viewer.gm, buyers=buyers))
    # It waits all evening on a phone, for whoever comes late.
    elif evening.entry and not evening.over and (not viewer.gm or evening.moment == state.moment):
        yield Region("inbox", id, PreviouslyNotice(gm=viewer.gm))
