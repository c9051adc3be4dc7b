"""The GM's notice of a call to a contact."""

from ...table.commands.story.contacts import who_answers
from ...table.model.people import page_key
from ...table.model.records import Request
from ...table.model.sight import Sight
from ...table.model.story import ACQUAINTANCE
from ...table.views.table_view import RequestView
from ..rendering.context import Part

MAX_OFFERED = 200  # the latest met


class CallNotice(Part, template="seats/inbox_parts.html", macro="call_notice"):
    request: RequestView
    people: list[tuple[str, str]]
    usual: str


def call_notice(sight: Sight, view: RequestView, request: Request) -> CallNotice:
    state, usual = sight.state, who_answers(sight.state, request)
    met = state.all(ACQUAINTANCE)

    def name(id: str) -> str:
        """The one that they would come on under."""
        return state.name(id) if state.exists(id) else met[id].name

    offered = dict.fromkeys(filter(None, (usual, *list(reversed(met))[:MAX_OFFERED])))
    people = [(page_key(id), name(id)) for id in offered]
    return CallNotice(request=view, people=people, usual=usual and page_key(usual))
