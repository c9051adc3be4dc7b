"""A live page as regions with stable ids, each drawn from one piece of a view."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import TypeVar

from typing_extensions import TypedDict

from ..service import seating, submissions
from ..service.live_table import LiveTable
from ..service.views import EntryView, GmTable, PlayerTable
from ..table.model.entries import Card
from ..table.model.records import REQUEST
from ..table.model.state import State
from ..table.views.action_view import ActionView
from ..table.views.actor_view import Figure, GmActor
from ..table.views.prompts import Prompt
from . import edition, first_steps, keeping, story, story_round, tv_remote
from .card_layout import card_faces
from .opposing import Opposition, opposition
from .reader import Reader
from .region import Region
from .rendering import macro
from .sheet_layout import companion

Listed = TypeVar("Listed", bound=Figure)
CONTAINERS = (
    "top",
    "turn",
    "chips",
    "inbox",
    "story",
    "scene",
    "cast",
    "open",
    "log",
    "sheets",
    "set",
    "steps",
)
FRESH_ENTRIES = 5  # their unopposed rolls offer an opposition in one tap
KEPT_DRAWINGS = 120  # for each table; only seats that have gone can take it past that


# Each container's regions, in order: their ids and their HTML.
Drawn = dict[str, dict[str, str]]
Rendered = dict[str, tuple[Region, str]]  # by id, with its HTML


class Patch(TypedDict):
    order: list[str]  # the ids of a container's regions
    html: dict[str, str]  # of those that differ


def difference(shown: Drawn, wanted: Drawn) -> dict[str, Patch]:
    """For each container that has changed."""
    found: dict[str, Patch] = {}
    for name, regions in wanted.items():
        before = shown.get(name)
        if before is None or before != regions or list(before) != list(regions):
            html = {
                id: region for id, region in regions.items() if before is None or before.get(id) != region
            }
            found[name] = {"order": list(regions), "html": html}
    return found


def fingerprint(drawn: Drawn) -> str:
    """A page tells its socket what it was served with, and is not sent the same again."""
    return sha256(repr(drawn).encode("utf-8", "replace")).hexdigest()[:20]


def draw(reader: Reader) -> Drawn:
    """Only a region whose piece of the view has changed is rendered again."""
    viewer, table, look = reader.viewer, reader.table, reader.look
    view = reader.view()
    own_key, peer_key = (look.lang, look.in_browser, viewer.seat), (look.lang, look.in_browser)
    # Players mostly see the same, so the last one drawn has often done the work.
    own: Rendered = table.drawings.get(own_key, {})
    peer: Rendered = table.drawings.get(peer_key, {})
    rendered: Rendered = {}
    drawn: Drawn = {name: {} for name in CONTAINERS}
    for region in _regions(reader, view):
        id = region.id
        known = peer.get(id)
        if known is None or known[0] != region:
            known = own.get(id)
            if known is None or known[0] != region:
                known = (region, macro(look, region.template, region.macro, id, *region.args))
        rendered[id] = (region, known[1])
        drawn[region.container][id] = known[1]
    if len(table.drawings) > KEPT_DRAWINGS:
        table.drawings.clear()
    # They are replaced and never changed, since a large table is drawn in threads.
    table.drawings[own_key] = rendered
    if not viewer.gm:
        table.drawings[peer_key] = rendered
    drawn["inbox"] |= keeping.declined_edit_notices(reader)
    return drawn


def _regions(reader: Reader, view: GmTable | PlayerTable) -> Iterator[Region]:
    table = reader.table
    if reader.tunnel.phase != "off":
        yield Region("inbox", "tunnel-news", "tunnel.html", "news", (reader.tunnel.phase, reader.host))
    if failure := reader.backup_failure:
        yield Region("inbox", "backup-failure", "backup_parts.html", "failure", (failure, reader.host))
    if "gm_anarchy" not in view:
        yield from _player(view, table.state)
    elif reader.look.at_home:
        yield from edition.character(reader, view)
        return
    else:
        yield from _gm(view, table)
        yield from edition.reminder(reader)
    yield from story_round.regions(reader.sight, view["actors"])
    yield from story.regions(view, table.state)


def _shared(
    view: GmTable | PlayerTable, state: State, gm: bool, online: Sequence[str] = ()
) -> Iterator[Region]:
    turn = view["turn"]
    faces = {unit["actor"]: view["actors"].get(unit["actor"]) for unit in turn["order"]} if turn else {}
    yield Region("turn", "turn-bar", "table_parts.html", "turn_bar", (turn, faces, view["moment"], gm))
    for counter in view["counters"]:
        yield Region("chips", f"counter-{counter['id']}", "table_parts.html", "counter", (counter, gm))
    for host in view["hosts"]:
        yield Region(
            "chips", f"host-{host['id']}", "table_parts.html", "host", (host, state.options.thresholds, gm)
        )
    yield from _prompts(view["prompts"], online)

    def offered(card: Card) -> Opposition | None:
        return opposition(state, card) if gm and card.opposable and card.title.rule != "test.simple" else None

    volleys: dict[str, list[ActionView]] = {}
    for action in reversed(view["actions"]):
        volleys.setdefault(action["volley"] or action["id"], []).insert(0, action)
    for id, actions in sorted(volleys.items(), key=lambda volley: min(map(_urgency, volley[1]))):
        authors = card_faces((action["card"] for action in actions), view["actors"])
        shown = (id, sorted(actions, key=_urgency), gm, offered(actions[0]["card"]), authors)
        yield Region("open", f"action-{id}", "cards.html", "open_actions", shown)

    def logged(place: int, entry: EntryView) -> Region:
        at_once = offered(entry["cards"][0]) if place < FRESH_ENTRIES else None
        cards = _own_first(entry["cards"], view)
        args = ({**entry, "cards": cards}, gm, at_once, card_faces(cards, view["actors"]))
        return Region("log", f"entry-{entry['id']}", "cards.html", "entry", args)

    # An entry of one card is the same to every player.
    alike: dict[str, Region] = state.derived.setdefault(("log", gm), {})
    for place, entry in enumerate(view["log"]):
        region = alike.get(entry["id"]) or logged(place, entry)
        if len(entry["cards"]) == 1:
            alike[entry["id"]] = region
        yield region


def _own_first(cards: tuple[Card, ...], view: GmTable | PlayerTable) -> tuple[Card, ...]:
    """Of several rolls, a player's own comes first, and then their summary: a phone shows little more."""
    if len(cards) == 1:
        return cards
    own = set() if "gm_anarchy" in view else set(view["sheets"])
    several = sum(bool(card.side) for card in cards) > 1

    def place(card: Card) -> tuple[bool, bool]:
        return not (several and card.side and own.intersection(card.actors)), card.title.key != "log.summary"

    return tuple(sorted(cards, key=place))


