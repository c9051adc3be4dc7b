"""The small records that a table's state is made of.

These are stored. A field's name and default belong to the storage format, and so does each kind's name;
the classes' own names do not.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, ParamSpec, TypeVar, get_args

from typing_extensions import TypedDict

from ...rules.anarchy import RollSpend
from ...rules.condition import Condition, Sustained
from ...rules.damage import Blow
from ...rules.damage_code import Damage
from ...rules.dice import Roll
from ...rules.notes import Note, Value
from ...rules.outcome import succeeds
from ...rules.pools import Breakdown, Check, Pressure
from ...rules.ruleset import SCREEN, Ruleset
from ...rules.sheet import IcProgram, Sheet
from ...rules.skills import Attribute, threshold_for
from ...rules.vehicles import Listed
from .purses import Purse

MAX_ACTORS = 2000
Presence = Literal["present", "paper", "away"]
PRESENCES: tuple[Presence, ...] = get_args(Presence)
Stance = Literal["ally", "neutral", "foe"]
STANCES: tuple[Stance, ...] = get_args(Stance)
AnarchySource = Literal["anarchy", "scene_anarchy", "gm"]
RequestKind = Literal["new_element", "override", "aura", "contact"]


@dataclass(frozen=True, slots=True)
class Role:
    """An actor's part at the table."""

    rank: int
    player: bool = False
    hidden: bool = False
    shelf: str = ""  # off stage, with this scene: one prepared, or one that has ended
    owner: str | None = None
    group: str | None = None
    number: int = 0  # tells namesakes apart
    presence: Presence = "present"
    prompted: bool = False  # rolls their own defence
    blind: bool = False  # players do not see this NPC's dice
    met: bool = False  # players knew them by this number before they went out of sight
    alias: str = ""  # the only name that players know
    stance: Stance = "foe"
    secret: str = ""  # the GM's notes on them
    sketch: bool = False  # they have no numbers yet
    portrait: str = ""  # a picture's id
    barefaced: bool = False  # players see the portrait despite the alias
    prepared: bool = False  # made for a contract, and not yet moved or brought on
    since: int = 0  # `Scene.serial` when they got their shelf, to list the latest first
    own_dice: bool = False  # their player prefers real dice


class RoleChange(TypedDict, total=False):
    """The fields of a role that play can change, as keyword arguments."""

    player: bool
    hidden: bool
    shelf: str
    owner: str | None
    number: int
    presence: Presence
    prompted: bool
    blind: bool
    met: bool
    alias: str
    stance: Stance
    secret: str
    sketch: bool
    portrait: str
    barefaced: bool
    prepared: bool
    since: int
    own_dice: bool


@dataclass(frozen=True, slots=True)
class Narration:
    """What an actor has used of this turn."""

    actions: int = 0
    moves: int = 0
    cast: bool = False  # the free spell or complex form
    whole: bool = False  # the whole Narration went to one task
    rushing: bool = False
    commanded: bool = False  # has paid the action that runs every drone
    spends: tuple[str, ...] = ()  # each a `Cost`, or the name of one of the table's own spends
    banked: tuple[RollSpend, ...] = ()  # spends paid ahead of the next roll
    from_scene: tuple[RollSpend, ...] = ()  # those of them that a scene point paid for
    attacked_by: tuple[str, ...] = ()
    riposte: str | None = None  # whom a paid Riposte is against
    riposte_purse: AnarchySource | None = None


@dataclass(frozen=True, slots=True)
class Turns:
    """The order lists actors and groups. The queue is those still to go, the current one first."""

    number: int = 0  # 0 in free play
    order: tuple[str, ...] = ()
    queue: tuple[str, ...] = ()
    passed: int = 0  # turns that have passed outside the turn order


@dataclass(frozen=True, slots=True)
class Scene:
    session: int = 1
    number: int = 1
    name: str = ""
    text: str = ""  # as it was read aloud
    cues: tuple[str, ...] = ()
    staging: str = ""  # the contract's scene that this is
    run: str = ""  # the contract that players follow, through any scenes made up on the way
    backdrop: str = ""  # a picture's id
    setting: str = ""  # the id of its setting, unless it is a contract's scene
    prelude: bool = False  # this séance opened on a contract: what came before its first scene is not counted

    @property
    def shown_number(self) -> int:
        """The number that people read. `number` tells the scenes of a séance apart."""
        return self.number - self.prelude

    @property
    def serial(self) -> int:
        """A later scene has a higher one."""
        return self.session * 10_000 + self.number


@dataclass(frozen=True, slots=True)
class Place:
    """A named place of one scene. Stored under `place_record(setting, id)`."""

    rank: int
    setting: str
    id: str  # unique in its setting
    name: str
    next_to: tuple[str, ...] = ()  # a link is stored on either side, and holds both ways
    enclosed: bool = False
    hidden: bool = False
    pin: tuple[int, int] | None = None  # on the plan, in thousandths of its width and height
    key: str = ""  # its id in the contract


