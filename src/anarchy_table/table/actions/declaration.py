"""What each kind of action declares, for the pipeline, the sheet and the roll panel."""

import inspect
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from ...rules.actor import Actor
from ...rules.attempt import Attempt
from ...rules.damage_code import Damage, DamageType
from ...rules.errors import Invalid
from ...rules.notes import Note, Value
from ...rules.sheet import ActorKind, Ranges
from ..engine.fields import MAX_LIST, ActorId, Dice, Fields, Flag
from ..engine.play import Play
from ..model.records import AIM, Action, Difficulty
from .panel_fields import Choice
from .throws import Switches

# The parts of a sheet, in display order.
Section = Literal["weapons", "magic", "matrix", "skills", "untrained", "attributes", "care"]
OUTLOOK = 5  # how many turns or Narrations to look ahead
ACTIONS: "dict[str, type[Declaration]]" = {}


@dataclass(frozen=True, slots=True)
class Traits:
    blockable: bool = False  # someone can step in front of its blow
    counterable: bool = False  # a counterspell can meet it
    opposable: bool = False  # the GM can give it an opposition afterwards
    tallied: bool = False  # when unopposed, its card shows hits and no verdict
    reflex: bool = False  # involuntary: it is rolled and applied whatever the actor's state
    online: bool = False  # it lapses if its actor loses the connection that they had


@dataclass(frozen=True)
class Plan:
    actor: Actor
    attempt: Attempt
    targets: Sequence[Actor] = ()
    difficulty: Difficulty = field(default_factory=Difficulty)  # the opposition when nobody defends
    label: str = ""
    willing: Collection[str] = ()  # targets who do not resist, although the others do
    details: Mapping[str, Value] = field(default_factory=dict)  # values that `consequence` will need
    secret: bool = False
    batch: str | None = None

    @property
    def resisting(self) -> list[Actor]:
        return [target for target in self.targets if target.id not in self.willing]


@dataclass(frozen=True)
class Situation:
    """All that a sheet's offers may depend on. They are recomputed only when this changes."""

    actor: Actor
    foes: frozenset[ActorKind] = frozenset()  # the kinds of actor on stage on the other side


@dataclass(frozen=True)
class Offer:
    """A button on a sheet. Its pool comes from the attempt."""

    section: Section
    attempt: Attempt
    label: Note | None = None  # by default, `label.action.<do>`
    fields: Mapping[str, str] = field(default_factory=dict)  # the command's fields, besides `do` and `actor`
    ranges: Ranges | None = None
    remark: str = ""


@dataclass(frozen=True)
class Outlook:
    """A small table in the roll panel: each row is a message's key, and a chance for each count."""

    heading: str
    rows: Mapping[str, Mapping[int, Fraction]]


class Helper(Fields):
    actor: ActorId
    hits: Dice | None = None


class Declaration(Switches):
    """Subclass `RollCommand`, which adds the pipeline. Only `do` and `plan` are required."""

    # Its name in stored actions and in `log.action.<kind>`. The default is `do`.
    KIND: ClassVar[str]
    TRAITS: ClassVar[Traits] = Traits()
    ORDER: ClassVar[int] = 50  # orders its offers within their section, lowest first

    helpers: Annotated[list[Helper], Field(max_length=MAX_LIST)] = []
    against_hits: Dice | dict[ActorId, Dice] | None = None
    damage: Dice | None = None
    damage_type: DamageType = "physical"
    bypass: Flag = False
    hold: Flag | Literal["auto"] = False
    secret: Flag = False
    blind: Flag = False
    expect_dice: Dice | None = None
    expect_against: Annotated[list[Dice | None], Field(max_length=MAX_LIST)] | None = None

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        for name, member in vars(cls).items():
            # Without this check, a misspelt hook would silently never run.
            if (
                isinstance(member, classmethod)
                and not name.startswith("_")
                and not hasattr(Declaration, name)
            ):
                raise TypeError(f"{cls.__name__}.{name} is not a hook of Declaration")
        if "KIND" not in vars(cls):
            if "do" not in inspect.get_annotations(cls):
                return  # a base that several actions share
            cls.KIND = cls.model_fields["do"].default
        if cls.KIND in ACTIONS:
            raise TypeError(f"{cls.__name__} and {ACTIONS[cls.KIND].__name__} are both named {cls.KIND}")
        ACTIONS[cls.KIND] = cls

    def actual(self, play: Play) -> "Declaration":
        """The action that this command really is, where that depends on the sheet."""
        return self

    def plan(self, play: Play) -> Plan:
        """Who rolls what against whom. It must not change the table."""
        raise Invalid("error.not_a_roll", name=self.do)

    def with_damage(self, play: Play, plan: Plan) -> Plan:
        """A sheet on paper deals the damage that its player says, which their next panel opens on."""
        blow = plan.attempt.blow
        if not blow or not plan.actor.sheet.on_paper:
            if self.damage is not None:
                raise Invalid("error.on_the_sheet")
            return plan
        if self.damage is None and not play.rehearsing:
            raise Invalid("error.damage_needed")
        said = Damage(self.damage or 0, self.damage_type, self.bypass)
        if not self.secret:
            play.state.update(AIM, plan.actor.id, damage=said)
        blow = replace(blow, amount=said.base, type=said.type, bypass=said.bypass)
        return replace(plan, attempt=replace(plan.attempt, blow=blow))

    def committed(self, play: Play, plan: Plan) -> None:
        """Apply the limits and side rolls that come with rolling, even if the action is later cancelled."""

    @classmethod
    def consequence(cls, play: Play, action: Action) -> None:
        """What it does besides its blow, once nobody is left to react. It runs on a failure too."""

    @classmethod
    def offers(cls, situation: Situation) -> Iterator[Offer]:
        """Its buttons on this actor's sheet."""
        yield from ()

    @classmethod
    def panel(cls, play: Play, actor: Actor, raw: Mapping[str, Any]) -> list[Choice]:
        """What the roll panel asks, beyond the usual switches. `raw` is the command so far."""
        return []

    @classmethod
    def hints(cls, play: Play, action: Action) -> tuple[Note, ...]:
        """What the roll panel says at its top."""
        return ()

    @classmethod
    def outlook(cls, play: Play, action: Action, success: Fraction) -> Outlook | None:
        """The chances over several tries, given the chance of this one."""
        return None


def traits_of(action: Action) -> Traits:
    """An action's traits, with defaults for loose dice, which have a card but no declaration."""
    return ACTIONS[action.kind].TRAITS if action.kind in ACTIONS else Traits(opposable=True, tallied=True)
