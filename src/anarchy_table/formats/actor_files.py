"""Any file of characters: ours or Foundry's, told apart by its shape."""

from dataclasses import replace
from typing import Any

from ..rules.errors import Invalid, Limit, Problem
from ..rules.healing import is_healing_spell
from ..rules.notes import note
from ..rules.skills import ATTRIBUTES
from ..text import tell
from . import documents, foundry
from .found import Found, Reading
from .sheets import MAX_PROBLEMS_SHOWN, BadSheet, read_sheet, remark_text

MAX_ACTORS_IN_FILE = 1000
_LEVELDB_FOOTER = bytes.fromhex("57fb808b247547db")


def explain(lang: str, problem: Problem) -> str:
    """A failure in words, with every fault of a sheet on its own line."""
    remarks = problem.remarks[:MAX_PROBLEMS_SHOWN] if isinstance(problem, BadSheet) else ()
    faults = (f"- {remark_text(lang, remark.in_language(lang))}" for remark in remarks)
    return "\n".join((tell(lang, problem.note), *faults))


def read_file(data: bytes, file_name: str = "") -> Reading:
    return Reading(tuple(read_actors(data, file_name)))


def read_actors(data: bytes, file_name: str = "") -> list[Found]:
    if (
        file_name.lower().endswith(".ldb")
        or file_name.startswith("MANIFEST-")
        or data.endswith(_LEVELDB_FOOTER)
    ):
        raise Invalid("error.leveldb")
    values = _values(documents.decode(data))
    if len(values) > MAX_ACTORS_IN_FILE:
        raise Limit("error.too_many", what="actors", high=MAX_ACTORS_IN_FILE)
    if not values:
        raise Invalid("error.empty_file")
    return [_from_foundry(value) if foundry.is_actor(value) else _from_sheet(value) for value in values]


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
        id = str(foundry.dig(actor, "_id", number))
        if foundry.dig(actor, "$$deleted"):
            actors.pop(id, None)
        elif not foundry.dig(actor, "$$indexCreated"):
            actors[id] = actor
    return list(actors.values())


def _from_sheet(value: Any) -> Found:
    sheet = read_sheet(value)
    missing = [name for name in ATTRIBUTES if name not in sheet.attributes]
    needed = sheet.kind == "character" and not sheet.adversary
    return Found(sheet, tuple(note("sheet.attribute_missing", attribute=name) for name in missing if needed))


def _from_foundry(actor: Any) -> Found:
    conversion = foundry.Conversion(actor)
    try:
        sheet = read_sheet(conversion.sheet)
    except BadSheet as failure:
        name = conversion.sheet["name"]
        raise BadSheet(
            [replace(remark, path=f"{name}: {remark.path}") for remark in failure.remarks]
        ) from None
    for amp in sheet.amps:
        understood = amp.effects or amp.damage or amp.kind == "cyberdeck" or is_healing_spell(amp)
        if not understood:
            conversion.warn("sheet.kept_as_text", name=amp.name)
    return Found(sheet, tuple(conversion.warnings), foundry.is_player(actor), conversion.blank)
