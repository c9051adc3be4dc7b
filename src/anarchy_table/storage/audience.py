"""A table's spectators, and what the GM has chosen for their screens. Both are outside the log."""

from dataclasses import asdict, dataclass

from ..formats.stored import compact
from .database import Database
from .packing import parsed


@dataclass(frozen=True)
class Spectator:
    id: str
    key_hash: str
    number: int  # the GM tells screens apart by it


@dataclass(frozen=True)
class TvChoices:
    """These last for the scene in which they were made, except that a hidden invite lasts for the séance."""

    session: int = 0
    scene: int = 0
    page: str = ""  # the handout that is up
    passed: tuple[str, ...] = ()  # the scene's handouts at the time: only a newer one replaces `page`
    invite: bool | None = None  # None: decided by whether play has begun
    evening: str = ""  # the entry that had last begun or ended an evening


class Audience:
    """Read once and cached. Changes are written through to the database."""

    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._table_id = database, table_id
        query = "SELECT id, key_hash, number FROM spectators WHERE table_id = ? ORDER BY number"
        self.spectators = [Spectator(*row) for row in database.sql.execute(query, (table_id,))]
        row = database.sql.execute("SELECT data FROM tv_choices WHERE table_id = ?", (table_id,)).fetchone()
        stored = parsed(row[0]) if row else {}
        self.choices = TvChoices(**stored | {"passed": tuple(stored.get("passed", ()))})

    def add(self, spectator: Spectator) -> None:
        with self._database.transaction() as sql:
            sql.execute(
                "INSERT INTO spectators (id, table_id, key_hash, number) VALUES (?, ?, ?, ?)",
                (spectator.id, self._table_id, spectator.key_hash, spectator.number),
            )
        self.spectators.append(spectator)

    def remove(self, spectator: Spectator) -> None:
        with self._database.transaction() as sql:
            self._database.revoke(spectator.key_hash)
            sql.execute("DELETE FROM spectators WHERE id = ?", (spectator.id,))
        self.spectators.remove(spectator)

    def choose(self, choices: TvChoices) -> None:
        with self._database.transaction() as sql:
            query = "INSERT OR REPLACE INTO tv_choices (table_id, data) VALUES (?, ?)"
            sql.execute(query, (self._table_id, compact(asdict(choices))))
        self.choices = choices
