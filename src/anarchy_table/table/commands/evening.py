"""The end of an evening, in one entry: objectives, pay, what is carried over, and the recap."""

from typing import Annotated, Literal

from pydantic import Field

from ...rules.errors import Stale
from ..actions.settling import TimePasses
from ..actions.turn_budget import running
from ..engine.fields import MAX_LIST, AnyId, Count, CounterId, Flag, HostId, Id, Text, given
from ..engine.lapses import end_spell, vanish
from ..engine.play import Play
from ..model.dossiers import DossierKind
from ..model.evenings import is_over, mark_evening
from ..model.records import COUNTER, HOST, SCENE
from ..model.rounds import ROUND
from ..model.runs import current_run
from ..model.story import RUN
from .loading import DropContract
from .matrix import SetHost
from .older_runs import convert_older_runs
from .story.clock import bring_back_to_their_bodies
from .story.contracts import Pay, SetObjective, find_run
from .story.counters import SetCounter
from .story.dossiers import SetDossier
from .story.retelling import RecapWriter
from .story.scenes import close_scene

Payment = Literal["none", "objectives", "all"]
Fate = Literal["keep", "drop"]


class EndSession(TimePasses, RecapWriter):
    """End the evening. Whatever another screen has settled meanwhile is left as it is."""

    do: Literal["end_session"] = "end_session"
    session: Count | None = None
    id: Id | None = None
    objectives: Annotated[dict[Id, Flag], Field(max_length=MAX_LIST)] = {}
    payment: Payment = "none"
    finish: Flag = False
    close_scene: Flag | None = None
    stay: Annotated[list[AnyId], Field(max_length=MAX_LIST)] = []
    disconnect: Flag = True
    end_spells: Flag = True
    dismiss_spirits: Flag = False
    counters: Annotated[dict[CounterId, Fate | DossierKind], Field(max_length=MAX_LIST)] = {}
    hosts: Annotated[dict[HostId, Fate], Field(max_length=MAX_LIST)] = {}
    text: Text | None = None

    def prepare(self, play: Play) -> None:
        session = play.state.of(SCENE).session
        if is_over(play.state) or self.session not in (None, session):
            raise Stale("evening.error.over", number=given(self.session, session))
        super().prepare(play)

    def run(self, play: Play) -> None:
        state = play.state
        session = state.of(SCENE).session
        play.card("evening.log.over", number=session)
        convert_older_runs(play)
        contract = self.id or current_run(state)
        self._tick_objectives(play, contract)
        self._pay(play, contract)
        self._sort_props(play)
        if given(self.close_scene, not running(state)):
            self._close_scene(play)
        if self.finish:
            _finish(play, contract)
        if self.text is not None and self.is_edited(self.text):
            self.write_recap(play, session, self.text)
        mark_evening(state, play.entry_id, over=True)
        play.result = {}

    def _tick_objectives(self, play: Play, contract: str | None) -> None:
        for id, done in self.objectives.items():
            _, run = find_run(play, contract)
            if not any(id in (goal.id, goal.key) and goal.done == done for goal in run.goals):
                SetObjective(objective=id, done=done).run(play)

    def _pay(self, play: Play, contract: str | None) -> None:
        if self.payment == "none":
            return
        id, run = find_run(play, contract)
        reached = [goal for goal in run.goals if goal.done and not goal.paid]
        if self.payment == "objectives":
            for goal in reached:
                if goal.karma:
                    Pay(id=id, objective=goal.id).run(play)
        elif reached or not run.paid:
            Pay(id=id).run(play)

    def _sort_props(self, play: Play) -> None:
        state, known = play.state, play.public.counters()
        # Those that players see come first, so that their dossiers' ids do not depend on a hidden one.
        for id, fate in sorted(self.counters.items(), key=lambda one: one[0] not in known):
            if fate == "keep" or state.get(COUNTER, id) is None:
                continue
            (SetCounter(id=id, remove=True) if fate == "drop" else SetDossier(counter=id, kind=fate)).run(
                play
            )
        for id, fate in self.hosts.items():
            if fate == "drop" and id in state.ids(HOST):
                SetHost(id=id, remove=True).run(play)

    def _close_scene(self, play: Play) -> None:
        state = play.state
        play.card("evening.log.scene_closed")
        team = list(filter(state.on_team, state.on_stage()))
        if self.disconnect:
            bring_back_to_their_bodies(play, team)
        for id in team:
            for spell in state.actor(id).sustaining if self.end_spells else ():
                end_spell(play, spell)
            for servant in state.servants(id) if self.dismiss_spirits else ():
                vanish(play, servant)
        kept = (id for id, fate in (*self.counters.items(), *self.hosts.items()) if fate == "keep")
        state.update(ROUND, running=False)
        close_scene(play, [*self.stay, *kept])


def _finish(play: Play, contract: str | None) -> None:
    run = play.state.get(RUN, contract or "")
    if run and run.finished:
        return
    id, run = find_run(play, contract)
    if run.due or (run.reward.nuyen and play.rules.nuyen and not run.paid):
        play.refuse("evening.error.unpaid", name=run.name)
    DropContract(id=id).run(play)
