"""Checking what a caller sent, and naming the fault in our own words."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from ...rules.errors import Invalid, Limit, Problem

Model = TypeVar("Model", bound=BaseModel)


def validated(model: type[Model], raw: object) -> Model:
    try:
        return model.model_validate(raw)
    except ValidationError as failure:
        raise _explained(failure, model) from None


def nearest(word: str, known: Iterable[str]) -> str:
    return get_close_matches(word.lower(), list(known), 1, 0)[0]


def shown(value: object) -> str:
    return ascii(value)[:60] if not isinstance(value, str) or not value.isprintable() else value[:60]


def _explained(failure: ValidationError, model: type[BaseModel]) -> Problem:
    errors = failure.errors()
    # A misspelt field is also a missing one, and the misspelling is the better clue.
    error = next((error for error in errors if error["type"] == "extra_forbidden"), errors[0])
    if not error["loc"]:
        return Invalid("error.not_an_object")
    field, value, context = shown(error["loc"][0]), shown(error["input"]), error.get("ctx", {})
    match error["type"]:
        case "missing":
            return Invalid("error.missing_field", field=shown(error["loc"][-1]))
        case "extra_forbidden":
            name = shown(error["loc"][-1])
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
