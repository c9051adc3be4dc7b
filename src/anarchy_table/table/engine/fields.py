"""The types of the fields that a caller sends, and their limits."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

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
    ValidationInfo,
    WithJsonSchema,
)
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from ...rules.dice import MAX_DICE
from ...rules.money import MAX_NUYEN
from ...rules.notes import without_controls
from ...rules.sheet import Sheet
from ..model.castings import ContractIds, Thing
from ..model.contracts import Contract
from ..model.prose import too_elaborate

MAX_NAME = 200
MAX_TEXT = 10_000
MAX_LIST = 200
MAX_NUMBER = 9999
T = TypeVar("T")


def plain_text(text: str) -> str:
    return without_controls(text).strip()


def _drawable(text: str) -> str:
    if too_elaborate(text):
        raise PydanticCustomError("too_elaborate", "Its Markdown is too costly to draw.")
    return text


class OneOf:
    """A string among values that are only known at run time."""

    def __init__(self, choices: Iterable[str]) -> None:
        self.choices = list(choices)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.literal_schema(self.choices)


def _of_the_table(*things: Thing) -> AfterValidator:
    def table_id(said: str, info: ValidationInfo) -> str:
        ids: ContractIds | None = info.context
        return ids.table_id(said, *things) if ids else said

    return AfterValidator(table_id)


Id = Annotated[str, StringConstraints(min_length=1, max_length=64, pattern=r"^[^\x00-\x1f\x7f-\x9f]+$")]
# In the GM's commands, these also take the id that a contract gives.
ActorId = Annotated[Id, _of_the_table("member")]
HostId = Annotated[Id, _of_the_table("host")]
CounterId = Annotated[Id, _of_the_table("counter")]
AnyId = Annotated[Id, _of_the_table("member", "host", "counter")]
Ids = ActorId | Annotated[list[ActorId], Field(min_length=1, max_length=MAX_LIST)]
# A list of one is as good as its id.
OneId = Annotated[
    ActorId, BeforeValidator(lambda ids: ids[0] if isinstance(ids, list) and len(ids) == 1 else ids)
]
Name = Annotated[str, StringConstraints(max_length=MAX_NAME), AfterValidator(plain_text)]
HostName = Annotated[Name, _of_the_table("host")]  # or its id
Text = Annotated[
    str, StringConstraints(max_length=MAX_TEXT), AfterValidator(plain_text), AfterValidator(_drawable)
]
PictureId = Annotated[str, StringConstraints(max_length=64)]  # empty for none
Flag = StrictBool
Dice = Annotated[StrictInt, Field(ge=0, le=MAX_DICE)]
SignedDice = Annotated[StrictInt, Field(ge=-MAX_DICE, le=MAX_DICE)]
Count = Annotated[StrictInt, Field(ge=0, le=MAX_NUMBER)]
Signed = Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Nuyen = Annotated[StrictInt, Field(ge=0, le=MAX_NUYEN)]
SignedNuyen = Annotated[StrictInt, Field(ge=-MAX_NUYEN, le=MAX_NUYEN)]
Face = Annotated[StrictInt, Field(ge=1, le=6)]
# The service parses the sheet, in any form that people type, before the command is decided.
SheetField = Annotated[InstanceOf[Sheet], WithJsonSchema({"type": "object", "description": "A sheet."})]
ContractField = Annotated[
    InstanceOf[Contract], WithJsonSchema({"type": "object", "description": "A contract."})
]


class Fields(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


def given(value: T | None, otherwise: T) -> T:
    """The value that was sent, or `otherwise` if the field was left out."""
    return otherwise if value is None else value
