"""Who is at the table: adding, editing, hiding, shelving and removing actors."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from ...rules.actor import Actor
from ...rules.condition import Condition
from ...rules.creatures import quick_npc
from ...rules.errors import Invalid, Limit, NotFound
from ...rules.gaps import check_no_gap
from ...rules.sheet import Sheet
from ...rules.skills import Adversary
from ..engine.command import Command, seat
from ..engine.editing import Editing
from ..engine.fields import ActorId, Flag, Id, Ids, Name, PictureId, SheetField, Text, given
from ..engine.fleets import fleet_of
from ..engine.namesakes import number
from ..engine.naming import rename
from ..engine.play import Play
from ..engine.positions import come_on, remember_places, set_place
from ..engine.retiring import is_retired, recall_scene
from ..model.asides import with_asides, without_asides
from ..model.places import entrance, where
from ..model.records import (
    ACTOR_KINDS,
    CONDITION,
    MAX_ACTORS,
    ROLE,
    SCENE,
    SHEET,
    TURNS,
    Presence,
    Role,
    RoleChange,
    Stance,
)
from ..model.retired import RETIRED, next_actor_rank
from ..model.runs import scene_named, shelf_of
from ..model.story import STAGING
from .entrances import announce, whereabouts
from .older_runs import convert_older_runs
from .places.placing import find_place, put
from .turns import Arrival, move_on

MAX_GROUP = 50
USUAL_LEVEL: Adversary = "capable"  # for an actor with no numbers, once some are needed


def enter(play: Play, id: str, sheet: Sheet, role: Role) -> Actor:
    state = play.state
    if state.members(id) or id in state.ids(RETIRED):
        raise Invalid("error.id_taken", id=id)
    if len(state.records.get(ROLE.name, ())) >= MAX_ACTORS:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS)
    since = state.of(SCENE).serial if role.shelf else 0
    state.put(SHEET, id, sheet)
    state.put(ROLE, id, replace(role, rank=next_actor_rank(state), since=since))
    state.put(CONDITION, id, Condition())
    if role.owner and not role.shelf:
        set_place(state, id, where(state, role.owner))
    elif role.player and not role.shelf and state.of(SCENE).staging:
        set_place(state, id, entrance(state))
    if role.player:
        _deal_in(play, state.actor(id))
    return state.actor(id)


def _deal_in(play: Play, actor: Actor) -> None:
    play.change(actor, anarchy=play.rules.anarchy_start, scene_anarchy=scene_points(actor))


def end_scene_for(play: Play, id: str) -> None:
    """End whatever lasts a scene for this actor. Their scene points start afresh."""
    actor, player = play.state.actor(id), play.state.role(id).player
    play.change(
        actor,
        healed_by=(),
        modifiers=(),
        firewall_lost=0,
        ordered=False,
        scene_anarchy=scene_points(actor) if player else 0,
        spell_anarchy=actor.spell_anarchy if player else 0,
    )


def scene_points(actor: Actor) -> int:
    return max(0, actor.bonus("scene_anarchy"))


def check_owner(play: Play, owner: str | None, owned: str | None = None) -> None:
    state = play.state
    if owner and (play.find(owner).id == owned or state.role(owner).owner or state.owned_by(owned or "")):
        raise Invalid("error.owner_chain")


def sheet_from(play: Play, sheet: Sheet | None, adversary: Adversary | None, name: str | None) -> Sheet:
    if sheet:
        return replace(sheet, name=name or sheet.name)
    if adversary is None and not name:
        raise Invalid("error.either_field", first="name", second="template")
    level = adversary or USUAL_LEVEL
    return quick_npc(name or play.word(f"label.adversary.{level}"), level, play.word)


class Add(Arrival):
    """Add an actor from a sheet, a template, an adversary level or a name alone; with `count`, a group."""

    do: Literal["add"] = "add"
    id: Id | None = None
    sheet: SheetField | None = None
    template: Name | None = None
    adversary: Adversary | None = None
    name: Name | None = None
    count: Annotated[StrictInt, Field(ge=1, le=MAX_GROUP)] = 1
    player: Flag = False
    hidden: Flag = False
    prompted: Flag = False
    owner: ActorId | None = None
    scene: Name = ""
    alias: Name = ""
    stance: Stance | None = None
    secret: Text = ""
    picture: PictureId = ""
    place: Name = ""

    def run(self, play: Play) -> None:
        id, ids = self.create(play, self.scene)
        announce(play, ids)
        self.line_up(play, ids)
        play.result = {"id": id, "ids": ids}

    def create(self, play: Play, shelf: str) -> tuple[str, list[str]]:
        """Create the actors, with no card. Returns the id of the actor or the group, and its members' ids."""
        asides = list(play.asides)
        sheet = without_asides(sheet_from(play, self.sheet, self.adversary, self.name), asides)
        check_no_gap(sheet)
        sketch = not self.sheet and not self.adversary
        check_owner(play, self.owner)
        id = self.id or play.world.new_id()
        if play.state.members(id) or (self.id and is_retired(play.state, id)):
            raise Invalid("error.id_taken", id=id)
        grouped = self.count > 1
        # Random ids: sequential ones would tell a player how many more there are.
        ids = (
            [f"{id}-{n + 1}" if self.id else play.world.new_id() for n in range(self.count)]
            if grouped
            else [id]
        )
        role = Role(
            rank=0,
            player=self.player,
            hidden=self.hidden,
            shelf=shelf,
            owner=self.owner,
            group=id if grouped else None,
            prompted=self.prompted,
            alias=self.alias,
            stance=self.stance or ("neutral" if sketch else "foe"),
            secret=with_asides(self.secret, asides),
            sketch=sketch and not self.player,
            portrait=self.picture,
        )
        place = find_place(play, self.place).id if self.place else None
        for member in ids:
            enter(play, member, sheet, role)
            if place and shelf:
                remember_places(play.state, {member: place})
            elif place:
                set_place(play.state, member, place)
        number(play.state, ids)
        return id, ids


