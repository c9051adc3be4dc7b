"""The stored records of the story: contracts in play, their scenes, and what the notebook gathers."""

from dataclasses import dataclass, field
from typing import Literal

from .contracts import CastMember, Handout, PlannedCounter, PlannedHost, Reward
from .records import Kind, Place, Setting, Stance

NotebookItemKind = Literal["handout", "whisper", "fact"]


@dataclass(frozen=True, slots=True)
class Goal:
    """An objective in play."""

    id: str
    text: str
    karma: int = 0
    hidden: bool = False
    done: bool = False
    paid: bool = False
    key: str = ""  # its id in the contract
    written_hidden: bool | None = None  # as the contract last had it; None where that was not stored


@dataclass(frozen=True, slots=True)
class Run:
    """A contract at this table."""

    rank: int
    name: str
    pitch: str = ""
    secret: str = ""
    keywords: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    goals: tuple[Goal, ...] = ()
    reward: Reward = field(default_factory=Reward)
    briefed: int = 0  # its place among the contracts that players know of; 0 while they do not
    paid: bool = False
    key: str = ""  # the contract's own id
    cut_goals: tuple[Goal, ...] = ()  # no longer in the contract; another copy of it may bring them back
    revision: int = 0  # how often it was loaded; 0 for one stored before format 3
    finished: bool = False  # finished runs appear only in the notebook
    written_reward: Reward | None = None  # as the contract has it, once `reward` was haggled over

    @property
    def due(self) -> int:
        """Karma, for the reward and the objectives reached."""
        earned = sum(goal.karma for goal in self.goals if goal.done and not goal.paid)
        return earned + (0 if self.paid else self.reward.karma)


@dataclass(frozen=True, slots=True)
class Staging:
    """A contract's scene, with the ids of the actors, hosts and counters that come on for it."""

    rank: int
    run: str
    name: str
    text: str = ""
    secret: str = ""
    cues: tuple[str, ...] = ()
    cast: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    handouts: tuple[Handout, ...] = ()
    played: bool = False
    backdrop: str = ""  # a picture's id
    key: str = ""  # its id in the contract
    shelf: str = ""  # where its cast waits
    cut: bool = False  # no longer in the contract, but it was played, or someone came on from it
    unseen: tuple[str, ...] = ()  # those cast from the table who are to come on hidden
    # As the contract last had them, to tell the GM's edits from changes made in play.
    written_places: tuple[Place, ...] = ()
    written_setting: Setting = field(default_factory=Setting)


@dataclass(frozen=True, slots=True)
class Casting:
    """What one of a contract's people, hosts or counters became at the table.

    It stores that part as it was last written, to tell the GM's edits from changes made in play.
    """

    rank: int
    run: str
    scene: str  # the staging that it is written in; empty for the recurring cast
    ids: tuple[str, ...]
    member: CastMember | None = None
    host: PlannedHost | None = None
    counter: PlannedCounter | None = None
    borrowed: bool = False  # they were at the table already
    inferred: bool = False  # from a run stored before format 3, which did not store what was written


@dataclass(frozen=True, slots=True)
class NotebookItem:
    """An item of the notebook: a handout, a whisper or an invented fact."""

    rank: int
    kind: NotebookItemKind
    text: str
    title: str = ""
    to: tuple[str, ...] | None = None  # the characters whose players may read it; None for everyone
    author: str = ""  # a character's name; empty for the GM
    session: int = 1
    scene: int = 1
    from_player: bool = False
    picture: str = ""  # its id
    awaits_reading: bool = False  # a whisper or a private handout, unless it was stored before format 3
    passed_by: str = ""  # the name of the character who passed it on to the team


@dataclass(frozen=True, slots=True)
class Acquaintance:
    """Someone as the team last saw them, under their actor's id. It outlasts the actor."""

    rank: int
    name: str
    stance: Stance
    session: int  # when and where they were first met
    scene: str = ""
    portrait: str = ""  # a picture's id
    former_names: tuple[str, ...] = ()  # those that the team saw them under, oldest first


@dataclass(frozen=True, slots=True)
class Focus:
    """The contract on the GM's page: the last one loaded, briefed or entered."""

    run: str = ""


FOCUS = Kind("focus", Focus)
RUN = Kind("run", Run)
STAGING = Kind("staging", Staging)
CASTING = Kind("casting", Casting)
NOTEBOOK_ITEM = Kind("page", NotebookItem)
ACQUAINTANCE = Kind("acquaintance", Acquaintance)
