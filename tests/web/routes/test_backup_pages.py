"""The host's backups, through their routes."""

import asyncio
import io
import re
import zipfile
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace

import pytest

from anarchy_table.rules.errors import StorageFailure
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage import backup_files, backups
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME
from anarchy_table.table.model.sight import GM, Sight
from anarchy_table.web.server import housekeeping
from tests.game import Game
from tests.hosting import HOST_KEY, Web, bearer
from tests.pictures import kept, plain
from tests.storage.test_storage import FIXTURES


@pytest.fixture
def web(tmp_path):
    with closing(Database(tmp_path / "data")) as database:
        yield Web(Game(database).add("sam"))


def sent(web, task, backup=""):
    return web.post(HOST_KEY, "/backups", {"task": task, "backup": backup})


def made(web):
    sent(web, "make").raise_for_status()
    return re.search(r'href="/backups/([^"]+)"', web.get(HOST_KEY, "/backups").text)[1]


def upload(web, data, key=HOST_KEY):
    return web.client.post("/backups/file", content=data, headers=bearer(key))


def test_a_restore_can_itself_be_taken_back(web):
    early = made(web)
    web.game.do("say", text="After the copy")
    sent(web, "restore", early).raise_for_status()
    assert "After the copy" not in web.get(HOST_KEY, "").raise_for_status().text
    assert web.send(HOST_KEY, {"do": "say", "text": "Going on"}).json()["ok"]
    (replaced,) = (
        one for one in backup_files.found(web.site.backup_service.folder) if one.kind == "before-restore"
    )
    sent(web, "restore", replaced.id).raise_for_status()
    assert "After the copy" in web.get(HOST_KEY, "").text
    sent(web, "delete", replaced.id).raise_for_status()
    automatic = backups.back_up(web.site.backup_service.folder, datetime.now()).stem
    assert (replaced.path.exists(), sent(web, "delete", automatic).json()["error"]) == (False, "invalid")


def test_one_that_the_host_makes_outlasts_the_automatic_ones(web):
    mine = made(web)
    for number in range(12):
        web.game.do("say", text=str(number))
        asyncio.run(web.site.backup_service.back_up())
    page = web.get(HOST_KEY, "/backups").text
    assert (mine in page, page.count("Faite par vous"), page.count("Automatique ·")) == (True, 1, 8)


def test_tables_that_have_vanished_are_offered_at_every_start(tmp_path):
    with closing(Database(tmp_path)) as database:
        gone = Game(database).table
        backups.back_up(tmp_path, datetime.now())
    (tmp_path / FILE_NAME).unlink()
    Database(tmp_path).close()
    with closing(Database(tmp_path)) as database:
        web = Web(SimpleNamespace(tables=Tables(database, HOST_KEY), table=gone))
        assert not web.site.backup_service.due
        assert "il reste une sauvegarde" in web.get(HOST_KEY, "/").text
        assert "Revenir au" in web.get(HOST_KEY, "/backups").text
        sent(web, "restore", web.site.backup_service.old_tables().id).raise_for_status()
        assert [row.name for row in web.site.tables.registry.tables()] == [gone.row.name]
        assert "il reste une sauvegarde" not in web.get(HOST_KEY, "/").text


def test_a_backup_that_is_imported_as_a_table_is_shown_the_way(web):
    whole = web.get(HOST_KEY, f"/backups/{made(web)}").content
    for data in (whole, zipfile.ZipFile(io.BytesIO(whole)).read(FILE_NAME)):
        reply = web.client.post("/import", content=data, headers=bearer(HOST_KEY))
        assert "Restaurer depuis un fichier" in reply.json()["message"]


def test_a_failure_between_two_backups_is_tried_again_soon(web, monkeypatch):
    backup_service = web.site.backup_service
    monkeypatch.setattr(housekeeping, "RETRY_SECONDS", 0.01)

    async def play():
        napping = asyncio.Event()

        async def last_chore(tables):
            napping.set()

        monkeypatch.setattr(housekeeping, "forget_receipts", last_chore)
        task = asyncio.create_task(housekeeping.back_up_regularly(backup_service, print))
        await napping.wait()
        assert not backup_service.due
        backup_service.failure = StorageFailure("error.no_backup", path="", cause="")
        while backup_service.failure:
            await asyncio.sleep(0.01)
        task.cancel()

    asyncio.run(asyncio.wait_for(play(), 60))
    assert backup_service.failure is None


