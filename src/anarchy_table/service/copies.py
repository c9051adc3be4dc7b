"""When it is time to save a copy of a table that lives only in a browser."""

from datetime import datetime, timedelta

from pydantic import BaseModel, StrictInt

from ..formats.stored import compact
from ..storage.database import Database
from ..storage.registry import Registry
from ..storage.summaries import entries_since
from ..table.engine.fields import Name
from .characters import is_character
from .keys import digest
from .tables.live_table import LiveTable

ENOUGH_ENTRIES = 100  # about an hour of play
ENOUGH_WRITING = 1000  # characters of notes, contracts and templates, which are not in the log
LONG_ENOUGH = timedelta(days=1)
_SETTING = "copy"


class Copy(BaseModel):
    """What a copy holds."""

    at: datetime | None = None
    entries: StrictInt = 0
    writing: StrictInt = len("[]")
    writing_digest: Name = digest("[]")


def _writing(registry: Registry, table_id: str) -> str:
    return compact([extra.data for extra in registry.extras(table_id)])


def as_it_stands(table: LiveTable) -> Copy:
    id = table.row.id
    entries, writing = entries_since(table.database, id, 0)[0], _writing(table.registry, id)
    now = datetime.fromisoformat(table.fate.now())
    return Copy(at=now, entries=entries, writing=len(writing), writing_digest=digest(writing))


def saved(table: LiveTable, copy: Copy | None = None) -> None:
    """The browser has been handed this `copy`. With none, the table has just been made from a file."""
    table.registry.put_table_setting(table.row.id, _SETTING, (copy or as_it_stands(table)).model_dump_json())
    table.publish()


def _last(registry: Registry, table_id: str) -> Copy:
    return Copy.model_validate_json(registry.table_setting(table_id, _SETTING) or "{}")


def is_behind(database: Database, table_id: str) -> bool:
    """Whether anything at all was played or written since the last copy."""
    registry = Registry(database)
    copy = _last(registry, table_id)
    entries, _ = entries_since(database, table_id, copy.entries)
    return entries != 0 or digest(_writing(registry, table_id)) != copy.writing_digest


def due(database: Database, table_id: str, now: str) -> bool:
    """A copy is due after enough changes, or a day after the first. For a character, after any change."""
    registry = Registry(database)
    copy = _last(registry, table_id)
    entries, first = entries_since(database, table_id, copy.entries)
    writing = _writing(registry, table_id)
    if entries >= (1 if is_character(registry, table_id) else ENOUGH_ENTRIES):
        return True
    if abs(len(writing) - copy.writing) >= ENOUGH_WRITING:
        return True
    # Writing has no date, so it counts from the last copy.
    written = copy.at if digest(writing) != copy.writing_digest else None
    return any(datetime.fromisoformat(now) - since >= LONG_ENOUGH for since in (first, written) if since)
