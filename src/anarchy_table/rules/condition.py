"""What has happened to an actor: wounds, points spent, connection, and what clings to it."""

from dataclasses import dataclass

from .sheet import Effect

STATUSES = ("ok", "staggered", "knocked_out", "dying", "dead", "gone")
CONNECTIONS = ("offline", "ar", "vr")
CONTROL_MODES = ("manual", "autonomous", "remote", "jumped_in")
DURATIONS = ("roll", "turn", "scene")


@dataclass(frozen=True, slots=True)
class Modifier:
    name: str
    dice: int
    lasts: str


@dataclass(frozen=True, slots=True)
class Hazard:
    kind: str
    fresh: bool = False  # it has had this turn's dose already


@dataclass(frozen=True, slots=True)
class Condition:
    physical: int = 0
    stun: int = 0
    matrix: int = 0
    armor_lost: int = 0
    knocked_out: bool = False
    dying: int = 0  # the dice that the next survival test meets; 0 when not dying
    survival_due: int = 0  # survival tests not rolled yet
    dead: bool = False
    gone: bool = False
    edge_spent: int = 0
    anarchy: int = 0
    scene_anarchy: int = 0
    healed_by: tuple[str, ...] = ()  # methods tried on this patient in this scene
    modifiers: tuple[Modifier, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    connection: str = "offline"
    firewall_lost: int = 0
    reboot: int = 0  # Narrations given to it so far
    astral: bool = False
    hours: int = 0  # in astral space, or since a sprite was compiled
    control: str = "autonomous"
    pilot: str | None = None
    aboard: str | None = None


@dataclass(frozen=True, slots=True)
class Sustained:
    """An effect spell or a complex form that is being kept up."""

    id: str
    name: str
    kind: str
    caster: str
    targets: tuple[str, ...]
    effects: tuple[Effect, ...]
    free_turns: int
    secret: bool = False  # cast out of the players' sight