def test_a_restore_never_brings_back_an_old_host_key(web):
    early = made(web)
    key = web.game.tables.renew_host_key()
    web.post(key, "/backups", {"task": "restore", "backup": early}).raise_for_status()
    assert Tables(web.game.tables.database, HOST_KEY).host_key == key


def test_a_download_carries_its_pictures_to_another_computer(web, tmp_path):
    picture = kept(web.game.table)
    web.game.do("set_backdrop", picture=picture)
    id = made(web)
    file = web.get(HOST_KEY, f"/backups/{id}").raise_for_status().content
    zipfile.ZipFile(io.BytesIO(file)).extractall(tmp_path / "unpacked")
    with closing(Database(tmp_path / "new")) as new, closing(Database(tmp_path / "unpacked")) as unpacked:
        upload(Web(Game(new)), file).raise_for_status()
        for database in (new, unpacked):
            table = Tables(database).find(web.game.table.row.id)
            assert table.picture_access.read(picture, Sight(table.state)) == plain()


def test_a_format_1_backup_restores_and_plays_on(web):
    upload(web, (FIXTURES / "format-1.sqlite3").read_bytes()).raise_for_status()
    (row,) = web.game.tables.registry.tables()
    assert web.game.tables.find(row.id).submit(GM, {"do": "undo"})["entry"]


def test_a_bad_file_changes_nothing(web):
    whole = web.get(HOST_KEY, f"/backups/{made(web)}").content
    database, before = zipfile.ZipFile(io.BytesIO(whole)).read(FILE_NAME), web.game.view()
    export = web.get(HOST_KEY, "export").content
    for data in (b"", export, whole[:-40], whole[:200] + bytes(50) + whole[250:], database[:-1]):
        assert "pas une sauvegarde" in upload(web, data).json()["message"]
    assert web.game.tables.find(web.game.table.row.id).view(GM) == before
    assert sent(web, "restore", "../anarchy").status_code == 404


def test_a_failing_backup_shows_to_the_gm_alone_and_is_tried_again(web, monkeypatch):
    backup_service, seat, warned = web.site.backup_service, web.seat("sam"), []
    (backup_service.folder / "backups").write_text("in the way")
    monkeypatch.setattr(housekeeping, "RETRY_SECONDS", 0.01)

    async def until(condition):
        task = asyncio.create_task(housekeeping.back_up_regularly(backup_service, warned.append))
        while not condition():
            assert not task.done()
            await asyncio.sleep(0.01)
        task.cancel()

    asyncio.run(until(lambda: warned))
    pages = [(HOST_KEY, ""), (HOST_KEY, "/"), (HOST_KEY, "/backups"), (seat, ""), (seat, "/")]
    assert ["sauvegardes échouent" in web.get(*page).text for page in pages] == [True] * 3 + [False] * 2
    assert "reste enregistrée" in web.get(HOST_KEY, "").text

    faults, copy = [RuntimeError("of any kind")] * 2, backups.back_up
    (backup_service.folder / "backups").unlink()

    def failing_twice(*args):
        if faults:
            raise faults.pop()
        return copy(*args)

    monkeypatch.setattr(backups, "back_up", failing_twice)
    asyncio.run(until(lambda: not backup_service.failure))
    assert (faults, len(warned), "sauvegardes échouent" in web.get(HOST_KEY, "").text) == ([], 1, False)


def test_a_changed_host_key_outlasts_the_one_in_the_environment(web):
    database = web.game.tables.database
    key = web.game.tables.renew_host_key()
    assert [Tables(database, given).host_key for given in (HOST_KEY, None, "other")] == [key, key, "other"]


def test_a_download_that_was_unpacked_and_zipped_again_restores(web):
    again = io.BytesIO()
    with zipfile.ZipFile(FIXTURES / "format-2.backup.zip") as first, zipfile.ZipFile(again, "w") as second:
        for name in first.namelist():
            second.writestr(f"Ma sauvegarde (2)/{name}", first.read(name))
        second.writestr(f"__MACOSX/Ma sauvegarde (2)/._{FILE_NAME}", b"Finder")
    upload(web, again.getvalue()).raise_for_status()
    table = web.game.tables.find(web.game.tables.registry.tables()[0].id)
    assert table.picture_access.read(table.view(GM)["backdrop"], Sight(table.state)) == plain()
