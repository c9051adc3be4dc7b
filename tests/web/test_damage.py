"""Damage to the file on disk is named, costs only what it touched, and is mended from the pages."""

import asyncio
import errno
import io
import os
import shutil
import tempfile
import zipfile
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from anarchy_table import cli
from anarchy_table.formats.exports.export_file import Extra
from anarchy_table.service.backups.backup_service import Rescue
from anarchy_table.service.keys import digest
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating
from anarchy_table.service.tv import spectators
from anarchy_table.storage import backup_files, backups, recovery, scratch
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME, Damaged
from anarchy_table.table.model.sight import GM
from anarchy_table.web.routes import files
from tests.game import Game
from tests.hosting import HOST_KEY, Web, bearer
from tests.pictures import kept, plain
from tests.storage.test_storage import FIXTURES


class Host:
    """A server with two tables, "Test" and "Other", which can be stopped and started."""

    def __init__(self, folder):
        self.folder = folder
        game = Game(Database(folder, serving=True)).add("sam")
        self.id, self.gm_key = game.table.row.id, game.gm_key
        other, self.other_key = game.tables.create("Other", "en")
        self.other = other.row.id
        self._serve(game.tables)

    def _serve(self, tables):
        self.tables, self.key = tables, tables.host_key
        self.web = Web(SimpleNamespace(tables=tables, table=SimpleNamespace(row=SimpleNamespace(id=self.id))))
        self.web.client.headers["accept-language"] = "en"
        self.backup_service = self.web.site.backup_service

    def stop(self):
        self.tables.database.close()

    def start(self):
        self._serve(Tables(Database(self.folder, serving=True), HOST_KEY))
        self.back_up()

    @property
    def table(self):
        return self.tables.find(self.id)

    def back_up(self):
        asyncio.run(self.backup_service.back_up())
        return backup_files.found(self.folder)[-1]

    def say(self, text, table=None):
        command = {"do": "say", "text": text}
        return self.web.post(self.key, f"/api/tables/{table or self.id}/commands", command)

    def page(self, path="", key=None):
        return self.web.client.get(
            path if path.startswith("/") else self.web.page + path,
            headers=bearer(key or self.key) | {"accept": "text/html"},
        )

    def sent(self, task, **fields):
        return self.web.post(self.key, "/backups", {"task": task, **fields})

    def upload(self, data, path="/backups/file"):
        return self.web.client.post(path, content=data, headers=bearer(self.key))

    def spoil(self, old, new=None):
        """While it is stopped."""
        self.stop()
        path = self.folder / FILE_NAME
        assert old in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old, new or bytes(len(old))))

    def zero_page(self, name, start=0):
        """While it plays."""
        sql = self.tables.database.sql
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = sql.execute(query, (name,)).fetchone() or (1,)
        with (self.folder / FILE_NAME).open("r+b") as file:
            file.seek(4096 * (page - 1) + start)
            file.write(bytes(4096 - start))
        sql.execute("PRAGMA shrink_memory")

    def rescue(self):
        with pytest.raises(Damaged) as damage:
            Database(self.folder)
        return Rescue(self.folder, damage.value)


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "data")
    yield host
    host.stop()


SHEET = b'"name":"Sam","attributes"'


def entry_bytes(host):
    return host.tables.database.sql.execute("SELECT data FROM entries ORDER BY seq").fetchone()[0][8:24]


@pytest.mark.parametrize(
    "fault",
    [
        lambda host: (SHEET,),
        lambda host: (b'"strength":7', b'"strength":6'),
        lambda host: (b'"strength":7', b'"strengtj":7'),
        lambda host: (b'"strength":7', b'"str\xffngth":7'),
        lambda host: (b"The Johnson lies", b"The Johnson dies"),
        lambda host: (b"The Johnson lies",),
        lambda host: (entry_bytes(host),),
        lambda host: (host.table.seats[0].key_hash.encode()[:16],),
        lambda host: (host.table.row.gm_key_hash.encode()[:16],),
    ],
    ids=["record", "digit", "field", "no text", "letter", "notes", "entry", "seat", "key"],
)
def test_a_damaged_table_comes_back_alone_from_its_last_good_copy(host, fault):
    host.table.save_notes("The Johnson lies")
    seat = seating.grant(host.table, "sam")
    for text in ("Taken back", "Kept"):
        host.say(text, host.other)
        host.say(text)
    host.table.submit(GM, {"do": "undo"})
    before, good = host.table.view(GM), host.back_up()
    host.spoil(*fault(host))
    host.start()
    assert recovery.last_good(host.folder).number == good.number
    assert "Damaged table: Test." in host.page("/").text
    assert "Bring back its copy" in host.page("/backups").text
    assert "damaged" not in host.page(f"/t/{host.other}/", host.other_key).text
    assert {host.page(path).status_code for path in ("", "dialog/notes", "export")} <= {200, 507}

    host.say("Played since", host.other).raise_for_status()
    host.sent("repair", table=host.id).raise_for_status()
    assert (host.table.view(GM), host.table.notes()) == (before, "The Johnson lies")
    assert [host.page("", key).status_code for key in (seat, host.gm_key)] == [200, 200]
    assert "Played since" in host.page(f"/t/{host.other}/").text
    assert host.table.submit(GM, {"do": "redo"})["entry"]
    assert [row.name for row in host.tables.registry.tables()] == ["Test", "Other"]
    assert (host.backup_service.hosts_news(), host.sent("repair", table=host.id).json()["error"]) == (
        None,
        "stale",
    )


