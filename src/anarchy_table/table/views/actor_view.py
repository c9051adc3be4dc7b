"""What a viewer may see of one actor: a summary for lists, and the playable sheet."""

from collections.abc import Iterator
from typing import Any

from ...rules import matrix, rigging
from ...rules.actor import Actor
from ...rules.anarchy import ROLL_SPENDS, SPENDS
from ...rules.condition import CONTROL_MODES
from ...rules.damage import health
from ...rules.notes import Note, note
from ...rules.skills import ATTRIBUTES
from ..actions.costs import payer
from ..actions.turn_budget import running
from ..commands.magic import is_known
from ..commands.summoning import servants
from ..model.records import NARRATION, SPELL, SURVEILLANCE
from ..model.state import State, Viewer
from .offers import defenses, offers


def summary(state: State, viewer: Viewer, id: str) -> dict[str, Any]:
    actor, role = state.actor(id), state.role(id)
    condition, team = actor.condition, state.on_team(id)
    seen = {"id": id, "name": state.name(id), "kind": actor.sheet.kind, "team": team, "health": health(actor)}
    if not viewer.gm and not team:
        return seen
    seen |= {
        "player": role.player,
        "owner": role.owner if state.sees(viewer, role.owner) else None,
        "presence": role.presence,
        "status": actor.status,
        "monitors": actor.monitors,
        "physical_damage": condition.physical,
        "stun_damage": condition.stun,
        "matrix_damage": condition.matrix,
        "armor": actor.armor,
        "armor_left": actor.armor_left,
        "edge": actor.edge,
        "edge_left": actor.edge_left,
        "anarchy": condition.anarchy,
        "scene_anarchy": condition.scene_anarchy,
        "karma": actor.sheet.karma,
        "connection": condition.connection,
        "wounds": actor.wounds,
        "tags": [{"label": label, "end": end} for label, end in _tags(state, viewer, actor)],
    }
    if viewer.gm:
        score = state.of(SURVEILLANCE, id).score
        seen |= {"hidden": role.hidden, "scene": role.shelf, "group": role.group, "surveillance": score}
        seen |= {"base_name": actor.sheet.name, "number": role.number, "aboard": condition.aboard}
        seen["armed"] = actor.sheet.kind != "vehicle" or bool(actor.sheet.weapons)
    return seen


def _tags(state: State, viewer: Viewer, actor: Actor) -> Iterator[tuple[Note, dict[str, Any] | None]]:
    """What clings to an actor, each with the command that ends it when this viewer may."""
    id, condition = actor.id, actor.condition

    def gm_only(**command: str) -> dict[str, Any] | None:
        return command if viewer.gm else None

    for hazard in condition.hazards:
        yield note(f"label.hazard.{hazard.kind}"), gm_only(do="end_hazard", target=id, kind=hazard.kind)
    for modifier in condition.modifiers:
        label = note("log.tag.modifier", name=modifier.name, dice=modifier.dice, lasts=modifier.lasts)
        yield label, gm_only(do="end_modifier", target=id, name=modifier.name)
    for spell in state.all(SPELL).values():
        mine = state.controls(viewer, spell.caster)
        end = {"do": "release", "actor": spell.caster, "spell": spell.id} if mine else None
        if spell.caster == id:
            counted = state.options.sustaining and spell.kind == "spell"
            key = "log.tag.sustains_for" if counted else "log.tag.sustains"
            yield note(key, name=spell.name, turns=spell.free_turns), end
        elif id in spell.targets and (viewer.gm or is_known(state, spell)):
            yield note("log.tag.under", name=spell.name), end
    if condition.astral:
        yield note("log.tag.astral", hours=condition.hours, essence=actor.essence), None
    if condition.connection != "offline":
        yield note(f"label.connection.{condition.connection}"), None
    if condition.reboot:
        yield note("log.tag.reboot", step=condition.reboot, steps=matrix.REBOOT_NARRATIONS), None
    if condition.firewall_lost:
        yield note("log.tag.firewall", left=actor.firewall), None
    if actor.sheet.kind == "vehicle":
        yield note(f"label.control.{_control(actor)}"), None
    if condition.aboard and state.sees(viewer, condition.aboard):
        out = {"do": "board", "actor": id} if state.controls(viewer, id) else None
        yield note("log.tag.aboard", name=state.name(condition.aboard)), out
    used = state.of(NARRATION, id)
    for effect in used.banked:
        yield note(f"label.spend.{effect}"), None
    if used.riposte and state.sees(viewer, used.riposte):
        yield note("log.tag.riposte", name=state.name(used.riposte)), None


def _control(vehicle: Actor) -> str:
    return vehicle.condition.control if vehicle.pilot else "autonomous"


def sheet_view(state: State, viewer: Viewer, id: str) -> dict[str, Any]:
    """For the GM, or for the seat that plays this actor."""
    actor, options = state.actor(id), state.options
    sheet, role = actor.sheet, state.role(id)
    about = [state.actor(other) for other in state.on_stage() if state.sees(viewer, other)]
    spirits = any(
        o.sheet.kind == "spirit" and not o.lost and state.on_team(o.id) != state.on_team(id) for o in about
    )
    inputs = (actor, options, spirits)
    if state.memo.get(("offers", id), (None,))[0] != inputs:
        state.memo["offers", id] = (
            inputs,
            offers(actor, options, spirits_about=spirits),
            defenses(actor, options),
        )
    _, offered, defense = state.memo["offers", id]
    vehicles = [o for o in about if o.sheet.kind == "vehicle" and not o.lost]
    purse = payer(state, id).condition
    return summary(state, viewer, id) | {
        "sheet": sheet,
        "attributes": {name: actor.attribute(name) for name in ATTRIBUTES},
        "essence": actor.essence,
        "defenses": defense,
        "offers": offered,
        "prompted": role.prompted,
        "blind": role.blind if viewer.gm else False,
        "points": purse.anarchy + purse.scene_anarchy if state.on_team(id) else None,
        "spends": [
            e for e in SPENDS if e not in (*ROLL_SPENDS, "interpose") and (e != "interrupt" or running(state))
        ],
        "spent": state.of(NARRATION, payer(state, id).id).spends,
        "persona": sheet.kind == "character" and matrix.has_persona(actor),
        "watched": options.surveillance,
        "astral": actor.condition.astral,
        "servants": [(s.id, state.name(s.id)) for s in servants(state, id, "spirit", "sprite") if s in about],
        "drones": any(state.role(v.id).owner == id for v in vehicles),
        "rides": [
            (v.id, state.name(v.id)) for v in vehicles if not v.sheet.drone and sheet.kind == "character"
        ],
        "control": _control(actor),
        "modes": _modes(state, actor),
    }


def _modes(state: State, vehicle: Actor) -> list[str]:
    """The control modes that this vehicle's pilot, or else its owner, has the gear for."""
    pilot = state.master(vehicle.id)
    if vehicle.sheet.kind != "vehicle" or pilot == vehicle.id:
        return []
    return [
        mode for mode in CONTROL_MODES if not rigging.control_objections(state.actor(pilot), vehicle, mode)
    ]
