"""Backups that are really there, and damage that is noticed."""

import asyncio
import os
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest

from anarchy_table import cli
from anarchy_table.rules.errors import StorageFailure
from anarchy_table.service.backups.backup_service import BackupService, Stopped
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage import backup_files, backups, packing, recovery
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME, Damaged
from anarchy_table.table.model.sight import GM
from anarchy_table.web.server.housekeeping import forget_receipts
from tests.game import Game

NOW = datetime(2030, 1, 1, 20)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def game(folder):
    game = Game(Database(folder)).add("sam")
    yield game
    game.tables.database.close()


def save(game, folder, at, text="Later"):
    game.do("say", text=text)
    return backups.back_up(folder, at)


def times(folder):
    return [backup.made for backup in backup_files.found(folder)]


def run(capsys, *args):
    with pytest.raises(SystemExit) as ending:
        cli.main([*map(str, args), "--lang", "en"])
    assert ending.value.code
    return capsys.readouterr().err


def test_backups_roll_and_a_compressed_one_restores(game, folder):
    for day in range(10):
        for minutes in range(3):
            before = game.view()
            save(game, folder, NOW + timedelta(day, minutes=minutes))
    # The 8 latest cover 3 days; of the 8 days before the last, 6 more keep their last copy.
    assert len(backups.listed(folder)) == 8 + 6
    game.tables.database.close()
    (folder / FILE_NAME).write_text("ruined")
    previous = backups.listed(folder)[-2]
    assert (previous.suffix, Stopped(folder).restore(previous).read_text()) == (".zip", "ruined")
    with closing(Database(folder)) as database:
        assert Tables(database).find(game.table.row.id).view(GM) == before


def test_a_clock_set_back_costs_no_new_backup(game, folder):
    for minutes in range(12):
        save(game, folder, NOW + timedelta(minutes=minutes))
    earlier = [NOW - timedelta(hours=3, minutes=-minutes) for minutes in range(3)]
    for at in earlier:
        assert save(game, folder, at) == backups.listed(folder)[-1]
    assert times(folder)[-3:] == earlier


def test_all_backups_fit_in_four_databases_and_keep_the_day_before(game, folder):
    noise = random.Random(1).randbytes(3_000_000)  # no copy of it can be smaller
    game.tables.database.sql.execute("INSERT INTO settings VALUES ('noise', ?)", (noise,))
    for day in range(3):
        for minutes in range(4):
            save(game, folder, NOW + timedelta(day, minutes=minutes))
    game.tables.database.close()
    assert (
        sum(copy.stat().st_size for copy in backups.listed(folder)) <= 4 * (folder / FILE_NAME).stat().st_size
    )
    assert times(folder) == [NOW + timedelta(day, minutes=m) for day, m in ((0, 3), (1, 3), (2, 2), (2, 3))]


def test_starting_without_playing_pushes_no_backup_out(game, folder):
    first = save(game, folder, NOW)
    assert [backups.back_up(folder, NOW + timedelta(day)) for day in (1, 2)] == [first, first]


def test_a_locked_old_backup_waits_for_the_next_time(game, folder, monkeypatch):
    locked, unlink = save(game, folder, NOW), Path.unlink

    def as_on_windows(path, **options):
        if path == locked:
            raise PermissionError(13, "in use")
        unlink(path, **options)

    with monkeypatch.context() as patched:
        patched.setattr(Path, "unlink", as_on_windows)
        for minutes in range(1, 12):
            assert save(game, folder, NOW + timedelta(minutes=minutes)).exists()
    assert locked.exists()
    save(game, folder, NOW + timedelta(hours=1))
    assert (locked.exists(), len(backups.listed(folder))) == (False, 8)


def test_what_a_kill_left_half_written_goes(game, folder):
    save(game, folder, NOW)
    for name in (
        "anarchy-20300101-190000.partial",
        "anarchy-20300101-190000.partial-journal",
        "tmp1.partial",
    ):
        (folder / "backups" / name).write_text("half")
    save(game, folder, NOW)
    assert sorted((folder / "backups").iterdir()) == backups.listed(folder)


@pytest.mark.parametrize("missing", [1, 7, 1000, 4095, 4096, 10_000])
def test_a_database_that_is_cut_short_is_named_left_and_never_copied(game, folder, missing, capsys):
    good = save(game, folder, NOW)
    game.tables.database.close()
    cut = (folder / FILE_NAME).read_bytes()[:-missing]
    (folder / FILE_NAME).write_bytes(cut)
    said = run(capsys, "export", folder.parent / "out", "--data", folder)
    assert ("is damaged" in said, f'anarchy restore "{good}"' in said) == (True, True)
    with pytest.raises(StorageFailure):
        backups.back_up(folder, NOW)
    assert ((folder / FILE_NAME).read_bytes(), backups.listed(folder)) == (cut, [good])