def test_a_table_that_does_not_open_leads_its_host_to_the_repair(host):
    host.back_up()
    host.spoil(SHEET)
    host._serve(Tables(Database(host.folder), HOST_KEY))
    assert host.page(f"/host?key={HOST_KEY}&table={host.id}").status_code == 303
    assert ['href="/backups"' in host.page("", key).text for key in (HOST_KEY, host.gm_key)] == [True, False]
    assert "Bring back its copy" in host.page("/backups").text


def test_its_good_copy_outlasts_the_backups_of_the_other_tables(host):
    host.back_up()
    host.spoil(SHEET)
    host.start()
    for day in range(12):
        host.say(f"Day {day}", host.other)
        backups.back_up(host.folder, datetime.now() + timedelta(day))
    host.stop()
    host.start()
    host.sent("repair", table=host.id).raise_for_status()
    assert (host.page().status_code, "Day 11" in host.page(f"/t/{host.other}/").text) == (200, True)


def test_two_damaged_tables_each_have_their_own_copy(host):
    host.back_up()
    host.spoil(SHEET)
    host.start()
    host.tables.find(host.other).save_notes("Written between the two")
    host.back_up()
    host.spoil(b"between the two", b"between th\xff two")
    host.start()
    for id in (host.id, host.other):
        host.sent("repair", table=id).raise_for_status()
    assert (host.page().status_code, host.tables.find(host.other).notes()) == (200, "Written between the two")


def test_the_library_is_mended_like_a_table(host):
    host.tables.registry.put_in_library("template", "Guard", {"name": "A guard of mine"})
    host.back_up()
    host.spoil(b"guard of mine")
    host.start()
    assert "Your library is damaged" in host.page("/").text
    host.sent("repair").raise_for_status()
    assert host.tables.registry.library("template") == {"Guard": {"name": "A guard of mine"}}


def test_with_no_good_copy_it_says_so_and_the_others_are_still_backed_up(host):
    host.spoil(SHEET)
    host.start()
    assert ("No backup in this folder" in host.page("/backups").text, host.backup_service.failure) == (
        True,
        None,
    )
    host.tables.delete(host.id)
    assert (host.back_up().damaged, host.backup_service.hosts_news()) == (False, None)


def test_a_copy_with_a_damaged_table_is_restored_only_on_purpose(host, capsys):
    host.spoil(SHEET)
    bad = (host.folder / FILE_NAME).read_bytes()
    host.start()
    assert "this is damaged: Test." in host.upload(bad).json()["message"]
    made, listed = backup_files.found(host.folder)
    assert "this is damaged: Test." in host.sent("restore", backup=made.id).json()["message"]
    assert host.page("/backups").text.count("Restore anyway") == 2
    host.sent("restore", backup=listed.id, force=True).raise_for_status()
    command = ["restore", str(listed.path), "--data", str(host.folder.parent / "new"), "--lang", "en"]
    with pytest.raises(SystemExit):
        cli.main(command)
    assert "this is damaged: Test." in capsys.readouterr().err
    cli.main([*command, "--force"])
    assert "is restored" in capsys.readouterr().out


def test_a_backup_from_before_checksums_is_decoded(host):
    sound = (FIXTURES / "format-1.sqlite3").read_bytes()
    assert "this is damaged" in host.upload(sound.replace(b'"do":"undo"', bytes(11))).json()["message"]
    host.upload(sound).raise_for_status()
    assert not host.backup_service.damage


@pytest.mark.parametrize("page", ["entries", "records", "receipts", "tables", "settings", "the header"])
def test_damage_during_play_is_named_stops_the_saving_and_is_repaired_from_the_page(host, page):
    host.say("In the copy")
    host.back_up()
    host.web.site.quit = lambda: None
    host.zero_page(page)
    host.back_up()
    assert "nothing more is saved" in host.say("Refused").json()["message"]
    shown = host.page("/backups").text
    assert ("nothing more is being saved" in shown, "still being saved" in shown) == (True, False)
    host.web.post(host.key, "/host/quit", {})
    assert "Everything is saved" not in host.page("/goodbye").text

    host.sent("repair").raise_for_status()
    host.say("After the repair").raise_for_status()
    assert "Everything is saved" in host.page("/goodbye").text
    host.stop()
    host.start()
    shown = host.page().text
    assert [text in shown for text in ("In the copy", "Refused", "After the")] == [
        True,
        False,
        True,
    ]
    assert (len(list(host.folder.glob("replaced-*.sqlite3"))), host.backup_service.hosts_news()) == (1, None)


