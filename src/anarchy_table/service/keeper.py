"""The backups of a server that is running: making them, saying when that fails, and going back to one."""

import asyncio
import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import IO

from ..rules.errors import Invalid, NotFound, Problem, StorageFailure
from ..storage import backup_files, backups, picture_files
from ..storage.backup_files import Backup
from ..storage.database import Database
from ..storage.folder import FILE_NAME, Damaged, unwritable
from ..storage.registry import Registry
from .tables import SERVERS_OWN, Tables


class Vault:
    """The backups of a folder, whose database may not open. Any thread may call it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.turn = Lock()  # pruning must not take a file that is being read

    def find(self, id: str) -> Backup:
        for backup in backup_files.found(self.folder):
            if backup.id == id:
                return backup
        raise NotFound("backups.error.gone")

    def path_of(self, backup: str | Path) -> Path:
        return backup if isinstance(backup, Path) else self.find(backup).path

    def bundle(self, id: str, file: IO[bytes]) -> None:
        with self.turn:
            try:
                backup_files.bundle(self.find(id).path, file)
            except OSError as failure:
                raise unwritable(self.folder, failure) from None

    def delete(self, id: str) -> None:
        with self.turn:
            backup = self.find(id)
            if backup.kind == "anarchy":
                raise Invalid("backups.error.rolling")
            try:
                backup.path.unlink()
            except OSError as failure:
                raise unwritable(backup.path.parent, failure) from None


class Rescue(Vault):
    """For a folder whose database is damaged."""

    def __init__(self, folder: Path, damage: Damaged) -> None:
        super().__init__(folder)
        self.damage = damage
        self.last_good = backups.last_good(folder)


class Keeper(Vault):
    def __init__(self, tables: Tables, folder: Path) -> None:
        super().__init__(folder)
        self.tables = tables
        self.failure: Problem | None = None  # of the last try
        self._saved: tuple[int, int] | None = None

    @property
    def due(self) -> bool:
        # A copy of nothing would head the list, above the one that its owner is looking for.
        changed = self.tables.database.revision != self._saved and not self.old_tables()
        return changed or self.failure is not None

    def old_tables(self) -> Backup | None:
        """Their backup, for as long as the folder has started afresh and has no table."""
        registry, backup = self.tables.registry, backups.of_old_tables(self.folder)
        with suppress(sqlite3.Error):  # the next backup will name the damage
            if backup and not registry.tables() and not registry.tables(binned=True):
                return backup
        return None

    def save(self, revision: tuple[int, int], *, for_good: bool = False) -> None:
        """`revision` is the database's, read before the copy starts."""
        try:
            with self.turn:
                (backups.back_up_for_good if for_good else backups.back_up)(self.folder, datetime.now())
            self._saved, self.failure = None if for_good else revision, None
        except Problem as problem:
            self.failure = problem
        except Exception as error:  # whatever it is, the next try must come
            self.failure = StorageFailure("error.no_backup", path=str(self.folder), cause=repr(error))

    async def back_up(self, *, for_good: bool = False) -> None:
        failed = self.failure
        await asyncio.to_thread(self.save, self.tables.database.revision, for_good=for_good)
        if not self.failure:
            self.tables.database.checkpoint()
        if failed or self.failure:
            self.tables.publish()

    async def restore(self, backup: str | Path) -> None:
        """From one of its own, or from any file. What it replaces becomes a backup too."""
        database = self.tables.database
        with ExitStack() as stack:
            incoming = await asyncio.to_thread(self._made_current, backup, stack)
            while not self.turn.acquire(blocking=False):  # a backup or a download is under way
                await asyncio.sleep(0.05)
            stack.callback(self.turn.release)
            # Nothing awaits here, so no command can fall between the copy and the change.
            replaced = self._keep_what_is_replaced()
            registry = Registry(incoming)
            # Whoever restores must not be locked out by an older key.
            for name in SERVERS_OWN:
                registry.put_setting(name, self.tables.registry.setting(name) or "")
            database.replace_with(incoming)
            self._saved = None
            self.tables.reopen()
        await asyncio.to_thread(self._compress, replaced)

    def _compress(self, backup: Path) -> None:
        with self.turn, suppress(OSError, sqlite3.Error):  # it is as good a backup uncompressed
            backup_files.compress(backup)

    def _made_current(self, backup: str | Path, stack: ExitStack) -> Database:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        with self.turn:
            backups.restore(scratch, self.path_of(backup), datetime.now())
        incoming = stack.enter_context(closing(Database(scratch)))
        try:
            picture_files.share(picture_files.named_by(scratch / FILE_NAME), scratch, self.folder)
        except OSError as failure:
            raise unwritable(self.folder, failure) from None
        return incoming

    def _keep_what_is_replaced(self) -> Path:
        try:
            return backups.back_up_before_restore(self.folder, datetime.now())
        except Damaged:
            raise StorageFailure("backups.error.restart_to_restore") from None
