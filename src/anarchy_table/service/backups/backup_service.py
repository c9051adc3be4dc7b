"""A folder's backups: making them, saying what is damaged or failing, and going back to one."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import IO

from ...rules.errors import Invalid, NotFound, Problem, Stale, StorageFailure
from ...rules.notes import Note, note
from ...storage import backup_files, backups, recovery
from ...storage.backup_files import Backup
from ...storage.database import Database
from ...storage.folder import FILE_NAME, Damaged, unwritable
from ...storage.reading_back import damaged_tables
from ...storage.recovery import Damage, Repair
from ...storage.scratch import needing_room, scratch
from ..open_tables import Tables
from ..pictures import lost_pictures
from .revocations import drop_revoked_keys


class DamagedCopy(StorageFailure):
    """A backup whose file is sound, but in which some table is damaged."""


class BackupFolder:
    """The backups of a folder, whose database may not open. Any thread may call it."""

    has_page = True  # it has a backups page, from which a refused copy can still be restored

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = Lock()  # pruning must not take a file that is being read
        self.damage = Damage()

    def find(self, id: str) -> Backup:
        for backup in backup_files.found(self.folder):
            if backup.goes_by(id):
                return backup
        raise NotFound("backups.error.gone")

    def path_of(self, backup: str | Path) -> Path:
        return backup if isinstance(backup, Path) else self.find(backup).path

    def bundle(self, id: str, file: IO[bytes]) -> None:
        with self.lock:
            backup_files.bundle(self.find(id).path, self.folder, file)

    def delete(self, id: str) -> None:
        with self.lock:
            backup = self.find(id)
            if backup.kind == "anarchy":
                raise Invalid("backups.error.rolling")
            try:
                backup.path.unlink()
            except OSError as failure:
                raise unwritable(backup.path.parent, failure) from None

    def _made_current(self, backup: str | Path, stack: ExitStack, *, force: bool) -> Database:
        """With `force`, accept a backup that has a damaged table, for the sake of its other tables."""
        with self.lock:
            path = self.path_of(backup)
            incoming = stack.enter_context(recovery.current(self.folder, path, with_pictures=True))
            if not force and (damaged := damaged_tables(incoming.sql)):
                if self.has_page:
                    backups.list_as_damaged(self.folder, path, datetime.now())
                raise DamagedCopy("backups.error.table_damaged", names=_listed(list(damaged.values())))
        return incoming

    def _repair(self, table_id: str, stack: ExitStack) -> Repair:
        """A damaged file is repaired as a whole. In a sound file, the host chooses each table to repair."""
        with self.lock:
            damage = self.damage
            if not damage.file and not (table_id in damage.tables and damage.tables[table_id].copy):
                raise Stale("backups.error.nothing_to_repair")
            return Repair(self.folder, damage, list(damage.tables) if damage.file else [table_id], stack)


def _listed(names: list[str]) -> str:
    return ", ".join(name or "…" for name in names)


class Stopped(BackupFolder):
    """For a folder that no server is using. Each restore returns where the old database was moved."""

    has_page = False

    def restore(self, backup: str | Path, *, force: bool = False) -> Path | None:
        """The backup is not migrated, since its owner may be going back to an older version."""
        with backups.held(self.folder), ExitStack() as stack:
            try:
                with ExitStack() as checking:
                    self._made_current(backup, checking, force=force)
            except StorageFailure as failure:
                # A failed migration is itself a reason to restore.
                if failure.note.key != "error.not_migrated":
                    raise
            database, _ = stack.enter_context(backup_files.opened(self.path_of(backup), self.folder))
            place = stack.enter_context(scratch(self.folder))
            with needing_room():
                backups.working_copy(database, place)
            return self._put_in_place(stack.enter_context(closing(sqlite3.connect(place / FILE_NAME))))

    def repair(self) -> Path | None:
        with backups.held(self.folder), ExitStack() as stack:
            return self._put_in_place(self._repair("", stack).finish().sql)

    def _put_in_place(self, incoming: sqlite3.Connection) -> Path | None:
        try:
            with incoming:
                drop_revoked_keys(self.folder, incoming)
        except sqlite3.Error as failure:
            raise StorageFailure("error.not_saved", cause=str(failure)) from None
        previous = backups.put_in_place(self.folder, incoming, datetime.now())
        backups.note_restored(self.folder, datetime.now())
        return previous


class Rescue(Stopped):
    """For a folder whose database does not open."""

    has_page = True

    def __init__(self, folder: Path, damage: Damaged) -> None:
        super().__init__(folder)
        self.damage = recovery.in_file(folder, damage.note, Damage())
        self.cause = damage.note
        self.last_good = recovery.last_good(folder)


class BackupService(BackupFolder):
    def __init__(self, tables: Tables, folder: Path) -> None:
        super().__init__(folder)
        self.tables = tables
        self.failure: Problem | None = None  # from the last attempt
        self.lost_pictures: dict[str, Note] = {}  # by table id
        self._saved: tuple[int, int] | None = None
        self._looked_into: tuple[str, tuple[int, int]] | None = None
        self._replacing = asyncio.Lock()

    def news(self, table_id: str) -> Note | None:
        """The most serious problem to tell this table's GM."""
        if self.damage.file:
            return note("backups.damage.file")
        if table_id in self.damage.tables:
            return note("backups.damage.this_table")
        if self.failure:
            return note("backups.failing")
        return self.lost_pictures.get(table_id)

    def hosts_news(self) -> Note | None:
        """The most serious problem of any table, for the host."""
        if self.damage.tables and not self.damage.file:
            names = [table.name for table in self.damage.tables.values() if table.name]
            return note("backups.damage.tables" if names else "backups.damage.library", names=_listed(names))
        return self.news(next(iter(self.lost_pictures), ""))

    @property
    def due(self) -> bool:
        # After a fresh start, a backup of the empty database would be listed above the one that the host
        # needs.
        changed = self.tables.database.revision != self._saved and not self.old_tables()
        return changed or self.failure is not None

    def old_tables(self) -> Backup | None:
        """The backup of the former tables, while the folder has started afresh and has no table yet."""
        registry, backup = self.tables.registry, backups.of_old_tables(self.folder)
        with suppress(sqlite3.Error):  # the next backup will name the damage
            if backup and not registry.tables() and not registry.tables(binned=True):
                return backup
        return None

    def save(self, revision: tuple[int, int], *, for_good: bool = False) -> None:
        """`revision` is the database's, read before the copy starts."""
        with self.lock:
            suspect = True
            try:
                made = (backups.back_up_for_good if for_good else backups.back_up)(
                    self.folder, datetime.now()
                )
                self._saved, self.failure = None if for_good else revision, None
                suspect = backup_files.DAMAGED in made.name
            except Problem as problem:
                self.failure = problem
            except Exception as error:  # any failure: backups must go on being tried
                self.failure = StorageFailure("error.no_backup", path=str(self.folder), cause=repr(error))
            if isinstance(self.failure, Damaged):
                self.tables.database.broken = True
                self.damage = recovery.in_file(self.folder, self.failure.note, self.damage)
            # A copy that failed for another reason says nothing about damage.
            elif not (self.failure and self.damage.file):
                self.tables.database.broken = False
                with suppress(sqlite3.Error):
                    self.damage = recovery.in_rows(self.folder, self.damage) if suspect else Damage()

    async def back_up(self, *, for_good: bool = False) -> None:
        async with self._replacing:
            before = (self.failure, self.damage)
            await asyncio.to_thread(self.save, self.tables.database.revision, for_good=for_good)
            if not self.failure:
                self.tables.database.checkpoint()
            if before != (self.failure, self.damage):
                self.tables.publish()
        await self.look_at_pictures()

    async def look_into(self, table_id: str) -> None:
        """After a failed read or write, make a backup, which finds the damage and how to repair it."""
        case = (table_id, self.tables.database.revision)
        if not (self.damage.file or table_id in self.damage.tables or case == self._looked_into):
            self._looked_into = case
            await self.back_up()

    async def look_at_pictures(self) -> None:
        database, before = self.tables.database, self.lost_pictures
        async with self._replacing:
            with suppress(sqlite3.Error, StorageFailure):  # a backup names that damage
                self.lost_pictures = await asyncio.to_thread(lost_pictures.everywhere, database)
        database.pictures.missed = False
        if before != self.lost_pictures:
            self.tables.publish()

    async def restore(self, backup: str | Path, *, force: bool = False) -> None:
        """Restore one of the folder's backups, or any file. The replaced database is backed up."""
        async with self._replacing:
            with ExitStack() as stack:
                incoming = await asyncio.to_thread(self._made_current, backup, stack, force=force)
                await self._replace(lambda: incoming)
        await self.back_up()  # or the latest backup would hold the state that was just discarded

    async def repair(self, table_id: str) -> None:
        async with self._replacing:
            with ExitStack() as stack:
                repair = await asyncio.to_thread(self._repair, table_id, stack)
                await self._replace(repair.finish)
        await self.back_up()

    async def _replace(self, finish: Callable[[], Database]) -> None:
        database, replaced = self.tables.database, None
        while not self.lock.acquire(blocking=False):  # a download is under way
            await asyncio.sleep(0.05)
        try:
            # Nothing awaits here, so no command can run between the copy and the replacement.
            incoming = finish()
            with incoming.transaction() as sql:
                drop_revoked_keys(self.folder, sql)
            self.tables.hand_key_to(incoming)
            with suppress(Damaged):
                replaced = (
                    None if database.broken else backups.back_up_before_restore(self.folder, datetime.now())
                )
            if replaced:
                database.replace_with(incoming)
            else:
                with database.disconnected():
                    backups.put_in_place(self.folder, incoming.sql, datetime.now())
            self._saved, self.failure, self.damage = None, None, Damage()
            self.tables.reopen()
        finally:
            self.lock.release()
        if replaced:
            await asyncio.to_thread(self._compress, replaced)

    def _compress(self, backup: Path) -> None:
        # If this fails, the uncompressed backup is still good.
        with self.lock, suppress(OSError, sqlite3.Error):
            backup_files.compress(backup)