def _urgency(action: ActionView) -> tuple[bool, bool, bool]:
    """What waits for its reader comes first, and their own troubles before their friends'."""
    return not action["may_pass"], not action["involved"], not action["may_apply"]


def _prompts(prompts: list[Prompt], online: Sequence[str]) -> Iterator[Region]:
    batches: dict[str, list[Prompt]] = {}
    for prompt in prompts:
        batches.setdefault(prompt["batch"]["id"] if "batch" in prompt else prompt["key"], []).append(prompt)
    for key, (first, *others) in batches.items():
        if "batch" in first:
            yield Region("inbox", f"prompt-{key}", "gm_parts.html", "calls", ([first, *others], online))
        else:
            yield Region("inbox", f"prompt-{key}", "table_parts.html", "prompt", (first,))


def _gm(view: GmTable, table: LiveTable) -> Iterator[Region]:
    seats = seating.overview(table)
    shown = ("name", "session", "scene", "scene_name", "gm_anarchy", "undo", "redo", "difficulty", "options")
    online = [id for seat in seats if seat["connected"] for id in seat["actors"]]
    yield Region(
        "top",
        "top-bar",
        "gm_parts.html",
        "top_bar",
        ({name: value for name, value in view.items() if name in shown}, bool(tv_remote.connected(table))),
    )
    for seat in seats:
        if seat["pending"]:
            yield Region("inbox", f"claim-{seat['id']}", "keeping_parts.html", "claim", (seat,))
    for request in view["requests"]:
        revision = submissions.revision(table.state, table.state.all(REQUEST)[request["id"]])
        yield Region(
            "inbox", f"request-{request['id']}", "keeping_parts.html", "request", (request, revision)
        )
    for alert in view["alerts"]:
        yield Region("inbox", f"alert-{alert['actor']}", "gm_parts.html", "alert", (alert,))
    yield from tv_remote.regions(table)
    yield from _shared(view, table.state, True, online)
    yield from first_steps.regions(view, table)
    now = view["turn"]["current"] if view["turn"] else None
    units: dict[str, list[GmActor]] = {}
    for actor in _team_first(one for one in view["actors"].values() if not one["scene"]):
        units.setdefault(actor["group"] or actor["id"], []).append(actor)
    for id, members in units.items():
        current = now is not None and now in (id, *(member["id"] for member in members))
        yield Region("cast", f"unit-{id}", "gm_parts.html", "unit", (id, members, current, id in online))


def _team_first(actors: Iterable[Listed]) -> list[Listed]:
    """Each character is followed by what it owns."""
    listed = list(actors)
    places: dict[object, int] = {actor["id"]: place for place, actor in enumerate(listed)}

    def place(actor: Listed) -> tuple[bool, int, bool]:
        owner = actor.get("owner")
        return not actor["team"], places.get(owner, places[actor["id"]]), owner is not None

    return sorted(listed, key=place)


def _player(view: PlayerTable, state: State) -> Iterator[Region]:
    shown: dict[str, object] = {"name": view["name"], "scene_name": view["scene_name"], "undo": view["undo"]}
    shown |= {
        "backdrop": view["backdrop"],
        "difficulty": view["difficulty"].in_force(state.options.thresholds),
    }
    yield Region("top", "top-bar", "player_parts.html", "top_bar", (shown,))
    yield Region("set", "setting", "player_parts.html", "setting", (view["backdrop"], view["scene_name"]))
    yield from _shared(view, state, False)
    for actor in _team_first(view["actors"].values()):
        yield Region("cast", f"unit-{actor['id']}", "player_parts.html", "figure", (actor,))
    sheets = sorted(
        (one for one in view["sheets"].values() if one["id"] in view["actors"]),
        key=lambda sheet: not sheet["player"],
    )
    for place, sheet in enumerate(sheets):
        others = [] if place else [companion(other) for other in sheets[1:]]
        args = (sheet, place == 0, others, bool(view["turn"]))
        yield Region("sheets", f"sheet-{sheet['id']}", "player_parts.html", "seat_sheet", args)