class Remove(Command):
    """Take actors off the table for good. Their spirits, sprites and sheet's vehicles go too."""

    do: Literal["remove"] = "remove"
    actor: Ids

    def run(self, play: Play) -> None:
        state = play.state
        ids = [actor.id for actor in play.find_all(self.actor)]
        ids += [
            o for id in ids for o in state.owned_by(id) if state.actor(o).sheet.kind in ("spirit", "sprite")
        ]
        ids += [vehicle for id in ids for vehicle in fleet_of(state, id)]
        for id in dict.fromkeys(ids):
            play.card("log.leaves", actor=state.actor(id))
        seen = any(map(state.visible, ids))
        for id in ids:
            for kind in ACTOR_KINDS:
                state.put(kind, id, None)
        move_on(play, may_end_turn=seen)


class SetRole(Arrival, Editing):
    """Hide or reveal, shelve or bring on, put in a place, mark as away, give to an owner, or describe."""

    SEAT = seat("actor", "prompted")
    do: Literal["set_role"] = "set_role"
    actor: Ids
    hidden: Flag | None = None
    scene: Name | None = None
    player: Flag | None = None
    presence: Presence | None = None
    prompted: Flag | None = None
    blind: Flag | None = None
    owner: ActorId | Literal[""] | None = None
    name: Name | None = None
    alias: Name | None = None
    known_as: Name | None = None
    stance: Stance | None = None
    secret: Text | None = None
    adversary: Adversary | None = None
    place: Name | None = None

    def _describe(self, play: Play, id: str) -> None:
        """Change who the actor is. Players get a card only for changes that they can see."""
        state = play.state
        actor, role, before = state.actor(id), state.role(id), (state.name(id), state.stance(id))
        if self.adversary:
            if not actor.sheet.adversary:
                raise Invalid("story.has_a_sheet", name=state.name(id))
            state.put(SHEET, id, quick_npc(actor.sheet.name, self.adversary, play.word))
        # An empty name means the one that players know, which removes the alias.
        name = actor.sheet.name if self.name is None else self.name or state.known_as(id)
        if not self.known_as:
            rename(state, id, name, self.alias)
        elif role.alias or self.name:
            rename(state, id, name, self.known_as)
        else:
            rename(state, id, self.known_as, "")
        state.change_role(
            id,
            stance=given(self.stance, role.stance),
            secret=with_asides(self.edited("secret", self.secret, role.secret), play.asides),
            sketch=role.sketch and not self.adversary,
        )
        if state.name(id) != before[0]:
            play.card("story.renamed", old=before[0], actor=actor)
        if state.stance(id) != before[1]:
            play.card("story.stance_changed", actor=actor, stance=f"story.stance.{state.stance(id)}")
        if (state.name(id), state.stance(id)) == before:
            play.card("story.described", secret=True, actor=actor)

    def run(self, play: Play) -> None:
        changes: RoleChange = {}
        for flag in ("hidden", "player", "prompted", "blind"):
            if (value := getattr(self, flag)) is not None:
                changes[flag] = value
        if self.presence is not None:
            changes["presence"] = self.presence
        if self.scene is not None:
            changes["shelf"] = self.scene
        if self.owner is not None:
            changes["owner"] = self.owner or None
        if self.alias is not None and self.known_as:
            raise Invalid("error.either_field", first="alias", second="known_as")
        ids = [play.mine(actor.id).id for actor in play.find_all(self.actor)]
        if self.scene == "":
            new_ids = convert_older_runs(play)
            ids = [new_ids.get(id, id) for id in ids]
        for id in ids:
            check_owner(play, self.owner, id)
        about = (self.name, self.alias, self.known_as, self.stance, self.secret, self.adversary)
        described = any(one is not None for one in about)
        place = find_place(play, self.place) if self.place else None
        # Rename and place while the actor is out of sight: after they leave, or before they arrive.
        leaving = bool(changes.get("hidden") or changes.get("shelf"))
        if leaving:
            restage(play, ids, changes)
        if place and place.hidden:
            put(play, ids, place)
        for id in ids if described else ():
            self._describe(play, id)
        if self.place is not None and not (place and place.hidden):
            put(play, ids, place)
        if not leaving and (changes or not (described or self.place is not None)):
            restage(play, ids, changes)
        if self.hidden is False and (still_hidden := list(filter(play.state.concealed, ids))):
            play.line("place.log.still_hidden", secret=True, actor=play.state.actor(still_hidden[0]))
        self.line_up(play, ids)


