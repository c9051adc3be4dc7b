"""What every command has in common."""

import inspect
from typing import Any, ClassVar, Self

from ..model.asides import UNNAMED, without_asides
from .fields import Fields, Flag
from .play import Play

# A command that a view hands out, for its reader to complete and send. It is parsed only when it comes back.
RawCommand = dict[str, Any]
COMMANDS: "dict[str, type[Command]]" = {}
# The text fields that players may see, each with its value if removing the asides leaves it empty.
_WORDED = dict.fromkeys(("text", "title", "gear", "item", "reason"), "")
_WORDED |= dict.fromkeys(("name", "alias", "known_as"), UNNAMED)


class Command(Fields):
    """A subclass registers itself under the default of its `do` field."""

    # The fields that a seat may send. None reserves the command for the GM.
    SEAT: ClassVar[frozenset[str] | None] = None

    do: str
    force: Flag = False

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if strays := (cls.SEAT or seat()) - cls.model_fields.keys():
            raise TypeError(f"{cls.__name__}.SEAT names no field: {', '.join(sorted(strays))}")
        if "do" in inspect.get_annotations(cls):
            name = cls.model_fields["do"].default
            if name in COMMANDS:
                raise TypeError(f"{cls.__name__} and {COMMANDS[name].__name__} are both named {name}")
            COMMANDS[name] = cls

    def without_asides(self, found: list[str]) -> Self:
        """The command as players may read it. The asides are appended to `found`."""
        said = {name: value for name, value in self if name in _WORDED and value}
        public = {name: without_asides(value, found) for name, value in said.items()}
        if public == said:
            return self
        # An empty name or alias has a meaning of its own, so use the value in `_WORDED`.
        return self.model_copy(update={name: one or _WORDED[name] for name, one in public.items()})

    def prepare(self, play: Play) -> None:
        """Settle, in entries of their own, the open actions that this command cannot wait for."""

    def run(self, play: Play) -> None:
        """Change `play.state` and write the cards, or raise a Problem."""


def seat(*names: str) -> frozenset[str]:
    return frozenset(names)
