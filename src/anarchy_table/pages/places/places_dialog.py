"""The dialog in which the GM makes and changes a scene's places."""

from ...table.model.records import Place
from ...table.views.actor_view import GmActor
from ..rendering.context import Context
from ..rendering.reader import Query, Reader
from . import parties
from .plan import Plan, plan


class PlacesDialog(Context, template="places/places_dialog.html"):
    places: list[Place]
    plan: Plan
    unfolded: str
    players: list[GmActor]


def context(reader: Reader, query: Query) -> PlacesDialog:
    sight = reader.sight
    return PlacesDialog(
        places=list(sight.places().values()),
        plan=plan(sight),
        unfolded=query.get("id", ""),
        players=parties.team(sight).players,
    )
