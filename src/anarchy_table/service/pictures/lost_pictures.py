"""The pictures that a table uses but whose files are missing, each named by its subject."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ...formats.bundled import plans
from ...rules.notes import Note, note
from ...storage.database import Database
from ...storage.pictures import PictureRows
from ...storage.reading_back import table_names
from ...table.model.pictures import PICTURE_ID, PREFIX

_FIELDS = ("portrait", "backdrop", "picture", "plan")
# A portrait is on a role, and its name on the sheet of the same id.
_SHOWING = """
SELECT one.data, sheet.data FROM records AS one
LEFT JOIN records AS sheet ON one.kind = 'role' AND (sheet.table_id, sheet.kind, sheet.id)
    = (one.table_id, 'sheet', one.id)
WHERE one.table_id = :id AND one.kind IN ('role', 'scene', 'page', 'staging', 'setting')
    AND instr(one.data, :prefix)
UNION ALL SELECT data, NULL FROM extras WHERE table_id = :id AND kind = 'contract' AND instr(data, :prefix)
UNION ALL SELECT data, NULL FROM library WHERE :id = '' AND instr(data, :prefix)
"""


def _shown(data: Any, name: str) -> Iterator[tuple[str, str]]:
    """Each picture's id, with the nearest name."""
    if isinstance(data, dict):
        name = str(data.get("title") or data.get("name") or name)
        for field, value in data.items():
            if field in _FIELDS and PICTURE_ID.fullmatch(str(value)):
                yield value, name
            yield from _shown(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from _shown(value, name)


def of_table(database: Database, table_id: str) -> Note | None:
    """Checking also restores any picture that a backup still has."""
    shown: dict[str, str] = {}
    for data, sheet in database.sql.execute(_SHOWING, {"id": table_id, "prefix": PREFIX}).fetchall():
        with suppress(ValueError, LookupError):  # a damaged row is reported as such
            for id, name in _shown(json.loads(data), json.loads(sheet)["name"] if sheet else ""):
                shown[id] = shown.get(id) or name
    shown = {id: name for id, name in shown.items() if id not in plans.names()}
    pictures = PictureRows(database, table_id)
    lost = [name for id, name in shown.items() if not ((row := pictures.get(id)) and pictures.picture(row))]
    if not lost:
        return None
    return note("backups.damage.pictures", n=len(lost), names=", ".join(name or "…" for name in lost))


def everywhere(database: Database) -> dict[str, Note]:
    """By table id."""
    with database.snapshot() as reader:
        return {id: lost for id in table_names(reader.sql) if (lost := of_table(reader, id))}