def test_a_checkpoint_that_was_cut_short_is_no_damage(game, folder, tmp_path):
    """The log still has the pages that the file lacks."""
    game.tables.database.checkpoint()
    for number in range(20):
        game.do("say", text=random.Random(number).randbytes(3000).hex())
    game.tables.database.checkpoint()
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    (copy / FILE_NAME).write_bytes((copy / FILE_NAME).read_bytes()[:-1000])
    with closing(Database(copy)) as database:
        assert Tables(database).find(game.table.row.id).view(GM) == game.view()


def test_the_last_good_backup_passes_over_a_damaged_one(game, folder):
    save(game, folder, NOW)
    save(game, folder, NOW + timedelta(minutes=1))
    save(game, folder, NOW + timedelta(minutes=2))
    for path in backups.listed(folder)[1:]:
        path.write_bytes(path.read_bytes()[:-30])
    assert recovery.last_good(folder).made == NOW


def test_an_empty_database_beside_backups_does_not_start_afresh(game, folder):
    save(game, folder, NOW)
    game.tables.database.close()
    (folder / FILE_NAME).write_bytes(b"")
    with pytest.raises(Damaged) as refused:
        Database(folder)
    assert (refused.value.note.key, (folder / FILE_NAME).read_bytes()) == ("backups.error.empty", b"")


def test_a_deleted_database_starts_afresh_and_its_last_backup_stays_for_good(game, folder):
    last = save(game, folder, NOW).read_bytes()
    game.tables.database.close()
    (folder / FILE_NAME).unlink()
    fresh = Game(Database(folder))
    with closing(fresh.tables.database) as database:
        for day in range(12):
            save(fresh, folder, NOW + timedelta(day))
        assert database.copy_before_reset.read_bytes() == last


def test_export_overwrites_nothing_in_a_data_folder(game, folder, tmp_path, capsys):
    backup = save(game, folder, NOW)
    game.tables.database.close()
    other = shutil.copytree(folder, tmp_path / "other")
    (tmp_path / "link").symlink_to(folder)
    before = {path: path.read_bytes() for path in tmp_path.glob("*/**/*.sqlite3")}
    targets = (folder / FILE_NAME, folder / f"{FILE_NAME}-wal", backup, tmp_path / "link" / FILE_NAME)
    for target in (*targets, other / FILE_NAME, folder / "backups" / ".." / FILE_NAME):
        assert "belongs to a data folder" in run(capsys, "export", target, "--data", folder)
    assert {path: path.read_bytes() for path in before} == before


def test_an_entry_with_one_bit_changed_is_unreadable_and_not_another_entry(game, folder):
    game.do("test", actor="sam", skill="firearms")
    sql = game.tables.database.sql
    ((seq, data),) = sql.execute("SELECT seq, data FROM entries ORDER BY seq DESC LIMIT 1").fetchall()
    for at in range(0, len(data), 7):
        spoilt = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
        sql.execute("UPDATE entries SET data = ? WHERE seq = ?", (spoilt, seq))
        with pytest.raises(StorageFailure):
            list(game.table.log.everything())


def test_the_words_that_entries_are_compressed_with_never_change():
    words = b"".join((Path(packing.__file__).parent / "usual_words.txt").read_bytes().split())
    assert sha256(words).hexdigest()[:16] == "41b6339a1c261839"


def test_writes_reach_the_disk_on_macos_too(game):
    assert game.tables.database.sql.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_after_a_checkpoint_the_database_is_whole_without_its_log(game, folder, tmp_path):
    game.tables.database.checkpoint()
    with closing(sqlite3.connect(shutil.copy(folder / FILE_NAME, tmp_path / "alone"))) as alone:
        assert alone.execute("SELECT name FROM tables").fetchall() == [("Test",)]


def said(database):
    with closing(sqlite3.connect(database)) as sql:
        return " ".join(packing.unpack(data) for (data,) in sql.execute("SELECT data FROM entries"))


