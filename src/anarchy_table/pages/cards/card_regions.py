"""The cards of a live page: the open actions, and the log."""

from collections.abc import Iterable, Iterator

from ...service.tables.live_table import RECENT_ENTRIES, LiveTable
from ...service.tables.views import EntryView, entry_view
from ...table.model.entries import Card, Entry
from ...table.model.sight import Sight
from ...table.views.action_view import ActionView, action_view
from ...table.views.actor_view import face
from ...table.views.memoized import memoized, memoized_for_all
from ...table.views.table_view import played
from ..rendering import present
from ..rendering.context import Part
from ..rendering.region import Region, Regions, gathered
from .card_layout import Faces, card_author
from .opposing import Opposition, opposition

FRESH_ENTRIES = 5  # in this many latest entries, the GM can oppose a roll with one tap


class OpenCard(Part, template="cards/cards.html", macro="open_actions"):
    action_id: str
    actions: list[ActionView]
    gm: bool
    offered: Opposition | None
    faces: Faces


class LogEntry(Part, template="cards/cards.html", macro="entry"):
    entry: EntryView
    gm: bool
    offered: Opposition | None
    faces: Faces


@memoized_for_all
def _staged_faces(sight: Sight) -> Faces:
    return {id: face(sight, id) for id in present.ids(sight)}


def faces_of(sight: Sight, cards: Iterable[Card]) -> Faces:
    """Those of their authors, wherever they are now."""
    staged = _staged_faces(sight)
    return {
        id: staged.get(id) or face(sight, id)
        for id in map(card_author, cards)
        if id and (id in staged or (sight.sees(id) and not sight.state.actor(id).vanished))
    }


def _offered(sight: Sight, card: Card) -> Opposition | None:
    wanted = sight.viewer.gm and card.opposable and card.title.rule != "test.simple"
    return opposition(sight.state, card) if wanted else None


@memoized
@gathered
def open_actions(sight: Sight) -> Iterator[Region]:
    volleys: dict[str, list[ActionView]] = {}
    for action in reversed([action_view(sight, action) for action in sight.actions()]):
        volleys.setdefault(action["volley"] or action["id"], []).insert(0, action)
    for id, actions in sorted(volleys.items(), key=lambda volley: min(map(_urgency, volley[1]))):
        authors = faces_of(sight, (action["card"] for action in actions))
        offered = _offered(sight, actions[0]["card"])
        shown = OpenCard(
            action_id=id,
            actions=sorted(actions, key=_urgency),
            gm=sight.viewer.gm,
            offered=offered,
            faces=authors,
        )
        yield Region("open", f"action-{id}", shown)


def _urgency(action: ActionView) -> tuple[bool, bool, bool]:
    """What waits for its reader comes first, and their own troubles before their friends'."""
    return not action["may_pass"], not action["involved"], not action["may_apply"]


def log(sight: Sight, table: LiveTable) -> Regions:
    return tuple(
        _entry(sight, entry, _offered(sight, entry.cards[0]) if place < FRESH_ENTRIES else None)
        for place, entry in enumerate(table.listed(sight.viewer, limit=RECENT_ENTRIES))
    )


def _entry(sight: Sight, entry: Entry, offered: Opposition | None) -> Region:
    view = entry_view(entry, sight.viewer)
    cards = view["cards"] = _own_first(sight, view["cards"])
    shown = LogEntry(entry=view, gm=sight.viewer.gm, offered=offered, faces=faces_of(sight, cards))
    return Region("log", f"entry-{entry.id}", shown)


def _own_first(sight: Sight, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Of several rolls, a player's own comes first, and then their summary: a phone shows little more."""
    if len(cards) == 1:
        return cards
    several = sum(bool(card.side) for card in cards) > 1
    own = set(played(sight)) if several and not sight.viewer.gm else set()

    def place(card: Card) -> tuple[bool, bool]:
        return not (card.side and own.intersection(card.actors)), card.title.key != "log.summary"

    return tuple(sorted(cards, key=place))
