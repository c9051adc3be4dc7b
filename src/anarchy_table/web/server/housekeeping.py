"""What a server does between requests: backups, forgetting old receipts, and collecting garbage."""

import asyncio
import gc
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress

from ...rules.errors import Problem, StorageFailure
from ...service.backups.backup_service import BackupService
from ...service.open_tables import Tables
from ...storage import receipts

BACKUP_SECONDS = 15 * 60
RETRY_SECONDS = 60
COLLECT_SECONDS = 2
BUSY_COLLECT_SECONDS = 0.05
PAUSE_SECONDS = 0.003  # what one collection should take
YOUNG_OBJECTS = 10_000  # more than one command and its drawings allocate, so that few of those are scanned
QUIET_SECONDS = 10 * 60


async def back_up_regularly(backup_service: BackupService, warn: Callable[[Problem], None]) -> None:
    """One at the start, then one every so often if anything has changed."""
    while True:
        if backup_service.due:
            failed, damaged = backup_service.failure, bool(backup_service.damage)
            await backup_service.back_up()
            if backup_service.failure and not failed:
                warn(backup_service.failure)
            elif backup_service.damage and not damaged and (news := backup_service.hosts_news()):
                warn(StorageFailure(news.key, **news.values))
        await forget_receipts(backup_service.tables)
        # Sleep in short steps, since a backup that the host asks for may fail meanwhile and need a retry.
        for _ in range(round(BACKUP_SECONDS / RETRY_SECONDS)):
            await asyncio.sleep(RETRY_SECONDS)
            if backup_service.failure:
                break
            if backup_service.lost_pictures or backup_service.tables.database.pictures.missed:
                await backup_service.look_at_pictures()


async def forget_receipts(tables: Tables) -> None:
    with suppress(StorageFailure, sqlite3.Error):  # the next backup will say what is wrong
        for _ in receipts.forget_old(tables.database, tables.fate.now()):
            await asyncio.sleep(0.02)


def next_nap(nap: float, pause: float) -> float:
    """A collection's length grows with the play since the last one, so a busy server collects more often."""
    wanted = nap * PAUSE_SECONDS / max(pause, PAUSE_SECONDS / 2)
    return min(max(wanted, BUSY_COLLECT_SECONDS), COLLECT_SECONDS)


async def collect_garbage(tables: Tables) -> None:
    """Collect garbage in short pauses. A full collection stops all tables: half a second with 200.

    So each one scans only new objects, and freezes the rest, which are collected once play has stopped.
    """
    gc.set_threshold(YOUNG_OBJECTS, 10, 2**30)
    gc.freeze()
    changes, quiet_since = tables.database.sql.total_changes, None
    nap: float = COLLECT_SECONDS
    while True:
        await asyncio.sleep(nap)
        if changes != tables.database.sql.total_changes:
            changes, quiet_since = tables.database.sql.total_changes, time.monotonic()
        elif quiet_since and time.monotonic() - quiet_since > QUIET_SECONDS:
            gc.unfreeze()
            quiet_since = None
        start = time.perf_counter()
        gc.collect()
        gc.freeze()
        nap = next_nap(nap, time.perf_counter() - start)
