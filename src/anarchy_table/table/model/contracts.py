"""A contract as it is written: what a file, the editor and `load_contract` share. Texts are Markdown.

A `picture` is a file's name in a file, and a picture's id at a table. An `id` belongs to its contract: what a
part becomes at a table has another, which is all that players get.

A cast member, a host and a counter are also stored, in a `Casting`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...rules.money import quoted_at
from ...rules.sheet import IcProgram, Sheet
from ...rules.skills import Adversary
from .records import Stance

MAX_SCENES = 50
MAX_CAST = 300  # actors in one contract, with each member of a group counted
MAX_LISTED = 50  # keywords, cues, objectives; a scene's hosts, counters or handouts


@dataclass(frozen=True, slots=True)
class Objective:
    text: str
    karma: int = 0
    hidden: bool = False
    id: str = ""


@dataclass(frozen=True, slots=True)
class Reward:
    karma: int = 0
    text: str = ""
    nuyen: int = 0  # for each character, like the Karma

    @property
    def unsaid_nuyen(self) -> int:
        """The sum to show beside the text, which often gives it already."""
        return 0 if quoted_at(self.text, self.nuyen) else self.nuyen


@dataclass(frozen=True, slots=True)
class Handout:
    title: str
    text: str = ""
    picture: str = ""


@dataclass(frozen=True, slots=True)
class CastMember:
    """With no sheet, template or adversary level, they have no numbers."""

    id: str = ""
    name: str = ""
    sheet: Sheet | None = None
    template: str = ""
    adversary: Adversary | None = None
    count: int = 1
    extra: bool = False  # anonymous like a group's members, even alone
    hidden: bool = False
    prompted: bool = False
    owner: str = ""  # the id of another member
    alias: str = ""
    stance: Stance | None = None
    secret: str = ""
    picture: str = ""
    person: str = ""  # someone at the table, by their id there; the rest is a copy, for any other table
    place: str = ""  # an id or a name among their scene's places


@dataclass(frozen=True, slots=True)
class PlannedHost:
    name: str
    id: str = ""
    difficulty_dice: int | None = None
    threshold: int | None = None
    marks: int = 1
    ic: tuple[IcProgram, ...] = ()
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class PlannedCounter:
    name: str
    id: str = ""
    value: int = 0
    maximum: int | None = None
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class PlannedPlace:
    name: str
    id: str = ""  # unique in its scene
    next_to: tuple[str, ...] = ()  # ids or names; a link holds both ways
    enclosed: bool = False
    hidden: bool = False
    pin: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class PlannedScene:
    name: str
    id: str = ""
    text: str = ""
    secret: str = ""
    cues: tuple[str, ...] = ()
    cast: tuple[str | CastMember, ...] = ()  # an id names one of the contract's own cast
    hosts: tuple[PlannedHost, ...] = ()
    counters: tuple[PlannedCounter, ...] = ()
    handouts: tuple[Handout, ...] = ()
    picture: str = ""  # its backdrop
    places: tuple[PlannedPlace, ...] = ()
    plan: str = ""  # the picture that its places are pinned on
    positions: Mapping[str, str] = field(default_factory=dict)  # the place of each id in `cast` that has one


@dataclass(frozen=True, slots=True)
class Contract:
    name: str
    id: str = ""
    pitch: str = ""
    secret: str = ""
    keywords: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    objectives: tuple[Objective, ...] = ()
    reward: Reward = field(default_factory=Reward)
    cast: tuple[CastMember, ...] = ()
    scenes: tuple[PlannedScene, ...] = ()