def place_record(setting: str, id: str) -> str:
    return f"{setting}/{id}"


@dataclass(frozen=True, slots=True)
class Setting:
    """What a scene's places have in common. For a contract's scene, it has the staging's id."""

    plan: str = ""  # a picture's id
    positions: Mapping[str, str] = field(default_factory=dict)  # where each actor comes on, or was left
    shelf: str = ""  # the name that brings back a scene that is not a contract's


@dataclass(frozen=True, slots=True)
class Position:
    """Where an actor is in the current scene."""

    place: str = ""
    covered: bool = False


@dataclass(frozen=True, slots=True)
class GmPool:
    anarchy: int = SCREEN.gm_anarchy_start
    spent: int = 0  # this turn
    against: tuple[str, ...] = ()  # a player character for each point aimed at them this turn


@dataclass(frozen=True, slots=True)
class GmHabits:
    own_dice: bool = False


@dataclass(frozen=True, slots=True)
class Difficulty:
    dice: int | None = None
    threshold: int | None = None
    blind: bool = False

    @property
    def is_set(self) -> bool:
        return self.dice is not None or self.threshold is not None

    def in_force(self, thresholds: bool) -> "Difficulty":
        """The difficulty that applies. With the option on, dice are converted to a threshold."""
        if thresholds and self.threshold is None and self.dice is not None:
            return Difficulty(threshold=threshold_for(self.dice), blind=self.blind)
        return self


@dataclass(frozen=True, slots=True)
class Line:
    note: Note
    who: str = ""  # whom it is about, when the note does not say


@dataclass(frozen=True, slots=True)
class Side:
    """One side of an action. A difficulty has no actor, and a defence still to be rolled has no roll."""

    actor: str | None = None
    breakdown: Breakdown | None = None
    threshold: int | None = None
    roll: Roll | None = None
    check: Check | None = None
    first_hits: int | None = None  # before a Chance reroll
    target: str | None = None  # whom the action was aimed at
    victim: str | None = None  # who takes the blow
    blind: bool = False
    covered: bool = False  # its roller's cover counts
    chosen: bool = False  # its roller was asked, and chose this defence

    @property
    def hits(self) -> int | None:
        return self.roll.hits if self.roll else self.threshold

    @property
    def pending(self) -> bool:
        return self.breakdown is not None and self.roll is None

    @property
    def known(self) -> bool:
        """Whether the table knows how many dice it has."""
        return self.breakdown is None or self.breakdown.known

    @property
    def edge_used(self) -> bool:
        return self.first_hits is not None or bool(self.breakdown and self.breakdown.edge)


@dataclass(frozen=True, slots=True)
class Action:
    """An action that has been rolled and paid for, but not applied."""

    id: str
    rank: int
    kind: str  # as its command declares it
    rule: str
    actor: str
    side: Side
    against: tuple[Side, ...] = ()
    targets: tuple[str, ...] = ()
    subject: str = ""  # a weapon's or a spell's name
    label: str = ""  # the key of a label, in place of `subject`
    blow: Blow | None = None
    needs_hit: bool = False
    pressure: Pressure = field(default_factory=Pressure)
    defense: Check | None = None  # what a target, or whoever steps in, rolls against it
    coverable: bool = False  # cover helps those who defend against it from another place
    online: bool = False  # it needs the connection that its actor had
    details: Mapping[str, Value] = field(default_factory=dict)
    secret: bool = False
    automatic: bool = False  # applies itself once nobody is left to react
    volley: str | None = None  # shared by a group's attacks
    passed: tuple[str, ...] = ()
    revision: int = 1
    invites: bool = False  # it waits for a minor NPC's counterspell too
    batch: str | None = None  # the entry that called for it
    # What its card says so far, to the GM and to the players.
    lines: tuple[Line, ...] = ()
    public_lines: tuple[Line, ...] = ()

    @property
    def hits(self) -> int:
        return self.side.hits or 0

    def net_hits(self, against: Side | None = None) -> int:
        against = against or (self.against[0] if self.against else None)
        return self.hits - ((against.hits or 0) if against else 0)

    def beats(self, against: Side) -> bool:
        return not against.pending and succeeds(self.hits, against.hits, needs_hit=self.needs_hit)

    @property
    def success(self) -> bool:
        if not self.against:
            return succeeds(self.hits, None, needs_hit=self.needs_hit)
        return any(self.beats(side) for side in self.against)


