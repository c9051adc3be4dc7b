"""Finding a place and putting people there, with the cards for those who appear or vanish by it."""

from collections.abc import Callable, Sequence

from ....rules.errors import NotFound
from ....rules.places import MOVE_RULE
from ...actions.leaving_vehicles import get_out
from ...engine.namesakes import number
from ...engine.play import Play
from ...engine.positions import passengers, remember_places, set_place
from ...model.contract_ids import same_name
from ...model.places import where
from ...model.records import CONDITION, Place
from ...model.sight import Sight
from ...model.state import State
from ..entrances import announce
from ..turns import move_on


def place_called(sight: Sight, said: str) -> Place | None:
    """By its id or its name; for the GM, also by its contract's id."""
    places = sight.places()
    keyed = (place for place in places.values() if sight.viewer.gm and place.key == said)
    named = (place for place in places.values() if same_name(place.name) == same_name(said))
    return places.get(said) or next(keyed, None) or next(named, None)


def find_place(play: Play, said: str) -> Place:
    """To a player, a hidden place is exactly an unknown one."""
    if (place := place_called(play.sight, said)) is None:
        raise NotFound("place.unknown", name=said)
    return place


def shift(play: Play, change: Callable[[State], None]) -> None:
    """Make a change that may hide or reveal people, and tell players who leaves and who enters."""
    state, after = play.state, play.state.copy()
    change(after)
    on_stage = state.on_stage()
    leaving = [id for id in on_stage if state.visible(id) and not after.visible(id)]
    entering = [id for id in on_stage if after.visible(id) and not state.visible(id)]
    for id in leaving:
        play.card("log.leaves", actor=state.actor(id))
    state.apply(list(after.changes_since(state)))
    for id in leaving:
        state.change_role(id, met=True)
    if entering:
        number(state, entering)
        announce(play, entering)
    if leaving or entering:
        move_on(play, may_end_turn=bool(leaving))


def unplace(state: State, id: str) -> None:
    """An NPC who was in a hidden place must not appear for being nowhere."""
    if state.concealed(id) and not state.on_team(id):
        state.change_role(id, hidden=True)
    set_place(state, id, None)


def put(play: Play, ids: Sequence[str], place: Place | None, *, moving: bool = False) -> None:
    """Put these in a place, or nowhere. A vehicle takes its passengers; one who goes without it gets out."""
    state, there = play.state, place.id if place else None
    remember_places(state, {id: there for id in ids if state.role(id).shelf})
    going = [id for id in dict.fromkeys((*ids, *passengers(state, ids))) if not state.role(id).shelf]
    seen = set(filter(state.visible, going))
    for id in going:
        vehicle = state.of(CONDITION, id).aboard
        if vehicle and vehicle not in going and where(state, vehicle) not in (None, there):
            play.card("log.gets_out", secret=not state.visible(vehicle), actor=state.actor(id))
            get_out(play, id)

    def change(after: State) -> None:
        for id in going:
            if there:
                set_place(after, id, there)
            else:
                unplace(after, id)

    shift(play, change)
    # Players are not told that someone moved who has only now appeared, or who has vanished.
    watched = [id for id in ids if id in seen and state.visible(id)]
    for group, secret in ((watched, False), ([id for id in ids if id not in watched], True)):
        if group:
            first, *others = map(state.actor, group)
            name = place.name if place else ""
            key = "place.log.moves" if moving else "place.log.put"
            play.card(
                key if place else "place.log.nowhere", MOVE_RULE, secret=secret, actor=first, place=name
            )
            for other in others:
                play.line("log.along", actor=other)