def test_a_database_is_never_parted_from_its_log(game, folder, tmp_path, monkeypatch):
    backup = save(game, folder, NOW)
    game.tables.database.checkpoint()
    game.do("say", text="Only in the log")
    killed = shutil.copytree(folder, tmp_path / "killed")
    rename = Path.rename

    def locked(path, target):
        if path.name.endswith("-wal"):
            raise PermissionError("locked")
        return rename(path, target)

    with monkeypatch.context() as windows, pytest.raises(StorageFailure):
        windows.setattr(Path, "rename", locked)
        Stopped(killed).restore(backup)
    (killed / FILE_NAME).rename(tmp_path / "moved")
    with pytest.raises(Damaged, match="log alone"):
        Database(killed)
    (tmp_path / "moved").rename(killed / FILE_NAME)
    assert "Only in the log" in said(killed / FILE_NAME)


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_links_to_another_disk_are_followed(folder, tmp_path, capsys):
    Database(tmp_path / "disk").close()
    (tmp_path / "usb").mkdir()
    folder.mkdir()
    (folder / FILE_NAME).symlink_to(tmp_path / "disk" / FILE_NAME)
    (folder / "backups").symlink_to(tmp_path / "usb")
    with closing(Database(folder)) as database:
        backup = save(Game(database), folder, NOW, "The latest")
    assert "nothing is ever overwritten" in run(capsys, "export", backup, "--data", folder)
    assert "The latest" in said(backup)


def test_a_backup_leaves_the_gms_own_files(game, folder):
    (folder / "incoming.jsonl").write_text("Mine")
    save(game, folder, NOW)
    assert (folder / "incoming.jsonl").read_text() == "Mine"


def test_an_old_zip_that_is_damaged_fails_no_new_backup(game, folder):
    (folder / "backups" / "pictures").mkdir(parents=True)
    old = backup_files.compress(backups.back_up_before_restore(folder, NOW))
    with ZipFile(old) as archive:
        start = archive.getinfo("pictures.txt").header_offset + 30 + len("pictures.txt")
    data = old.read_bytes()
    old.write_bytes(data[:start] + b"\7" + data[start + 1 :])
    assert "Later" in said(save(game, folder, NOW))


def test_a_backup_that_ends_like_a_zip_is_sound(game, folder):
    with game.tables.database.transaction() as sql:
        sql.execute("CREATE TABLE last (data)")
        sql.execute("INSERT INTO last VALUES (?)", (b"PK\5\6" + bytes(30),))
    backup = save(game, folder, NOW)
    assert recovery.last_good(folder).path == backup


def test_a_header_that_makes_no_sense_is_damage(folder):
    Database(folder).close()
    data = (folder / FILE_NAME).read_bytes()
    (folder / FILE_NAME).write_bytes(data[:47] + b"\x44" + data[48:])
    with pytest.raises(Damaged):
        Database(folder)


def test_another_programs_import_calls_for_a_backup(game, folder):
    backup_service = BackupService(game.tables, folder)
    backup_service.save(game.tables.database.revision)
    assert not backup_service.due
    with closing(Database(folder)) as other:
        Tables(other).create("Imported", "en")
    assert backup_service.due


def test_damage_during_play_is_named_and_the_timer_goes_on(game, folder):
    database = game.tables.database
    database.sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    (page,) = database.sql.execute("SELECT rootpage FROM sqlite_master WHERE name = 'receipts'").fetchone()
    with database.path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(bytes(4096))
    database.sql.execute("PRAGMA shrink_memory")
    backup_service = BackupService(game.tables, folder)
    backup_service.save(database.revision)
    assert backup_service.failure.note.values["path"] == str(database.path)
    with ThreadPoolExecutor() as threads:
        assert threads.submit(asyncio.run, forget_receipts(game.tables)).exception() is None


def test_a_table_that_was_half_erased_goes_at_the_next_start(game):
    tables, id = game.tables, game.table.row.id
    tables.delete(id)
    next(tables.erasing(id))
    assert tables.registry.tables() == tables.registry.tables(binned=True) == []
    tables.registry.erase_half_imported()
    assert tables.database.sql.execute("SELECT count(*) FROM records").fetchone() == (0,)


def test_one_unreadable_record_holds_up_no_other_tables_update(folder):
    folder.mkdir()
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / "format-1.sqlite3", folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
        ((sound,),) = sql.execute("SELECT id FROM tables LIMIT 1")
        sql.execute("INSERT INTO tables VALUES ('z', 'Z', 'en', 'hash', 'invite')")
        sql.execute("INSERT INTO records VALUES ('z', 'sheet', 'a', '{x')")
    with closing(Database(folder)) as database:
        assert Tables(database).find(sound).view(GM)["actors"]
        with pytest.raises(StorageFailure, match="unreadable table"):
            Tables(database).find("z")
