"""What has happened to an actor: wounds, points spent, connection, and lasting effects."""

from dataclasses import dataclass
from typing import Literal, TypedDict, get_args

from .sheet import AmpKind, Effect

Status = Literal["ok", "staggered", "knocked_out", "dying", "dead", "gone"]
STATUSES: tuple[Status, ...] = get_args(Status)
CONSCIOUS: tuple[Status, ...] = ("ok", "staggered")
LOST: tuple[Status, ...] = ("dead", "gone")
Connection = Literal["offline", "ar", "vr"]
CONNECTIONS: tuple[Connection, ...] = get_args(Connection)
ControlMode = Literal["manual", "autonomous", "remote", "jumped_in"]
CONTROL_MODES: tuple[ControlMode, ...] = get_args(ControlMode)
Duration = Literal["roll", "turn", "scene"]
DURATIONS: tuple[Duration, ...] = get_args(Duration)
Monitor = Literal["physical", "stun", "matrix"]
Track = Literal[Monitor, "armor"]  # anything with boxes to tick
TRACKS: tuple[Track, ...] = get_args(Track)
Health = Literal[Status, "unhurt", "hurt", "badly_hurt"]
HazardKind = Literal["fall", "fire", "acid", "gas", "molten", "cold", "electricity"]
HealingMethod = Literal["medkit", "spell", "deck", "repair"]


@dataclass(frozen=True, slots=True)
class Modifier:
    name: str
    dice: int
    lasts: Duration
    applies_to: tuple[str, ...] = ()  # empty for every roll


@dataclass(frozen=True, slots=True)
class Hazard:
    kind: HazardKind
    fresh: bool = False  # it has had this turn's dose already


# Without slots, so that `Actor.changed` can copy it whole.
@dataclass(frozen=True)
class Condition:
    physical: int = 0
    stun: int = 0
    matrix: int = 0
    armor_lost: int = 0
    spell_armor_lost: int = 0  # how many of those boxes a spell gave
    knocked_out: bool = False
    dying: int = 0  # the dice that the next survival test meets; 0 when not dying
    survival_due: int = 0  # survival tests not rolled yet
    dead: bool = False
    gone: bool = False
    edge_spent: int = 0
    anarchy: int = 0
    scene_anarchy: int = 0
    healed_by: tuple[HealingMethod, ...] = ()  # methods tried on this patient in this scene
    modifiers: tuple[Modifier, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    connection: Connection = "offline"
    firewall_lost: int = 0
    reboot: int = 0  # Narrations given to it so far
    astral: bool = False
    hours: int = 0  # in astral space, or since a sprite was compiled
    control: ControlMode = "autonomous"
    pilot: str | None = None
    ordered: bool = False  # a vehicle has had an order in this scene
    aboard: str | None = None
    gear_used: tuple[str, ...] = ()  # the label of a piece of gear, once for each use
    spell_anarchy: int = 0  # the scene points that spells have given in this scene, spent or not


class ConditionChange(TypedDict, total=False):
    """The same fields as keyword arguments, so that a misspelt one fails the type check."""

    physical: int
    stun: int
    matrix: int
    armor_lost: int
    spell_armor_lost: int
    knocked_out: bool
    dying: int
    survival_due: int
    dead: bool
    gone: bool
    edge_spent: int
    anarchy: int
    scene_anarchy: int
    healed_by: tuple[HealingMethod, ...]
    modifiers: tuple[Modifier, ...]
    hazards: tuple[Hazard, ...]
    connection: Connection
    firewall_lost: int
    reboot: int
    astral: bool
    hours: int
    control: ControlMode
    pilot: str | None
    ordered: bool
    aboard: str | None
    gear_used: tuple[str, ...]
    spell_anarchy: int


@dataclass(frozen=True, slots=True)
class Sustained:
    """An effect spell or a complex form that is being kept up."""

    id: str
    name: str
    kind: AmpKind
    caster: str
    targets: tuple[str, ...]
    effects: tuple[Effect, ...]
    free_turns: int
    secret: bool = False  # cast out of the players' sight
    fresh: bool = False  # cast in this turn, which is not one of the free ones
