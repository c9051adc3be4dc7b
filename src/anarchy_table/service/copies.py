"""When it is time to save a copy of a table that lives only in a browser."""

import json
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from ..formats.stored import compact
from ..storage.database import Database
from ..storage.registry import Registry
from ..storage.summaries import entries_since
from .characters import is_character
from .keys import digest
from .live_table import LiveTable

ENOUGH_ENTRIES = 100  # about an hour of play
ENOUGH_WRITING = 1000  # characters of notes, contracts and templates, which are not in the log
LONG_ENOUGH = timedelta(days=1)
_SETTING = "copy"


@dataclass(frozen=True)
class _Copy:
    """What the last copy held."""

    at: str = ""
    entries: int = 0
    writing: int = len("[]")
    writing_digest: str = digest("[]")


def _writing(registry: Registry, table_id: str) -> str:
    return compact([extra.data for extra in registry.extras(table_id)])


def saved(table: LiveTable) -> None:
    """It has just been written to a file, or made from one."""
    id = table.row.id
    entries, writing = entries_since(table.database, id, 0)[0], _writing(table.registry, id)
    copy = _Copy(table.fate.now(), entries, len(writing), digest(writing))
    table.registry.put_table_setting(id, _SETTING, compact(asdict(copy)))
    table.publish()


def due(database: Database, table_id: str, now: str) -> bool:
    """After enough changes, or a day after the first. Each change to a character is worth keeping."""
    registry = Registry(database)
    copy = _Copy(**json.loads(registry.table_setting(table_id, _SETTING) or "{}"))
    entries, first = entries_since(database, table_id, copy.entries)
    writing = _writing(registry, table_id)
    if entries >= (1 if is_character(registry, table_id) else ENOUGH_ENTRIES):
        return True
    if abs(len(writing) - copy.writing) >= ENOUGH_WRITING:
        return True
    # Writing has no date, so it counts from the last copy.
    written = datetime.fromisoformat(copy.at) if copy.at and digest(writing) != copy.writing_digest else None
    return any(datetime.fromisoformat(now) - since >= LONG_ENOUGH for since in (first, written) if since)
