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
            if place in pairs:
                load.remark("replaced", objective.text)
        goal = replace(goal, key=objective.id or goal.key, text=objective.text, karma=objective.karma)
        goals.append(replace(goal, hidden=hidden, written_hidden=objective.hidden))
    for goal in run.goals:
        if goal.paid and goal.id in earlier:
            load.remark("paid_cut", goal.text)
    cut = [goal for goal in earlier.values() if goal.done or goal.paid or goal.hidden]
    return replace(run, goals=tuple(goals), cut_goals=tuple(cut[:MAX_CUT_GOALS]))


def _hides_new_words(objective: Objective, goal: Goal) -> bool:
    return objective.hidden and not goal.hidden and same_name(goal.text) != same_name(objective.text)


def _replaces(objective: Objective, goal: Goal) -> bool:
    """Whether this is a new objective: one that players saw reached cannot be reworded and hidden."""
    return goal.done and _hides_new_words(objective, goal)


def _hidden(load: Load, run: Run, objective: Objective, goal: Goal) -> bool:
    if _hides_new_words(objective, goal):
        return True  # what the GM revealed was worded differently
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
