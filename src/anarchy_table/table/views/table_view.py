"""Everything that one viewer may see of a table. A live page, its pushes and the API come from this."""

from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from ...probability.exact import reroll_reaches
from ...rules.matrix import SURVEILLANCE_LIMIT
from ...rules.notes import Note, note
from ...rules.outcome import hits_needed
from ...rules.pools import named_check, teamwork_cap
from ..actions import cards
from ..actions.reactions import Reaction, blocked, reactions, waiting_for
from ..actions.turn_budget import current, left, unit_seen
from ..commands.matrix import known_hosts, marks_needed
from ..commands.skill_tests import label_of
from ..model.records import (
    ACTION,
    CALL,
    COUNTER,
    DIFFICULTY,
    GM_POOL,
    NARRATION,
    REQUEST,
    ROLE,
    SCENE,
    SURVEILLANCE,
    TEAMWORK,
    TURNS,
    Action,
    Difficulty,
)
from ..model.state import State, Viewer
from .actor_view import sheet_view, summary


def view(state: State, viewer: Viewer) -> dict[str, Any]:
    scene = state.of(SCENE)
    ids = [id for id in state.all(ROLE) if state.sees(viewer, id)]
    mine = [id for id in ids if state.controls(viewer, id) and not state.role(id).shelf]
    actions = [action for action in state.all(ACTION).values() if viewer.gm or not action.secret]
    counters = [
        (id, counter) for id, counter in state.all(COUNTER).items() if viewer.gm or not counter.hidden
    ]
    seen = {
        "options": asdict(state.options),
        "session": scene.session,
        "scene": scene.number,
        "scene_name": scene.name,
        "difficulty": _difficulty(state.of(DIFFICULTY), viewer),
        "turn": _turn(state, viewer),
        "actors": {id: summary(state, viewer, id) for id in ids},
        "actions": [_action(state, viewer, action) for action in actions],
        "prompts": list(_prompts(state, viewer, mine)),
        "counters": [
            {"id": id, "name": c.name, "value": c.value, "maximum": c.maximum, "hidden": c.hidden}
            for id, c in counters
        ],
        "hosts": list(_hosts(state, viewer)),
    }
    if not viewer.gm:
        played = (id for id in mine if state.role(id).player or not state.actor(id).condition.gone)
        return seen | {"sheets": {id: sheet_view(state, viewer, id) for id in played}}
    requests = [
        {"id": id, "kind": request.kind, "name": state.name(request.actor), "lines": request.lines}
        for id, request in state.all(REQUEST).items()
    ]
    watched = state.all(SURVEILLANCE).items() if state.options.surveillance else ()
    alerts = [{"actor": id, "name": state.name(id)} for id, w in watched if w.score >= SURVEILLANCE_LIMIT]
    return seen | {"gm_anarchy": state.of(GM_POOL).anarchy, "requests": requests, "alerts": alerts}


def _difficulty(difficulty: Difficulty, viewer: Viewer) -> dict[str, Any]:
    return asdict(Difficulty(blind=True) if difficulty.blind and not viewer.gm else difficulty)


def _turn(state: State, viewer: Viewer) -> dict[str, Any] | None:
    turns = state.of(TURNS)
    if not turns.number:
        return None
    now = current(state, public=not viewer.gm)
    order = []
    for unit in turns.order:
        members = [id for id in state.members(unit) if state.sees(viewer, id)]
        if not members or not (viewer.gm or unit_seen(state, unit)):
            continue
        name = state.name(members[0]) if len(members) == 1 else state.actor(members[0]).sheet.name
        acting = next((id for id in members if state.actor(id).conscious), members[0])
        order.append(
            {
                # A group's own id would tell a player that a lone figure has company.
                "id": unit if viewer.gm else members[0],
                "actor": acting if viewer.gm else members[0],
                "name": name,
                "count": len(members),
                "current": unit == now,
                "done": unit not in turns.queue,
                "mine": state.controls(viewer, acting),
                "hidden": not unit_seen(state, unit),
                # How many actions an NPC has is on their sheet.
                "left": left(state, acting) if unit == now and (viewer.gm or state.on_team(acting)) else None,
            }
        )
    return {
        "number": turns.number,
        "order": order,
        "current": next((u["id"] for u in order if u["current"]), None),
    }


