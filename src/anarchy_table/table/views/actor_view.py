"""What a viewer may see of one actor: a summary for lists, and the playable sheet."""

from collections.abc import Iterator, Mapping, Sequence

from typing_extensions import TypedDict

from ...rules.actions import matrix, rigging
from ...rules.actor import Actor
from ...rules.anarchy import ROLL_SPENDS, SPENDS, Spend
from ...rules.condition import CONTROL_MODES, LOST, Connection, ControlMode, Health, Monitor, Status
from ...rules.damage import health
from ...rules.notes import Note, note
from ...rules.sheet import ActorKind, Sheet
from ...rules.skills import Attribute, Defense
from ...rules.supplies import Supply, supplies
from ..actions.named_tests import roll_words
from ..actions.reach import obstacle
from ..actions.turn_budget import running
from ..commands import if_permitted
from ..commands.gifts import receivers, shares_points
from ..commands.magic import described
from ..commands.spends import attackers, narration_over
from ..engine.command import RawCommand
from ..model.memo import memoize
from ..model.places import where
from ..model.records import CONDITION, NARRATION, POSITION, SPELL, SURVEILLANCE, Presence, Stance
from ..model.sight import GM, Sight
from ..model.state import State
from .emblems import Emblem, by_name, by_sheet
from .memoized import memoized, memoized_for_all
from .offers import ShownOffer, defenses, offers
from .places_view import Realm, realm


class Tag(TypedDict):
    """A lasting effect on an actor, with the command that ends it if this viewer may."""

    label: Note
    end: RawCommand | None


class Face(TypedDict):
    """The picture or emblem beside an actor's name. Wounds do not change it."""

    stance: Stance
    emblem: Emblem
    portrait: str | None


class Figure(TypedDict):
    """All that players get of an NPC."""

    id: str
    name: str
    kind: ActorKind
    team: bool
    stance: Stance
    health: Health
    emblem: Emblem
    portrait: str | None  # a picture's id
    place: str | None
    covered: bool
    realm: Realm | None


class _Money(TypedDict, total=False):
    nuyen: int  # if they have a purse that this viewer may see


class Teammate(Figure, _Money):
    player: bool
    owner: str | None
    presence: Presence
    status: Status
    monitors: dict[Monitor, int]
    physical_damage: int
    stun_damage: int
    matrix_damage: int
    armor: int
    armor_left: int
    edge: int
    edge_left: int
    anarchy: int
    scene_anarchy: int
    karma: int
    connection: Connection
    wounds: int
    tags: list[Tag]


class GmActor(Teammate):
    hidden: bool
    concealed: bool  # in a hidden place
    alias: str
    true_name: str
    secret: str
    sketch: bool
    blind: bool
    scene: str
    group: str | None
    surveillance: int
    base_name: str
    number: int
    aboard: str | None
    pilot: str | None
    armed: bool
    on_paper: bool  # the GM enters their real dice


class SheetView(Teammate):
    """For the GM, or for the seat that plays this actor."""

    sheet: Sheet
    attributes: dict[Attribute, int]
    essence: float
    defenses: dict[Defense, int]
    offers: list[ShownOffer]
    prompted: bool
    points: int | None  # None for an NPC, who draws on the GM's
    spends: list[Spend]
    spent: tuple[str, ...]
    attackers: list[tuple[str, str]]  # ids and names, the latest first
    gives_to: list[str]  # the teammates who may be given a point
    supplies: list[Supply]
    persona: bool
    watched: bool
    astral: bool
    servants: list[tuple[str, str]]  # ids and names
    drones: bool
    rides: list[tuple[str, str]]
    wheel: tuple[str, str] | None  # the vehicle that they ride in, and could drive
    control: ControlMode
    modes: list[ControlMode]


class GmSheet(GmActor, SheetView):
    pass


@memoized_for_all
def figure(sight: Sight, id: str) -> Figure:
    return _figure(sight, id)


def _figure(sight: Sight, id: str) -> Figure:
    state, shown = sight.state, face(sight, id)
    return Figure(
        id=id,
        name=state.name(id),
        kind=state.sheet(id).kind,
        team=state.on_team(id),
        stance=shown["stance"],
        health=health(state.actor(id)),
        emblem=shown["emblem"],
        portrait=shown["portrait"],
        place=where(state, id),
        covered=state.of(POSITION, id).covered,
        realm=realm(sight, id),
    )


def face(sight: Sight, id: str) -> Face:
    state = sight.state
    sheet, name, stance = state.sheet(id), state.name(id), state.stance(id)
    emblem = by_sheet(sheet, name) if state.on_team(id) else by_name(name, sheet.kind, stance)
    return Face(stance=stance, emblem=emblem, portrait=sight.portrait(id))