def restage(play: Play, ids: Sequence[str], changes: RoleChange) -> None:
    state = play.state
    revealed, seen = [], False
    if changes.get("shelf"):
        remember_places(state, {id: where(state, id) for id in ids if not state.role(id).shelf})
    elif "shelf" in changes:
        come_on(state, [id for id in ids if state.role(id).shelf])
    for id in ids:
        actor, was_visible, role = state.actor(id), state.visible(id), replace(state.role(id), **changes)
        seen |= was_visible
        if role.shelf != state.role(id).shelf:
            role = replace(role, prepared=False, since=state.of(SCENE).serial)
        if was_visible and (role.hidden or role.shelf):
            play.card("log.leaves", actor=actor)
            role = replace(role, met=True)
        if role.player and not state.role(id).player:
            _deal_in(play, actor)
        state.put(ROLE, id, role)
        if state.visible(id) and not was_visible:
            revealed.append(id)
        elif state.visible(id) == was_visible:
            key = whereabouts(state, id) if "shelf" in changes else "log.role_changed"
            if "presence" in changes:
                key = "log.presence"
            play.card(key, secret=not state.on_team(id), actor=actor, presence=role.presence)
    if revealed:
        number(state, revealed)
        announce(play, revealed)
    if state.of(TURNS).number:
        move_on(play, may_end_turn=seen)


class Reveal(Arrival):
    """Bring on everyone who was prepared for a scene, or shelved with it."""

    do: Literal["reveal"] = "reveal"
    scene: Name

    def run(self, play: Play) -> None:
        convert_older_runs(play)
        state = play.state
        staging = state.get(STAGING, scene_named(state, self.scene) or "")
        recall_scene(state, self.scene)
        planned = state.shelved(shelf_of(state, staging)) if staging else []
        ids = list(dict.fromkeys((*state.shelved(self.scene), *planned)))
        if not ids:
            raise NotFound("error.unknown_scene", name=self.scene)
        restage(play, ids, {"shelf": ""})
        self.line_up(play, ids)
