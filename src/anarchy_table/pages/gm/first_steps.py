"""The demo's first steps, one at a time: talk, a roll, a place, a fight.

Nothing is stored. The step is the first that the table shows no trace of, and would not refuse.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...service.tables.live_table import LiveTable
from ...table.actions.reach import obstacle
from ...table.actions.turn_budget import can_strike, running, takes_part
from ...table.commands.combat import weapon_of
from ...table.model.castings import ContractIds
from ...table.model.entries import Entry
from ...table.model.places import entrance, path_between, where
from ...table.model.records import ACTION
from ...table.model.rounds import ROUND, told
from ...table.model.runs import up_next
from ...table.model.sight import Sight
from ...table.model.state import State
from ...table.model.story import RUN, STAGING
from ...table.views.places_view import destinations
from ..rendering.context import Part
from ..rendering.region import Region, Regions

# The ids in the demo's contract.
JOHNSON, GUARDS = "cliente", "vigiles"
HAGGLING_DICE = 8  # as her scene's notes say
PATIENCE = 40  # a GM who has logged this much in one scene needs no more help with it

Topic = Literal["talk", "roll", "place", "fight"]
TOPICS: tuple[Topic, ...] = ("talk", "roll", "place", "fight")


@dataclass(frozen=True)
class Step:
    """Its words are under `gm.steps.KEY`. Its button sends its command, unless it opens something."""

    key: str
    topic: Topic
    command: Mapping[str, object]
    names: Mapping[str, str] = field(default_factory=dict)
    opens: Literal["panel", "volley"] | None = None


class FirstSteps(Part, template="gm/first_steps.html", macro="steps"):
    step: Step | None
    number: int  # its topic's
    alone: bool


def regions(sight: Sight, table: LiveTable) -> Regions:
    if table.registry.setting("demo") != table.row.id:
        return ()
    step = _step(sight, _this_scene(table.log.latest(public=False, limit=PATIENCE)))
    number = TOPICS.index(step.topic) + 1 if step else 0
    return (Region("steps", "first-steps", FirstSteps(step=step, number=number, alone=not table.seats)),)


def _this_scene(latest: Sequence[Entry]) -> list[Entry] | None:
    """What stands of the log since the scene began, or None if that was long ago."""
    live = [entry for entry in latest if not entry.undone]
    start = next((index for index, entry in enumerate(live) if entry.do == "next_scene"), None)
    return None if start is None and len(latest) == PATIENCE else live[:start]


def _step(sight: Sight, done: list[Entry] | None) -> Step | None:
    state = sight.state
    group = ContractIds(state).table_id(GUARDS, "member")
    guards = state.members(group)
    if any(not state.role(id).shelf for id in guards):
        steps = _at_the_pier(sight, group, done) if done is not None else iter(())
    else:
        steps = _before_the_pier(state, {group, *guards}, done)
    return next(steps, None)


def _applying(state: State, topic: Topic) -> Iterator[Step]:
    """A roll that waits is not in the log yet, and comes before anything else."""
    actions = list(state.all(ACTION).values())
    if not actions:
        return
    whole = actions[0].volley or actions[0].id
    revision = sum(one.revision for one in actions if whole in (one.volley, one.id))
    yield Step("apply", topic, {"do": "apply", "action": whole, "revision": revision})


def _runners(state: State) -> list[str]:
    return [id for id in state.players() if takes_part(state, id)]


def _before_the_pier(state: State, guards: set[str], done: list[Entry] | None) -> Iterator[Step]:
    coming = up_next(state) or ""
    pier = state.get(STAGING, coming)
    if not pier or guards.isdisjoint(pier.cast):
        return
    yield from _applying(state, "roll")
    johnson = ContractIds(state).table_id(JOHNSON, "member")
    if done is not None and johnson in state.on_stage() and not running(state):
        yield from _at_the_offer(state, pier.run, state.name(johnson), done)
    go = {"do": "next_scene", "scene": coming, "expect_moment": state.moment}
    yield Step("pier", "place", go, {"scene": pier.name})


def _at_the_offer(state: State, run: str, johnson: str, done: list[Entry]) -> Iterator[Step]:
    if not state.all(RUN)[run].briefed:
        yield Step("offer", "talk", {"do": "brief", "id": run}, {"name": johnson})
    if not told(state) and not state.of(ROUND).running:
        yield Step("round", "talk", {"do": "start_round"})
    runners = _runners(state)
    if runners and not any(card.side for entry in done for card in entry.cards):
        talker = max(runners, key=lambda id: state.sheet(id).skills.get("negotiation", 0))
        test = {"do": "test", "actor": talker, "skill": "negotiation", "difficulty_dice": HAGGLING_DICE}
        yield Step("haggle", "roll", test, {"name": state.name(talker)}, "panel")


def _at_the_pier(sight: Sight, group: str, done: list[Entry]) -> Iterator[Step]:
    state = sight.state
    guards = [id for id in state.members(group) if state.visible(id) and takes_part(state, id)]
    rollers = {card.side.actor for entry in done if _is_attack(entry) for card in entry.cards if card.side}
    if rollers.intersection(state.members(group)):
        return
    yield from _applying(state, "fight")
    if not guards or state.stance(guards[0]) != "foe":
        return
    runners = _runners(state)
    armed = [id for id in runners if _has_gun(state, id)]
    if not running(state) and not any(entry.do == "start_turns" for entry in done):
        yield from _moving(sight, [*armed, *runners], guards[0])
        yield Step("turns", "fight", {"do": "start_turns", "expect_moment": state.moment})
    if not rollers:
        yield from _shooting(sight, armed, guards)
    if not runners:
        return
    if running(state) and sight.current_unit() != group:
        yield Step("guards", "fight", {"do": "give_narration", "actor": group})
    elif any(can_strike(state, id) for id in guards):
        yield Step("volley", "fight", {"group": group}, opens="volley")


def _is_attack(entry: Entry) -> bool:
    return any(card.side and card.blow for card in entry.cards)


def _has_gun(state: State, id: str) -> bool:
    """As the weapon that their panel opens on, and in a body that can fire it."""
    actor = state.actor(id)
    awake = not actor.condition.astral and actor.condition.connection != "vr"
    return awake and actor.sheet.kind == "character" and weapon_of(actor, None).skill == "firearms"


def _moving(sight: Sight, runners: list[str], guard: str) -> Iterator[Step]:
    """One place towards the guards, unless a runner has left the entrance already."""
    state, start = sight.state, entrance(sight.state)
    if not (start and runners) or any(where(state, id) != start for id in runners):
        return
    way = path_between(state, start, where(state, guard) or start)
    if way and (place := dict(destinations(sight, runners[0])).get(way[0])):
        move = {"do": "move", "actor": runners[0], "to": way[0]}
        yield Step("move", "place", move, {"name": state.name(runners[0]), "place": place})


def _shooting(sight: Sight, armed: list[str], guards: list[str]) -> Iterator[Step]:
    state, speaker = sight.state, sight.current_unit()
    for id in sorted(armed, key=lambda id: id != speaker):
        ranges = weapon_of(state.actor(id), None).ranges
        target = next((one for one in guards if not obstacle(state, id, one, "any_band", ranges)), None)
        if target and running(state) and id != speaker:
            yield Step("shooter", "fight", {"do": "give_narration", "actor": id}, {"name": state.name(id)})
        elif target and can_strike(state, id):
            shot = {"do": "attack", "actor": id, "target": target}
            yield Step("shoot", "fight", shot, {"name": state.name(id)}, "panel")