def teammate(sight: Sight, id: str) -> Teammate:
    alike = _teammate_to_all(sight, id)
    # All players see the same tags, but may end different ones.
    return {**alike, "tags": _tagged(sight, id)} if alike["tags"] and sight.viewer.actors else alike


def known_actor(sight: Sight, id: str) -> Figure | Teammate:
    """As a player gets them."""
    return teammate(sight, id) if sight.reads_sheet(id) else figure(sight, id)


def _tagged(sight: Sight, id: str) -> list[Tag]:
    return [Tag(label=label, end=end) for label, end in _tags(sight, sight.state.actor(id))]


@memoized_for_all
def _teammate_to_all(sight: Sight, id: str) -> Teammate:
    return _teammate(sight, id)


def _teammate(sight: Sight, id: str) -> Teammate:
    state = sight.state
    actor, role = state.actor(id), state.role(id)
    condition = actor.condition
    purse = sight.purse(id)
    return {
        **_figure(sight, id),
        **(_Money(nuyen=purse.nuyen) if purse else _Money()),
        "player": role.player,
        "owner": role.owner if sight.sees(role.owner) else None,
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
        "tags": _tagged(sight, id),
    }


def gm_actor(state: State, id: str) -> GmActor:
    return memoize(state, _gm_actor, id)


def _gm_actor(state: State, id: str) -> GmActor:
    actor, role = state.actor(id), state.role(id)
    return {
        **_teammate(Sight(state, GM), id),
        "hidden": role.hidden,
        "concealed": state.concealed(id),
        "blind": role.blind,
        "scene": role.shelf,
        "group": role.group,
        "surveillance": state.of(SURVEILLANCE, id).score,
        "base_name": state.known_as(id),
        "alias": role.alias,
        "true_name": actor.sheet.name,
        "secret": role.secret,
        "sketch": role.sketch,
        "number": role.number,
        "aboard": actor.condition.aboard,
        "pilot": actor.condition.pilot,
        "armed": actor.sheet.kind != "vehicle" or bool(actor.sheet.weapons),
        "on_paper": state.on_paper(id),
    }


def _tags(sight: Sight, actor: Actor) -> Iterator[tuple[Note, RawCommand | None]]:
    state, id, condition = sight.state, actor.id, actor.condition

    def gm_only(**command: str) -> RawCommand | None:
        return if_permitted(command, sight.viewer)

    for hazard in condition.hazards:
        yield note(f"label.hazard.{hazard.kind}"), gm_only(do="end_hazard", target=id, kind=hazard.kind)
    for modifier in condition.modifiers:
        label = note("log.tag.modifier", name=modifier.name, dice=modifier.dice, lasts=modifier.lasts)
        if rolls := modifier.applies_to:
            more = f" +{len(rolls) - 1}" if rolls[1:] else ""
            label = note("place.modifier.tag", **label.values, more=more, **roll_words(rolls[0], "roll"))
        yield label, gm_only(do="end_modifier", target=id, name=modifier.name)
    for spell in state.all(SPELL).values():
        mine = sight.controls(spell.caster)
        end = {"do": "release", "actor": spell.caster, "spell": spell.id} if mine else None
        if spell.caster == id:
            counted = state.rules.sustaining and spell.kind == "spell"
            hindrance = "log.tag.sustains_for" if spell.free_turns else "narration.tag.sustains_at"
            key = hindrance if counted else "log.tag.sustains"
            yield described(sight, spell, key), end
        elif id in spell.targets and sight.knows_spell(spell):
            yield described(sight, spell, "log.tag.under"), end
    # Someone who is down has no sections on their sheet, so these two tags are their way back.
    down = actor.status != "ok" and not actor.lost and sight.controls(id)
    if condition.astral:
        back: RawCommand | None = {"do": "project", "actor": id, "astral": False} if down else None
        yield note("log.tag.astral", hours=condition.hours, essence=actor.essence), back
    if condition.connection != "offline":
        leave = {"do": "connect", "actor": id, "mode": "offline"} if down else None
        yield note(f"label.connection.{condition.connection}"), leave
    if condition.reboot:
        yield note("log.tag.reboot", step=condition.reboot, steps=matrix.REBOOT_NARRATIONS), None
    if condition.firewall_lost:
        yield note("log.tag.firewall", left=actor.firewall), None
    if actor.sheet.kind == "vehicle" and not actor.lost:
        mode = _control(actor)
        if actor.pilot and sight.sees(actor.pilot.id):
            yield note("log.tag.driven", mode=mode, name=state.name(actor.pilot.id)), None
        else:
            yield note(f"label.control.{mode}"), None
        if condition.ordered and not actor.pilot:
            yield note("narration.tag.ordered"), None
    if condition.aboard and sight.sees(condition.aboard):
        out = {"do": "board", "actor": id} if sight.controls(id) else None
        drives = state.of(CONDITION, condition.aboard).pilot == id
        yield note("log.tag.drives" if drives else "log.tag.aboard", name=state.name(condition.aboard)), out
    used = state.of(NARRATION, id)
    for effect in used.banked:
        yield note(f"label.spend.{effect}"), None
    if used.riposte and sight.sees(used.riposte):
        give_up = {"do": "drop_riposte", "actor": id} if sight.controls(id) else None
        yield note("log.tag.riposte", name=state.name(used.riposte)), give_up


