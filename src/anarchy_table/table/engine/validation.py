"""Checking what a caller sent, and naming the fault in our own words."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ...rules.errors import Invalid, Limit, Problem
from ..model.castings import ContractIds
from .spelling import FEW, nearest

Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], raw: object, ids: ContractIds | None = None) -> Model:
    try:
        return model.model_validate(raw, context=ids)
    except ValidationError as failure:
        raise _explained(failure, model) from None


@contextmanager
def at_fault(field: str) -> Iterator[None]:
    """Attribute any failure inside the block to this field of the request."""
    try:
        yield
    except Problem as problem:
        problem.note = replace(problem.note, values={**problem.note.values, "field": field})
        raise


def shown(value: object) -> str:
    return ascii(value)[:60] if not isinstance(value, str) or not value.isprintable() else value[:60]


def _best_clue(errors: list[ErrorDetails]) -> ErrorDetails:
    # A misspelt field also makes a required one missing. Report the misspelling.
    if misspelt := [error for error in errors if error["type"] == "extra_forbidden"]:
        return misspelt[0]
    # A field that takes an id or a list fails once for each. Report the error that fits what was sent.
    first = errors[0]
    others = [error for error in errors[1:] if error["loc"][:1] == first["loc"][:1]]
    return others[0] if others and isinstance(first["input"], list) else first


def _unknown_field(name: str, known: list[str]) -> Problem:
    if near := nearest(name, known):
        return Invalid("error.unknown_field", field=name, nearest=near)
    choices = [one for one in known if one != "do"]
    if 0 < len(choices) <= FEW:
        return Invalid("mistake.unknown_field_among", field=name, choices=", ".join(choices))
    return Invalid("mistake.unknown_field", field=name)


def _explained(failure: ValidationError, model: type[BaseModel]) -> Problem:
    error = _best_clue(failure.errors())
    if not error["loc"]:
        return Invalid("error.not_an_object")
    field, value, context = shown(error["loc"][0]), shown(error["input"]), error.get("ctx", {})
    match error["type"]:
        case "missing":
            return Invalid("error.missing_field", field=shown(error["loc"][-1]))
        case "extra_forbidden":
            # Do not suggest the model's own fields for a nested object.
            nested = len(error["loc"]) > 1
            return _unknown_field(shown(error["loc"][-1]), [] if nested else list(model.model_fields))
        case "too_short" | "string_type" if error["input"] == []:
            return Invalid("mistake.empty_list", field=field)
        case "string_too_short":
            return Invalid("error.missing_field", field=field)
        case "too_long":
            return Invalid("error.too_many", field=field, what="items", high=context["max_length"])
        case "literal_error":
            choices = context["expected"].replace("'", "").replace(" or ", ", ")
            return Invalid("error.not_one_of", field=field, value=value, choices=choices)
        case "greater_than_equal":
            return Invalid("error.too_small", field=field, value=value, low=context["ge"])
        case "less_than_equal":
            return Invalid("error.too_large", field=field, value=value, high=context["le"])
        case "string_too_long":
            return Limit("error.too_long", field=field, high=context["max_length"])
        case "too_elaborate":
            return Limit("error.too_elaborate", field=field)
        case "int_type":
            return Invalid("error.not_a_number", field=field, value=value)
        case "string_type" if field == "target" and isinstance(error["input"], list):
            return Invalid("error.one_target", field=field)
        case "bool_type":
            return Invalid("error.not_a_flag", field=field, value=value)
    return Invalid("error.bad_field", field=field, value=value)
