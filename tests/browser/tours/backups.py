"""The backups' page, as the host sees it and as a damaged database opens on it."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from anarchy_table.rules.notes import note
from anarchy_table.service.backups.backup_service import BackupService, Rescue
from anarchy_table.service.open_tables import Rank
from anarchy_table.storage import backup_files, backups
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import Damaged
from anarchy_table.storage.recovery import Damage, DamagedTable
from anarchy_table.web.routes.backups import BackupChore
from tests.hosting import HOST_KEY

ROUTES = {"/backups": (Rank.HOST, BackupChore)}


def visit(tour, seats):
    with TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        folder = Path(scratch)
        Database(folder).close()
        backups.back_up_before_restore(folder, datetime.now())
        backups.back_up(folder, datetime.now())
        with patch.context() as healthy:
            healthy.setattr(tour.web.site, "backup_service", BackupService(tour.web.game.tables, folder))
            copy = backup_files.found(folder)[-1]
            tour.web.site.backup_service.damage = Damage(tables={"id": DamagedTable("Lundi", copy)})
            tour.visit(HOST_KEY, "/backups")
            tour.web.site.backup_service.damage = Damage(note("backups.error.empty", path=""))
            tour.visit(HOST_KEY, "/backups")
        patch.setattr(tour.web.site, "rescue", Rescue(folder, Damaged("backups.error.empty", path="")))
        tour.visit(HOST_KEY, "/backups")
