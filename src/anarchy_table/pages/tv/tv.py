"""The TV's page, as regions. All of it is drawn from what every player sees."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from ...rules.notes import Note
from ...service.keys import entry_link
from ...service.tables.live_table import LiveTable
from ...service.tv import display
from ...service.tv.spectators import invite_of
from ...storage.registry import TableRow
from ...table.commands.story.story_round import under_way
from ...table.model.entries import Card
from ...table.model.evenings import has_just_begun, is_over
from ...table.model.rounds import teller, tellers
from ...table.model.sight import EVERY_PLAYER, Sight
from ...table.model.story import NotebookItem
from ...table.views.action_view import ActionView
from ...table.views.actor_view import Figure, Teammate
from ...table.views.table_view import CounterView, HostView, PlayerView, player_view
from ...table.views.turn_view import TurnView
from ..dossiers import dossiers
from ..evening.previously import Previously, previously
from ..live.regions import Drawn
from ..places import plan
from ..rendering.context import Context, Part
from ..rendering.qr import qr_code
from ..rendering.reader import Reader
from ..rendering.region import Region
from ..rendering.templates import Look, render, render_part
from ..story import story_round

CONTAINERS = (
    *("scenery", "heading", "props", "team", "others", "board", "tray"),
    *("reading", "rolled", "welcome", "narration"),
)
COMING_UP = 4  # places shown after whoever narrates


class Speaker(NamedTuple):
    """A place in a turn or a story round. The GM's has no actor."""

    actor: Figure | None
    name: str
    copies: int = 1


class TvPage(Context, template="tv/tv.html"):
    name: str
    regions: Drawn


class CodePage(Context, template="tv/tv_code.html"):
    known: Sequence[TableRow]
    trouble: Note | None


def page(reader: Reader) -> str:
    return render(reader.look, TvPage(name=reader.table.row.name, regions=draw(reader)))


def code_page(look: Look, known: Sequence[TableRow], trouble: Note | None) -> str:
    """`known` has the tables that this browser already watches."""
    return render(look, CodePage(known=known, trouble=trouble))


def draw(reader: Reader) -> Drawn:
    drawn: Drawn = {name: {} for name in CONTAINERS}
    for region in _regions(reader):
        drawn[region.container][region.id] = render_part(reader.look, region.id, region.part)
    return drawn


class Backdrop(Part, template="tv/tv_parts.html", macro="backdrop"):
    view: PlayerView
    table_name: str


class Titles(Part, template="tv/tv_parts.html", macro="titles"):
    view: PlayerView
    table_name: str
    contract: str
    over: bool


def _regions(reader: Reader) -> Iterator[Region]:
    table = reader.table
    sight, view = Sight(table.state), player_view(table.state, EVERY_PLAYER)
    yield Region("scenery", "backdrop", Backdrop(view=view, table_name=table.row.name))
    contract = run.name if (run := sight.run_of_scene()) else ""
    titles = Titles(view=view, table_name=table.row.name, contract=contract, over=is_over(table.state))
    yield Region("heading", "titles", titles)
    yield from _props(sight, view)
    yield from _cast(sight, view)
    yield from plan.for_tv(sight)
    yield from _narration(sight, view)
    yield from _reading(reader, view)
    yield from _rolled(table, view)
    yield from _welcome(reader)


class CounterProp(Part, template="tv/tv_parts.html", macro="counter"):
    counter: CounterView
    chase: story_round.ChaseView | None
    has_gauge: bool = True


class HostProp(Part, template="tv/tv_parts.html", macro="host"):
    host: HostView


def _props(sight: Sight, view: PlayerView) -> Iterator[Region]:
    chases = {chase.id: chase for chase in story_round.chase_views(sight)}
    for counter in view["counters"]:
        id = counter["id"]
        yield Region("props", f"counter-{id}", CounterProp(counter=counter, chase=chases.get(id)))
    for gauge, has_gauge in dossiers.pinned(sight):
        prop = CounterProp(counter=gauge, chase=None, has_gauge=has_gauge)
        yield Region("props", f"dossier-{gauge['id']}", prop)
    for host in view["hosts"]:
        yield Region("props", f"host-{host['id']}", HostProp(host=host))


