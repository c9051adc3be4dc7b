"""The one way through: a command is parsed, then decided into entries or refused."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ..rules.errors import Forbidden, Invalid, Limit, Problem
from . import (  # noqa: F401 (importing a topic registers its commands)
    advancement,
    clock,
    combat,
    corrections,
    hazards,
    healing,
    history,
    magic,
    matrix,
    narrative,
    reactions,
    requests,
    rigging,
    roster,
    skill_tests,
    spends,
    summoning,
    turns,
)
from .command import COMMANDS, Command
from .entries import Entry
from .play import Play, World
from .state import State, Viewer
from .tidy import tidy

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True)
class Decision:
    state: State
    entries: list[Entry]
    result: dict[str, Any]


def decide(state: State, command: Command, viewer: Viewer, world: World) -> Decision:
    """`state` is left as it is."""
    play = Play(state, viewer, world, force=command.force)
    command.run(play)
    if play.has_cards:
        tidy(play)
        play.close_entry(command.do)
    entry = {"entry": play.entries[-1].id} if play.entries else {}
    return Decision(play.state, play.entries, {"ok": True, **play.result, **entry})


def permitted(raw: object, viewer: Viewer) -> type[Command]:
    """The kind of command, once it is known that this viewer may send it with these fields."""
    if not isinstance(raw, Mapping):
        raise Invalid("error.not_a_command")
    name = raw.get("do")
    if not isinstance(name, str) or name not in COMMANDS:
        if name is None:
            raise Invalid("error.missing_field", field="do")
        raise Invalid("error.unknown_command", value=_shown(name), nearest=nearest(_shown(name), COMMANDS))
    kind = COMMANDS[name]
    if not viewer.gm:
        if kind.SEAT is None:
            raise Forbidden("error.gm_command", name=name)
        for field, value in raw.items():
            said = value is not None and value is not False
            if field in kind.model_fields and field != "do" and field not in kind.SEAT and said:
                raise Forbidden("error.gm_field", field=field)
    return kind


def validated(model: type[Model], raw: object) -> Model:
    try:
        return model.model_validate(raw)
    except ValidationError as failure:
        raise _explained(failure, model) from None


def nearest(word: str, known: Iterable[str]) -> str:
    return get_close_matches(word.lower(), list(known), 1, 0)[0]


def _shown(value: object) -> str:
    return ascii(value)[:60] if not isinstance(value, str) or not value.isprintable() else value[:60]


def _explained(failure: ValidationError, model: type[BaseModel]) -> Problem:
    errors = failure.errors()
    # A misspelt field is also a missing one, and the misspelling is the better clue.
    error = next((error for error in errors if error["type"] == "extra_forbidden"), errors[0])
    if not error["loc"]:
        return Invalid("error.not_an_object")
    field, value, context = _shown(error["loc"][0]), _shown(error["input"]), error.get("ctx", {})
    match error["type"]:
        case "missing":
            return Invalid("error.missing_field", field=_shown(error["loc"][-1]))
        case "extra_forbidden":
            name = _shown(error["loc"][-1])
            return Invalid("error.unknown_field", field=name, nearest=nearest(name, model.model_fields))
        case "literal_error":
            choices = context["expected"].replace("'", "").replace(" or ", ", ")
            return Invalid("error.not_one_of", field=field, value=value, choices=choices)
        case "greater_than_equal":
            return Invalid("error.too_small", field=field, value=value, low=context["ge"])
        case "less_than_equal":
            return Invalid("error.too_large", field=field, value=value, high=context["le"])
        case "string_too_long":
            return Limit("error.too_long", field=field, high=context["max_length"])
        case "int_type":
            return Invalid("error.not_a_number", field=field, value=value)
        case "string_type" if field == "target" and isinstance(error["input"], list):
            return Invalid("error.one_target")
        case "bool_type":
            return Invalid("error.not_a_flag", field=field, value=value)
    return Invalid("error.bad_field", field=field, value=value)
