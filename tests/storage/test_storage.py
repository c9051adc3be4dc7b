import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from anarchy_table.rules.errors import StorageFailure
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from anarchy_table.storage.folder import FILE_NAME
from anarchy_table.table.model.sight import GM
from anarchy_table.text import tell
from tests.game import Game
from tests.hosting import HOST_KEY, Server, Web, bearer

FIXTURES = Path(__file__).parents[1] / "fixtures"
NOW = datetime(2030, 1, 1, 20)


def test_an_open_action_survives_a_restart(tmp_path):
    game = Game(Database(tmp_path)).add("sam", "guard")
    held = game.do("attack", actor="sam", target="guard", hits=4, against_hits=1, hold=True)
    with closing(game.tables.database), closing(Database(tmp_path)) as database:
        again = Tables(database).find(game.table.row.id)
        assert again.view(GM) == game.view()
        again.submit(GM, {"do": "apply", "action": held["action"]})
        assert again.state.actor("guard").condition.physical == 3


def test_a_full_disk_refuses_the_command_and_says_so(tmp_path):
    web = Web(Game(Database(tmp_path)).add("sam"))
    sql, before = web.game.tables.database.sql, web.game.view()
    sql.execute("PRAGMA max_page_count = 1")
    command = {"do": "add", "sheet": {"name": "Long", "adversary": "capable", "description": "x" * 9000}}
    reply = web.send(HOST_KEY, command, **{"accept-language": "en", "idempotency-key": "k"})
    assert (reply.status_code, reply.json()["error"], "disk is full" in reply.json()["message"]) == (
        507,
        "storage",
        True,
    )
    assert web.game.view() == before
    sql.execute("PRAGMA max_page_count = 100000")
    assert web.send(HOST_KEY, command, **{"idempotency-key": "k"}).status_code == 200


def test_a_second_server_is_refused_and_keys_stay_out_of_the_output(tmp_path):
    data = tmp_path / "data"
    with Server(data) as server:
        flags = ["--host", "127.0.0.1", "--port", "0", "--data", str(data), "--no-browser", "--lang", "en"]
        second = subprocess.run(
            [sys.executable, "-m", "anarchy_table", "serve", *flags], capture_output=True, timeout=60
        )
        assert (second.returncode, b"Another server" in second.stderr) == (2, True)
        server.client.get(server.host_link)
        server.process.terminate()
        assert HOST_KEY not in server.process.stdout.read() + server.output.read_text()


def newer(path):
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA user_version = 99")


def scribbled(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xa5" * 16384 + whole[24576:])


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (newer, "format 99"),
        (scribbled, "damaged"),
        (foreign, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_text("not a database, " * 99), "damaged"),
    ],
)
def test_a_bad_database_is_named_and_left_untouched(tmp_path, spoil, words):
    Game(Database(tmp_path)).add("sam").tables.database.close()
    spoil(tmp_path / FILE_NAME)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(StorageFailure) as failure:
        Database(tmp_path)
    assert (FILE_NAME in tell("en", failure.value.note), words in tell("en", failure.value.note)) == (
        True,
        True,
    )
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_table_travels_with_its_history_and_without_its_keys(tmp_path):
    web = Web(Game(Database(tmp_path)).add("sam", "guard"))
    game, seat_key = web.game, web.seat("sam")
    game.do("damage", target="sam", amount="4P")
    game.do("damage", target="guard", amount="4P")
    game.do("undo")
    game.table.save_notes("Notes")
    file = web.get(game.gm_key, "export").content
    secrets = (
        game.gm_key,
        seat_key,
        game.table.row.invite,
        game.table.row.gm_key_hash,
        game.table.seats[0].key_hash,
    )
    assert [secret for secret in secrets if secret.encode() in file] == []
    for broken in (
        b"",
        b"{}",
        file[:-20],
        file.replace(b"log.takes_damage", b"log.nonsense"),
        file.replace(b'"record":"sheet"', b'"record":"x"'),
    ):
        assert web.client.post("/import", content=broken, headers=bearer(HOST_KEY)).status_code == 422
    assert len(game.tables.registry.tables()) == 1
    copy = game.tables.find(
        web.client.post("/import?lang=en", content=file, headers=bearer(HOST_KEY))
        .json()["next"]
        .split("/")[2]
    )
    assert copy.row.name == "Test (imported)"
    assert (copy.view(GM) | {"id": game.table.row.id, "name": "Test"}, copy.notes(), copy.seats) == (
        game.view(),
        "Notes",
        [],
    )
    copy.submit(GM, {"do": "undo"})
    assert (copy.state.actor("sam").armor_left, game["sam"]["armor_left"]) == (9, 5)


def test_each_copy_has_a_name_of_its_own_in_the_pages_language(game):
    web = Web(game)
    file = web.get(HOST_KEY, "export").content
    for lang in ("en", "en", "fr", "fr"):
        web.client.post(f"/import?lang={lang}", content=file, headers=bearer(HOST_KEY)).raise_for_status()
    copies = {"Test (imported)", "Test (imported 2)", "Test (importée)", "Test (importée 2)"}
    assert {row.name for row in game.tables.registry.tables()} == {"Test", *copies}
