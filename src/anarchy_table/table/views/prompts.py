"""Rolls that the table is waiting for, each with the command that its panel opens on."""

from collections.abc import Iterator, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from ...rules.actions.magic import is_combat_spell
from ...rules.attempt import survival
from ...rules.notes import Note, note
from ...rules.pools import Check, Choices, build, named_check, teamwork_cap
from ..actions.named_tests import roll_words
from ..actions.throws import typed_fields
from ..commands import if_permitted
from ..engine.command import RawCommand
from ..model.records import CALL, NARRATION
from ..model.sight import Sight


class Batch(TypedDict):
    """One notice for the GM about a test that was asked of several actors."""

    id: str
    test: str  # a label's key
    name: str  # of the one who still owes this roll


class Prompt(TypedDict):
    key: str
    label: Note
    command: RawCommand | None
    drop: RawCommand | None  # withdraws it
    batch: NotRequired[Batch]
    asks: NotRequired[list[str]]  # the fields of real dice, if the notice itself asks for them
    own_dice: NotRequired[bool]  # rolling for everyone leaves it out


def prompts(sight: Sight, mine: Sequence[str]) -> list[Prompt]:
    return [*_calls(sight, mine), *_due(sight, mine), *_teamwork(sight, mine), *_asked(sight)]


def _prompt(key: str, label: Note, command: RawCommand | None, drop: RawCommand | None = None) -> Prompt:
    return Prompt(key=key, label=label, command=command, drop=drop)


def _asking(prompt: Prompt, sight: Sight, id: str, check: Check) -> Prompt:
    state = sight.state
    if state.rolls_own_dice(id):
        prompt["own_dice"] = True
    if sight.viewer.gm and state.on_paper(id):
        actor = state.actor(id)
        risk = "take_risk" in state.of(NARRATION, actor.roller.id).banked
        prompt["asks"] = typed_fields(build(actor, check, Choices(risk=risk)).pool)
    return prompt


def _calls(sight: Sight, mine: Sequence[str]) -> Iterator[Prompt]:
    for id, call in sight.state.all(CALL).items():
        if call.actor in mine:
            label = note("log.prompt.call", name=sight.state.name(call.actor), **roll_words(call.test))
            drop = if_permitted({"do": "drop_call", "call": id}, sight.viewer)
            prompt = _prompt(id, label, {"do": "test", "actor": call.actor, "call": id}, drop)
            if call.batch and drop:
                prompt["batch"] = Batch(id=call.batch, test=call.test, name=sight.state.name(call.actor))
            yield _asking(prompt, sight, call.actor, named_check(call.test, call.attribute))


def _due(sight: Sight, mine: Sequence[str]) -> Iterator[Prompt]:
    """Survival tests, and Ripostes that are paid for."""
    state = sight.state
    for id in mine:
        actor = state.actor(id)
        if actor.condition.survival_due:
            label = note("log.prompt.survive", name=state.name(id))
            prompt = _prompt(f"survive-{id}", label, {"do": "survive", "actor": id})
            yield _asking(prompt, sight, id, survival(actor).check)
        foe = state.of(NARRATION, id).riposte
        if foe and sight.sees(foe):
            label = note("log.prompt.riposte", name=state.name(id), target=state.name(foe))
            online = actor.connected and state.actor(foe).sheet.kind in ("ic", "sprite")
            command = {"do": "cybercombat" if online else "attack", "actor": id, "target": [foe]}
            spells = [
                amp for amp in actor.sheet.amps if amp.kind == "spell" and amp.active and is_combat_spell(amp)
            ]
            if spells and not online and not actor.sheet.weapons:
                command |= {"do": "cast", "spell": spells[0].name}
            yield _prompt(f"riposte-{id}", label, command, {"do": "drop_riposte", "actor": id})


def _teamwork(sight: Sight, mine: Sequence[str]) -> Iterator[Prompt]:
    state = sight.state
    for leader, asked in sight.teamwork().items():
        test = roll_words(asked.test)
        cap = teamwork_cap(state.actor(leader), named_check(asked.test, asked.attribute))
        if leader in mine:
            hits = asked.hits if cap is None else min(cap, asked.hits)
            label = note("log.prompt.lead", name=state.name(leader), hits=hits, **test)
            command = {"do": "test", "actor": leader, "test": asked.test}
            yield _prompt(f"lead-{leader}", label, command, {"do": "ask_help", "actor": leader})
        for id in mine:
            ally = state.on_team(id) == state.on_team(leader) and not state.role(id).owner
            here = state.role(id).presence != "away" and state.actor(id).status == "ok"
            if ally and here and id not in (leader, *asked.helpers):
                key = "log.prompt.assist_paper" if cap is None else "log.prompt.assist"
                label = note(key, name=state.name(id), leader=state.name(leader), cap=cap, **test)
                yield _prompt(f"assist-{leader}-{id}", label, {"do": "assist", "actor": id, "target": leader})


def _asked(sight: Sight) -> Iterator[Prompt]:
    for id, request in sight.own_requests().items():
        yield _prompt(id, note("log.prompt.asked", name=sight.state.name(request.actor)), None)
