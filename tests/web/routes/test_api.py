import html
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from anarchy_table.pages.dialogs import DIALOGS
from anarchy_table.rules.errors import TooFast
from anarchy_table.table.commands import COMMANDS
from anarchy_table.web.auth import throttle
from anarchy_table.web.routes import live
from tests.game import sheet
from tests.hosting import HOST_KEY, Server, Web, bearer
from tests.moves import full_cast

NAME = '<b>Cœur</b> d’"Acier" {{7*7}}'
HIT = {"do": "damage", "target": "sam", "amount": "2P"}


@pytest.fixture
def web(game):
    return Web(game.add("sam", "guard"))


def test_a_bot_from_start_to_finish(web):
    table = web.post(HOST_KEY, "/api/tables", {"name": "Bot", "options": {"drain": True}}).json()
    base, gm = f"/api/tables/{table['id']}/", table["gm_key"]
    web.post(gm, base + "commands", {"do": "add", "id": "sam", "player": True, "sheet": sheet("sam")})
    web.post(gm, base + "commands", {"do": "add", "id": "guard", "template": "guard"})
    key = web.post(gm, base + "seats", {"actor": "sam"}).json()["key"]
    assert (
        web.post(key, base + "commands", {"do": "test", "actor": "sam", "skill": "firearms"}).json()["dice"]
        == 11
    )
    mine, theirs = web.get(gm, base + "view").json(), web.get(key, base + "view").json()
    assert (mine["gm_anarchy"], mine["options"]["drain"], mine["actors"]["guard"]["armor_left"]) == (
        1,
        True,
        6,
    )
    assert "gm_anarchy" not in theirs
    assert theirs["actors"]["guard"] == {
        "name": "Vigile",
        "kind": "character",
        "health": "unhurt",
        "place": None,
        "covered": False,
    }


