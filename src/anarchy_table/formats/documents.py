"""YAML and JSON: read as people save them, with limits and the line of every key, and written."""

import json
import math
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import charset_normalizer
import yaml

from ..rules.errors import Invalid, Limit
from . import pdfs

MAX_BYTES = 5_000_000
MAX_YAML_BYTES = 1_000_000  # the YAML parser is slow enough for size to matter
MAX_DEPTH = 32
MAX_COMMAS = 200  # in one unquoted text between braces
MAX_NODES = 300_000  # once aliases are expanded
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_INTEGER = re.compile(r"[+-]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,18}\.[0-9]{1,30}([eE]-[0-9]{1,3})?|[0-9]e-[0-9]{1,3}")
_YAML_ONLY = re.compile("[\x85\u2028\u2029]")  # line breaks to YAML, and plain text to JSON
_LAYOUT = re.compile(r"(?m)^[ \t\xa0]*(-[ \xa0])?(\w[\w -]*:\xa0)?")
_NO_BREAK = str.maketrans("\xa0\u202f", "  ")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class LocatedDict(dict[Any, Any]):
    """A mapping that remembers where it and each of its keys were written."""

    line = 0

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[Any, int] = {}
        # In `{text: Yes, sir}`, YAML sees a key with no value. Here is the text as typed, and such keys.
        self.cut: dict[Any, tuple[str, list[Any]]] = {}


class LocatedList(list[Any]):
    """A list that remembers the line of each item, by its number from 1."""

    def __init__(self, items: Iterable[tuple[Any, int]] = ()) -> None:
        super().__init__()
        self.lines: dict[Any, int] = {}
        for value, line in items:
            self.append(value)
            self.lines[len(self)] = line


