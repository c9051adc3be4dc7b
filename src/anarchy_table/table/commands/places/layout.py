"""Making and changing the current scene's places, and its plan."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from ....rules.errors import Invalid, Limit, NotFound
from ....rules.places import RANGE_RULE
from ....rules.sheet import RANGES, Range
from ...actions.panel_fields import has_body
from ...engine.command import Command
from ...engine.fields import MAX_NAME, Flag, Id, Name, PictureId, Text, given
from ...engine.play import Play
from ...model.asides import UNNAMED, without_asides
from ...model.contract_ids import same_name
from ...model.place_names import rows_of_names
from ...model.places import MAX_PLACES, PIN_SCALE, linked_places, places_of, where
from ...model.records import PLACE, SETTING, Place, place_record
from ...model.sight import Sight
from ...model.state import State
from .placing import find_place, place_called, put, shift, unplace

Pin = Annotated[list[Annotated[StrictInt, Field(ge=0, le=PIN_SCALE)]], Field(max_length=2)]
_SIDES = ("team", "between", "foes")


def _save(state: State, place: Place) -> None:
    state.put(PLACE, place_record(place.setting, place.id), place)


def _new_place(state: State, id: str, name: str) -> Place:
    if len(places_of(state)) >= MAX_PLACES:
        raise Limit("place.too_many", high=MAX_PLACES)
    return Place(state.next_rank(PLACE), state.setting, id, name)


def _check_name(state: State, place: Place) -> None:
    if not place.name:
        raise Invalid("error.missing_field", field="name")
    if any(
        other.id != place.id and same_name(other.name) == same_name(place.name)
        for other in places_of(state).values()
    ):
        raise Invalid("place.duplicate", name=place.name)


def _link(state: State, id: str, neighbours: Collection[str]) -> None:
    """Give a place exactly these neighbours, and leave alone the links that do not change."""
    places, had = places_of(state), linked_places(state, with_hidden=True)[id].next_to
    for other in places.values():
        if id in other.next_to and other.id not in neighbours:
            _save(state, replace(other, next_to=tuple(one for one in other.next_to if one != id)))
    kept = (one for one in places[id].next_to if one in neighbours)
    _save(state, replace(places[id], next_to=(*kept, *(one for one in neighbours if one not in had))))


def _remove(state: State, place: Place) -> None:
    for id in state.on_stage():
        if where(state, id) == place.id:
            unplace(state, id)
    _link(state, place.id, ())
    state.put(PLACE, place_record(place.setting, place.id), None)
    # Those who wait to come on in a hidden place stay hidden too.
    positions = state.of(SETTING, place.setting).positions
    for id in (id for id, planned in positions.items() if planned == place.id and place.hidden):
        if state.exists(id) and state.role(id).shelf:
            state.change_role(id, hidden=True)
    left = {id: planned for id, planned in positions.items() if planned != place.id}
    state.update(SETTING, place.setting, positions=left)


class SetPlace(Command):
    """Make, change or remove a place of this scene. `next_to` replaces its links, both ways."""

    do: Literal["place"] = "place"
    id: Id | None = None
    name: Name | None = None
    next_to: Annotated[list[Name], Field(max_length=MAX_PLACES)] | None = None
    enclosed: Flag | None = None
    hidden: Flag | None = None
    pin: Pin | None = None
    remove: Flag = False

    def _wanted(self, play: Play, before: Place | None) -> Place:
        if before is None and self.id and (self.remove or not self.name):
            raise NotFound("place.unknown", name=self.id)
        if self.pin is not None and len(self.pin) == 1:
            raise Invalid("place.half_a_pin")
        place = before or _new_place(play.state, self.id or play.world.new_id(), "")
        return replace(
            place,
            name=given(self.name, place.name),
            enclosed=given(self.enclosed, place.enclosed),
            hidden=given(self.hidden, place.hidden),
            pin=place.pin if self.pin is None else (self.pin[0], self.pin[1]) if self.pin else None,
        )

    def _named(self, play: Play) -> Place | None:
        if self.id is None:
            return find_place(play, self.name) if self.remove and self.name else None
        found = place_called(play.sight, self.id)
        # With a name to give, an id that only spells another place's name makes a new place.
        known = found and (self.id in (found.id, found.key) or not self.name)
        return places_of(play.state)[found.id] if found and known else None

    def run(self, play: Play) -> None:
        before = self._named(play)
        place = self._wanted(play, before)
        _check_name(play.state, place)
        neighbours = list(dict.fromkeys(find_place(play, said).id for said in self.next_to or ()))
        if place.id in neighbours:
            raise Invalid("place.next_to_itself", name=place.name)

        def change(state: State) -> None:
            if before and self.remove:
                _remove(state, before)
                return
            _save(state, place)
            if self.next_to is not None:
                _link(state, place.id, neighbours)

        after = play.state.copy()
        change(after)
        self._tell(play, before, place, noticed=Sight(after).places() != play.public.places())
        shift(play, change)
        play.result = {"id": place.id}

    def _tell(self, play: Play, before: Place | None, place: Place, *, noticed: bool) -> None:
        if before is None:
            key = "place.log.made_hidden" if place.hidden else "place.log.made"
        elif self.remove:
            key = "place.log.removed"
        elif place.hidden != before.hidden:
            key = "place.log.hidden" if place.hidden else "place.log.revealed"
        else:
            key = "place.log.changed"
        # A name given as the place goes out of sight is already a secret.
        name = before.name if before and noticed and (place.hidden or self.remove) else place.name
        play.card(key, RANGE_RULE, secret=not noticed, name=name)


class AddPlaces(Command):
    """Make places from their names, one to a line. Those on one line, as in `Yard - Hall`, are in a row."""

    do: Literal["add_places"] = "add_places"
    names: Text
    next_to: Name = ""

    def _place(self, play: Play, name: str) -> str:
        state = play.state
        if len(name) > MAX_NAME:
            raise Invalid("place.long_name", name=name[:30], high=MAX_NAME)
        known = next(
            (place for place in places_of(state).values() if same_name(place.name) == same_name(name)), None
        )
        if known is None:
            _save(state, known := _new_place(state, play.world.new_id(), name))
        return known.id

    def run(self, play: Play) -> None:
        state, known = play.state, play.public.places()
        start = [find_place(play, self.next_to).id] if self.next_to else []
        typed = (without_asides(self.names, play.asides) or UNNAMED) if self.names else ""
        named: list[str] = []
        for names in rows_of_names(typed):
            row = [self._place(play, name) for name in names]
            named += row
            for first, second in pairwise((*start, *row)):
                if first != second:
                    _link(state, second, (*linked_places(state, with_hidden=True)[second].next_to, first))
        if not named:
            raise Invalid("error.missing_field", field="names")
        places = places_of(state)
        if places == places_of(play.before):
            raise Invalid("place.duplicate", name=places[named[0]].name)
        ids, noticed = list(dict.fromkeys(named)), play.public.places() != known
        shown = (places[id].name for id in ids if not (noticed and places[id].hidden))
        play.card("place.log.laid_out", RANGE_RULE, secret=not noticed, names=", ".join(shown))
        play.result = {"places": ids}


class FaceOff(Command):
    """Set the team and its foes at a band from each other, in places made for it."""

    do: Literal["face_off"] = "face_off"
    band: Range = "intermediate"

    def _clear(self, play: Play, sides: Collection[str], leaving: Collection[str]) -> None:
        """Remove an earlier face-off's spare places, unless the GM has made something of them."""
        state = play.state
        for side in sides:
            if (place := linked_places(state, with_hidden=True).get(f"side-{side}")) is None:
                continue
            changed = (
                place.name != play.word(f"place.side.{side}") or place.enclosed or place.hidden or place.pin
            )
            linked = any(not other.startswith("side-") for other in place.next_to)
            staying = any(where(state, id) == place.id and id not in leaving for id in state.on_stage())
            if not (changed or linked or staying):
                _remove(state, place)

    def run(self, play: Play) -> None:
        state = play.state
        sides = (["team"], ["team", "foes"], list(_SIDES))[RANGES.index(self.band)]
        ids = [f"side-{side}" for side in sides]
        play.card("place.log.face_off", RANGE_RULE, band=self.band)
        # Whoever is in a hidden place stays there, or they would be revealed.
        there = [id for id in state.on_stage() if has_body(state.actor(id)) and not state.concealed(id)]
        allies, foes = ([id for id in there if state.stance(id) == stance] for stance in ("ally", "foe"))
        came_from = next(filter(None, (where(state, id) for id in state.players())), None)
        self._clear(play, [side for side in _SIDES if side not in sides], {*allies, *foes})
        is_new = ids[0] not in places_of(state)
        for side, id in zip(sides, ids, strict=True):
            if id not in places_of(state):
                place = _new_place(state, id, play.word(f"place.side.{side}"))
                _check_name(state, place)
                _save(state, place)
        for step, id in enumerate(ids):
            others = (one for one in linked_places(state, with_hidden=True)[id].next_to if one not in ids)
            _link(state, id, [*others, *ids[max(0, step - 1) : step], *ids[step + 1 : step + 2]])
        if is_new and came_from and came_from in places_of(state):
            # The team can walk back to the scene's other places.
            _link(state, ids[0], (*linked_places(state, with_hidden=True)[ids[0]].next_to, came_from))
        put(play, allies, places_of(state)[ids[0]])
        put(play, foes, places_of(state)[ids[-1]])
        play.result = {"places": ids}


class SetPlan(Command):
    """Show everyone a picture to pin the scene's places on, or with `""` take it away."""

    do: Literal["set_plan"] = "set_plan"
    picture: PictureId

    def run(self, play: Play) -> None:
        play.state.update(SETTING, play.state.setting, plan=self.picture)
        play.card("place.log.plan" if self.picture else "place.log.no_plan")
