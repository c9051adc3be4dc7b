"""Any file or text of characters: ours, Foundry's or a stat block, told apart by its shape."""

import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ...rules.errors import Invalid, Limit, Problem
from ...table.model.asides import without_asides
from ...text import tell
from .. import documents
from ..foundry import reading
from ..sheets.doubts import NOTHING_SAID, Said
from ..sheets.found import Found, Reading, gather
from ..sheets.shapes import Flag, Place, shown
from ..sheets.sheet_file import MAX_PROBLEMS_SHOWN, SHEET, BadSheet, read_sheet, remark_text
from ..sheets.vocabulary import Vocabulary
from ..stat_blocks.asides import read_around_asides
from ..stat_blocks.blocks import read_text
from ..stat_blocks.completing.finishing import missing_attributes
from ..stat_blocks.marked_texts import read_marked
from .bare_drones import with_models
from .loose import forgive
from .suggestions import LONGEST_SOURCE, suggestions

_KEYS = Vocabulary(SHEET.shapes)
_FILE_ENDINGS = (".yaml", ".yml", ".json", ".db")
# Nobody writes these in a stat block, so a fault in such a text is a fault in a file.
_FILE_MARKS = re.compile(
    r'(?mi)\A\s*(?:\{(?![^"{\n]{1,100}\}.{0,3}\n\s*[^\s{-])'  # but not braces around a title
    r'|\[\s*(?:[{"]|\[(?!\w)))|[:-] \{|^[ \t]*- (?:name|nom) ?:|^format: \d'
)
# No file has a quotation, a starred item or a sentence at its left edge.
_PROSE = re.compile(r"(?m)^(?:[>*] |[A-ZÀ-Ý][^:\n]*[.!?]$)")
_STARTS_AS_FILE = re.compile(r"\s*(?:[a-z_]+: |\{)")
# In the page that a player takes home, each sheet's file is in a link.
_ENCLOSED = re.compile(rb'href="data:application/yaml;base64,([A-Za-z0-9+/]+)=*"')
MAX_ACTORS_IN_FILE = 1000
_LEVELDB_FOOTER = bytes.fromhex("57fb808b247547db")


def explain(lang: str, problem: Problem) -> str:
    """A failure in words, with every fault of a sheet on its own line."""
    remarks = problem.remarks[:MAX_PROBLEMS_SHOWN] if isinstance(problem, BadSheet) else ()
    faults = (f"- {remark_text(lang, remark.in_language(lang))}" for remark in remarks)
    return "\n".join((tell(lang, problem.note), *faults))


def read_file(data: bytes, file_name: str = "", said: Said = NOTHING_SAID) -> Reading:
    if (
        file_name.lower().endswith(".ldb")
        or file_name.startswith("MANIFEST-")
        or data.endswith(_LEVELDB_FOOTER)
    ):
        raise Invalid("error.leveldb")
    return read_marked(documents.decode(_unwrapped(data)), partial(_read_any, file_name=file_name, said=said))


def _read_any(text: str, file_name: str, said: Said) -> Reading:
    try:
        return _read_structured(text, said)
    except Problem as failure:
        no_sheet = failure.note.key == "error.not_a_sheet"
        prose = failure.note.key == "error.syntax" and _PROSE.search(text)
        a_file = file_name.lower().endswith(_FILE_ENDINGS) or (_FILE_MARKS.search(text) and not prose)
        if failure.note.key == "error.empty_file" or (a_file and not no_sheet):
            raise
        meant_as_file = isinstance(failure, BadSheet) or (_STARTS_AS_FILE.match(text) and not no_sheet)
        said = replace(said, in_preview=said.in_preview and not meant_as_file)
        try:
            return read_around_asides(text, partial(read_text, said=said))
        except Invalid as other:
            raise failure if other.note.key == "typed.no_sheet" and meant_as_file else other from None


def _unwrapped(data: bytes) -> bytes:
    if not data[:100].lstrip().lower().startswith(b"<!doctype html"):
        return data
    if not (sheets := _ENCLOSED.findall(data)):
        raise Invalid("paste.page_without_sheet")
    # Drop a single trailing base64 character, which cannot encode a byte.
    return b"---\n".join(b64decode(one[: len(one) - (len(one) % 4 == 1)] + b"==") for one in sheets)


def _said(value: Any) -> dict[str | None, Any]:
    """A sheet's values, by our names for their keys."""
    return {_KEYS.find(shown(key)): item for key, item in value.items()} if isinstance(value, dict) else {}


def _read_structured(text: str, said: Said) -> Reading:
    values = _values(text)
    if len(values) > MAX_ACTORS_IN_FILE:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS_IN_FILE)
    if not values:
        raise Invalid("error.empty_file")
    if not any(_said(value).keys() & {"name", "attributes"} for value in values):
        raise Invalid("error.not_a_sheet")
    return gather(_readers(values, text, said))


def _readers(values: list[Any], text: str, said: Said) -> Iterator[tuple[str, Callable[[], Found]]]:
    lines = text.split("\n")
    starts = [getattr(value, "line", 0) for value in values]
    for value, start, end in zip(values, starts, [*starts[1:], 0], strict=True):
        name = shown(_said(value).get("name") or "?")
        if reading.is_actor(value):
            yield name, partial(_from_foundry, value)
            continue
        own = lines[start - 1 : end - 1 if end else None] if start and start != end else []
        source = text if len(values) == 1 else "\n".join(own).removesuffix("---")
        yield name, partial(_from_sheet, value, source.strip()[:LONGEST_SOURCE], said)


def _values(text: str) -> list[Any]:
    lines = text.strip().split("\n")
    if lines[0].startswith("{") and lines[0].rstrip().endswith("}") and '"_id"' in lines[0]:
        return _database(lines)
    if '"items"' in text and text.lstrip()[:1] in ("{", "["):
        parsed = [documents.parse_json(text)]
    else:
        parsed = documents.parse(text)
    return [
        value for document in parsed for value in (document if isinstance(document, list) else [document])
    ]


def _database(lines: list[str]) -> list[Any]:
    """One actor a line. A later line replaces or deletes an earlier one."""
    actors: dict[str, Any] = {}
    for number, line in enumerate(lines, 1):
        try:
            actor = documents.parse_json(line) if line.strip() else {"$$indexCreated": True}
        except Invalid:
            raise Invalid("error.syntax", line=number, column=1, format="JSON") from None
        id = str(reading.dig(actor, "_id", number))
        if reading.dig(actor, "$$deleted"):
            actors.pop(id, None)
        elif not reading.dig(actor, "$$indexCreated"):
            actors[id] = actor
    return list(actors.values())


def _from_foundry(value: Any) -> Found:
    found = reading.read(value)
    # What the GM keeps secret is no effect to offer.
    return replace(found, suggestions=tuple(suggestions(without_asides(found.sheet, []))))


def _from_sheet(value: Any, source: str, answered: Said) -> Found:
    try:
        sheet = read_sheet(value)
        found = Found(sheet, tuple(missing_attributes(sheet)), source=source)
    except BadSheet:
        found = forgive(value, source, answered)
    found, said = with_models(found, answered), _said(value)
    return replace(
        found,
        player=bool(Flag().read(said.get("player"), Place())),
        says_karma="karma" in said or "ledger" in said,
        suggestions=tuple(suggestions(found.sheet)),
    )
