"""A contract's objectives. Each stays reached, paid or hidden through an update."""

from dataclasses import replace

from ...model.contract_ids import Identity, paired, same_name
from ...model.contracts import Objective
from ...model.story import Goal, Run
from .load import Load

MAX_CUT_GOALS = 200


def write_objectives(load: Load, run: Run) -> Run:
    objectives, earlier = load.contract.objectives, {goal.id: goal for goal in (*run.goals, *run.cut_goals)}
    known = load.identified({id: Identity(goal.key, goal.text) for id, goal in earlier.items()})
    pairs = paired([Identity(one.id, one.text) for one in objectives], known)
    goals = []
    for place, objective in enumerate(objectives):
        if place in pairs and not _replaces(objective, earlier[pairs[place]]):
            goal = earlier.pop(pairs[place])
            hidden = _hidden(load, run, objective, goal)
            if goal.paid and same_name(goal.text) != same_name(objective.text):
                load.remark("paid", objective.text)
        else:
            goal, hidden = Goal(load.play.world.new_id(), ""), objective.hidden
        goal = replace(goal, key=objective.id or goal.key, text=objective.text, karma=objective.karma)
        goals.append(replace(goal, hidden=hidden, written_hidden=objective.hidden))
    cut = [goal for goal in earlier.values() if goal.done or goal.paid or goal.hidden]
    return replace(run, goals=tuple(goals), cut_goals=tuple(cut[:MAX_CUT_GOALS]))


def _replaces(objective: Objective, goal: Goal) -> bool:
    """One that players have seen reached cannot be a secret: other words, hidden, make another objective."""
    newly_hidden = objective.hidden and not goal.hidden and not goal.written_hidden
    return goal.done and newly_hidden and same_name(goal.text) != same_name(objective.text)


def _hidden(load: Load, run: Run, objective: Objective, goal: Goal) -> bool:
    written = goal.written_hidden
    if written is None:
        written = goal.hidden or objective.hidden
    if objective.hidden == written:
        return goal.hidden
    if run.briefed and goal.hidden and not objective.hidden:
        load.remark("hidden", objective.text)
        return True
    if goal.hidden and not objective.hidden:
        load.remark("in_sight", objective.text)
    return objective.hidden
