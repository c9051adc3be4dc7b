"""The cards of a live page: the open actions, and the log."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...rules.notes import note
from ...service.tables.live_table import RECENT_ENTRIES, LiveTable
from ...service.tables.views import EntryView, entry_view
from ...table.model.entries import Card
from ...table.model.sight import Sight
from ...table.views.action_view import ActionView, action_view
from ...table.views.actor_view import face
from ...table.views.memoized import memoized, memoized_for_all
from ...table.views.table_view import played
from ..rendering import present
from ..rendering.context import Part
from ..rendering.region import Region, Regions, gathered
from .card_layout import Faces, card_author, card_weight, fresh, runs
from .opposing import Opposition, opposition

_SCENE_TITLES = ("log.scene", "log.scene_named")


class OpenCard(Part, template="cards/cards.html", macro="open_actions"):
    action_id: str
    actions: list[ActionView]
    gm: bool
    offered: Opposition | None
    faces: Faces


class LogEntry(Part, template="cards/cards.html", macro="entry"):
    entry: EntryView
    gm: bool
    fresh: bool
    offered: Opposition | None
    faces: Faces


class Bookkeeping(Part, template="cards/cards.html", macro="bookkeeping"):
    entries: list[EntryView]
    gm: bool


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
    viewer = sight.viewer
    entries = [entry_view(entry, viewer) for entry in table.listed(viewer, limit=RECENT_ENTRIES)]
    recent = fresh(entries) if viewer.gm else set()
    regions = []
    for run in runs(entries):
        if card_weight(run[0]["cards"]) != "bookkeeping":
            regions.append(_entry(sight, run[0], is_fresh=run[0]["id"] in recent))
            continue
        # Named after its start, so that it stays unfolded as it grows. The last one's start keeps leaving.
        start = "earliest" if run[-1] is entries[-1] else run[-1]["id"]
        regions.append(Region("log", f"run-{start}", Bookkeeping(entries=run, gm=viewer.gm)))
    return tuple(regions)


def _entry(sight: Sight, view: EntryView, *, is_fresh: bool) -> Region:
    offered = _offered(sight, view["cards"][0]) if is_fresh else None
    cards = view["cards"] = _own_first(sight, _without_scene_text(sight, view["cards"]))
    shown = LogEntry(
        entry=view, gm=sight.viewer.gm, fresh=is_fresh, offered=offered, faces=faces_of(sight, cards)
    )
    return Region("log", f"entry-{view['id']}", shown)


def _without_scene_text(sight: Sight, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """The current scene's text is already on the page."""

    def without_text(card: Card) -> Card:
        told = note("story.text", text=sight.scene().text)
        return replace(card, lines=tuple(line for line in card.lines if line.note != told))

    return tuple(without_text(card) if card.title.key in _SCENE_TITLES else card for card in cards)


def _own_first(sight: Sight, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Of several rolls, a player's own comes first, and then their summary: a phone shows little more."""
    if len(cards) == 1:
        return cards
    several = sum(bool(card.side) for card in cards) > 1
    own = set(played(sight)) if several and not sight.viewer.gm else set()

    def place(card: Card) -> tuple[bool, bool]:
        return not (card.side and own.intersection(card.actors)), card.title.key != "log.summary"

    return tuple(sorted(cards, key=place))
