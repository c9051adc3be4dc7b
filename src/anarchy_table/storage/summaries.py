"""What tells tables apart on the first page, read without opening them."""

from dataclasses import dataclass
from datetime import datetime

from .database import Database

# A table that is damaged must still be listed, if only to be deleted: hence `json_valid`.
_LAST_PLAYED = """
SELECT json_extract(data, '$.at') FROM entries INDEXED BY entries_{which}
WHERE table_id = :table_id AND {which} AND json_valid(data) ORDER BY seq DESC LIMIT 1
"""
_PLAYERS = """
SELECT json_extract(sheet.data, '$.name') FROM records AS role
JOIN records AS sheet ON sheet.table_id = role.table_id AND sheet.kind = 'sheet' AND sheet.id = role.id
WHERE role.table_id = :table_id AND role.kind = 'role' AND CASE
    WHEN json_valid(role.data) AND json_valid(sheet.data) THEN json_extract(role.data, '$.player')
        AND json_extract(role.data, '$.hidden') IS NOT 1
        AND coalesce(json_extract(role.data, '$.shelf'), '') = ''
    END
ORDER BY json_extract(role.data, '$.rank')
"""


@dataclass(frozen=True)
class Summary:
    last_played: datetime | None  # in this computer's time
    players: tuple[str, ...]  # the player characters that everyone can see


def summary(database: Database, table_id: str, *, public: bool) -> Summary:
    """With `public`, a secret entry does not count as play, since its time would be a sign of it."""
    key = {"table_id": table_id}
    last = database.sql.execute(_LAST_PLAYED.format(which="public" if public else "shown"), key).fetchall()
    players = tuple(str(name) for (name,) in database.sql.execute(_PLAYERS, key).fetchall())
    return Summary(_local(str(last[0][0])) if last else None, players)


def _local(at: str) -> datetime | None:
    try:
        return datetime.fromisoformat(at).astimezone()
    except (ValueError, OverflowError, OSError):
        return None  # an imported file may say anything
