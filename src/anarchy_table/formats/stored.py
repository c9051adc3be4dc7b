"""Records and entries as JSON, for the database and for exports. Fields at their default are left out."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from ..rules.errors import Invalid
from ..table.model.entries import Entry
from ..table.model.records import KINDS
from ..table.model.state import Change

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Newer(Invalid):
    """The data holds something that only a later version knows."""


@cache
def adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(Entry if kind == "entry" else KINDS[kind].type)


def compact(value: object) -> str:
    """For what is JSON data already: a set or bytes would be converted, and not refused."""
    try:
        return to_json(value).decode()
    except PydanticSerializationError:
        return _ENCODER.encode(value)  # several times slower, but accepts lone surrogates and any depth


def dump_record(kind: str, record: object) -> Any:
    if record is None:
        return None
    return adapter(kind).dump_python(record, mode="json", exclude_defaults=True)


def _load(kind: str, data: object) -> Any:
    try:
        # A field that was ignored here would be lost at the next write.
        return adapter(kind).validate_python(data, extra="forbid")
    except ValidationError as failure:
        for error in failure.errors():
            if error["type"] == "unexpected_keyword_argument":
                raise Newer("error.newer_field", kind=kind, field=str(error["loc"][-1])[:60]) from None
        raise


def load_record(kind: str, data: object) -> Any:
    if kind not in KINDS:
        raise Newer("error.newer_kind", kind=kind[:60])
    return None if data is None else _load(kind, data)


def dump_entry(entry: Entry) -> Any:
    """Without its changes, which are large and which only an undo reads."""
    bare = replace(entry, changes=(), undone=False)
    return adapter("entry").dump_python(bare, mode="json", exclude_defaults=True)


def load_entry(data: object) -> Entry:
    entry: Entry = _load("entry", data)
    return entry


def dump_changes(changes: tuple[Change, ...]) -> list[Any]:
    return [[c.kind, c.id, dump_record(c.kind, c.before), dump_record(c.kind, c.after)] for c in changes]


def load_changes(data: list[Any]) -> tuple[Change, ...]:
    return tuple(
        Change(kind=kind, id=id, before=load_record(kind, old), after=load_record(kind, new))
        for kind, id, old, new in data
    )