def test_a_write_that_meets_damage_names_it_at_once_and_restore_works(host):
    good = host.back_up()
    host.zero_page("entries")
    assert "file is damaged" in host.say("Lost").json()["message"]
    assert "nothing more is being saved" in host.page("/").text
    host.sent("restore", backup=good.id).raise_for_status()
    host.say("Going on").raise_for_status()


@pytest.mark.parametrize("running", [True, False])
def test_repairing_a_broken_file_keeps_what_still_reads(host, running):
    host.back_up()
    host.say("Since the copy")
    host.zero_page("receipts")
    if running:
        host.back_up()
        assert "Test: intact" in host.page("/backups").text
        host.sent("repair").raise_for_status()
    else:
        host.stop()
        host.rescue().repair()
        host.start()
    assert "Since the copy" in host.page().text


def revoke_everything(host):
    """Gives the backup in which they all worked, and the keys."""
    table = host.table
    old = [host.key, host.gm_key, table.row.invite, seating.grant(table, "sam"), spectators.admit(table)]
    backup = host.back_up()
    host.key = host.tables.renew_host_key()
    new = [host.key, seating.renew_gm_key(table)]
    seating.renew_invite(table)
    seating.free(table, table.seats[0].id)
    spectators.revoke(table, table.audience.spectators[0].id)
    return backup, old, [*new, table.row.invite, spectators.admit(table)]


def work(host, keys):
    row = host.tables.registry.table(host.id)
    return [host.tables.is_host(key) or host.tables.opens(row, key) for key in keys]


@pytest.mark.parametrize("way", ["page", "command", "rescue", "repair", "ruin", "erased", "elsewhere"])
def test_what_was_revoked_stays_revoked(host, way, tmp_path):
    host.key = host.tables.renew_host_key()
    backup, old, new = revoke_everything(host)
    if way == "erased":
        host.tables.delete(host.id)
        list(host.tables.erasing(host.id))
    if way in ("page", "erased"):
        host.sent("restore", backup=backup.id).raise_for_status()
    elif way == "elsewhere":
        (tmp_path / "copy.zip").write_bytes(host.page(f"/backups/{backup.id}").content)
        host.folder, backup = tmp_path / "new", SimpleNamespace(path=tmp_path / "copy.zip")
    elif way != "command":
        host.zero_page("the header" if way == "ruin" else "entries")
    host.stop()
    if way in ("command", "elsewhere"):
        cli.main(["restore", str(backup.path), "--data", str(host.folder)])
    elif way == "repair":
        host.rescue().repair()
    elif way in ("rescue", "ruin"):
        host.rescue().restore(backup.id)
    host.start()
    assert work(host, [HOST_KEY, *old]) == [False] * 6
    if way not in ("ruin", "erased", "elsewhere"):  # where nothing remembers today's
        assert work(host, new) == [True] * 4
        assert [lost.key_hash for lost in host.tables.registry.lost_seats(host.id)] == [digest(old[3])]


def test_a_loan_that_ended_stays_ended(host):
    host.table.submit(GM, {"do": "add", "id": "two", "template": "guard", "player": True})
    seating.grant(host.table, "sam")
    seat = host.table.seats[0].id
    seating.lend(host.table, seat, "two")
    backup = host.back_up()
    seating.take_back(host.table, seat, "two")
    host.sent("restore", backup=backup.id).raise_for_status()
    assert host.table.seats[0].actors == ("sam",)


@pytest.mark.parametrize("way", ["page", "command"])
def test_what_a_restore_discarded_is_not_the_last_good(host, way):
    early = host.back_up()
    host.say("Discarded")
    host.sent("make")
    if way == "page":
        host.sent("restore", backup=early.id).raise_for_status()
    host.stop()
    if way == "command":
        cli.main(["restore", str(early.path), "--data", str(host.folder)])
    (host.folder / FILE_NAME).write_text("ruined")
    rescue = host.rescue()
    rescue.restore(rescue.last_good.id)
    host.start()
    assert "Discarded" not in host.page().raise_for_status().text


def with_pictures(host):
    red, blue = kept(host.table, "red"), kept(host.table, "blue")
    host.table.submit(GM, {"do": "show", "title": "The map", "text": "", "picture": red})
    host.table.submit(GM, {"do": "set_portrait", "actor": "sam", "picture": blue})
    return red, blue


