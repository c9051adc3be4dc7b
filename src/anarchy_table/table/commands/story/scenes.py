"""Going from one scene to the next."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from ....rules.errors import NotFound
from ....rules.names import fold
from ...actions.settling import TimePasses
from ...engine.fields import MAX_LIST, AnyId, Id, Name, PictureId, Text, given
from ...engine.fleets import fleet_of
from ...engine.lapses import drop_ripostes, use_up_free_turns
from ...engine.play import Play
from ...engine.positions import come_on, follow_places, remember_places
from ...engine.retiring import clear_the_wings, recall_run, recall_scene
from ...model.places import entrance, places_of, where
from ...model.records import (
    CALL,
    COUNTER,
    DIFFICULTY,
    HOST,
    POSITION,
    ROLE,
    SCENE,
    SETTING,
    SPELL,
    TEAMWORK,
    TURNS,
    Scene,
    Turns,
)
from ...model.rounds import CHASE
from ...model.runs import scene_named, scene_with_id, shelf_of
from ...model.state import State
from ...model.story import FOCUS, RUN, STAGING, Staging
from ..older_runs import convert_older_runs
from ..roster import end_scene_for, restage
from ..turns import forget_turn
from .contracts import check_in_play


def _begin_scene(play: Play) -> None:
    state = play.state
    state.put(TURNS, "", Turns())
    forget_turn(state)
    for kind in (CALL, TEAMWORK, DIFFICULTY):
        for id in state.records.get(kind.name, ()):
            state.write(kind.name, id, None)
    use_up_free_turns(state)
    for id in state.all(ROLE):
        end_scene_for(play, id)


def cast_of(state: State, staging: Staging) -> list[str]:
    """A scene's cast, with whoever was left there last time. The dead do not follow the team."""
    left_there = state.shelved(shelf_of(state, staging))
    living = [id for id in staging.cast if state.exists(id) and not state.actor(id).lost]
    return list(dict.fromkeys((*living, *left_there)))


def _hide_the_unseen(state: State, staging: Staging) -> None:
    """Hide those cast from the table as hidden, but only in their first scene of the contract."""
    played = (one for one in state.all(STAGING).values() if one.run == staging.run and one.played)
    for id in set(staging.unseen) - {id for one in played for id in one.cast}:
        if state.exists(id) and not state.on_team(id):
            for one in (id, *fleet_of(state, id)):
                state.change_role(one, hidden=True, met=state.role(one).met or state.visible(one))


def _opens_a_run(state: State, staging: Staging | None) -> bool:
    played = {one.run for one in state.all(STAGING).values() if one.played}
    return staging is not None and staging.run not in played


def _shelf(play: Play) -> str:
    """The shelf of the scene that ends."""
    state, scene = play.state, play.state.of(SCENE)
    ended = state.get(STAGING, scene.staging)
    unnamed = f"{play.word('label.scene')} {scene.session}.{scene.shown_number}"
    return shelf_of(state, ended) if ended else scene.name or unnamed


def _clear_stage(play: Play, staying: Collection[str]) -> None:
    state, shelf = play.state, _shelf(play)
    for id in state.on_stage():
        actor = state.actor(id)
        stays = state.on_team(id) or id in staying or state.master(id) in staying
        if actor.vanished or not stays:
            met = state.role(id).met or state.visible(id)
            state.change_role(id, shelf=shelf, met=met, since=state.of(SCENE).serial)
            for spell in actor.sustaining:
                state.put(SPELL, spell.id, None)


def _setting_named(state: State, name: str) -> str | None:
    """The setting of an earlier scene that was not a contract's. Its people come back by that name too."""
    named = (
        id
        for id, setting in state.all(SETTING).items()
        if setting.shelf and fold(setting.shelf) == fold(name)
    )
    return next(named, None) if name else None


def _leave_places(state: State, shelf: str) -> None:
    if places_of(state):
        remember_places(state, {id: where(state, id) for id in state.on_stage()})
        state.update(SETTING, state.setting, shelf="" if state.of(SCENE).staging else shelf)


