"""The plan: a scene's places with the faces of those who are there. `plan_layout.js` arranges them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...rules.condition import Health
from ...table.commands.places.moving import ride_of
from ...table.model.records import Stance
from ...table.model.sight import Sight
from ...table.views import table_view
from ...table.views.actor_view import figure
from ...table.views.emblems import Emblem
from ...table.views.memoized import memoized, memoized_for_all
from ...table.views.places_view import Realm, destinations, place_views
from ..rendering import present
from ..rendering.context import Part
from ..rendering.region import Region, Regions, gathered


class Token(NamedTuple):
    """All that the plan shows of an actor, so that most changes to them redraw nothing."""

    id: str
    name: str
    stance: Stance
    emblem: Emblem
    portrait: str | None
    health: Health
    place: str | None
    covered: bool
    realm: Realm | None
    hidden: bool  # these two are false for players
    played: bool  # a player's character, or a vehicle with one aboard


class Spot(NamedTuple):
    id: str
    name: str
    next_to: Sequence[str]
    neighbours: Sequence[str]  # their names
    enclosed: bool
    hidden: bool
    pin: Sequence[int] | None
    tokens: Sequence[Token]


class Party(NamedTuple):
    """Those whom the GM can take at once. The team has no name."""

    name: str | None
    actors: Sequence[str]


class Plan(NamedTuple):
    picture: str | None
    spots: Sequence[Spot]
    tray: Sequence[Token]  # those who are nowhere
    parties: Sequence[Party]


@memoized_for_all
def plan(sight: Sight) -> Plan:
    """It is empty in a scene with no places."""
    places = place_views(sight)
    if not places:
        return Plan(None, (), (), ())
    tokens, names = _tokens(sight), {place["id"]: place["name"] for place in places}
    at: dict[str | None, list[Token]] = {}
    for token in tokens:
        at.setdefault(token.place, []).append(token)
    spots = [
        Spot(
            id=place["id"],
            name=place["name"],
            next_to=place["next_to"],
            neighbours=[names[id] for id in place["next_to"]],
            enclosed=place["enclosed"],
            hidden=place["hidden"],
            pin=place["pin"],
            tokens=at.get(place["id"], []),
        )
        for place in places
    ]
    parties = _parties(sight, tokens) if sight.viewer.gm else []
    return Plan(sight.plan(), spots, at.get(None, []), parties)


def _tokens(sight: Sight) -> list[Token]:
    state, gm = sight.state, sight.viewer.gm
    roles = {id: state.role(id) for id in present.ids(sight)}
    here = {id: role for id, role in roles.items() if not state.away(id)}
    players = [id for id, role in here.items() if role.player and gm]
    played = {*players, *(state.actor(id).condition.aboard for id in players)}
    return [
        Token(
            id=actor["id"],
            name=actor["name"],
            stance=actor["stance"],
            emblem=actor["emblem"],
            portrait=actor["portrait"],
            health=actor["health"],
            place=actor["place"],
            covered=actor["covered"],
            realm=actor["realm"],
            hidden=gm and not state.visible(actor["id"]),
            played=actor["id"] in played,
        )
        for actor in present.team_first(figure(sight, id) for id in here)
    ]


def _parties(sight: Sight, tokens: Sequence[Token]) -> list[Party]:
    state = sight.state
    groups: dict[str, list[str]] = {}
    for token in tokens:
        if group := state.role(token.id).group:
            groups.setdefault(group, []).append(token.id)
    team = Party(None, [token.id for token in tokens if state.on_team(token.id)])
    parties = (team, *(Party(state.known_as(ids[0]), ids) for ids in groups.values()))
    return [party for party in parties if len(party.actors) > 1]


class Ground(Part, template="places/plan_parts.html", macro="ground"):
    picture: str | None


class PlaceCard(Part, template="places/plan_parts.html", macro="place"):
    spot: Spot
    reader: str  # tv or player; the GM's is drawn by the macro `plan`
    mine: Sequence[str]  # those in it whom this reader plays
    movable: Sequence[str]


class Tray(Part, template="places/plan_parts.html", macro="tray"):
    tokens: Sequence[Token]
    reader: str
    movable: Sequence[str]


class Moves(Part, template="places/plan_parts.html", macro="moves"):
    destinations: dict[str, list[str]]


class Closer(Part, template="places/plan_parts.html", macro="closer"):
    picture: str


class Whereabouts(Part, template="places/plan_parts.html", macro="whereabouts"):
    who: Token
    where: str | None
    named: bool
    movable: bool
    ride: str | None  # the name of the vehicle that they must leave in order to move


@memoized_for_all
@gathered
def _unplayed(sight: Sight, reader: str) -> Iterator[Region]:
    """For a reader who plays nobody. Each place is a region, so that a move redraws two."""
    if not (shown := plan(sight)).spots:
        return
    yield Region("board", "plan-ground", Ground(picture=shown.picture))
    for spot in shown.spots:
        yield Region("board", f"spot-{spot.id}", PlaceCard(spot=spot, reader=reader, mine=(), movable=()))
    if shown.tray:
        yield Region("tray", "plan-tray", Tray(tokens=shown.tray, reader=reader, movable=()))


def for_tv(sight: Sight) -> Regions:
    return _unplayed(sight, "tv")


@memoized
def _destinations(sight: Sight) -> dict[str, list[str]]:
    return {id: [to for to, _ in destinations(sight, id)] for id in table_view.played(sight)}


@memoized
@gathered
def for_player(sight: Sight) -> Iterator[Region]:
    if not (shown := plan(sight)).spots:
        return
    open_to = _destinations(sight)
    movable = {id: places for id, places in open_to.items() if places}
    own: dict[str, tuple[Token, str | None]] = {}
    for region in _unplayed(sight, "player"):
        part = region.part
        if isinstance(part, PlaceCard) and (mine := [one for one in part.spot.tokens if one.id in open_to]):
            own |= {one.id: (one, part.spot.name) for one in mine}
            ids = [one.id for one in mine]
            part = replace(part, mine=ids, movable=[id for id in ids if id in movable])
        elif isinstance(part, Tray):
            own |= {one.id: (one, None) for one in part.tokens if one.id in open_to}
            part = replace(part, movable=[one.id for one in part.tokens if one.id in movable])
        yield region if part is region.part else region._replace(part=part)
    if open_to:
        yield Region("tray", "plan-moves", Moves(destinations=movable))
    # Each has a line under the plan. The seat's own character has it over their sheet too.
    for token, where in (own[id] for id in open_to if id in own):
        first = sight.state.role(token.id).player and sight.viewer.usual == token.id
        ride = None if token.id in movable else ride_of(sight.state, token.id)
        line = Whereabouts(
            who=token,
            where=where,
            named=not first,
            movable=token.id in movable,
            ride=ride and sight.name(ride),
        )
        yield Region("tray", f"plan-where-{token.id}", line)
        if first:
            yield Region("where", f"where-{token.id}", line)
    if shown.picture:
        yield Region("tray", "plan-closer", Closer(picture=shown.picture))
