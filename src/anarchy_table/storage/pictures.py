"""The pictures of one table, or of the host's library: which file each id stands for."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from ..formats.pictures import Picture
from ..table.model.pictures import PICTURE_ID, PREFIX
from .database import Database

_SELECT = "SELECT id, full, small, size, sender, added FROM pictures WHERE table_id = ?"
# Every place that can hold a picture's id. The log counts, so that an undo always finds its picture.
_CITING = (
    "SELECT data FROM records WHERE table_id = :table_id AND instr(data, :prefix)",
    "SELECT changes FROM entries WHERE table_id = :table_id AND instr(changes, :prefix)",
    "SELECT data FROM extras WHERE table_id = :table_id AND instr(data, :prefix)",
    "SELECT data FROM library WHERE :table_id = '' AND instr(data, :prefix)",
)


@dataclass(frozen=True)
class PictureRow:
    id: str
    full: str  # the names of its files
    small: str
    size: int  # of both, in bytes
    sender: str  # a seat's id; empty for the GM
    added: str


class PictureRows:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database = database
        self._table_id = table_id

    def all(self) -> list[PictureRow]:
        found = self._database.sql.execute(f"{_SELECT} ORDER BY id", (self._table_id,))
        return [PictureRow(*row) for row in found]

    def get(self, id: str) -> PictureRow | None:
        row = self._database.sql.execute(f"{_SELECT} AND id = ?", (self._table_id, id)).fetchone()
        return PictureRow(*row) if row else None

    def put(self, row: PictureRow) -> None:
        query = """
        INSERT OR REPLACE INTO pictures (table_id, id, full, small, size, sender, added)
        VALUES (?, ?, ?, ?, ?, ?, ?)
        """
        with self._database.transaction() as sql:
            sql.execute(query, (self._table_id, *astuple(row)))

    def drop(self, ids: Iterable[str]) -> None:
        with self._database.transaction() as sql:
            query = "DELETE FROM pictures WHERE table_id = ? AND id = ?"
            sql.executemany(query, ((self._table_id, id) for id in ids))

    def cited(self) -> set[str]:
        values = {"table_id": self._table_id, "prefix": PREFIX}
        texts = (text for query in _CITING for (text,) in self._database.sql.execute(query, values))
        return {id for text in texts for id in PICTURE_ID.findall(text)}

    def picture(self, row: PictureRow) -> Picture | None:
        full, small = map(self._database.pictures.sound, (row.full, row.small))
        return Picture(full, small or full) if full else None


def holders(database: Database) -> list[str]:
    """The ids of the tables that have pictures, including those in the bin, and the library."""
    return [id for (id,) in database.sql.execute("SELECT DISTINCT table_id FROM pictures")]
