"""The kinds of value in a sheet file. Each reads itself, writes itself and gives its JSON Schema."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from ...rules.damage_code import parse_damage
from ...rules.errors import Invalid
from ...rules.names import fold
from ...rules.notes import Note, Value
from ...table.engine.fields import MAX_NAME, plain_text
from ...table.engine.spelling import FEW
from ..documents import LocatedDict, LocatedList
from .vocabulary import Vocabulary

COLLECTIONS = ("[…]", "{…}")  # how a message shows a list, and a table


@dataclass(frozen=True, slots=True)
class Remark:
    """Something wrong or not understood, and where. The line is 0 when the source has none."""

    note: Note
    line: int = 0
    path: str = ""
    choices: Vocabulary | None = None  # when the note lists them

    def in_language(self, lang: str) -> "Remark":
        if self.choices is None:
            return self
        values = {**self.note.values, "choices": ", ".join(self.choices.words(lang))}
        return replace(self, note=replace(self.note, values=values))


@dataclass(frozen=True)
class Place:
    """Where the reader is. Problems are collected, so that a file's faults are all named at once."""

    problems: list[Remark] = field(default_factory=list)
    line: int = 0
    path: str = ""
    # The sheet's skills that are not on the screen, by folded name. None for a row that is read alone.
    own_skills: Mapping[str, str] | None = None

    def at(self, container: object, key: object) -> "Place":
        line = (
            container.lines.get(key, self.line)
            if isinstance(container, LocatedDict | LocatedList)
            else self.line
        )
        return Place(self.problems, line, f"{self.path}.{shown(key)}".lstrip("."), self.own_skills)

    def wrong(self, key: str, /, **values: Value) -> None:
        self.problems.append(Remark(Note(key, None, values), self.line, self.path))

    def unknown(self, key: str, word: str, known: Vocabulary) -> None:
        """`key` is the message that suggests a near word.

        If there is none, a variant may list the choices.
        """
        if near := known.nearest(word):
            self.wrong(key, value=word, nearest=near)
        elif len(known.ids) <= FEW:
            listed = Note(f"{key}_among", None, {"value": word, "choices": ", ".join(known.ids)})
            self.problems.append(Remark(listed, self.line, self.path, known))
        else:
            self.wrong(f"{key}_alone", value=word)


def shown(value: object) -> str:
    """A value for a message. A collection is never printed, since aliases can make it huge."""
    if isinstance(value, list | dict):
        return COLLECTIONS[isinstance(value, dict)]
    return plain_text(str(value))[:60]


class Shape:
    def read(self, value: Any, place: Place) -> Any:
        """The value, or None once a problem has been noted."""

    def write(self, value: Any) -> Any:
        return value

    def schema(self) -> dict[str, Any]:
        return {}


@dataclass(frozen=True)
class Words(Shape):
    longest: int = MAX_NAME
    required: bool = False

    def read(self, value: Any, place: Place) -> Any:
        if (
            isinstance(value, dict)
            and len(value) == 1
            and isinstance(said := next(iter(value.values())), str)
        ):
            # An unquoted line with a colon in it, such as a Réplique.
            value = f"{next(iter(value))}: {said}"
        if isinstance(value, dict | list):
            return place.wrong("sheet.not_text")
        text = plain_text(str(value))
        if len(text) > self.longest:
            return place.wrong("sheet.too_long", high=self.longest)
        return place.wrong("sheet.blank") if self.required and not text else text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": self.longest, **({"minLength": 1} if self.required else {})}


@dataclass(frozen=True)
class Number(Shape):
    low: int = 0
    high: int = 99
    whole: bool = True

    def read(self, value: Any, place: Place) -> Any:
        if isinstance(value, str):
            typed = re.sub(r"[−–]", "-", value).replace(",", ".").strip()
            value = (
                float(typed.replace(" ", ""))
                if re.fullmatch(r"[+-]? ?[0-9]{1,9}(\.[0-9]+)?", typed)
                else value
            )
        numeric = isinstance(value, int | float) and not isinstance(value, bool)
        if not numeric or not self.low <= value <= self.high or (self.whole and value != math.floor(value)):
            key = "sheet.not_a_whole_number" if self.whole else "sheet.not_a_number"
            return place.wrong(key, value=shown(value), low=self.low, high=self.high)
        return int(value) if self.whole else float(value)

    def schema(self) -> dict[str, Any]:
        return {"type": "integer" if self.whole else "number", "minimum": self.low, "maximum": self.high}


_FLAGS = {
    **dict.fromkeys(("true", "yes", "oui", "vrai", "on"), True),
    **dict.fromkeys(("false", "no", "non", "faux", "off"), False),
}


class Flag(Shape):
    def read(self, value: Any, place: Place) -> Any:
        flag = _FLAGS.get(fold(shown(value)))
        return place.wrong("sheet.not_a_flag", value=shown(value)) if flag is None else flag

    def schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


