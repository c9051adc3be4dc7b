"""The summaries of tables on the home page, read without opening them."""

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime

from ..formats import stored
from ..rules.errors import Invalid
from ..table.model.runs import current_run
from ..table.model.sight import EVERY_PLAYER, GM, Sight
from ..table.model.state import State
from ..table.model.story import RUN, Run
from .database import Database
from .packing import unpack

_LAST_PLAYED = """
SELECT data FROM entries INDEXED BY entries_{which}
WHERE table_id = :table_id AND {which} ORDER BY seq DESC LIMIT 1
"""
# A table that is damaged must still be listed, if only to be deleted: hence `json_valid`.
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
_STORY = """
SELECT kind, id, data FROM records WHERE table_id = :table_id AND kind IN ('scene', 'run', 'focus')
"""
_COUNT = "SELECT count(*) FROM entries WHERE table_id = :table_id"
_TIME_OF = """
SELECT data FROM entries
WHERE seq = (SELECT seq FROM entries WHERE table_id = :table_id ORDER BY seq LIMIT 1 OFFSET :known)
"""


@dataclass(frozen=True)
class Standing:
    """Where a campaign stands, as far as the reader may know."""

    session: int
    scene_number: int
    scene: str
    contract: Run | None


@dataclass(frozen=True)
class Summary:
    last_played: datetime | None  # in this computer's time
    players: tuple[str, ...]  # the player characters that everyone can see
    standing: Standing | None = None  # None if the table cannot be read


def summary(database: Database, table_id: str, *, public: bool) -> Summary:
    """With `public`, secret entries are ignored, since their time would reveal them."""
    try:
        return _summary(database, table_id, public=public)
    except sqlite3.DatabaseError:  # the home page must still load, since it leads to the repair
        return Summary(None, ())


def _summary(database: Database, table_id: str, *, public: bool) -> Summary:
    key = {"table_id": table_id}
    last = database.sql.execute(_LAST_PLAYED.format(which="public" if public else "shown"), key).fetchall()
    players = tuple(str(name) for (name,) in database.sql.execute(_PLAYERS, key).fetchall())
    standing = _standing(database, table_id, public=public)
    return Summary(_time_of(last[0][0]) if last else None, players, standing)


def entries_since(database: Database, table_id: str, known: int) -> tuple[int, datetime | None]:
    """How many entries follow the first `known`, and when the earliest of them was made."""
    values = {"table_id": table_id, "known": known}
    ((count,),) = database.sql.execute(_COUNT, values).fetchall()
    first = database.sql.execute(_TIME_OF, values).fetchall()
    return count - known, _time_of(first[0][0]) if first else None


def _standing(database: Database, table_id: str, *, public: bool) -> Standing | None:
    state = State()
    try:
        for kind, id, data in database.sql.execute(_STORY, {"table_id": table_id}).fetchall():
            state.records.setdefault(kind, {})[id] = stored.load_record(kind, json.loads(data))
    except (ValueError, TypeError, Invalid):
        return None
    sight = Sight(state, EVERY_PLAYER if public else GM)
    scene = sight.scene()
    contract = sight.followed_run() if public else state.get(RUN, current_run(state) or "")
    return Standing(scene.session, scene.shown_number, scene.name, contract)


def _time_of(entry: str | bytes) -> datetime | None:
    try:
        return datetime.fromisoformat(json.loads(unpack(entry))["at"]).astimezone()
    except (ValueError, LookupError, TypeError, OverflowError, OSError):
        return None  # an imported file may say anything
