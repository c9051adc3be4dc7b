"""Preparing a contract at the table, out of the players' sight, and bringing it up to date."""

from dataclasses import replace
from typing import Literal

from ....rules.errors import Limit, Stale
from ...engine.command import Command
from ...engine.fields import ContractField, Id
from ...engine.play import Play
from ...engine.retiring import clear_the_wings, loose_extras, recall_run, recall_units, retire
from ...model.asides import without_asides
from ...model.castings import table_ids
from ...model.contracts import CastMember
from ...model.records import ROLE
from ...model.runs import has_begun, open_runs, paid_runs, run_of
from ...model.state import State
from ...model.story import CASTING, FOCUS, RUN, STAGING, Run
from ..older_runs import convert_older_runs
from ..story.contracts import find_run, reopen
from .cast import remove_cast, write_cast
from .load import Load
from .noticed import announce_changes, what_players_notice
from .objectives import write_objectives
from .places import remove_settings, write_places
from .props import remove_props, write_props
from .scenes import follow_the_scene, write_scenes

MAX_RUNS = 200  # in play
Again = Literal["resume", "afresh"]


class LoadContract(Command):
    """Prepare a contract. One that is at the table already is updated, and keeps what has been played.

    For one that was finished, `again` says whether to resume that run or to begin another.
    """

    do: Literal["load_contract"] = "load_contract"
    contract: ContractField
    again: Again | None = None

    def run(self, play: Play) -> None:
        convert_older_runs(play)
        state, contract = play.state, without_asides(self.contract, [])
        known = run_of(state, contract.id, contract.name)
        finished = known is not None and known not in open_runs(state)
        if finished and self.again is None:
            raise Stale("finished.say_again", name=contract.name)
        if finished and self.again == "afresh":
            known = None
        if known is None and len(open_runs(state)) >= MAX_RUNS:
            raise Limit("story.too_many_contracts", high=MAX_RUNS)
        id = known or play.world.new_id()
        recall_run(state, id)
        cast = (*contract.cast, *(one for scene in contract.scenes for one in scene.cast))
        recall_units(state, {one.person for one in cast if isinstance(one, CastMember)})
        before = state.copy()
        run = state.get(RUN, id) or Run(state.next_rank(RUN), contract.name)
        haggled = run.written_reward == contract.reward
        run = replace(
            run,
            key=contract.id or run.key,
            revision=run.revision + 1,
            name=contract.name,
            pitch=contract.pitch,
            secret=contract.secret,
            keywords=contract.keywords,
            cues=contract.cues,
            reward=run.reward if haggled or run.paid else contract.reward,
            written_reward=run.written_reward if haggled else None,
        )
        play.card("story.updated" if known else "story.loaded", secret=True, name=run.name)
        load = Load(play, contract, id)
        state.put(RUN, id, write_objectives(load, run))
        scenes = write_scenes(load)
        write_places(load, write_cast(load, scenes))
        remove_settings(state, before)
        write_props(load, scenes)
        follow_the_scene(before, state)
        if known is None:
            state.update(FOCUS, run=id)
        for told in (*what_players_notice(before, state), *load.remarks):
            play.line(told.key, secret=True, **told.values)
        if finished and known:
            reopen(play, id)
        announce_changes(play, before)
        play.result = {
            "id": id,
            "scenes": [scene.name for scene in contract.scenes],
            "cast": table_ids(state, "member", id),
        }


class DropContract(Command):
    """Finish a contract: what was prepared and never used goes, and its history stays in the notebook.

    One that never began leaves nothing.
    """

    do: Literal["drop_contract"] = "drop_contract"
    id: Id | None = None

    def run(self, play: Play) -> None:
        id, run = find_run(play, self.id)
        if has_begun(play.state, id):
            play.card("finished.put_away", secret=not run.briefed, name=run.name)
        else:
            play.card("story.dropped", secret=True, name=run.name)
        _drop(play.state, id)
        clear_the_wings(play.state)


class Tidy(Command):
    """Finish the contracts that are paid, but for the current one, and retire the extras of past scenes."""

    do: Literal["tidy"] = "tidy"

    def run(self, play: Play) -> None:
        state = play.state
        if not paid_runs(state) and not loose_extras(state):
            raise Stale("years.nothing_to_tidy")
        convert_older_runs(play)
        actors, paid = len(state.ids(ROLE)), paid_runs(state)
        for id in paid:
            _drop(state, id)
        clear_the_wings(state)
        retire(state, loose_extras(state))
        left = actors - len(state.ids(ROLE))
        play.card("years.tidied", secret=True, n=left)
        if paid:
            play.card("years.finished", n=len(paid))
        play.result = {"ids": paid}


def _drop(state: State, id: str) -> None:
    before, run = state.copy(), state.all(RUN)[id]
    recall_run(state, id)  # or their castings would go, as those of the removed do
    castings = {key: casting for key, casting in state.all(CASTING).items() if casting.run == id}
    remove_cast(state, castings)
    remove_props(state, castings)
    if has_begun(state, id):
        _remove_unplayed_scenes(state, id)
        remove_settings(state, before)
        state.put(RUN, id, replace(run, finished=True))
        return
    for key in castings:
        state.put(CASTING, key, None)
    for key, staging in state.all(STAGING).items():
        if staging.run == id:
            state.put(STAGING, key, None)
    remove_settings(state, before)
    state.put(RUN, id, None)


def _remove_unplayed_scenes(state: State, run: str) -> None:
    """Remove them. A scene that a casting still refers to is only marked as cut."""
    needed = {casting.scene for casting in state.all(CASTING).values()}
    for id, staging in state.all(STAGING).items():
        if staging.run == run and not staging.played:
            state.put(STAGING, id, replace(staging, cut=True) if id in needed else None)
