"""Scene scripts: options and a list of commands."""

from typing import Annotated, Any

from pydantic import Field

from ..rules.errors import Invalid
from ..table.commands.house_rules import OptionValues
from ..table.engine.fields import Fields, Name
from ..table.engine.validation import validated
from . import documents

FORMAT = 1
MAX_COMMANDS = 20_000


class Script(Fields):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Name = ""
    options: OptionValues | None = None
    commands: Annotated[list[Any], Field(max_length=MAX_COMMANDS)]


def read_script(data: bytes) -> Script:
    document, *others = documents.parse(documents.decode(data))
    if others or not isinstance(document, dict):
        raise Invalid("error.not_a_script")
    return validated(Script, document)