def _control(vehicle: Actor) -> ControlMode:
    return vehicle.condition.control if vehicle.pilot else "autonomous"


@memoized_for_all
def _stage(sight: Sight) -> tuple[frozenset[str], Mapping[bool, frozenset[ActorKind]], Sequence[Actor]]:
    """The actors on stage; the kinds still standing, on the team or not; and the vehicles among them."""
    state, about = sight.state, sight.on_stage()
    standing = {id: state.sheet(id).kind for id in about if state.status(id) not in LOST}
    kinds = {
        team: frozenset(kind for id, kind in standing.items() if state.on_team(id) == team)
        for team in (True, False)
    }
    return frozenset(about), kinds, [state.actor(id) for id, kind in standing.items() if kind == "vehicle"]


@memoized
def sheet_view(sight: Sight, id: str) -> SheetView:
    state = sight.state
    actor = state.actor(id)
    sheet, role = actor.sheet, state.role(id)
    about, kinds, vehicles = _stage(sight)
    seats = [vehicle for vehicle in vehicles if not vehicle.sheet.drone and sheet.kind == "character"]
    seats = [vehicle for vehicle in seats if not obstacle(state, id, vehicle.id, "same_place")]
    purse = state.payer(id).condition
    # The GM, who can override a refusal, still has the buttons of someone who is down.
    able = actor.status == "ok" or (sight.viewer.gm and not actor.lost)
    return {
        **teammate(sight, id),
        "sheet": sheet,
        "attributes": actor.known_attributes(),
        "essence": actor.essence,
        "defenses": {} if actor.lost else defenses(actor),
        "offers": offers(actor, kinds[not state.on_team(id)]) if able else [],
        "prompted": role.prompted,
        "points": purse.anarchy + purse.scene_anarchy if state.on_team(id) else None,
        "spends": [effect for effect in SPENDS if _worth_offering(state, id, effect)],
        "attackers": _attackers(sight, id),
        "spent": state.of(NARRATION, state.payer(id).id).spends,
        "gives_to": receivers(state, id) if shares_points(actor) and actor.conscious else [],
        "supplies": supplies(sheet.gear, actor.condition.gear_used),
        "persona": sheet.kind == "character" and matrix.has_persona(actor),
        "watched": state.rules.surveillance,
        "astral": actor.condition.astral,
        "servants": [(s.id, state.name(s.id)) for s in state.servants(id) if s.id in about],
        "drones": able and any(state.role(v.id).owner == id for v in vehicles),
        "rides": [(v.id, state.name(v.id)) for v in seats if able and v.id != actor.condition.aboard],
        "wheel": next(((v.id, state.name(v.id)) for v in seats if _is_passenger(actor, v)), None),
        "control": _control(actor),
        "modes": _modes(state, actor),
    }


@memoized_for_all
def _attackers(sight: Sight, id: str) -> list[tuple[str, str]]:
    """Memoized separately, so that an attacker's wounds do not recompute the whole sheet."""
    return [(foe, sight.state.name(foe)) for foe in reversed(attackers(sight, id))]


def _worth_offering(state: State, id: str, effect: Spend) -> bool:
    if (status := state.status(id)) != "ok":
        return status == "staggered" and effect == "first_aid"
    if effect in ("rush", "interrupt") and narration_over(state, id):
        return False
    return effect not in (*ROLL_SPENDS, "interpose") and (effect != "interrupt" or running(state))


def _is_passenger(actor: Actor, vehicle: Actor) -> bool:
    return actor.condition.aboard == vehicle.id and vehicle.condition.pilot != actor.id


def gm_sheet(state: State, id: str) -> GmSheet:
    return {**sheet_view(Sight(state, GM), id), **gm_actor(state, id)}


def _modes(state: State, vehicle: Actor) -> list[ControlMode]:
    """The control modes that this vehicle's pilot, or else its owner, has the gear for."""
    pilot = state.master(vehicle.id)
    if vehicle.sheet.kind != "vehicle" or pilot == vehicle.id or vehicle.lost:
        return []
    if state.status(pilot) != "ok":
        return ["autonomous"]
    return [
        mode for mode in CONTROL_MODES if not rigging.control_objections(state.actor(pilot), vehicle, mode)
    ]
