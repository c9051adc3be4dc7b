"""Every command, a topic to a file, and who may send which."""

from collections.abc import Mapping

from ...rules.errors import Forbidden, Invalid
from ..engine.command import COMMANDS, Command, RawCommand
from ..engine.spelling import nearest
from ..engine.validation import shown
from ..model.sight import Viewer
from . import (  # noqa: F401 (importing a topic registers its commands)
    answers,
    astral,
    calls,
    chat,
    combat,
    corrections,
    evening,
    gifts,
    hazards,
    healing,
    history,
    house_rules,
    loading,
    magic,
    matrix,
    opposing,
    own_dice,
    pictures,
    requests,
    rigging,
    roster,
    skill_tests,
    spends,
    summoning,
    turns,
)
from .places import layout, moving, volleys  # noqa: F401 (importing a topic registers its commands)
from .sheets import advancement, edits, gear, purses  # noqa: F401 (importing a topic registers its commands)
from .story import (  # noqa: F401 (importing a topic registers its commands)
    chases,
    clock,
    contracts,
    counters,
    dossiers,
    haggling,
    handouts,
    people,
    retelling,
    scenes,
    story_round,
)

__all__ = ["COMMANDS", "if_permitted", "permitted"]


def permitted(raw: object, viewer: Viewer) -> type[Command]:
    """The command's class. Raises unless this viewer may send it with these fields."""
    if not isinstance(raw, Mapping):
        raise Invalid("error.not_a_command")
    name = raw.get("do")
    if not isinstance(name, str) or name not in COMMANDS:
        if name is None:
            raise Invalid("error.missing_field", field="do")
        near = nearest(shown(name), COMMANDS)
        key = "error.unknown_command" if near else "mistake.unknown_command"
        raise Invalid(key, field="do", value=shown(name), nearest=near)
    kind = COMMANDS[name]
    if not viewer.gm:
        if kind.SEAT is None:
            raise Forbidden("error.gm_command", name=name)
        for field, value in raw.items():
            said = value is not None and value is not False
            if field in kind.model_fields and field != "do" and field not in kind.SEAT and said:
                raise Forbidden("error.gm_field", field=field)
    return kind


def if_permitted(command: RawCommand, viewer: Viewer) -> RawCommand | None:
    """For views, which offer only the commands that their reader may send."""
    try:
        permitted(command, viewer)
    except Forbidden:
        return None
    return command