@pytest.mark.parametrize(
    ("command", "status", "error"),
    [
        ({"do": "atack"}, 422, "invalid"),
        ({"do": "roll", "dice": -3}, 422, "invalid"),
        ({"do": "roll", "dice": 1_000_000}, 422, "invalid"),
        ({"do": "add", "sheet": {}}, 422, "invalid"),
        ({**HIT, "target": "nobody"}, 404, "not_found"),
        ({"do": "test", "actor": "sam", "skill": "sorcery"}, 409, "refused"),
        ({"do": "apply", "action": "gone", "revision": 1}, 409, "stale"),
        ({"do": "say", "text": "x" * 20_000}, 413, "limit"),
        ({"do": "say", "text": "x" * 2_000_000}, 413, "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_failures(web, command, status, error):
    replies = [web.send(HOST_KEY, command, **{"accept-language": lang}) for lang in ("fr", "en")]
    assert {(reply.status_code, reply.json()["ok"], reply.json()["error"]) for reply in replies} == {
        (status, False, error)
    }
    assert replies[0].json()["message"] != replies[1].json()["message"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b"NaN", b'{"do": "say", "text": "\\ud800"}', b"[" * 99_999]
)
def test_broken_bodies(web, body):
    for path in (web.api + "commands", web.page + "panel", web.page + "admin"):
        assert web.client.post(path, content=body, headers=bearer(HOST_KEY)).status_code in (413, 422)


def test_idempotency_is_per_caller_and_outlives_undo(web):
    once = {"idempotency-key": "k"}
    first = web.send(web.game.gm_key, HIT, **once).json()
    assert (web.send(web.game.gm_key, HIT, **once).json(), web.game["sam"]["armor_left"]) == (first, 7)
    assert web.send(web.game.gm_key, {**HIT, "amount": "3P"}, **once).status_code == 422
    web.game.do("undo")
    assert (web.send(web.game.gm_key, HIT, **once).json(), web.game["sam"]["armor_left"]) == (first, 9)
    assert web.send(web.seat("sam"), {"do": "roll", "dice": 1}, **once).json()["dice"] == 1


def test_simultaneous_taps_apply_once(tmp_path):
    with Server(tmp_path / "data", "--pier") as server:
        url = f"/api/tables/{server.host_link.rpartition('=')[2]}/commands"
        held = server.client.post(
            url, json={"do": "attack", "actor": "rouille", "target": "vigiles-1", "hold": True}
        ).json()
        apply = {"do": "apply", "action": held["action"], "revision": held["revision"]}
        with ThreadPoolExecutor(8) as pool:
            statuses = sorted(pool.map(lambda _: server.client.post(url, json=apply).status_code, range(8)))
    assert statuses == [200] + [409] * 7


def test_openapi_describes_every_command(web):
    document = web.client.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    assert {
        schema["properties"]["do"]["const"] for schema in schemas.values() if "do" in schema["properties"]
    } == set(COMMANDS)
    assert [path for path in document["paths"] if not path.startswith("/api/")] == ["/healthz"]


def test_the_request_rate(web, monkeypatch):
    now = [0.0]
    limiter = throttle.Throttle(lambda: now[0])
    for _ in range(3):
        limiter.take("a", (3, 1))
    with pytest.raises(TooFast):
        limiter.take("a", (3, 1))
    limiter.take("b", (3, 1))
    now[0] = 1
    limiter.take("a", (3, 1))
    web.site.throttle = limiter
    monkeypatch.setattr("anarchy_table.web.auth.callers.PLAYER_RATE", (2, 1))
    key = web.seat("sam")
    assert [web.get(key, web.api + "view").status_code for _ in range(3)] == [200, 200, 429]
    assert web.get(HOST_KEY, web.api + "view").status_code == 200


def test_limits_on_actors_and_sockets(web, monkeypatch):
    monkeypatch.setattr("anarchy_table.table.commands.roster.MAX_ACTORS", 3)
    assert web.send(HOST_KEY, {"do": "add", "template": "guard", "count": 2}).json()["error"] == "limit"
    assert len(web.game.view()["actors"]) == 2
    monkeypatch.setattr(live, "MAX_SCREENS_PER_SEAT", 1)
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(HOST_KEY)):
        with (
            pytest.raises(live.WebSocketDisconnect) as closed,
            web.client.websocket_connect(web.page + "live", headers=bearer(HOST_KEY)),
        ):
            pass
        assert closed.value.code == live.TRY_LATER


def test_a_page_is_sent_again_only_if_it_has_changed_since_it_was_served(web):
    key = web.seat("sam")
    drawn = re.search(r'data-drawn="(\w+)"', web.get(key, "").text)[1]
    address = f"{web.page}live?drawn={drawn}"
    with web.client:
        with web.client.websocket_connect(address, headers=bearer(key)) as socket:
            assert socket.receive_json() == {}
            web.send(HOST_KEY, HIT)
            assert list(socket.receive_json()["sheets"]["html"]) == ["sheet-sam"]
        with web.client.websocket_connect(address, headers=bearer(key)) as socket:
            assert {"top", "sheets", "log"} <= set(socket.receive_json())


def test_a_failed_import_adds_nobody(web):
    reply = web.post(
        HOST_KEY, "import", {"sheets": [{"sheet": sheet("mage")}, {"sheet": {"name": "Broken"}}]}
    )
    assert (reply.status_code, list(web.game.view()["actors"])) == (422, ["sam", "guard"])


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_names_stay_text_on_every_page(lang):
    game = full_cast(marks=True)
    web = Web(game)
    named = [{"name": NAME, "text": NAME}]
    weapon = {"name": NAME, "skill": "firearms", "damage": "6P", "effects": [{"dice": 1, "when": NAME}]}
    everywhere = {
        "weapons": [weapon],
        "amps": named,
        "traits": named,
        "gear": named,
        "cues": [NAME],
        "description": NAME,
    }
    game.do("edit", actor="sam", sheet=sheet("sam", name=NAME, **everywhere))
    game.table.update_row(name=NAME)
    game.table.save_notes(NAME)
    game.table.save_template(game.table.state.actor("sam").sheet)
    for command in (
        {"do": "counter", "name": NAME},
        {"do": "host", "name": NAME, "threshold": 2},
        {"do": "start_turns"},
    ):
        game.do(**command)
    game.do("add", template="guard", scene=NAME)
    game.do("say", actor="sam", text=NAME, cue=True)
    game.do("attack", actor="sam", target="guard", hold=True)
    roll = game.do("test", actor="sam", skill="con")["entry"]
    game.do("show", title=NAME, text=NAME)
    scene = {"name": NAME, "text": NAME, "secret": NAME, "cues": [NAME], "handouts": [{"title": NAME}]}
    objectives, cast = [{"text": NAME}], [{"name": NAME, "alias": NAME, "secret": NAME}]
    contract = {"contract": NAME, "pitch": NAME, "objectives": objectives, "scenes": [scene | {"cast": cast}]}
    game.do("load_contract", contract=contract)
    game.do("brief")
    game.do("next_scene", name=NAME, stay=["guard", "mob"])
    id = next(iter(game.view()["story"]["pages"]))
    game.do("dossier", id=id, title=NAME, text=NAME, secret=NAME, pinned=True)
    game.do("purse", actor="sam", nuyen=5, reason=NAME)
    game.do("dossier", id="ring", kind="faction", title=NAME)
    game.do("person", person="guard", text=NAME, secret=NAME, faction="ring")
    game.do("person_note", person="guard", actor="sam", text=NAME)
    query = f"actor=sam&group=mob&entry={roll}&id={id}&who=guard"
    dialogs = [f"dialog/{name}?{query}" for name in DIALOGS]
    replies = [
        web.get(HOST_KEY, f"{path}&lang={lang}")
        for path in (*dialogs, "?", "/?", "log?", "builder?actor=sam", "print?actor=sam", "person?who=guard")
    ]
    replies += [web.get(key, f"?lang={lang}") for key in (web.seat("sam"), game.table.row.invite)]
    replies.append(web.post(HOST_KEY, "panel", {"do": "attack", "actor": "sam"}))
    replies.append(
        web.client.post(
            web.page + "import/preview", content=json.dumps(sheet("sam", name=NAME)), headers=bearer(HOST_KEY)
        )
    )
    for reply in replies:
        assert (reply.status_code, "<b>Cœur" in reply.text) == (200, False), reply.url
    assert all(NAME in html.unescape(reply.text) for reply in replies[len(dialogs) :])
    recap = web.get(HOST_KEY, "recap.md").text
    assert ("<b>" in recap, '&lt;b&gt;Cœur&lt;/b&gt; d’"Acier" {{7\\*7}}' in recap) == (False, True)


def test_recaps_by_session_actor_and_audience(web):
    game = web.game
    game.do("say", text="Last week")
    game.do("start_session")
    game.do("say", text="A trap", secret=True)
    game.do("say", actor="sam", text="Onward")
    game.do("say", text="A slip")
    game.do("undo")

    def said(key, query=""):
        recap = web.get(key, f"recap.md?{query}").text
        return [words for words in ("Last week", "A trap", "Onward", "A slip") if words in recap]

    assert (said(HOST_KEY), said(HOST_KEY, "session=1")) == (["A trap", "Onward"], ["Last week"])
    assert said(web.seat("sam")) == said(HOST_KEY, "public=1") == said(HOST_KEY, "actor=sam") == ["Onward"]