def _action(state: State, viewer: Viewer, action: Action) -> dict[str, Any]:
    card = cards.card(state, action, public=not viewer.gm)
    awaited = waiting_for(state, action)
    sides = (card.side, *card.against)
    odds_shown = viewer.gm or (state.options.show_odds and not any(side and side.blind for side in sides))
    return {
        "id": action.id,
        "revision": action.revision,
        "volley": action.volley if viewer.gm else None,
        "card": card,
        "reactions": [
            {
                "kind": reaction.kind,
                "actor": reaction.actor,
                "name": state.name(reaction.actor),
                "target": reaction.target,
                "matters": reaction.matters,
                "chance": _reroll_chance(state, action, reaction) if odds_shown else None,
            }
            for reaction in reactions(state, action)
            if state.controls(viewer, reaction.actor)
        ],
        "waiting": [state.name(id) for id in awaited if state.sees(viewer, id)],
        "involved": any(state.controls(viewer, id) for id in (action.actor, *action.targets)),
        "may_pass": any(state.controls(viewer, id) for id in awaited),
        "may_apply": state.controls(viewer, action.actor) and not blocked(state, viewer, action),
    }


def _reroll_chance(state: State, action: Action, reaction: Reaction) -> Fraction | None:
    """The chance that a reroll wins the attacker's hardest defence, or turns a defender's aside."""
    side = next((side for side in action.against if side.target == reaction.target), None)
    if reaction.target is None:
        opposing = max((other.hits or 0 for other in action.against), default=None)
        side, needed = action.side, hits_needed(opposing, needs_hit=action.needs_hit)
    else:
        needed = action.hits + 1
    if reaction.kind != "reroll" or side is None or side.roll is None:
        return None
    return reroll_reaches(side.roll, needed, failures_only=state.options.edge_rerolls_failures)


def _prompts(state: State, viewer: Viewer, mine: list[str]) -> Iterator[dict[str, Any]]:
    """Rolls that the table is waiting for, each with the command that its panel opens on."""

    def prompt(key: str, label: Note, command: dict[str, Any] | None, drop: object = None) -> dict[str, Any]:
        return {"key": key, "label": label, "command": command, "drop": drop}

    for id, call in state.all(CALL).items():
        if call.actor in mine:
            label = note("log.prompt.call", name=state.name(call.actor), label=label_of(call.test))
            drop = {"do": "drop_call", "call": id} if viewer.gm else None
            yield prompt(id, label, {"do": "test", "actor": call.actor, "call": id}, drop)
    for id in mine:
        actor, name = state.actor(id), state.name(id)
        if actor.condition.survival_due:
            yield prompt(
                f"survive-{id}", note("log.prompt.survive", name=name), {"do": "survive", "actor": id}
            )
        foe = state.of(NARRATION, id).riposte
        if foe and state.sees(viewer, foe):
            label = note("log.prompt.riposte", name=name, target=state.name(foe))
            do = (
                "cybercombat"
                if actor.connected and state.actor(foe).sheet.kind in ("ic", "sprite")
                else "attack"
            )
            yield prompt(f"riposte-{id}", label, {"do": do, "actor": id, "target": [foe]})
    for leader, asked in state.all(TEAMWORK).items():
        if not (viewer.gm or (state.visible(leader) and state.on_team(leader))):
            continue
        test, cap = label_of(asked.test), teamwork_cap(state.actor(leader), named_check(asked.test))
        if leader in mine:
            label = note("log.prompt.lead", name=state.name(leader), label=test, hits=min(cap, asked.hits))
            command = {"do": "test", "actor": leader, "test": asked.test}
            yield prompt(f"lead-{leader}", label, command, {"do": "ask_help", "actor": leader})
        for id in mine:
            ally = state.on_team(id) == state.on_team(leader) and not state.role(id).owner
            here = state.role(id).presence != "away" and state.actor(id).status == "ok"
            if ally and here and id not in (leader, *asked.helpers):
                label = note(
                    "log.prompt.assist", name=state.name(id), leader=state.name(leader), label=test, cap=cap
                )
                yield prompt(f"assist-{leader}-{id}", label, {"do": "assist", "actor": id, "target": leader})
    for id, request in state.all(REQUEST).items():
        if not viewer.gm and request.actor in mine and request.kind != "aura":
            yield prompt(id, note("log.prompt.asked", name=state.name(request.actor)), None)


def _hosts(state: State, viewer: Viewer) -> Iterator[dict[str, Any]]:
    for id, host in known_hosts(state, viewer).items():
        held = {who: n for who, n in sorted(host.held.items()) if n and (viewer.gm or state.visible(who))}
        seen = {
            "id": id,
            "name": host.name,
            "difficulty": asdict(host.difficulty),
            "marks": marks_needed(state, host),
            "held": [{"actor": who, "name": state.name(who), "marks": n} for who, n in held.items()],
        }
        yield seen | {"hidden": host.hidden, "ic": host.ic, "marks_set": host.marks} if viewer.gm else seen