class TeammateCard(Part, template="tv/tv_parts.html", macro="teammate"):
    actor: Figure | Teammate
    now: bool


class StrangerCard(Part, template="tv/tv_parts.html", macro="stranger"):
    actor: Figure
    now: bool


def _cast(sight: Sight, view: PlayerView) -> Iterator[Region]:
    state = sight.state
    unit = sight.current_unit() if view["turn"] else None
    narrating = sight.members(unit) if unit else [teller(state)] if under_way(state) else []
    here = [
        actor for id, actor in view["actors"].items() if not state.actor(id).vanished and not state.away(id)
    ]
    for actor in sorted(here, key=lambda actor: not actor.get("player")):
        container, card = ("team", TeammateCard) if actor["team"] else ("others", StrangerCard)
        yield Region(container, f"actor-{actor['id']}", card(actor=actor, now=actor["id"] in narrating))


class Narration(Part, template="tv/tv_parts.html", macro="narration"):
    turn: TurnView | None
    speakers: list[Speaker]
    more: int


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
    # The id changes with the speaker, so that the TV animates the change.
    first = speakers[0].actor if speakers else None
    shown = Narration(turn=turn, speakers=speakers[: 1 + COMING_UP], more=len(speakers[1 + COMING_UP :]))
    yield Region("narration", f"speaker-{first['id'] if first else ''}", shown)


class ShownHandout(Part, template="tv/tv_parts.html", macro="handout"):
    handout: NotebookItem


class ReadAloud(Part, template="tv/tv_parts.html", macro="read_aloud"):
    text: str


class Farewell(Part, template="tv/tv_parts.html", macro="farewell"):
    session: int


class Opening(Part, template="tv/tv_parts.html", macro="opening"):
    told: Previously


def _opening(reader: Reader) -> Opening | None:
    """“Previously…” stays up until play begins."""
    table = reader.table
    if not has_just_begun(table.state) or display.last_roll(table) or Sight(table.state).actions():
        return None
    told = previously(reader)
    return Opening(told=told) if told.story or told.threads else None


def _reading(reader: Reader, view: PlayerView) -> Iterator[Region]:
    table, story = reader.table, view["story"]
    if id := display.handout_up(table):
        yield Region("reading", f"page-{id}", ShownHandout(handout=display.handouts(table)[id]))
    elif is_over(table.state):
        yield Region("reading", "farewell", Farewell(session=view["session"]))
    elif opening := _opening(reader):
        yield Region("reading", "previously", opening)
    elif view["turn"]:
        return
    elif story["text"]:
        yield Region("reading", f"scene-{view['session']}-{view['scene']}", ReadAloud(text=story["text"]))
    elif (run := Sight(table.state).run_of_scene()) and run.pitch and not view["scene_name"]:
        yield Region("reading", "pitch", ReadAloud(text=run.pitch))


class LastRoll(Part, template="tv/tv_parts.html", macro="roll"):
    all_cards: Sequence[Card]
    actors: Mapping[str, Figure]
    action: ActionView | None


def _rolled(table: LiveTable, view: PlayerView) -> Iterator[Region]:
    """A roll that is still open comes before the log's, unless that one has only just been made."""
    entry, latest = display.last_roll(table), table.log.last_live(public=True)
    if view["actions"] and not (entry and latest and entry.id == latest.id):
        action = view["actions"][-1]
        roll = LastRoll(all_cards=[action["card"]], actors=view["actors"], action=action)
        yield Region("rolled", f"roll-{action['id']}", roll)
    elif entry:
        roll = LastRoll(all_cards=entry.public, actors=view["actors"], action=None)
        yield Region("rolled", f"roll-{entry.thread or entry.id}", roll)


class Welcome(Part, template="tv/tv_parts.html", macro="invite"):
    code: Markup


def _welcome(reader: Reader) -> Iterator[Region]:
    table = reader.table
    spectator = next((one for one in table.audience.spectators if one.id == reader.viewer.seat), None)
    if spectator and display.invite_up(table):
        link = entry_link(next(iter(reader.addresses()), ""), table.row.id, invite_of(table.row, spectator))
        yield Region("welcome", "join", Welcome(code=qr_code(link)))
