"""Moving from place to place, and taking cover."""

from collections.abc import Sequence
from typing import Literal

from ....rules.actor import Actor
from ....rules.attempt import status_objections
from ....rules.errors import Stale
from ....rules.notes import Note, note
from ....rules.places import COVER_RULE, MOVE_RULE
from ...actions.turn_budget import RULE, need_narration, running, spare_moves
from ...engine.command import Command, seat
from ...engine.fields import Flag, Ids, Name
from ...engine.play import Play
from ...model.places import MAX_PLACES, path_between, where
from ...model.records import CONDITION, NARRATION, POSITION, Place
from ...model.state import State
from .placing import find_place, put


def ride_of(state: State, id: str) -> str | None:
    """The vehicle that this actor goes with. One that has no place, or is hidden, holds nobody back."""
    vehicle = state.of(CONDITION, id).aboard
    if not vehicle or (state.visible(id) and not state.visible(vehicle)):
        return None
    return vehicle if where(state, vehicle) else None


def _movers(state: State, id: str) -> list[str]:
    """Whose move it is: a driver's is also their vehicle's."""
    vehicle = ride_of(state, id)
    return [id, vehicle] if vehicle and state.of(CONDITION, vehicle).pilot == id else [id]


def way_objections(state: State, id: str, place: Place) -> tuple[Note, ...]:
    """Why one move cannot take this actor there."""
    here, name, vehicle = where(state, id), state.name(id), ride_of(state, id)
    if vehicle and vehicle not in _movers(state, id):
        return (note("place.refusal.aboard", MOVE_RULE, name=name, vehicle=state.name(vehicle)),)
    if state.concealed(id) and not place.hidden:
        return (note("place.refusal.leaves_hiding", MOVE_RULE, name=name),)
    path = path_between(state, here, place.id) if here else (place.id,)
    if path is None or place.hidden:
        return (note("place.refusal.no_way", MOVE_RULE, name=name, place=place.name),)
    if running(state) and len(path) > 1:
        return (note("place.refusal.too_far", MOVE_RULE, name=name, place=place.name, moves=len(path)),)
    return ()


def moves_left(state: State, id: str) -> int:
    """At most, and whoever's Narration it is. Outside turns, enough for any path."""
    movers = _movers(state, id)
    if any(state.status(one) != "ok" for one in movers):
        return 0
    return min(spare_moves(state, one) for one in movers) if running(state) else MAX_PLACES


def use_move(play: Play, actor: Actor) -> list[str]:
    """Take a move out of the Narration. Returns those who move."""
    state, movers = play.state, _movers(play.state, actor.id)
    play.enforce(*status_objections(actor))
    if running(state):
        need_narration(play, actor)
    for id in movers:
        if id != actor.id and state.status(id) != "ok":
            play.refuse("place.refusal.wreck", MOVE_RULE, name=state.name(actor.id), vehicle=state.name(id))
        if running(state):
            if not spare_moves(state, id):
                play.refuse("refusal.no_move_left", RULE)
            state.update(NARRATION, id, moves=state.of(NARRATION, id).moves + 1)
    return movers


def _mine(play: Play, ids: Ids) -> list[Actor]:
    return [play.mine(actor.id) for actor in play.find_all(ids)]


class Move(Command):
    """Use one of the Narration's moves: to a neighbouring place or, outside turns, along any path."""

    SEAT = seat("actor", "to")
    do: Literal["move"] = "move"
    actor: Ids
    to: Name | None = None

    def run(self, play: Play) -> None:
        state, actors = play.state, _mine(play, self.actor)
        place = None if self.to is None else find_place(play, self.to)
        going = [actor for actor in actors if place is None or where(state, actor.id) != place.id]
        if place and not going:
            raise Stale("place.already_there", name=state.name(actors[0].id), place=place.name)
        if len(going) > 1 and not play.force:
            # Of a group, those who cannot go stay behind. If none can, the first raises the refusal.
            free = (one for one in going if not (place and way_objections(state, one.id, place)))
            going = [one for one in free if moves_left(state, one.id)] or going
        movers = []
        for actor in going:
            movers += use_move(play, actor)
            if place:
                play.enforce(*way_objections(state, actor.id, place))
            else:
                state.update(POSITION, actor.id, covered=False)
                play.card("log.moves", MOVE_RULE, actor=actor)
        if place:
            put(play, list(dict.fromkeys(movers)), place, moving=True)


def give_cover(play: Play, actors: Sequence[Actor], *, covered: bool = True) -> None:
    for actor in actors:
        play.state.update(POSITION, actor.id, covered=covered)
        play.card("place.log.covered" if covered else "place.log.uncovered", COVER_RULE, actor=actor)


class TakeCover(Command):
    """Take cover, or leave it. It is free, and ends on moving or with the scene."""

    SEAT = seat("actor", "covered")
    do: Literal["take_cover"] = "take_cover"
    actor: Ids
    covered: Flag = True

    def run(self, play: Play) -> None:
        actors = _mine(play, self.actor)
        if self.covered:
            actors = [actor for actor in actors if play.force or actor.status == "ok"] or actors
            play.enforce(*(objection for actor in actors for objection in status_objections(actor)))
        give_cover(play, actors, covered=self.covered)
