"""A sheet: what an actor is, apart from what has happened to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from .damage_code import Damage
from .errors import Limit
from .names import fold
from .skills import SKILLS, Adversary, Attribute, Defense, Skill, Talent

ActorKind = Literal["character", "spirit", "sprite", "ic", "device", "vehicle"]
KINDS: tuple[ActorKind, ...] = get_args(ActorKind)
MATRIX_KINDS: tuple[ActorKind, ...] = ("sprite", "ic", "device")  # they live in the Matrix, on one monitor
Metatype = Literal["human", "elf", "dwarf", "ork", "troll"]
METATYPES: tuple[Metatype, ...] = get_args(Metatype)
TALENTS: tuple[Talent, ...] = get_args(Talent)
Level = Literal["ganger", "runner", "elite"]
LEVELS: tuple[Level, ...] = get_args(Level)
Tier = Literal["minor", "normal", "major"]
TIERS: tuple[Tier, ...] = get_args(Tier)
Range = Literal["short", "intermediate", "long"]
RANGES: tuple[Range, ...] = get_args(Range)
AmpKind = Literal[
    "cyberware",
    "bioware",
    "spell",
    "adept_power",
    "complex_form",
    "program",
    "cyberdeck",
    "drone",
    "focus",
    "gear",
    "other",
]
AMP_KINDS: tuple[AmpKind, ...] = get_args(AmpKind)
# Their effects act on a target once cast, not on their owner.
CAST_KINDS: tuple[AmpKind, ...] = ("spell", "complex_form")
SpellKind = Literal["direct", "indirect", "physical", "mental", "social", "healing"]
SPELL_KINDS: tuple[SpellKind, ...] = get_args(SpellKind)
Grade = Literal["standard", "alpha", "beta", "delta"]
GRADES: tuple[Grade, ...] = get_args(Grade)
RiggerGear = Literal["datajack", "control_rig", "rigger_console"]
RIGGER_GEAR: tuple[RiggerGear, ...] = get_args(RiggerGear)
SpiritType = Literal["air", "water", "fire", "earth", "man", "beasts"]
SpriteType = Literal["courier", "cracker", "fault", "machine"]
IcProgram = Literal["black", "killer", "patrol", "tracer", "acid"]
Purchase = Literal[
    "attribute",
    "skill",
    "specialization",
    "amp",
    "flaw",
    "contact",
    "armor",
    "weapon",
    "customization",
    "gear",
]
# The effects that hold all the time.
Bonus = Literal[
    Attribute,
    "armor",
    "damage_reduction",
    "matrix_damage_reduction",
    "ignore_wounds",
    "extra_actions",
    "scene_anarchy",
    "physical_monitor",
    "stun_monitor",
    "matrix_monitor",
    "firewall",
    "shares_points",
]
# The trait that marks a sheet as kept on paper, as each language has stored it.
PAPER_TRAITS = ("Fiche sur papier", "Sheet on paper")
FULL_ESSENCE = 6.0
MAX_ITEMS = 200  # in each list of a sheet
MAX_OWN_SKILLS = 30
MAX_LEDGER = 5000
MAX_KARMA = 99_999

Ranges = tuple[int | None, int | None, int | None]  # dice at each band; None where it cannot reach


@dataclass(frozen=True, slots=True)
class Effect:
    """What an amp, a trait, a weapon or a sustained spell changes."""

    # On the rolls that `applies_to` names (every roll when it is empty), less those in `except_for`.
    # Each is a `RollTag`, or the name of a skill that is not on the screen.
    # With `when`, only if that switch is on at roll time.
    dice: int = 0
    rerolls: int = 0
    forced_rerolls: int = 0
    opponent_dice: int = 0  # negative
    opponent_rerolls: int = 0
    complication_dice: int = 0
    damage: int = 0
    armor_damage: int = 0
    applies_to: tuple[str, ...] = ()
    except_for: tuple[str, ...] = ()
    when: str = ""
    # All the time. With `when`, these are left to the GM.
    armor: int = 0
    damage_reduction: int = 0
    matrix_damage_reduction: int = 0
    ignore_wounds: int = 0  # rows
    extra_actions: int = 0
    scene_anarchy: int = 0
    physical_monitor: int = 0
    stun_monitor: int = 0
    matrix_monitor: int = 0
    firewall: int = 0
    strength: int = 0
    agility: int = 0
    willpower: int = 0
    logic: int = 0
    charisma: int = 0
    edge: int = 0
    attribute_maximum: int = 0  # of the attributes that `applies_to` names
    shares_points: int = 0  # 1: may give their own Anarchy or Chance to a teammate


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    skill: Skill
    damage: Damage
    ranges: Ranges = (0, None, None)
    effects: tuple[Effect, ...] = ()  # on this weapon's rolls only
    magical: bool = False  # it passes a spirit's immunity
    defense: Defense = "defense"
    text: str = ""


@dataclass(frozen=True, slots=True)
class Vehicle:
    """The figures of an amp or a piece of gear that comes to the table as an actor of its own."""

    autopilot: int = 0
    plating: int = 0
    resistance: int = 0
    mobility: int = 0
    armor: int = 0
    drone: bool = False  # an amp of the kind `drone` is one without it
    weapons: tuple[Weapon, ...] = ()
    effects: tuple[Effect, ...] = ()  # on its rolls, and not on its owner's
    count: int = 1
    # Which one it is, through renames and copies. A text lacks it, and is still the same sheet.
    id: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Amp:
    name: str
    kind: AmpKind = "other"
    level: int = 1
    essence: float = 0.0
    effects: tuple[Effect, ...] = ()
    spell: SpellKind | None = None
    damage: Damage | None = None  # a combat spell's or an attacking complex form's
    provides: RiggerGear | None = None
    grade: Grade = "standard"
    active: bool = True
    text: str = ""
    vehicle: Vehicle | None = None


@dataclass(frozen=True, slots=True)
class Trait:
    name: str
    flaw: bool = False
    effects: tuple[Effect, ...] = ()
    text: str = ""


@dataclass(frozen=True, slots=True)
class Item:
    """A piece of gear or a contact."""

    name: str
    text: str = ""
    uses: int = 0  # how many there are of something that is used up
    vehicle: Vehicle | None = None


@dataclass(frozen=True, slots=True)
class Cyberdeck:
    name: str
    firewall: int = 1
    monitor: int = 6
    programs: int = 1
    rerolls: int = 0  # on Hacking; they count as an amp's


@dataclass(frozen=True, slots=True)
class LedgerLine:
    """Karma gained (positive) or spent (negative), with what a refund needs to take the purchase back."""

    karma: int
    buy: Literal[Purchase, "award", "correction", "rush_job"] = "award"
    name: str = ""
    detail: str = ""
    flaw: Trait | None = None  # the flaw that was bought off
    refunded: bool = False
    amp: Amp | None = None  # a new amp; for a level, the amp with only the effects and text that it gained
    weapon: Weapon | None = None  # a new weapon
    replaced: Amp | None = None  # for a level that was written as a whole `amp`: the amp as it was
    id: str = ""  # the same in every copy of the sheet
    seen: int = 0  # for Karma noted at home: how much the table was then known to have given
    attribute: Attribute | None = None  # of a skill that is not on the screen


@dataclass(frozen=True, slots=True)
class Mark:
    """The label on an exported copy of a sheet: whose it is, and which version it came from."""

    keys: tuple[str, ...]  # its character's keys; several once two characters were found to be the same
    versions: tuple[str, ...]  # those that its edits went through, oldest first
    content: str = ""  # a digest, which tells whether the copy has been edited since
    karma: int = 0
    lines: int = 0  # in its ledger
    undone: tuple[str, ...] = ()  # entries that an earlier copy's ledger may have lines from


@dataclass(frozen=True, slots=True)
class Sheet:
    """Attributes, `armor` and `essence` are the values before amps. A missing attribute is 1."""

    name: str
    kind: ActorKind = "character"
    attributes: Mapping[Attribute, int] = field(default_factory=dict)
    metatype: Metatype = "human"
    talent: Talent = "mundane"
    level: Level = "runner"
    skills: Mapping[str, int] = field(default_factory=dict)
    specializations: Mapping[str, str] = field(default_factory=dict)
    knowledge: tuple[str, ...] = ()
    armor: int = 0
    essence: float = FULL_ESSENCE
    weapons: tuple[Weapon, ...] = ()
    amps: tuple[Amp, ...] = ()
    traits: tuple[Trait, ...] = ()
    cyberdeck: Cyberdeck | None = None
    gear: tuple[Item, ...] = ()
    contacts: tuple[Item, ...] = ()
    keywords: tuple[str, ...] = ()
    dispositions: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    description: str = ""
    karma: int = 0
    ledger: tuple[LedgerLine, ...] = ()
    # A quick NPC rolls this level's pool for everything.
    adversary: Adversary | None = None
    # Spirits, sprites, IC and devices.
    type: SpiritType | SpriteType | IcProgram | None = None
    tier: Tier | None = None
    firewall: int = 0
    monitor: int = 0  # 0: worked out from Logic
    # Vehicles and drones.
    autopilot: int = 0
    plating: int = 0
    resistance: int = 0
    mobility: int = 0
    drone: bool = False
    # The screen's skills that this actor rolls with an unusual attribute, and each skill of its own.
    skill_attributes: Mapping[str, Attribute] = field(default_factory=dict)
    mark: Mark | None = None  # only a copy has one, and never a sheet at a table

    @property
    def on_paper(self) -> bool:
        """Only its monitors, armour and Chance are known. Its level serves forecasts, and no roll."""
        return self.adversary is not None and any(trait.name in PAPER_TRAITS for trait in self.traits)

    @property
    def own_skills(self) -> dict[str, Attribute]:
        """Those that are not on the screen. Their names are a user's text."""
        return {name: one for name, one in self.skill_attributes.items() if name not in SKILLS}

    def own_skill(self, name: str) -> str | None:
        """This sheet's spelling of one of them."""
        return next((own for own in self.own_skills if fold(own) == fold(name)), None)

    @property
    def named_skills(self) -> set[str]:
        """All that has a rating or a specialisation here, or that an effect names."""
        effects = (
            one for rows in (self.weapons, self.amps, self.traits) for row in rows for one in row.effects
        )
        tags = (tag for effect in effects for tag in (*effect.applies_to, *effect.except_for))
        return {*self.skills, *self.specializations, *tags}

    @property
    def size(self) -> int:
        """How many lines its pools are computed from."""
        vehicles = [row.vehicle for rows in (self.amps, self.gear) for row in rows if row.vehicle]
        mounted = [weapon for one in vehicles for weapon in one.weapons * one.count]
        built_in = sum(one.count * (1 + len(one.effects)) for one in vehicles)
        lists = (self.weapons, self.amps, self.traits, mounted)
        return (
            len(self.own_skills) + built_in + sum(1 + len(line.effects) for lines in lists for line in lines)
        )


MAX_SENT_SIZE = 500


def check_sent_size(size: int, own: Sheet | None = None) -> None:
    """Limit the size of what an invite or a seat sends.

    A sheet that is already larger can still be edited.
    """
    if size > max(MAX_SENT_SIZE, own.size if own else 0):
        raise Limit("error.sheet_too_large", high=MAX_SENT_SIZE)
