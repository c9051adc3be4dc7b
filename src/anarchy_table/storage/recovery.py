"""Finding what is damaged and each table's last good backup, and rebuilding a database from those."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from ..rules.errors import StorageFailure
from ..rules.notes import Note
from . import backups
from .backup_files import Backup, opened
from .carrying import carry, carry_settings, fill_in
from .database import Database
from .folder import FILE_NAME, Damaged, inspect, read_only
from .reading_back import damaged_tables, is_whole, reads_back, remains, rows, salvageable, table_names
from .schema import LIBRARY
from .scratch import needing_room, scratch

# A row lost from these is taken from the latest backup, without rolling its table's play back.
_FILLED_IN = ("seats", "spectators", "pictures")


@dataclass(frozen=True)
class DamagedTable:
    name: str  # empty for the library
    copy: Backup | None = None  # the last in which it reads back


@dataclass(frozen=True)
class Damage:
    file: Note | None = None  # why the database as a whole cannot be trusted
    tables: Mapping[str, DamagedTable] = field(default_factory=dict)  # by id
    names: Mapping[str, str] = field(default_factory=dict)  # with `file`: all the tables, in order

    def __bool__(self) -> bool:
        return bool(self.file or self.tables)

    @property
    def spared(self) -> list[str]:
        return [name for id, name in self.names.items() if id != LIBRARY and id not in self.tables]


@contextmanager
def current(folder: Path, backup: Path, *, with_pictures: bool = False) -> Iterator[Database]:
    """A writable copy of a backup, in the current format. Its pictures can be copied to the folder."""
    with scratch(folder) as place, opened(backup, folder) as (database, beside):
        with needing_room():
            backups.working_copy(database, place)
            if with_pictures:
                backups.import_side_files(database, beside, folder)
        try:
            inspect(place / FILE_NAME, thoroughly=True)
        except Damaged:
            raise StorageFailure("backups.error.damaged", name=backup.name) from None
        with closing(Database(place)) as copy:
            yield copy


def _copies(folder: Path) -> Iterator[tuple[Backup, sqlite3.Connection]]:
    """The backups that open, latest first."""
    for backup in backups.to_go_back_to(folder):
        with suppress(StorageFailure), current(folder, backup.path) as copy:
            yield backup, copy.sql


def last_good(folder: Path) -> Backup | None:
    """The latest in which every table reads back."""
    return next((backup for backup, sql in _copies(folder) if not damaged_tables(sql)), None)


def _with_copies(folder: Path, names: Mapping[str, str], before: Damage) -> dict[str, DamagedTable]:
    """Find each table's last good backup, and protect it: newer backups would otherwise push it out."""
    known = {id: one for id, one in before.tables.items() if not one.copy or one.copy.path.exists()}
    wanted, found = names.keys() - known.keys(), {}
    for backup, sql in _copies(folder) if wanted else ():
        there = table_names(sql, binned_too=True)
        for id in [id for id in wanted if id in there and reads_back(sql, id)]:
            found[id] = DamagedTable(there[id], backup)
            wanted.remove(id)
        if not wanted:
            break
    retained = {
        copy: backups.retain_for_repair(copy) for copy in {one.copy for one in found.values()} if copy
    }
    known |= {id: replace(one, copy=one.copy and retained[one.copy]) for id, one in found.items()}
    return {id: known.get(id, DamagedTable(name)) for id, name in names.items()}


def in_rows(folder: Path, before: Damage) -> Damage:
    """Find the damage in the rows of a database whose file is sound."""
    with closing(read_only(folder / FILE_NAME)) as sql:
        names = damaged_tables(sql)
    return Damage(tables=_with_copies(folder, names, before))


def in_file(folder: Path, cause: Note, before: Damage) -> Damage:
    names: dict[str, str] = {}
    whole: set[str] = set()
    listed = False
    with suppress(sqlite3.Error), closing(remains(folder)) as sql:
        sql.execute("BEGIN")
        names = table_names(sql, binned_too=True)
        whole = salvageable(sql, list(names))
        listed = is_whole(sql, "tables")
    if not listed:
        latest = next((table_names(sql, binned_too=True) for _, sql in _copies(folder)), {})
        names = latest | {id: name for id, name in names.items() if id in whole}
    lost = {id: name for id, name in names.items() if id not in whole}
    return Damage(cause, _with_copies(folder, lost, before), names)


class Repair:
    """A new database, with the damaged tables from their copies and all the others as they are."""

    def __init__(self, folder: Path, damage: Damage, ids: list[str], stack: ExitStack) -> None:
        """This is the slow part, and play may go on meanwhile."""
        self._folder, self._damage = folder, damage
        self._database = stack.enter_context(closing(Database(stack.enter_context(scratch(folder)))))
        self._mended = {id: copy for id in ids if (copy := damage.tables[id].copy)}
        self._spare: dict[str, list[dict[str, Any]]] = {}
        for _, latest in islice(_copies(folder), 1 if damage.file else 0):
            carry_settings(latest, self._database)  # in case today's cannot be read
            self._spare = {
                sql_table: list(rows(latest, f"SELECT * FROM {sql_table}")) for sql_table in _FILLED_IN
            }
        for backup in set(self._mended.values()):
            with current(folder, backup.path, with_pictures=True) as source:
                for id in (id for id, copy in self._mended.items() if copy == backup):
                    carry(source.sql, self._database, id)

    def finish(self) -> Database:
        """Nothing may be written to the folder's database from here until it is replaced."""
        damage, database = self._damage, self._database
        order = list(damage.names)
        with closing(remains(self._folder)) as present:
            if not damage.file:
                order = list(table_names(present, binned_too=True))
            for id in (id for id in order if id not in self._mended):
                try:
                    carry(present, database, id)
                except StorageFailure as failure:
                    # The host was warned that such a table may be left behind, in the old file, which is
                    # retained.
                    if not (damage.file and id in damage.tables) or failure.note.key == "error.disk_full":
                        raise
            carry_settings(present, database)
            for sql_table, spare in self._spare.items():
                if not is_whole(present, sql_table):
                    fill_in(database, sql_table, spare)
        with database.transaction() as sql:
            # Tables are listed by rowid. Negative rowids cannot collide with the old ones.
            sql.executemany("UPDATE tables SET rowid = ? WHERE id = ?", enumerate(order, -len(order)))
        return database
