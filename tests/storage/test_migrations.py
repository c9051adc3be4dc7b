"""The machinery, with steps of our own on top of the real ones."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from anarchy_table import cli
from anarchy_table.formats.exports import export_file
from anarchy_table.formats.migrations import versions
from anarchy_table.formats.migrations.steps import Step
from anarchy_table.rules.errors import Invalid, Problem, StorageFailure
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage import backups
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME
from anarchy_table.storage.packing import unpack
from anarchy_table.table.model.records import COUNTER
from anarchy_table.table.model.sight import GM
from anarchy_table.table.model.state import State
from anarchy_table.text import tell
from tests.hosting import Server
from tests.storage import later
from tests.storage.later import TODAY, richer

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
LATER = (sys.executable, "-m", "tests.storage.later")
NEW_SCHEMA = Step(
    sql=(
        "CREATE TABLE maps (id TEXT PRIMARY KEY)",
        "ALTER TABLE entries ADD COLUMN command TEXT NOT NULL DEFAULT ''",
        "UPDATE entries SET command = json_extract(data, '$.do')",
        "CREATE INDEX entries_by_command ON entries (command)",
    )
)


@pytest.fixture
def add_steps(monkeypatch):
    return partial(later.install, monkeypatch.setattr)


@pytest.fixture
def folder(tmp_path):
    """The format 1 database, as today's version leaves it."""
    folder = tmp_path / "data"
    folder.mkdir()
    shutil.copyfile(FIXTURES / "format-1.sqlite3", folder / FILE_NAME)
    Database(folder).close()
    shutil.rmtree(folder / "backups", ignore_errors=True)
    return folder


@pytest.fixture
def export():
    """The format 1 export, as today's version writes it."""
    tables = Tables(Database())
    row = tables.import_((FIXTURES / "format-1.jsonl").read_bytes().splitlines())
    return "".join(tables.export(row.id)).encode().splitlines()


@pytest.fixture(params=["database", "export"])
def migrated(request, folder, export, add_steps):
    def table_after(*steps):
        add_steps(*steps)
        tables = Tables(Database(folder if request.param == "database" else None))
        request.addfinalizer(tables.database.close)
        if request.param == "export":
            tables.import_(export)
        return tables.find(tables.registry.tables()[0].id)

    return table_after


def query(path, text):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute(text).fetchall()