@dataclass(frozen=True)
class Name(Shape):
    """One id of a vocabulary."""

    known: Vocabulary

    def read(self, value: Any, place: Place) -> Any:
        word = shown(value)
        if (id := self.known.find(word)) is None:
            place.unknown("sheet.unknown_value", word, self.known)
        return id

    def schema(self) -> dict[str, Any]:
        return {"enum": list(self.known.ids)}


class DamageCode(Shape):
    def read(self, value: Any, place: Place) -> Any:
        try:
            return parse_damage(shown(value))
        except Invalid as failure:
            return place.wrong(failure.note.key, **failure.note.values)

    def write(self, value: Any) -> Any:
        return value.code()

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": ["6P", "8E", "6P/CA", "FOR/2+1P"]}


@dataclass(frozen=True)
class Several(Shape):
    """A list. One item alone may be written without it."""

    item: Shape
    most: int

    def read(self, value: Any, place: Place) -> Any:
        items = value if isinstance(value, list) else [value]
        if len(items) > self.most:
            return place.wrong("sheet.too_many", high=self.most)
        found = []
        for number, item in enumerate(items, 1):
            inner = place.at(value if isinstance(value, list) else None, number)
            inner = replace(inner, line=getattr(item, "line", inner.line))
            found.append(None if item is None else self.item.read(item, inner))
        return tuple(item for item in found if item not in (None, ""))

    def write(self, value: Any) -> Any:
        return [self.item.write(item) for item in value]

    def schema(self) -> dict[str, Any]:
        item = self.item.schema()
        return {"anyOf": [{"type": "array", "items": item, "maxItems": self.most}, item]}


def keyed_values(value: Mapping[Any, Any], known: Vocabulary, place: Place) -> list[tuple[str, Any, Place]]:
    found: dict[str, tuple[str, Any, Place]] = {}
    for key, item in value.items():
        inner, id = place.at(value, key), known.find(shown(key))
        if id is None:
            inner.unknown("sheet.unknown_key", shown(key), known)
        elif id in found:
            inner.wrong("sheet.said_twice", other=found[id][2].path)
        elif item is not None:
            found[id] = (id, item, inner)
    return list(found.values())


@dataclass(frozen=True)
class Keyed(Shape):
    """A value for each of some ids, such as a rating for each skill."""

    known: Vocabulary
    item: Shape

    def read(self, value: Any, place: Place) -> Any:
        if not isinstance(value, dict):
            return place.wrong("sheet.not_a_table")
        found = {
            id: self.item.read(item, inner) for id, item, inner in keyed_values(value, self.known, place)
        }
        return {id: item for id, item in found.items() if item is not None}

    def write(self, value: Any) -> Any:
        return {id: value[id] for id in self.known.ids if id in value}

    def schema(self) -> dict[str, Any]:
        properties = {id: self.item.schema() for id in self.known.ids}
        return {"type": "object", "properties": properties, "additionalProperties": False}


@dataclass(frozen=True)
class Record(Shape):
    """A dataclass. One that needs only a name may be written as that name."""

    build: type[Any]
    shapes: Mapping[str, Shape]
    families: tuple[str, ...] = ()
    finish: Callable[[dict[str, Any], Place], dict[str, Any]] | None = (
        None  # folds in keys that are not fields
    )
    always: tuple[str, ...] = ()  # written even at their default
    bare: bool = False  # with only a name, it is written as that name

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {
            f.name: f.default if f.default_factory is MISSING else f.default_factory()
            for f in fields(self.build)
        }

    @cached_property
    def _keys(self) -> Vocabulary:
        return Vocabulary(self.shapes, *self.families)

    @cached_property
    def _required(self) -> list[str]:
        return [name for name, default in self._defaults.items() if default is MISSING]

    def read(self, value: Any, place: Place) -> Any:
        if isinstance(value, str | int) and self._required == ["name"]:
            value = {"name": value}
        if not isinstance(value, dict):
            return place.wrong("sheet.not_a_table")
        before = len(place.problems)
        entries = keyed_values(value, self._keys, place)
        found = {id: self.shapes[id].read(item, inner) for id, item, inner in entries}
        if self.finish and len(place.problems) == before:
            found = self.finish(found, place)
        for name in self._required:
            if name not in found:
                place.wrong("sheet.missing", key=name)
        return self.build(**found) if len(place.problems) == before else None

    def write(self, value: Any) -> Any:
        said = {
            name: getattr(value, name)
            for name, default in self._defaults.items()
            if getattr(value, name) != default or name in self.always
        }
        if list(said) == ["name"] and self.bare:
            return value.name
        return {name: self.shapes[name].write(said[name]) for name in self.shapes if name in said}

    def schema(self) -> dict[str, Any]:
        properties = {name: shape.schema() for name, shape in self.shapes.items()}
        schema = {
            "type": "object",
            "properties": properties,
            "required": self._required,
            "additionalProperties": False,
        }
        return {"anyOf": [schema, {"type": "string"}]} if self._required == ["name"] else schema
