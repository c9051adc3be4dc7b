"""Lost seats, notes, templates, recaps and the bin, through their routes."""

import json
from contextlib import closing

import pytest
from starlette.websockets import WebSocketDisconnect

from anarchy_table import cli
from anarchy_table.service.open_tables import Tables
from anarchy_table.service.seats import seating, submissions
from anarchy_table.storage.database import Database
from anarchy_table.storage.summaries import summary
from tests.game import sheet
from tests.hosting import HOST_KEY, Web, bearer


@pytest.fixture
def web(game):
    return Web(game.add("sam", "guard"))


def test_a_lost_seat_opens_nothing_but_is_told_why(web):
    table = web.game.table
    first = web.seat("sam")
    second = seating.claim(table, "sam")
    seating.confirm(table, table.seats[1].id)
    seating.free(table, table.seats[0].id)
    third = seating.propose(table, table.state.actor("sam").sheet)
    asked = table.seats[0].id
    seating.free(table, asked)
    assert submissions.of_proposal(table, asked) == "declined"
    for key, words in ((first, "taken over"), (second, "freed"), (third, "did not accept Sam")):
        reply = web.get(key, "?lang=en")
        assert (reply.status_code, words in reply.text) == (401, True)
        assert web.post(key, "claim", {"actor": "sam"}).status_code == 401


def test_notes_merge_only_with_a_base_and_are_never_cut(web):
    def save(**fields):
        return web.post(HOST_KEY, "admin", {"task": "notes", **fields})

    save(notes="old")
    assert save(notes="one").json()["text"] == "one"
    assert save(notes="two", base="").json()["text"] == "one\ntwo"
    assert (save(notes="x" * 200_000, base="").status_code, web.game.table.notes()) == (413, "one\ntwo")


def test_a_template_is_replaced_only_when_the_gm_insists(web):
    keep = {"task": "keep_template", "actor": "guard"}
    assert [web.post(HOST_KEY, "admin", keep).status_code for _ in range(2)] == [200, 200]
    web.game.do("edit", actor="guard", sheet=sheet("guard", armor=1))
    assert web.post(HOST_KEY, "admin", keep).json()["error"] == "refused"
    assert web.game.table.template("own:Guard").armor == 6
    web.post(HOST_KEY, "admin", keep | {"force": True})
    assert web.game.table.template("own:Guard").armor == 1


def test_the_gms_recap_marks_exactly_what_the_players_lacks(web):
    game = web.game
    game.table.update_row(name="Long " * 20)
    game.do("say", text="A trap", secret=True)
    game.do("say", actor="sam", text="Onward")
    game.do("attack", actor="sam", target="guard", hits=6, against_hits=0)
    game.do("add", id="spy", sheet=sheet("guard", name="Spy"), hidden=True)
    game.do("remove", actor=["spy", "guard"])
    secret, public = (web.get(HOST_KEY, f"recap.md?lang=en&{query}") for query in ("", "public=1"))
    names = [reply.headers["content-disposition"] for reply in (secret, public)]
    assert (names[0].endswith('-1-GM-secret.md"'), names[1].endswith('-1.md"')) == (True, True)
    heading, _, _, _, *lines = secret.text.splitlines()
    assert ("secret" in heading, "secret" in public.text.lower()) == (True, False)
    marked = "\n".join(line for line in lines if "🔒" in line)
    assert ("A trap" in marked, marked.count("Spy"), "  - 🔒" in marked) == (True, 2, True)
    assert {line for line in lines if "🔒" not in line} <= set(public.text.splitlines())
    assert "Onward" not in marked
    assert web.get(web.seat("sam"), "recap.md?lang=en").text == public.text


def test_the_first_page_tells_players_no_secret(web):
    game, key = web.game, web.seat("sam")
    before = web.get(key, "/").text
    game.table.fate.now = lambda: "2031-06-15T12:00:00+00:00"
    game.do("add", sheet=sheet("sam", name="Mole"), player=True, hidden=True)
    assert ("Sam" in before, web.get(key, "/").text) == (True, before)
    assert "/06/2031" in web.get(HOST_KEY, "/").text


def test_a_damaged_table_is_still_listed(game):
    game.add("sam").table.database.sql.executescript(
        "UPDATE records SET data='{'; UPDATE entries SET data='{'"
    )
    assert summary(game.table.database, game.table.row.id, public=False).players == ()


def test_the_bin(web):
    game, key = web.game, web.seat("sam")
    id, other = game.table.row.id, game.tables.create_demo("en").row.id
    keys = (key, game.gm_key, game.table.row.invite, HOST_KEY)

    def use_bin(task):
        return web.post(HOST_KEY, "/bin", {"task": task, "tables": [id]}).status_code

    game.table.save_notes("Notes")
    assert use_bin("erase") == 200  # which leaves alone a table that is not in the bin
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(key)) as socket:
        socket.receive_json()
        use_bin("delete")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    assert [web.get(one, "").status_code for one in keys] == [401, 401, 401, 404]
    assert (web.get(key, "/").status_code, "corbeille" in web.get("wrong", "").text) == (401, False)
    use_bin("restore")
    assert [web.get(one, "").status_code for one in keys] == [200] * 4
    assert (use_bin("delete"), use_bin("erase"), use_bin("restore")) == (200, 200, 404)
    dump = "".join(game.table.database.sql.iterdump())
    assert (id in dump, other in dump) == (False, True)


def test_a_deleted_table_is_neither_the_demo_nor_exported(tmp_path, capsys):
    with closing(Database(tmp_path)) as database:
        tables = Tables(database)
        tables.delete(deleted := tables.demo("en").row.id)
        kept = tables.demo("en").row.id
    cli.main(["export", str(tmp_path / "out.jsonl"), "--data", str(tmp_path), "--json"])
    assert json.loads(capsys.readouterr().out)["id"] == kept != deleted
