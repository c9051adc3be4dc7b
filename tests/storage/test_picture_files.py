"""Pictures on disk: once each, in every backup, and collected only when nothing can ask for them."""

import os
import shutil
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from anarchy_table.rules.errors import StorageFailure
from anarchy_table.service.backups.backup_service import Stopped
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.pictures.picture_access import collect_everywhere
from anarchy_table.storage import backups
from anarchy_table.storage.database import Database
from anarchy_table.table.model.sight import GM, Sight
from tests.game import Game, seat
from tests.pictures import kept, plain

NOW = datetime(2030, 1, 1)
LATER = "2999-01-01T00:00:00+00:00"


@pytest.fixture
def game(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Game(database).add("sam")


def contents(folder):
    return sorted(file.read_bytes() for file in (folder / "pictures").iterdir())


def age(folder):
    for file in (folder / "pictures").iterdir():
        os.utime(file, (0, 0))


def test_one_file_however_many_tables_senders_and_backups(game, tmp_path):
    other, _ = game.tables.create("Other", "en")
    assert len({kept(game.table), kept(game.table, by=seat("sam")), kept(other)}) == 3
    for minute in range(3):
        backups.back_up(tmp_path, NOW + timedelta(minutes=minute))
    assert contents(tmp_path) == contents(tmp_path / "backups") == [plain()]


def test_the_backups_folder_is_enough_to_start_again(game, tmp_path):
    game.do("set_backdrop", picture=(id := kept(game.table)))
    backup = backups.back_up(tmp_path, NOW)
    shutil.copytree(backup.parent, tmp_path / "stick")
    Stopped(tmp_path / "new").restore(tmp_path / "stick" / backup.name)
    with closing(Database(tmp_path / "new")) as database:
        table = Tables(database).find(game.table.row.id)
        assert table.picture_access.read(id, Sight(table.state)) == plain()


def test_only_what_nothing_cites_is_collected(game, tmp_path):
    database, tables = game.tables.database, game.tables
    replaced, shown, _ = (kept(game.table, colour) for colour in ("red", "blue", "lime"))
    for id in (replaced, shown):
        game.do("set_portrait", actor="sam", picture=id)
    tables.delete(game.table.row.id)
    age(tmp_path)
    collect_everywhere(database, tables.fate.now())
    assert len(contents(tmp_path)) == 3  # a form may still hold the new one
    collect_everywhere(database, LATER)
    assert contents(tmp_path) == sorted([plain("red"), plain("blue")])
    tables.restore(game.table.row.id)
    table = tables.find(game.table.row.id)
    table.submit(GM, {"do": "undo"})
    assert table.picture_access.read(replaced, Sight(table.state)) == plain("red")


def test_an_erased_tables_pictures_stay_as_long_as_a_backup_does(game, tmp_path):
    game.do("set_backdrop", picture=kept(game.table))
    backup = backups.back_up(tmp_path, NOW)
    game.tables.delete(game.table.row.id)
    list(game.tables.erasing(game.table.row.id))
    collect_everywhere(game.tables.database, LATER)
    assert contents(tmp_path) == [plain()]  # it is too new to be sure
    age(tmp_path)
    age(backup.parent)
    collect_everywhere(game.tables.database, LATER)
    backups.back_up(tmp_path, NOW + timedelta(days=1))
    assert (contents(tmp_path), contents(backup.parent)) == ([], [plain()])
    backup = backups.listed(tmp_path)[0]  # it has been compressed
    backup.write_bytes(b"It might have named any picture." * 100)
    backups.back_up(tmp_path, NOW + timedelta(days=2))
    assert contents(backup.parent) == [plain()]
    backup.unlink()
    backups.back_up(tmp_path, NOW + timedelta(days=3))
    assert contents(backup.parent) == []


def test_a_failed_write_leaves_nothing(game, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageFailure):
        kept(game.table)
    assert contents(tmp_path) == []
    assert game.tables.database.sql.execute("SELECT * FROM pictures").fetchall() == []


def test_sending_a_lost_picture_again_mends_it(game, tmp_path):
    game.do("set_backdrop", picture=(id := kept(game.table)))
    shutil.rmtree(tmp_path / "pictures")
    assert '"picture"' not in "".join(game.tables.export(game.table.row.id))
    assert kept(game.table) == id
    assert game.table.picture_access.read(id, Sight(game.table.state)) == plain()
