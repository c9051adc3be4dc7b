"""The TV's page, as regions. All of it is drawn from what every player sees."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..rules.notes import Note
from ..service import tv
from ..service.keys import entry_link
from ..service.live_table import LiveTable
from ..service.spectators import invite_of
from ..storage.registry import TableRow
from ..table.commands.story_round import under_way
from ..table.model.rounds import teller, tellers
from ..table.model.sight import EVERY_PLAYER, Sight
from ..table.views.actor_view import Figure
from ..table.views.table_view import PlayerView, player_view
from . import story_round
from .qr import qr_code
from .reader import Reader
from .region import Region
from .regions import Drawn
from .rendering import Look, macro, render

TEMPLATE = "tv_parts.html"
CONTAINERS = ("scenery", "heading", "props", "team", "others", "reading", "rolled", "welcome", "narration")
COMING_UP = 4  # places shown after whoever narrates


class Speaker(NamedTuple):
    """A place in a turn or a story round. The GM's has no actor."""

    actor: Figure | None
    name: str
    copies: int = 1


def page(reader: Reader) -> str:
    return render(reader.look, "tv.html", name=reader.table.row.name, regions=draw(reader))


def code_page(look: Look, known: Sequence[TableRow], trouble: Note | None) -> str:
    """`known` has the tables that this browser already watches."""
    return render(look, "tv_code.html", known=known, trouble=trouble)


def draw(reader: Reader) -> Drawn:
    drawn: Drawn = {name: {} for name in CONTAINERS}
    for region in _regions(reader):
        html = macro(reader.look, region.template, region.macro, region.id, *region.args)
        drawn[region.container][region.id] = html
    return drawn


def _part(container: str, id: str, name: str, *args: object) -> Region:
    return Region(container, id, TEMPLATE, name, args)


def _regions(reader: Reader) -> Iterator[Region]:
    table = reader.table
    sight, view = Sight(table.state), player_view(table.state, EVERY_PLAYER)
    yield _part("scenery", "backdrop", "backdrop", view, table.row.name)
    yield _part("heading", "titles", "titles", view, table.row.name)
    yield from _props(sight, view)
    yield from _cast(sight, view)
    yield from _narration(sight, view)
    yield from _reading(table, view)
    yield from _rolled(table, view)
    yield from _welcome(reader)


def _props(sight: Sight, view: PlayerView) -> Iterator[Region]:
    chases = {chase.id: chase for chase in story_round.chase_views(sight)}
    for counter in view["counters"]:
        yield _part("props", f"counter-{counter['id']}", "counter", counter, chases.get(counter["id"]))
    for host in view["hosts"]:
        yield _part("props", f"host-{host['id']}", "host", host)


def _cast(sight: Sight, view: PlayerView) -> Iterator[Region]:
    state = sight.state
    unit = sight.current_unit() if view["turn"] else None
    narrating = sight.members(unit) if unit else [teller(state)] if under_way(state) else []
    here = [
        actor
        for id, actor in view["actors"].items()
        if not state.actor(id).vanished and state.role(id).presence != "away"
    ]
    for actor in sorted(here, key=lambda actor: not actor.get("player")):
        container, name = ("team", "teammate") if actor["team"] else ("others", "stranger")
        yield _part(container, f"actor-{actor['id']}", name, actor, actor["id"] in narrating)


def _narration(sight: Sight, view: PlayerView) -> Iterator[Region]:
    state, actors, turn = sight.state, view["actors"], view["turn"]
    if turn:
        to_come = sorted(
            (one for one in turn["order"] if not one["done"]), key=lambda one: not one["current"]
        )
        speakers = [Speaker(actors[one["actor"]], one["name"], one["count"]) for one in to_come]
    elif under_way(state):
        order = tellers(state)
        now = order.index(teller(state))
        speakers = [Speaker(actors.get(id), sight.name(id) or "") for id in order[now:] + order[:now]]
    else:
        return
    # An id for each speaker, so that the Narration is seen to pass.
    first = speakers[0].actor if speakers else None
    shown, more = speakers[: 1 + COMING_UP], len(speakers[1 + COMING_UP :])
    yield _part("narration", f"speaker-{first['id'] if first else ''}", "narration", turn, shown, more)


def _reading(table: LiveTable, view: PlayerView) -> Iterator[Region]:
    story = view["story"]
    if id := tv.handout_up(table):
        yield _part("reading", f"page-{id}", "handout", tv.handouts(table)[id])
    elif view["turn"]:
        return
    elif story["text"]:
        yield _part("reading", f"scene-{view['session']}-{view['scene']}", "read_aloud", story["text"])
    elif story["contract"] and story["contract"].pitch and not view["scene_name"]:
        yield _part("reading", "pitch", "read_aloud", story["contract"].pitch)


def _rolled(table: LiveTable, view: PlayerView) -> Iterator[Region]:
    """A roll that is still open comes before the log's, unless that one has only just been made."""
    entry, latest = tv.last_roll(table), table.log.last_live(public=True)
    if view["actions"] and not (entry and latest and entry.id == latest.id):
        action = view["actions"][-1]
        yield _part("rolled", f"roll-{action['id']}", "roll", [action["card"]], view["actors"], action)
    elif entry:
        yield _part("rolled", f"roll-{entry.thread or entry.id}", "roll", entry.public, view["actors"], None)


def _welcome(reader: Reader) -> Iterator[Region]:
    table = reader.table
    spectator = next((one for one in table.audience.spectators if one.id == reader.viewer.seat), None)
    if spectator and tv.invite_up(table):
        link = entry_link(next(iter(reader.addresses()), ""), table.row.id, invite_of(table.row, spectator))
        yield _part("welcome", "join", "invite", qr_code(link))
