"""What a later version wrote without changing the format's number."""

from pathlib import Path

import pytest

from anarchy_table import cli
from anarchy_table.formats.sheet_import.actor_files import explain
from anarchy_table.rules.errors import Invalid, Problem
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.storage.packing import ENTRY_SUM, checksum
from anarchy_table.text import tell
from tests.game import Game
from tests.hosting import HOST_KEY, Web

EXPORT = (Path(__file__).parents[1] / "fixtures" / "format-1.jsonl").read_bytes()


def restarted(game):
    game.tables = Tables(game.tables.database, HOST_KEY)
    web = Web(game)
    web.client.headers["accept-language"] = "en"
    return web


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("kind = 'weather' WHERE kind = 'condition'", "does not know “weather” data"),
        ("data = json_set(data, '$.mood', 1) WHERE kind = 'role'", "“mood” in “role”"),
        ("data = json_set(data, '$.weapons[0].scope', 1) WHERE kind = 'sheet'", "“scope” in “sheet”"),
        ("data = json_set(data, '$.rank', 'first') WHERE kind = 'role'", "damaged"),
    ],
)
def test_a_table_with_unknown_records_is_refused_and_the_others_open(game, change, words):
    sql = game.add("sam").tables.database.sql
    other, _ = game.tables.create("Other", "en")
    sql.execute(f"UPDATE records SET {change}")
    before, web = list(sql.iterdump()), restarted(game)
    for reply in (web.get(game.gm_key, ""), web.send(HOST_KEY, {"do": "say", "text": "x"})):
        assert (reply.status_code, reply.json()["error"]) == (507, "storage")
        assert ("damaged" if words == "damaged" else "newer version") in reply.json()["message"]
    # A page leaves out the names, which the command line gives.
    with pytest.raises(Problem) as failure:
        web.game.tables.access(game.table.row.id, [HOST_KEY])
    assert words in explain("en", failure.value)
    # A stranger does not even learn that the table exists.
    assert web.get("wrong", "").status_code == 401
    assert [web.get(HOST_KEY, path).status_code for path in ("/", f"/t/{other.row.id}/")] == [200, 200]
    assert list(sql.iterdump()) == before


def test_an_unknown_kind_in_the_log_refuses_the_undo_and_the_export(tmp_path, capsys):
    game = Game(Database(tmp_path / "data")).add("sam")
    game.tables.registry.put_setting("host_key", HOST_KEY)  # or the command line would write one
    sql = game.tables.database.sql
    sql.execute("""UPDATE entries SET changes = '[["weather","",null,{}]]'""")
    sql.create_function("summed", -1, checksum)
    sql.execute(f"UPDATE entries SET checksum = summed({', '.join(ENTRY_SUM)})")
    before = list(sql.iterdump())
    web = restarted(game)
    for reply in (web.send(HOST_KEY, {"do": "undo"}), web.get(HOST_KEY, "export")):
        assert (reply.status_code, "newer version" in reply.json()["message"]) == (507, True)
    with pytest.raises(SystemExit):
        cli.main(["export", str(tmp_path / "out.jsonl"), "--data", str(tmp_path / "data"), "--lang", "fr"])
    assert "version plus récente" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["data"]
    assert list(sql.iterdump()) == before


def test_an_unreadable_demo_gives_way_to_a_new_one():
    database = Database()
    first = Tables(database).demo("en").row.id
    database.sql.execute("UPDATE records SET kind = 'weather' WHERE kind = 'condition'")
    tables = Tables(database)
    second = tables.demo("en").row.id
    assert [row.id for row in tables.registry.tables()] == [first, second]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"format":1', b'"format":99', "format 99"),
        (b'"record":"turns"', b'"record":"weather"', "newer version of Anarchy Table: this one does not"),
        (b'["role",', b'["weather",', "“weather”"),
        (b'"rank":12', b'"rank":12,"mood":1', "“mood” in “role”"),
        (b'"do":"undo"', b'"do":"undo","mood":1', "“mood” in “entry”"),
    ],
)
def test_a_newer_export_is_refused(old, new, words):
    tables = Tables(Database())
    with pytest.raises(Invalid) as failure:
        tables.import_(EXPORT.replace(old, new, 1).splitlines())
    assert words in tell("en", failure.value.note)
    assert tables.registry.tables() == []