def contents(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("PRAGMA user_version").fetchone()[0], list(sql.iterdump())


def deckers_karma(folder):
    rows = query(folder / FILE_NAME, "SELECT data FROM records WHERE kind = 'sheet' AND id = 'decker'")
    return [json.loads(data)["karma"] for (data,) in rows]


def undo_everything(table):
    with suppress(Problem):
        while True:
            table.submit(GM, {"do": "undo"})


def test_the_format_follows_from_the_steps():
    assert len(versions.steps_from(1)) == versions.FORMAT - 1
    assert versions.steps_from(versions.FORMAT) == ()


@pytest.mark.parametrize("more", [(), (NEW_SCHEMA,)], ids=["real steps", "and one more"])
def test_a_new_database_has_the_schema_of_a_migrated_one(tmp_path, add_steps, more):
    add_steps(*more)
    shutil.copyfile(FIXTURES / "format-1.sqlite3", tmp_path / FILE_NAME)
    with closing(Database(tmp_path)) as old, closing(Database()) as new:
        for text in ("SELECT type, name, sql FROM sqlite_master ORDER BY name", "PRAGMA user_version"):
            assert old.sql.execute(text).fetchall() == new.sql.execute(text).fetchall()


def test_a_step_adds_a_column_and_fills_it(folder, add_steps):
    add_steps(NEW_SCHEMA)
    Database(folder).close()
    last = query(folder / FILE_NAME, "SELECT command FROM entries ORDER BY seq DESC LIMIT 2")
    assert last == [("redo",), ("undo",)]


def test_rewritten_records_still_undo(migrated):
    table = migrated(Step(record=richer))
    assert [table.state.actor(id).sheet.karma for id in ("decker", "guard")] == [130, 100]
    replayed = State()
    for entry in table.log.everything():
        replayed.apply(entry.changes)
    assert replayed.records["sheet"] == table.state.records["sheet"]
    undo_everything(table)
    assert table.view(GM)["actors"] == {}


def test_steps_run_in_order_through_shapes_that_no_class_has(migrated):
    def rename(old, new):
        def record(kind, id, data):
            if kind == "counter":
                data[new] = data.pop(old) + f" {new}"
            return data

        return Step(record=record)

    table = migrated(rename("name", "title"), rename("title", "name"))
    assert [counter.name for counter in table.state.all(COUNTER).values()] == ["Alarme title name"]


def test_a_step_removes_a_kind_from_the_records_and_the_log(migrated):
    table = migrated(Step(record=lambda kind, id, data: None if kind == "counter" else data))
    kinds = {change.kind for entry in table.log.everything() for change in entry.changes}
    assert (table.state.all(COUNTER), "counter" in kinds, "sheet" in kinds) == ({}, False, True)


def test_rewritten_entries_are_found_by_what_they_now_say(migrated):
    table = migrated(Step(entry=lambda entry: {**entry, "session": 7, "public": []}))
    assert [entry.session for entry in table.log.everything()] == [7] * 158
    assert len(table.log.latest(public=False, limit=5, session=7)) == 5
    assert table.log.latest(public=True, limit=5) == []


def test_a_step_rewrites_and_removes_extras(migrated):
    table = migrated(Step(extra=lambda kind, id, data: data + "!" if kind == "note" else None))
    assert (table.notes(), table.own_templates()) == ("Notes!", {})


def test_a_step_derives_from_the_records_as_they_were(migrated):
    def players(records):
        roles = records["role"]
        return sorted((id for id in roles if roles[id].get("player")), key=lambda id: roles[id]["rank"])

    def demote(kind, id, data):
        if kind == "role":
            data.pop("player", None)
        return data

    def counters(records):
        return {"counter": {id: {"rank": 2 + n, "name": id} for n, id in enumerate(players(records))}}

    def extras(records):
        return {"note": {"": players(records)[0]}, "cast": {"all": {"ids": players(records)}}}

    def shout(kind, id, data):
        return {**data, "name": data["name"].upper()} if kind == "counter" else data

    table = migrated(Step(record=demote, new_records=counters, new_extras=extras), Step(record=shout))
    names = [counter.name for counter in table.state.all(COUNTER).values()]
    assert names == ["ALARME", "SAM", "MAGE", "DECKER", "TECHNO", "RIGGER"]
    assert (table.state.role("sam").player, table.notes()) == (False, "sam")
    assert table.registry.extras(table.row.id)[0].data == {
        "ids": ["sam", "mage", "decker", "techno", "rigger"]
    }


def test_each_table_derives_from_its_own_records_even_with_no_log(folder, add_steps):
    with closing(Database(folder)) as database:
        tables = Tables(database)
        empty = "".join(tables.export(tables.create("Empty", "en")[0].row.id))
    add_steps(Step(new_extras=lambda records: {"note": {"": str(len(records.get("role", {})))}}))
    with closing(Database(folder)) as database:
        tables = Tables(database)
        tables.import_(empty.encode().splitlines())
        assert [tables.find(row.id).notes() for row in tables.registry.tables()] == ["12", "0", "0"]


def test_only_the_missing_steps_run(folder, export, add_steps):
    add_steps(Step(record=richer))
    with closing(Database(folder)) as database:
        tables = Tables(database)
        halfway = "".join(tables.export(tables.registry.tables()[0].id)).encode().splitlines()
    assert json.loads(halfway[0])["format"] == TODAY + 1
    add_steps(Step(record=richer), Step(record=richer))
    for lines in (export, halfway):
        with closing(Database(folder)) as database:
            Tables(database).import_(lines)
    assert (deckers_karma(folder), len(backups.listed(folder))) == ([230, 230, 230], 2)


def test_a_step_that_rewrites_no_record_or_entry_never_reads_the_log(folder, add_steps):
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
        sql.execute("UPDATE entries SET data = 'not JSON', changes = 'nor this'")
    add_steps(Step(extra=lambda kind, id, data: data, new_records=lambda records: {}))
    Database(folder).close()
    assert query(folder / FILE_NAME, "SELECT DISTINCT data FROM entries") == [("not JSON",)]


def test_every_entry_of_a_long_log_is_migrated(folder, export, add_steps):
    with closing(Database(folder)) as database:
        Tables(database).import_(later.long_export(export[0]))
    add_steps(Step(record=richer, entry=lambda entry: {**entry, "session": 2}))
    Database(folder).close()
    sessions = [getattr(item, "session", None) for item in export_file.read(later.long_export(export[0]))]
    assert sessions.count(2) == 3000
    assert query(folder / FILE_NAME, "SELECT count(*) FROM entries WHERE session = 2") == [(3158,)]


def test_the_backup_is_named_never_pruned_and_restores(folder, add_steps, capsys):
    with closing(Database(folder)) as database:
        Tables(database)  # it makes the host key, which no restore takes back
    before = contents(folder / FILE_NAME)
    add_steps(Step(record=richer))
    cli.main(["export", str(folder.parent / "out.jsonl"), "--data", str(folder), "--json"])
    (copy,) = backups.listed(folder)
    output = capsys.readouterr()
    assert (json.loads(output.out)["name"], str(copy) in output.err) == ("Test", True)
    for day in range(1, 12):
        backups.back_up(folder, datetime.now() + timedelta(day))
    cli.main(["restore", "--data", str(folder), "--json"])
    listed = json.loads(capsys.readouterr().out)
    assert (listed[0], len(listed)) == (str(copy), 1 + 1)  # nothing was played between them
    cli.main(["restore", str(copy), "--data", str(folder)])
    assert contents(folder / FILE_NAME) == before


def test_nothing_is_migrated_without_a_backup(folder, add_steps):
    before = contents(folder / FILE_NAME)
    (folder / "backups").write_text("in the way")
    add_steps(Step(record=richer))
    with pytest.raises(StorageFailure) as failure:
        Database(folder)
    assert "backing them up" in tell("en", failure.value.note)
    assert "Nothing was converted" in tell("en", failure.value.note)
    assert contents(folder / FILE_NAME) == before


@pytest.mark.parametrize(
    ("failing", "cause"),
    [
        (Step(entry=lambda entry: entry["weather"]), "weather"),
        (Step(sql=("UPDATE nowhere SET x = 1",)), "no such table"),
    ],
)
def test_a_failing_step_leaves_the_database_as_it_was(folder, add_steps, failing, cause):
    before = contents(folder / FILE_NAME)
    add_steps(NEW_SCHEMA, Step(record=richer), failing)
    for _ in range(3):
        with pytest.raises(StorageFailure) as failure:
            Database(folder, serving=True)
        assert cause in tell("en", failure.value.note)
        assert "Nothing was changed" in tell("en", failure.value.note)
    assert contents(folder / FILE_NAME) == before
    assert [contents(copy) for copy in backups.listed(folder)] == [before]


def test_an_old_export_that_is_at_fault_imports_nothing(export, add_steps):
    def refusal(lines, step):
        add_steps(step)
        tables = Tables(Database())
        with pytest.raises(Invalid) as failure:
            tables.import_(lines)
        assert tables.registry.tables() == []
        return failure.value.note.key

    failing = Step(entry=lambda entry: entry["weather"])
    late_record = [export[0], *export[2:-1], export[1], export[-1]]
    unknown = [line.replace(b'"record":"turns"', b'"record":"weather"') for line in export]
    assert refusal(export, failing) == "error.export_not_migrated"
    assert refusal(late_record, Step()) == "error.export_not_migrated"
    assert refusal(export[:-1], Step()) == "error.cut_export"
    assert refusal([export[0], *export[2:]], Step()) == "error.damaged_export"
    assert refusal(unknown, Step()) == "error.newer_kind"


@contextmanager
def later_export(folder, name, *, until=""):
    with subprocess.Popen(
        [*LATER, "export", str(folder.parent / name), "--data", str(folder), "--lang", "en"],
        cwd=ROOT,
        env={**os.environ, "PAUSE": until, "PYTHONUTF8": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            if until:
                assert process.stdout.readline() == f"{until}\n"
            yield process
        finally:
            process.kill()


@pytest.mark.kill
def test_a_kill_in_the_middle_loses_nothing(folder):
    path = folder / FILE_NAME
    before, entries = contents(path), query(path, "SELECT id, data FROM entries")
    with later_export(folder, "out.jsonl", until="paused") as process:
        assert Path(f"{path}-wal").stat().st_size > 0
        process.kill()
    with Server(folder, program=LATER, cwd=ROOT) as server:
        assert "converties" in server.output.read_text("utf-8")
    with Server(folder, program=LATER, cwd=ROOT) as server:
        assert server.output.read_text("utf-8") == ""
    assert (deckers_karma(folder), contents(path)[0]) == ([130], TODAY + 2)
    assert [(id, unpack(data)) for id, data in query(path, "SELECT id, data FROM entries")] == entries
    assert [contents(copy) for copy in (folder / "backups").glob("before-update-*")] == [before]


def test_processes_that_open_at_once_migrate_once(folder):
    with (
        later_export(folder, "first.jsonl", until="paused") as first,
        later_export(folder, "second.jsonl", until="waiting") as second,
    ):
        errors = [process.communicate("\n", timeout=60)[1] for process in (first, second)]
    assert (first.returncode, second.returncode) == (0, 0)
    assert ["converted" in text for text in errors] == [True, False]
    assert (deckers_karma(folder), len(backups.listed(folder))) == ([130], 1)
    assert (folder.parent / "first.jsonl").read_bytes() == (folder.parent / "second.jsonl").read_bytes()


def test_nothing_is_migrated_under_an_older_server(folder, add_steps):
    add_steps(Step(record=richer))
    with Server(folder) as server:
        with pytest.raises(StorageFailure) as failure:
            Database(folder)
        assert "An older version" in tell("en", failure.value.note)
        assert (deckers_karma(folder), contents(folder / FILE_NAME)[0]) == ([30], TODAY)
        assert server.client.post("/api/tables", json={}).json()["ok"]
    Database(folder).close()
    assert deckers_karma(folder) == [130]


def test_an_export_works_beside_the_server_that_migrated(folder):
    with Server(folder, program=LATER, cwd=ROOT), later_export(folder, "out.jsonl") as process:
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)


def test_an_older_import_or_export_stops_if_the_database_is_migrated_under_it(folder, export):
    with closing(Database(folder)) as database:
        tables = Tables(database)
        with later_export(folder, "out.jsonl") as process:
            assert process.wait(60) == 0
        with pytest.raises(StorageFailure, match="newer database"):
            tables.import_(export)
        with pytest.raises(StorageFailure, match="newer database"):
            list(tables.export(tables.registry.tables()[0].id))
    assert deckers_karma(folder) == [130]