def _take_places(state: State, unseen: Collection[str]) -> None:
    """Place those who stay on. Any who were in a hidden place stay `unseen`."""
    for id in state.all(POSITION):
        state.put(POSITION, id, None)
    come_on(state, state.on_stage(), entrance(state))
    follow_places(state)
    for id in unseen:
        if not (state.role(id).shelf or state.concealed(id) or state.on_team(id)):
            state.change_role(id, hidden=True)


def _change_props(state: State, wanted: Collection[str]) -> None:
    """A chase ends with its scene. Other hosts and counters come and go only with a contract's scenes."""
    for id in state.all(CHASE).keys() - set(wanted):
        state.put(CHASE, id, None)
        state.put(COUNTER, id, None)
    stagings = state.all(STAGING).values()
    for id in {id for staging in stagings for id in staging.hosts}:
        if host := state.get(HOST, id):
            state.put(HOST, id, replace(host, shelved=id not in wanted))
    for id in {id for staging in stagings for id in staging.counters}:
        if counter := state.get(COUNTER, id):
            state.put(COUNTER, id, replace(counter, shelved=id not in wanted))


def _change_scene(play: Play, scene: Scene, staging: Staging | None, stay: Collection[str]) -> None:
    state = play.state
    drop_ripostes(play)
    recall_scene(state, scene.name)
    cast = list(dict.fromkeys((*(cast_of(state, staging) if staging else ()), *state.shelved(scene.name))))
    _leave_places(state, _shelf(play))
    if not staging:
        scene = replace(scene, setting=given(_setting_named(state, scene.name), play.entry_id))
    unseen = list(filter(state.concealed, state.on_stage()))
    _clear_stage(play, {*cast, *(member for unit in stay for member in state.members(unit))})
    _change_props(state, {*stay, *((*staging.hosts, *staging.counters) if staging else ())})
    state.put(SCENE, "", scene)
    _take_places(state, unseen)
    _begin_scene(play)
    if coming := [id for id in cast if state.role(id).shelf]:
        restage(play, coming, {"shelf": ""})
    clear_the_wings(state)


def close_scene(play: Play, stay: Collection[str]) -> None:
    """End the scene with no other to follow: the team is left on an empty stage."""
    ended = play.state.of(SCENE)
    _change_scene(
        play, Scene(ended.session, ended.number + 1, run=ended.run, prelude=ended.prelude), None, stay
    )


class NextScene(TimePasses):
    """End the scene and shelve its NPCs, except those who `stay`. What was prepared for it comes on."""

    do: Literal["next_scene"] = "next_scene"
    name: Name = ""
    scene: Id | None = None
    text: Text = ""
    picture: PictureId = ""
    stay: Annotated[list[AnyId], Field(max_length=MAX_LIST)] = []

    def run(self, play: Play) -> None:
        convert_older_runs(play)
        state, ended = play.state, play.state.of(SCENE)
        id = (scene_with_id(state, self.scene) if self.scene else scene_named(state, self.name)) or ""
        staging = state.get(STAGING, id)
        if self.scene and staging is None:
            raise NotFound("error.unknown_id", id=self.scene)
        check_in_play(state.get(RUN, staging.run) if staging else None)
        scene = Scene(
            ended.session, ended.number + 1, self.name, self.text, run=ended.run, backdrop=self.picture
        )
        scene = replace(scene, prelude=ended.prelude or (ended.number == 1 and _opens_a_run(state, staging)))
        if staging:
            recall_run(state, staging.run)  # an undo may have put it back in play
            text = self.text or staging.text
            scene = replace(
                scene, name=staging.name, text=text, cues=staging.cues, staging=id, run=staging.run
            )
            scene = replace(scene, backdrop=self.picture or staging.backdrop)
            _hide_the_unseen(state, staging)
            state.put(STAGING, id, replace(staging, played=True))
            state.update(FOCUS, run=staging.run)
        play.card(
            "log.scene_named" if scene.name else "log.scene", number=scene.shown_number, name=scene.name
        )
        if scene.text:
            play.line("story.text", text=scene.text)
        _change_scene(play, scene, staging, self.stay)
