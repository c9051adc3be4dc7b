"""Preparing a contract at the table, out of the players' sight, and bringing it up to date."""

from dataclasses import replace
from typing import Literal

from ....rules.errors import Limit
from ...engine.command import Command
from ...engine.fields import ContractField, Id
from ...engine.play import Play
from ...model.asides import without_asides
from ...model.castings import table_ids
from ...model.runs import run_of
from ...model.story import CASTING, FOCUS, RUN, STAGING, Run
from ..contracts import find_run
from ..older_runs import convert_older_runs
from .cast import strike_cast, write_cast
from .load import Load
from .noticed import announce_changes, what_players_notice
from .objectives import write_objectives
from .props import strike_props, write_props
from .scenes import follow_the_scene, write_scenes

MAX_RUNS = 200


class LoadContract(Command):
    """Prepare a contract. One that is at the table already is updated, and keeps what has been played."""

    do: Literal["load_contract"] = "load_contract"
    contract: ContractField

    def run(self, play: Play) -> None:
        convert_older_runs(play)
        state, contract = play.state, without_asides(self.contract, [])
        before, known = state.copy(), run_of(state, contract.id, contract.name)
        if known is None and len(state.ids(RUN)) >= MAX_RUNS:
            raise Limit("story.too_many_contracts", high=MAX_RUNS)
        id = known or play.world.new_id()
        run = state.get(RUN, id) or Run(state.next_rank(RUN), contract.name)
        run = replace(
            run,
            key=contract.id or run.key,
            revision=run.revision + 1,
            name=contract.name,
            pitch=contract.pitch,
            secret=contract.secret,
            keywords=contract.keywords,
            cues=contract.cues,
            reward=contract.reward,
        )
        play.card("story.updated" if known else "story.loaded", secret=True, name=run.name)
        load = Load(play, contract, id)
        state.put(RUN, id, write_objectives(load, run))
        scenes = write_scenes(load)
        write_cast(load, scenes)
        write_props(load, scenes)
        follow_the_scene(before, state)
        if known is None:
            state.update(FOCUS, run=id)
        for told in (*what_players_notice(before, state), *load.remarks):
            play.line(told.key, secret=True, **told.values)
        announce_changes(play, before)
        play.result = {
            "id": id,
            "scenes": [scene.name for scene in contract.scenes],
            "cast": table_ids(state, "member", id),
        }


class DropContract(Command):
    """Take a contract off the table, with what was prepared for it and never used."""

    do: Literal["drop_contract"] = "drop_contract"
    id: Id | None = None

    def run(self, play: Play) -> None:
        state = play.state
        id, run = find_run(play, self.id)
        castings = {key: casting for key, casting in state.all(CASTING).items() if casting.run == id}
        strike_cast(state, castings)
        strike_props(state, castings)
        for key in castings:
            state.put(CASTING, key, None)
        for key, staging in state.all(STAGING).items():
            if staging.run == id:
                state.put(STAGING, key, None)
        state.put(RUN, id, None)
        play.card("story.dropped", secret=not run.briefed, name=run.name)