@dataclass(frozen=True, slots=True)
class Request:
    """Something that waits for the GM's yes or no: a new element, an override, an aura, a contact."""

    rank: int
    kind: RequestKind
    actor: str
    lines: tuple[Note, ...]
    text: str = ""  # the new element, or the refused command as JSON
    subject: str = ""  # whose aura it is, or the id of the contact called


@dataclass(frozen=True, slots=True)
class Call:
    """A test that the GM has asked of someone."""

    rank: int
    actor: str
    test: str  # a `TestName`, or a skill that is not on the screen
    difficulty: Difficulty
    batch: str | None = None  # the entry that asked it of several, who get one summary
    attribute: Attribute | None = None  # of such a skill, for someone who lacks it


@dataclass(frozen=True, slots=True)
class Teamwork:
    """A leader's request for help, stored under their id until they roll."""

    test: str  # with `attribute`, as in a call
    helpers: tuple[str, ...] = ()
    hits: int = 0
    attribute: Attribute | None = None


@dataclass(frozen=True, slots=True)
class Counter:
    rank: int
    name: str
    value: int = 0
    maximum: int | None = None
    hidden: bool = False
    shelved: bool = False  # off stage, with its scene


@dataclass(frozen=True, slots=True)
class Host:
    rank: int
    name: str
    difficulty: Difficulty
    marks: int = 1
    ic: tuple[IcProgram, ...] = ()
    hidden: bool = False
    held: Mapping[str, int] = field(default_factory=dict)  # marks, by hacker
    shelved: bool = False


@dataclass(frozen=True, slots=True)
class Aim:
    """The actors and hosts that an actor has lately gone for in plain sight, the latest last."""

    aimed_at: tuple[str, ...] = ()
    damage: Damage | None = None  # the last that was given for a sheet on paper


@dataclass(frozen=True, slots=True)
class Surveillance:
    """Stored apart from the hacker's condition, because their player sees that."""

    score: int = 0


@dataclass(frozen=True, slots=True)
class Version:
    """A sheet as it was after an edit. Purchases make no new version, since the ledger records them."""

    id: str
    sheet: Sheet | None = None  # without its ledger; None if only its id is known
    bought: tuple[str, ...] = ()  # the ids of the purchases that it includes


@dataclass(frozen=True, slots=True)
class Lineage:
    """Identifies the copies of a player's sheet, and the version that each started from."""

    keys: tuple[str, ...]
    versions: tuple[Version, ...]  # oldest first, up to the current one


@dataclass(frozen=True, slots=True)
class FleetMember:
    id: str  # the actor that it became, who may since have been wrecked, given away or removed
    listed: Listed


@dataclass(frozen=True, slots=True)
class Fleet:
    """The drones and vehicles on an actor's sheet, in its order."""

    members: tuple[FleetMember, ...]


T = TypeVar("T")
P = ParamSpec("P")
KINDS: "dict[str, Kind[Any, ...]]" = {}


class Kind(Generic[T, P]):
    """A kind of record, with its name in storage. `P` is its fields, for `State.update`."""

    def __init__(self, name: str, record: Callable[P, T]) -> None:
        if name in KINDS:
            raise TypeError(f"Two kinds of record are named {name}")
        self.name = name
        self.record = record
        self.type: Any = record  # the record's class, for loading from storage
        KINDS[name] = self

    @cached_property
    def blank(self) -> T:
        """For a kind whose every field has a default."""
        record: T = self.type()
        return record


# By actor.
SHEET = Kind("sheet", Sheet)
CONDITION = Kind("condition", Condition)
ROLE = Kind("role", Role)
NARRATION = Kind("narration", Narration)
TEAMWORK = Kind("teamwork", Teamwork)
SURVEILLANCE = Kind("surveillance", Surveillance)
LINEAGE = Kind("lineage", Lineage)
FLEET = Kind("fleet", Fleet)
POSITION = Kind("position", Position)
AIM = Kind("aim", Aim)
PURSE = Kind("purse", Purse)
ACTOR_KINDS: tuple[Kind[Any, ...], ...] = (
    SHEET,
    AIM,
    CONDITION,
    ROLE,
    NARRATION,
    TEAMWORK,
    SURVEILLANCE,
    LINEAGE,
    FLEET,
    POSITION,
    PURSE,
)
# By an id of their own.
ACTION = Kind("action", Action)
SPELL = Kind("spell", Sustained)
REQUEST = Kind("request", Request)
CALL = Kind("call", Call)
COUNTER = Kind("counter", Counter)
HOST = Kind("host", Host)
PLACE = Kind("place", Place)
SETTING = Kind("setting", Setting)
# One per table.
RULESET = Kind("options", Ruleset)
SCENE = Kind("scene", Scene)
TURNS = Kind("turns", Turns)
GM_POOL = Kind("gm", GmPool)
GM_HABITS = Kind("gm_habits", GmHabits)
DIFFICULTY = Kind("difficulty", Difficulty)
