"""Scene scripts: rules and a list of commands."""

from typing import Annotated, Any

from pydantic import Field

from ..rules.errors import Invalid
from ..rules.ruleset import SCREEN, Ruleset
from ..table.commands.house_rules import OptionValues, RuleChanges
from ..table.engine.fields import Fields, Name
from ..table.engine.validation import validated
from . import documents

FORMAT = 1
MAX_COMMANDS = 20_000


class Script(Fields):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Name = ""
    options: OptionValues | None = None
    rules: RuleChanges = RuleChanges()
    commands: Annotated[list[Any], Field(max_length=MAX_COMMANDS)]

    def ruleset(self) -> Ruleset:
        return self.rules.applied_to(SCREEN, []).switched(self.options or {})


def read_script(data: bytes) -> Script:
    text = documents.decode(data)
    try:
        document, *others = documents.parse(text)
    except Invalid as problem:
        # Without its one required key it is prose, which has no syntax to get wrong.
        if problem.note.key == "error.syntax" and "commands" not in text:
            raise Invalid("error.not_a_script") from None
        raise
    if others or not isinstance(document, dict):
        raise Invalid("error.not_a_script")
    return validated(Script, document)
