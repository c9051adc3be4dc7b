"""What a dialog of rerollable lines sends back."""

from typing import Annotated

from pydantic import Field, StrictInt

from ...table.engine.fields import Fields

MAX_REROLLS = 9999


class Rerolled(Fields):
    """How many times the GM has rerolled each line."""

    rerolls: dict[str, Annotated[StrictInt, Field(ge=0, le=MAX_REROLLS)]] = {}
