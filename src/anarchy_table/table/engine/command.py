"""What every command has in common, and the types of their fields."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    InstanceOf,
    StrictBool,
    StrictInt,
    StringConstraints,
    WithJsonSchema,
)
from pydantic_core import CoreSchema, core_schema

from ...rules.dice import MAX_DICE
from ...rules.sheet import RANGES, TIERS, Sheet
from ...rules.skills import ATTRIBUTE_TESTS, ATTRIBUTES, DEFENSES, SKILLS
from .play import Play

MAX_NAME = 200
MAX_TEXT = 10_000
MAX_LIST = 200
MAX_NUMBER = 9999
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain_text(text: str) -> str:
    """Control characters could drive a terminal, and mean nothing on a page."""
    return _CONTROL.sub("", text).strip()


class OneOf:
    """A string among values that the rules list."""

    def __init__(self, choices: Iterable[str]) -> None:
        self.choices = list(choices)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.literal_schema(self.choices)


Id = Annotated[str, StringConstraints(min_length=1, max_length=64, pattern=r"^[^\x00-\x1f\x7f-\x9f]+$")]
Ids = Id | Annotated[list[Id], Field(min_length=1, max_length=MAX_LIST)]
# A list of one is as good as its id.
OneId = Annotated[Id, BeforeValidator(lambda ids: ids[0] if isinstance(ids, list) and len(ids) == 1 else ids)]
Name = Annotated[str, StringConstraints(max_length=MAX_NAME), AfterValidator(plain_text)]
Text = Annotated[str, StringConstraints(max_length=MAX_TEXT), AfterValidator(plain_text)]
Flag = StrictBool
Dice = Annotated[StrictInt, Field(ge=0, le=MAX_DICE)]
SignedDice = Annotated[StrictInt, Field(ge=-MAX_DICE, le=MAX_DICE)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_NUMBER)]
Signed = Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Face = Annotated[StrictInt, Field(ge=1, le=6)]
Skill = Annotated[str, OneOf(SKILLS)]
Attribute = Annotated[str, OneOf(ATTRIBUTES)]
TestName = Annotated[str, OneOf((*SKILLS, *ATTRIBUTE_TESTS, *DEFENSES))]
Range = Annotated[str, OneOf(RANGES)]
Tier = Annotated[str, OneOf(TIERS)]
# The service reads a sheet as people type it, before the command is decided.
SheetField = Annotated[InstanceOf[Sheet], WithJsonSchema({"type": "object", "description": "A sheet."})]

COMMANDS: "dict[str, type[Command]]" = {}


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


class Command(Fields):
    """A subclass registers itself under the default of its `do` field."""

    # The fields that a seat may send. None keeps the whole command for the GM.
    SEAT: ClassVar[frozenset[str] | None] = None

    do: str
    force: Flag = False

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if isinstance(name := cls.model_fields["do"].default, str):
            COMMANDS[name] = cls

    def run(self, play: Play) -> None:
        """Change `play.state` and write the cards, or raise a Problem."""

    def given(self, *names: str) -> dict[str, Any]:
        """Those of these fields that have a value."""
        return {name: value for name in names if (value := getattr(self, name)) is not None}


def seat(*names: str) -> frozenset[str]:
    return frozenset(names)