def decode(data: bytes) -> str:
    """A file's text, whatever its encoding, and also a PDF's."""
    if pdfs.is_pdf(data):
        if len(data) > MAX_BYTES:
            raise Limit("pdf.too_large", high=MAX_BYTES // 1_000_000)
        return pdfs.text_of(data)
    if len(data) > MAX_BYTES:
        raise Limit("error.file_too_large", high=MAX_BYTES // 1_000_000)
    # The first that fits, however odd its text: the library's own ranking reads "−2." as Windows-1252.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    if not readings or "\0" in (text := str(min(readings, key=lambda one: _ENCODINGS.index(one.encoding)))):
        raise Invalid("error.not_text")
    return re.sub(r"\r\n?", "\n", text).rstrip("\x1a")


def parse_json(text: str | bytes) -> Any:
    try:
        value = json.loads(text, parse_constant=int)
    except json.JSONDecodeError as failure:
        raise Invalid("error.syntax", line=failure.lineno, column=failure.colno, format="JSON") from None
    except ValueError:
        raise Invalid("error.not_text") from None
    except RecursionError:
        raise Limit("error.too_deep", high=MAX_DEPTH) from None
    _check_json(value, 0)
    return value


def _check_json(value: Any, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise Limit("error.too_deep", high=MAX_DEPTH)
    if isinstance(value, str) and not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise Invalid("error.not_text")
    if isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_json(item, depth + 1)


def parse(text: str) -> list[Any]:
    """Every document of a YAML or JSON text."""
    looks_like_json = text.lstrip()[:1] in ("{", "[")
    if looks_like_json and _YAML_ONLY.search(text):
        with suppress(Invalid):
            parse_json(text)
            text = _YAML_ONLY.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    try:
        if len(text) > MAX_YAML_BYTES:
            raise Limit("error.file_too_large", high=MAX_YAML_BYTES // 1_000_000)
        # YAML reads JSON too, and knows its lines.
        documents = _parse_typed(text)
    except (Invalid, Limit) as failure:
        if not looks_like_json or failure.note.key not in ("error.syntax", "error.file_too_large"):
            raise
        documents = [parse_json(text)]
    if not (documents := [document for document in documents if document is not None]):
        raise Invalid("error.empty_file")
    return documents


def _parse_typed(text: str) -> list[Any]:
    """Forgive what typing and pasting leave behind: a code fence, no-break spaces as layout, and tabs."""
    if fenced := re.fullmatch(r"(\s*)```\w*(\n.*\n)```\s*", text, re.DOTALL):
        text = fenced[1] + fenced[2]
    text = _LAYOUT.sub(lambda m: m[0].replace("\xa0", " "), text)

    def indented(width: int) -> str:
        return re.sub(r"(?m)^[ \t]+", lambda m: m[0].expandtabs(width), text)

    # Tabs among spaces were as wide as the writer's editor made them.
    for width in (2, 4) if indented(2) != text else ():
        with suppress(Invalid):
            return _parse_yaml(indented(width))
    return _parse_yaml(indented(8))


class _Scanner(yaml.SafeLoader):
    """PyYAML ends a plain text at a question mark between brackets, as in `[Ready?]`. YAML 1.2 does not."""

    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> Any:
        character = super().peek(index)
        return "x" if character == "?" and self._in_plain_text else character


def _parse_yaml(text: str) -> list[Any]:
    builder = _Builder()
    try:
        for event in yaml.parse(text, _Scanner):
            builder.take(event)
    except yaml.MarkedYAMLError as failure:
        raise _syntax_error(failure.problem_mark) from None
    except (yaml.YAMLError, ValueError, OverflowError) as failure:
        if isinstance(failure, Invalid):
            raise
        raise Invalid("error.not_text") from None
    return builder.documents


def _syntax_error(mark: Any) -> Invalid:
    return Invalid("error.syntax", line=mark.line + 1, column=mark.column + 1, format="YAML")


def _scalar(event: Any) -> Any:
    """YAML 1.2's plain values: `no` and `off` are words, and `010` is ten."""
    text: str = event.value
    if event.style:
        try:
            # JSON escapes a character outside the basic plane as two halves.
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError:
            raise Invalid("error.not_text") from None
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _WORDS.get(text.lower(), text)


class _Builder:
    """Values from parser events. It never recurses, and counts what aliases would expand to."""

    def __init__(self) -> None:
        self.documents: list[Any] = []
        self._open: list[tuple[list[tuple[Any, Any]], Any, int]] = []  # items, start event, nodes before it
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._nodes = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) >= MAX_DEPTH:
                raise Limit("error.too_deep", high=MAX_DEPTH)
            self._open.append(([], event, self._nodes))
        elif isinstance(event, yaml.CollectionEndEvent):
            items, start, before = self._open.pop()
            is_table = isinstance(start, yaml.MappingStartEvent)
            lined = ((value, written.start_mark.line + 1) for value, written in items)
            self._add(_table(items, start) if is_table else LocatedList(lined), start, before, 1)
        elif isinstance(event, yaml.ScalarEvent):
            self._add(_scalar(event), event, self._nodes, 1 + len(event.value) // 100)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _syntax_error(event.start_mark)
            value, size = self._anchors[event.anchor]
            self._add(value, event, self._nodes, size)

    def _add(self, value: Any, event: Any, before: int, size: int) -> None:
        self._nodes += size
        if self._nodes > MAX_NODES:
            raise Limit("error.too_many", what="values", high=MAX_NODES)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._nodes - before)
        if self._open:
            self._open[-1][0].append((value, event))
        else:
            self.documents.append(value)


def _table(items: list[tuple[Any, Any]], start: Any) -> LocatedDict:
    table = LocatedDict()
    table.line = start.start_mark.line + 1
    merged: list[Any] = []
    last: tuple[Any, Any] | None = None
    for (key, key_event), (value, value_event) in zip(items[::2], items[1::2], strict=True):
        line = key_event.start_mark.line + 1
        if last and start.flow_style and value is None and _is_decimal_tail(last[1], key_event):
            table[last[0]] = float(f"{last[1].value}.{key_event.value}")
        elif key == "<<":
            merged += value if isinstance(value, list) else [value]
        elif isinstance(key, dict | list):
            raise _syntax_error(key_event.start_mark)
        elif key in table:
            raise Invalid("error.duplicate_key", line=line, key=str(key)[:60])
        else:
            table[key], table.lines[key], last = value, line, (key, value_event)
    if start.flow_style:
        table.cut = _cut_texts(items)
    for other in merged:
        if not isinstance(other, LocatedDict):
            raise _syntax_error(start.start_mark)
        for key in [key for key in other if key not in table]:
            table[key], table.lines[key] = other[key], other.lines[key]
    return table


def _is_unquoted(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _cut_texts(items: list[tuple[Any, Any]]) -> dict[Any, tuple[str, list[Any]]]:
    found = {}
    head, text, tails, end = None, "", list[Any](), None
    for (key, key_event), (_, value_event) in zip(items[::2], items[1::2], strict=True):
        if not _is_unquoted(key_event) or not _is_unquoted(value_event):
            end = None
        elif value_event.value:
            head, text, tails, end = key, value_event.value, [], value_event.end_mark.index
        elif end is not None and len(tails) < MAX_COMMAS:
            text += ("," if key_event.start_mark.index == end + 1 else ", ") + key_event.value
            tails.append(key)
            found[head], end = (text, tails), key_event.end_mark.index
    return found


def _is_decimal_tail(value: Any, key: Any) -> bool:
    """In `{essence: 0,5}`, YAML sees a key named 5."""
    scalars = isinstance(value, yaml.ScalarEvent) and isinstance(key, yaml.ScalarEvent)
    touching = scalars and key.start_mark.index == value.end_mark.index + 1
    return bool(touching and _INTEGER.fullmatch(value.value) and re.fullmatch("[0-9]{1,6}", key.value))


def _survives_unquoted(line: str) -> bool:
    """`_parse_typed` changes tabs, and no-break spaces that look like layout."""
    return line.translate(_NO_BREAK).isprintable() and not any("\xa0" in m[0] for m in _LAYOUT.finditer(line))


class _Dumper(yaml.SafeDumper):
    """Quotes whatever our reader would not take as this very text."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        in_blocks = self.default_flow_style is False
        safe = all(map(_survives_unquoted, data.split("\n"))) if in_blocks else data.isprintable()
        plain = data[:1].isalpha() and data.lower() not in _WORDS
        style = "|" if "\n" in data else None if plain else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style if safe else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(data: object, *, compact: bool = False) -> str:
    """Paragraphs stay paragraphs. With `compact`, each text and each innermost collection takes one line."""
    flow = None if compact else False
    return yaml.dump(
        data, None, _Dumper, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=10**6
    )