def spoil_red(*folders):
    for file in (file for folder in folders for file in (folder / "pictures").iterdir()):
        if file.read_bytes() == plain("red"):
            with file.open("r+b") as opened:
                opened.write(bytes(16))


def test_a_damaged_picture_mends_itself_from_the_backups(host):
    red, _ = with_pictures(host)
    host.back_up()
    for file in (host.folder / "backups" / "pictures").iterdir():  # as earlier versions left them
        file.unlink()
        file.hardlink_to(host.folder / "pictures" / file.name)
    host.back_up()
    for folder in (host.folder, host.folder / "backups", host.folder):
        spoil_red(folder)
        assert host.page(f"picture/{red}").content == plain("red")
        host.back_up()
    assert host.backup_service.hosts_news() is None


def test_a_lost_picture_costs_only_itself_is_named_and_comes_back_with_a_restore(host, tmp_path):
    red, blue = with_pictures(host)
    good = host.page(f"/backups/{host.back_up().id}").content
    spoil_red(host.folder, host.folder / "backups")
    export = host.page("export").raise_for_status().content
    named = "1 picture is damaged or missing, with no good copy here: The map."
    assert [named in host.page(path).text for path in ("", "/", "/backups")] == [True] * 3
    assert named not in host.page("", seating.grant(host.table, "sam")).text
    assert host.page("take-home.html").status_code == 200
    download = host.page(f"/backups/{host.back_up().id}").raise_for_status().content

    elsewhere = Host(tmp_path / "elsewhere")
    for data, path in ((export, "/import"), (download, "/backups/file")):
        elsewhere.upload(data, path).raise_for_status()
        (table,) = elsewhere.backup_service.lost_pictures
        assert named in elsewhere.page(f"/t/{table}/").text
        assert elsewhere.page(f"/t/{table}/picture/{blue}").content == plain("blue")
    elsewhere.stop()

    host.upload(good).raise_for_status()
    assert (host.page(f"picture/{red}").content, host.backup_service.hosts_news()) == (plain("red"), None)


def test_a_download_that_holds_a_damaged_picture_restores(host, tmp_path):
    _, blue = with_pictures(host)
    spoilt = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(host.page(f"/backups/{host.back_up().id}").content)) as whole,
        zipfile.ZipFile(spoilt, "w") as archive,
    ):
        for name in whole.namelist():
            archive.writestr(name, bytes(99) if whole.read(name) == plain("red") else whole.read(name))
    elsewhere = Host(tmp_path / "elsewhere")
    elsewhere.upload(spoilt.getvalue()).raise_for_status()
    assert elsewhere.page(f"/t/{host.id}/picture/{blue}").content == plain("blue")
    elsewhere.stop()


def test_nothing_needs_the_systems_temporary_folder(host, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "no room there"))
    host.upload(host.page("export").raise_for_status().content, "/import").raise_for_status()
    host.upload(host.page(f"/backups/{host.back_up().id}").raise_for_status().content).raise_for_status()
    assert [path.name for path in host.folder.glob(f"{scratch.PREFIX}*")] == []


def test_a_full_disk_is_said_and_a_table_can_still_be_exported(host, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    backup = host.back_up()
    monkeypatch.setattr(files, "TemporaryFile", lambda dir: full() if dir else tempfile.TemporaryFile())  # noqa: SIM115
    monkeypatch.setattr(shutil, "copyfile", full)
    export = host.page("export").raise_for_status().content
    replies = [host.upload(export, "/import"), host.sent("restore", backup=backup.id)]
    monkeypatch.setattr(files, "TemporaryFile", full)
    for reply in (*replies, host.page("export")):
        assert (reply.status_code, "Free some space" in reply.text) == (507, True)


def test_what_a_killed_restore_left_goes_at_the_next_start(host):
    working = recovery.current(host.folder, host.back_up().path)
    left = working.__enter__().path
    host.stop()
    assert left.is_relative_to(host.folder)
    host.start()
    assert not left.parent.exists()
    working.__exit__(None, None, None)


def test_a_note_that_was_never_damaged_may_hold_any_character(host):
    host.tables.registry.put_extra(host.id, Extra("note", "", "\0 \ufffd é"))
    host.table.update_row(name="\ufffd")
    assert (host.back_up().damaged, host.backup_service.hosts_news()) == (False, None)


@pytest.mark.parametrize("holder", ["seats", "spectators"])
def test_a_row_that_vanishes_from_a_broken_file_comes_back_and_costs_no_play(host, holder):
    keys = [seating.grant(host.table, "sam"), spectators.admit(host.table)]
    host.back_up()
    host.say("Since the copy")
    host.zero_page(holder, start=4096 - 512)
    host.stop()
    host.rescue().repair()
    host.start()
    assert (work(host, keys), "Since the copy" in host.page().text) == ([True, True], True)
