"""A contract in play: its brief, its objectives and its pay."""

from dataclasses import replace
from typing import Literal

from ....rules.errors import Invalid, NotFound, Stale
from ...engine.command import Command
from ...engine.fields import MAX_NAME, Flag, Id, Ids, given
from ...engine.play import Play
from ...engine.retiring import recall_run
from ...model.records import SCENE
from ...model.runs import current_run, open_runs, run_of
from ...model.story import FOCUS, RUN, Goal, Run
from ..older_runs import convert_older_runs
from ..sheets.advancement import give_karma
from ..sheets.purses import enter_nuyen


def _named_run(play: Play, id: str | None) -> tuple[str, Run]:
    convert_older_runs(play)
    runs = (*play.state.all(RUN).items(), *open_runs(play.state).items())
    keyed = {run.key: key for key, run in runs}
    id = keyed.get(id, id) if id else current_run(play.state)
    if id is None or (run := play.state.get(RUN, id)) is None:
        raise NotFound("story.no_contract")
    return id, run


def check_in_play(run: Run | None) -> None:
    if run and run.finished:
        raise Stale("finished.already", name=run.name)


def find_run(play: Play, id: str | None) -> tuple[str, Run]:
    """A run in play, by the table's id or the contract's own. By default, the current one."""
    id, run = _named_run(play, id)
    check_in_play(run)
    return id, run


def reopen(play: Play, id: str) -> None:
    run = play.state.all(RUN)[id]
    play.state.put(RUN, id, replace(run, finished=False))
    recall_run(play.state, id)
    play.state.update(FOCUS, run=id)
    play.card("finished.reopened", secret=not run.briefed, name=run.name)


def _known_to_players(play: Play, run: Run) -> Run:
    place = 1 + max(other.briefed for other in play.state.all(RUN).values())
    return replace(run, briefed=run.briefed or place)


def _is(goal: Goal, id: str) -> bool:
    return id in (goal.id, goal.key)


def _with_goals(run: Run, *changed: Goal) -> Run:
    by_id = {goal.id: goal for goal in changed}
    return replace(run, goals=tuple(by_id.get(goal.id, goal) for goal in run.goals))


class Brief(Command):
    """Show players a contract's title, pitch, keywords, cues, reward and open objectives."""

    do: Literal["brief"] = "brief"
    id: Id | None = None

    def run(self, play: Play) -> None:
        state = play.state
        id, run = find_run(play, self.id)
        state.put(RUN, id, _known_to_players(play, run))
        state.update(SCENE, run=id)
        state.update(FOCUS, run=id)
        play.card("story.briefed", name=run.name)
        if run.pitch:
            play.line("story.text", text=run.pitch)
        for goal in run.goals:
            if not goal.hidden:
                play.line("story.goal", text=goal.text)


class ReopenContract(Command):
    """Put a finished contract back in play. What it has paid stays paid."""

    do: Literal["reopen_contract"] = "reopen_contract"
    id: Id

    def run(self, play: Play) -> None:
        id, run = _named_run(play, self.id)
        if run_of(play.state, run.key or id, run.name) in open_runs(play.state):
            raise Stale("finished.in_play", name=run.name)
        reopen(play, id)


class SetObjective(Command):
    """Tick an objective or untick it; reveal it or hide it."""

    do: Literal["objective"] = "objective"
    objective: Id
    done: Flag | None = None
    hidden: Flag | None = None

    def run(self, play: Play) -> None:
        convert_older_runs(play)
        runs, current = play.state.all(RUN).items(), current_run(play.state)
        found = [(id, run, goal) for id, run in runs for goal in run.goals if _is(goal, self.objective)]
        if not found:
            raise NotFound("error.unknown_id", id=self.objective)
        id, run, before = max(reversed(found), key=lambda one: (one[0] == current, not one[1].finished))
        check_in_play(run)
        goal = replace(before, done=given(self.done, before.done), hidden=given(self.hidden, before.hidden))
        if goal == before:
            raise Stale("story.goal_unchanged")
        play.state.put(RUN, id, _with_goals(run, goal))
        unseen = goal.hidden or not run.briefed
        if goal.hidden != before.hidden:
            play.card(
                "story.goal_hidden" if goal.hidden else "story.goal_revealed", secret=unseen, text=goal.text
            )
        # An objective that was reached in secret is announced when it is revealed.
        if goal.done != before.done or (goal.done and not goal.hidden):
            play.card(
                "story.goal_done" if goal.done else "story.goal_reopened", secret=unseen, text=goal.text
            )


class Pay(Command):
    """Give the reward and the Karma of each objective reached, once. `objective` pays only that one."""

    do: Literal["pay"] = "pay"
    id: Id | None = None
    objective: Id | None = None
    actor: Ids | None = None

    def run(self, play: Play) -> None:
        state = play.state
        id, run = find_run(play, self.id)
        named = (goal for goal in run.goals if self.objective is None or _is(goal, self.objective))
        goals = [goal for goal in named if goal.done and not goal.paid]
        rewarded = not run.paid and self.objective is None
        if not goals and not rewarded:
            raise Stale("story.nothing_to_pay")
        team = play.find_all(self.actor or state.players())
        if not team:
            raise Invalid("story.nobody_to_pay")
        paid = _with_goals(run, *(replace(goal, paid=True, hidden=False) for goal in goals))
        state.put(RUN, id, replace(_known_to_players(play, paid), paid=run.paid or rewarded))
        reasons = [(run.name, run.reward.karma)] if rewarded else []
        reasons += [(goal.text, goal.karma) for goal in goals]
        total = sum(karma for _, karma in reasons)
        play.card("story.paid", name=run.name, karma=total)
        if rewarded and run.reward.text:
            play.line("story.text", text=run.reward.text)
        nuyen = run.reward.nuyen if rewarded else 0
        if nuyen and run.reward.unsaid_nuyen:
            play.line("money.each", n=nuyen)
        earned = [(reason, karma) for reason, karma in reasons if karma]
        for reason, karma in earned:
            play.line("story.reason", text=reason, karma=karma)
        for actor in team if earned else ():
            give_karma(play, actor, [(reason[:MAX_NAME], karma) for reason, karma in earned])
        play.result = {"karma": total}
        if nuyen and play.rules.nuyen:
            for actor in team:
                if play.sight.purse(actor.id):
                    enter_nuyen(play, actor, nuyen, run.name)
            play.result["nuyen"] = nuyen
