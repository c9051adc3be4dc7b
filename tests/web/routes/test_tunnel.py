"""Remote play, against a stand-in for cloudflared. The real one is never run."""

import json
import os
import signal
import socket
from collections import defaultdict
from itertools import count
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from anarchy_table.pages.rendering.qr import qr_code
from anarchy_table.service.keys import entry_link
from anarchy_table.service.tunnel import cloudflared
from anarchy_table.service.tv import display, spectators
from anarchy_table.storage import backup_files
from anarchy_table.web.app import ROUTERS
from anarchy_table.web.auth.callers import HOST_COOKIE, invite_cookie, key_cookie, tv_cookie
from anarchy_table.web.auth.throttle import Throttle
from tests import tunnel_stand_in as stand_in
from tests.hosting import HOST_KEY, Server, Web, bearer
from tests.moves import full_cast
from tests.waiting import until

pytestmark = pytest.mark.skipif(not Path("/proc").exists(), reason="The stand-in is watched through /proc.")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(cloudflared, "usual_folders", list)
    monkeypatch.setattr(cloudflared, "CHECK_SECONDS", 0.05)
    web = Web(full_cast())
    with web.client:  # one event loop for all requests, where the tunnel's listener runs
        yield web
        web.site.tunnel.stop()
        until(lambda: not web.site.tunnel_listeners)


def ask(web, task, table=None):
    return web.post(HOST_KEY, "/tunnel", {"task": task, "table": (table or web.game.table).row.id})


def reach(web, phase):
    until(lambda: web.site.tunnel.status.phase == phase)


def start(web, phase):
    assert ask(web, "start").json() == {"ok": True}
    reach(web, phase)
    return web.get(HOST_KEY, "dialog/join?lang=en").text


def edge_of(started):
    return httpx.Client(base_url=f"http://127.0.0.1:{started['port']}", trust_env=False)


def listens(started):
    """Whether the port that this stand-in was sent to is still open."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(started["args"][-1].rpartition(":")[2]))) == 0


def has_ended(started):
    return not is_running(started["pid"]) and not listens(started)


def test_without_the_program_the_gm_is_told_how_to_get_it_and_can_try_again(web, tmp_path):
    assert "Download cloudflared" in start(web, "missing")
    stand_in.install(tmp_path)
    assert f"{stand_in.ADDRESS}{web.page}enter?key=" in start(web, "open")


def test_it_is_found_where_an_installer_put_it_and_ignores_the_gms_other_tunnels(web, tmp_path, monkeypatch):
    stand_in.install(tmp_path / "brew")
    monkeypatch.setattr(cloudflared, "usual_folders", lambda: [tmp_path / "brew"])
    monkeypatch.setenv("TUNNEL_NAME", "my-website")
    start(web, "open")
    first = stand_in.started(tmp_path / "brew")
    assert first["settings"] == []
    assert first["args"][:3] == ["tunnel", "--config", ""]
    assert "--protocol http2" in " ".join(first["args"])
    assert first["args"][-1].startswith("http://127.0.0.1:")
    start(web, "open")  # a second tap
    assert ask(web, "move").json()["ok"]
    assert stand_in.started(tmp_path / "brew") == first
    assert is_running(first["pid"]) and len(web.site.tunnel_listeners) == 1


def test_a_failure_is_quoted_as_text_and_its_address_is_not_taken_for_the_tunnels(web, tmp_path):
    stand_in.install(tmp_path, "fails")
    dialog = start(web, "failed")
    assert "&lt;no such host&gt;" in dialog
    assert "trycloudflare.com/t/" not in dialog


def test_a_file_that_cannot_run_is_a_failure(web, tmp_path):
    (tmp_path / "cloudflared").write_bytes(b"\0for another processor")
    (tmp_path / "cloudflared").chmod(0o700)
    assert "Exec format error" in start(web, "failed")


@pytest.mark.parametrize("behaviour", ["hangs", "blocked"])
def test_one_that_never_connects_is_ended_and_gives_no_address(web, tmp_path, monkeypatch, behaviour):
    monkeypatch.setattr(cloudflared, "PATIENCE_SECONDS", 3600)
    stand_in.install(tmp_path, behaviour)
    start(web, "starting")
    assert web.send(HOST_KEY, {"do": "roll", "dice": 3}).json()["ok"]
    until((tmp_path / "stuck").exists)
    monkeypatch.setattr(cloudflared, "PATIENCE_SECONDS", 0)
    reach(web, "silent")
    assert stand_in.ADDRESS not in web.get(HOST_KEY, "dialog/join").text
    until(lambda: has_ended(stand_in.started(tmp_path)))


def test_one_that_dies_leaves_the_invite_and_only_the_gm_hears(web, tmp_path):
    stand_in.install(tmp_path)
    seat = web.seat("sam")
    before = web.get(seat, "").text
    start(web, "open")
    os.kill(stand_in.started(tmp_path)["pid"], signal.SIGKILL)
    until(lambda: web.site.tunnel.status.phase == "cut")
    assert "Remote access has stopped" in web.get(HOST_KEY, "?lang=en").text
    assert "trycloudflare" not in web.get(HOST_KEY, "dialog/join").text
    assert web.get(seat, "").text == before


def test_a_lost_connection_is_said_and_may_come_back_with_the_same_link(web, tmp_path):
    stand_in.install(tmp_path)
    start(web, "open")
    first = stand_in.started(tmp_path)
    for _ in range(2):
        stand_in.behave(tmp_path, "offline")
        reach(web, "reconnecting")
        page, dialog = (web.get(HOST_KEY, f"{path}?lang=en").text for path in ("", "dialog/join"))
        assert "reconnecting" in page and "Remote access is open" not in page
        assert "Reconnecting" in dialog and stand_in.ADDRESS not in dialog
        stand_in.behave(tmp_path, "works")
        reach(web, "open")
        assert stand_in.ADDRESS in web.get(HOST_KEY, "dialog/join").text
    assert stand_in.started(tmp_path) == first


def test_one_that_does_not_come_back_is_ended_and_can_be_opened_again(web, tmp_path, monkeypatch):
    stand_in.install(tmp_path)
    start(web, "open")
    with monkeypatch.context() as patch:
        patch.setattr(cloudflared, "RECONNECT_SECONDS", 0)
        stand_in.behave(tmp_path, "offline")
        reach(web, "lost")
    assert "did not come back" in web.get(HOST_KEY, "?lang=en").text
    assert "a-players-key" not in web.get(HOST_KEY, "dialog/join").text
    until(lambda: has_ended(stand_in.started(tmp_path)))
    stand_in.behave(tmp_path, "works")
    assert stand_in.ADDRESS in start(web, "open")


def test_the_gm_sees_that_it_is_open_and_only_the_host_can_close_it(web, tmp_path):
    stand_in.install(tmp_path)
    seat = web.seat("sam")
    before = web.get(seat, "").text
    start(web, "open")
    host, gm = (web.get(key, "?lang=en").text for key in (HOST_KEY, web.game.gm_key))
    assert "Remote access is open" in host and "Close remote access" in host
    assert "Remote access is open" in gm and "Close remote access" not in gm
    assert web.get(seat, "").text == before
    ask(web, "stop")
    assert "Remote access" not in web.get(HOST_KEY, "?lang=en").text


def test_another_table_is_not_offered_its_address_and_only_the_host_hears_whose_it_is(web, tmp_path):
    other, other_gm = web.game.tables.create("Other", "fr")
    paths = [f"/t/{other.row.id}/{path}?lang=en" for path in ("", "dialog/join")]
    before = [web.get(other_gm, path).text for path in paths]
    web.game.table.update_row(name="Docks")
    stand_in.install(tmp_path)
    start(web, "open")
    assert [web.get(other_gm, path).text for path in paths] == before
    for path in paths:
        shown = web.get(HOST_KEY, path).text
        assert "serving the table “Docks”" in shown and "trycloudflare" not in shown


def test_only_a_move_takes_it_from_another_table(web, tmp_path):
    other, other_gm = web.game.tables.create("Other", "fr")
    stand_in.install(tmp_path)
    start(web, "open")
    first = stand_in.started(tmp_path)
    # From a page that has not heard of it yet.
    assert ask(web, "start", other).status_code == 409
    assert ask(web, "stop", other).json()["ok"]
    assert web.post(HOST_KEY, "/tunnel", {"task": "move", "table": "none"}).status_code == 404
    assert edge_of(first).get(web.page, headers=bearer(web.game.gm_key)).status_code == 200

    assert ask(web, "move", other).json()["ok"]
    reach(web, "open")
    until(lambda: has_ended(first))
    edge = edge_of(stand_in.started(tmp_path))
    assert edge.get(f"/t/{other.row.id}/", headers=bearer(other_gm)).status_code == 200
    assert edge.get(web.page, headers=bearer(web.game.gm_key)).status_code == 404


def test_it_closes_when_its_table_goes_in_the_bin_and_does_not_come_back_with_it(web, tmp_path):
    other = web.game.tables.create("Other", "fr")[0]
    stand_in.install(tmp_path)
    start(web, "open")
    web.post(HOST_KEY, "/bin", {"task": "delete", "tables": [other.row.id]}).raise_for_status()
    assert web.site.tunnel.status.phase == "open"
    for task in ("delete", "restore"):
        web.post(HOST_KEY, "/bin", {"task": task, "tables": [web.game.table.row.id]}).raise_for_status()
        assert web.site.tunnel.status.phase == "off"
    until(lambda: has_ended(stand_in.started(tmp_path)))


@pytest.fixture
def edge(web, tmp_path):
    stand_in.install(tmp_path)
    start(web, "open")
    with edge_of(stand_in.started(tmp_path)) as client:
        yield client


def statuses(edge, table, headers):
    """Of every route that the application has."""
    found = {}
    for route in (route for router in ROUTERS for route in router.routes):
        known = defaultdict(lambda: "none", table_id=table.row.id, name="karma", city=7)
        path = route.path_format.format_map(known)
        for method in getattr(route, "methods", None) or ["WS"]:
            name = f"{method} {route.path}"
            if method != "WS":
                found[name] = edge.request(method, path, json={}, headers=headers).status_code
                continue
            url = f"ws://127.0.0.1:{edge.base_url.port}{path}"
            try:
                with connect(url, additional_headers=headers, proxy=None):
                    found[name] = 101
            except InvalidStatus as refusal:
                found[name] = refusal.response.status_code
    return found


def test_nothing_of_another_table_or_of_the_host_is_served(web, edge):
    other, other_gm = web.game.tables.create("Other", "fr")
    web.site.run_secret = "run-secret"
    for key in (other_gm, HOST_KEY, "run-secret"):
        found = statuses(edge, other, bearer(key))
        assert {found.pop(route) for route in list(found) if route.startswith("WS ")} == {403}
        assert {route for route, status in found.items() if status != 404} == {
            *("GET /", "GET /rules", "GET /odds", "GET /tv", "POST /tv"),
            "GET /static/skyline/{city}.svg",
        }
    assert edge.get("/", headers=bearer(other_gm)).headers["location"] == web.page
    assert [edge.get(f"/static/{name}.css").status_code for name in ("tv/tv", "styles/page")] == [200, 200]
    assert "one table only" in edge.get("/backups?lang=en", headers={"accept": "text/html"}).text


def test_a_new_route_and_a_path_that_only_starts_like_the_tables_are_closed(web, edge):
    web.client.app.add_api_route("/new", lambda: "served")
    assert web.client.get("/new").status_code == 200
    other, other_gm = web.game.tables.create("Other", "fr")
    roundabout = f"{web.page}%2e%2e/{other.row.id}/"
    for path in (
        "/new",
        "/healthz",
        "/openapi.json",
        f"{web.page[:-1]}x/",
        roundabout,
        "/static/%2e%2e/qr.py",
    ):
        assert edge.get(path, headers=bearer(other_gm)).status_code == 404, path


def test_its_own_table_answers_its_gm_and_keeps_this_computers_addresses_quiet(web, edge):
    found = statuses(edge, web.game.table, bearer(web.game.gm_key))
    assert found["GET /t/{table_id}/"] == found["GET /api/tables/{table_id}/view"] == 200
    assert found["WS /t/{table_id}/live"] == 101
    dialog = edge.get(web.page + "dialog/join", headers=bearer(web.game.gm_key)).text
    assert stand_in.ADDRESS in dialog and "127.0.0.1" not in dialog


def test_the_host_key_is_as_good_as_no_key(web, edge):
    table = web.game.table
    web.site.guesses = Throttle(count(step=60).__next__)
    nobody = statuses(edge, table, {})
    assert nobody["GET /t/{table_id}/"] == 401
    names = (HOST_COOKIE, key_cookie(table.row.id), invite_cookie(table.row.id), tv_cookie(table.row.id))
    for headers in (bearer(HOST_KEY), {"cookie": "; ".join(f"{name}={HOST_KEY}" for name in names)}):
        assert statuses(edge, table, headers) == nobody
    for link, status in ((f"{web.page}enter?key={HOST_KEY}", 401), (f"/host?key={HOST_KEY}", 404)):
        reply = edge.get(link)
        assert (reply.status_code, reply.headers.get("set-cookie")) == (status, None)
    both = {"cookie": f"{HOST_COOKIE}={HOST_KEY}; {key_cookie(table.row.id)}={web.seat('sam')}"}
    assert edge.get(web.page + "rank", headers=both).json()["rank"] == "seated"
    assert web.client.get(web.page + "rank", headers=both).json()["rank"] == "host"


def test_another_tables_tv_code_is_wrong_there_and_still_good_in_the_room(web, edge):
    tables = web.game.tables
    other = tables.create("Other", "fr")[0]
    theirs, ours = tables.pairings.start(other), tables.pairings.start(web.game.table)
    refused = edge.post("/tv", data={"code": theirs.code})
    assert (refused.status_code, refused.headers.get("set-cookie")) == (401, None)
    assert other.row.id not in edge.get("/tv", headers=bearer(theirs.key)).text
    assert web.client.post("/tv", data={"code": theirs.code}).status_code == 303
    assert edge.post("/tv", data={"code": ours.code}).headers["location"] == web.page + "tv/"
    assert edge.get(web.page + "tv/", headers=bearer(ours.key)).status_code == 200


def test_a_tvs_socket_draws_the_same_invite_as_its_page(web, edge):
    """A socket's own address starts with "ws", which no phone could open."""
    headers = bearer(spectators.admit(web.game.table))
    display.show_invite(web.game.table, True)
    row, (screen,) = web.game.table.row, web.game.table.audience.spectators
    link = entry_link("{}", row.id, spectators.invite_of(row, screen))
    url = f"ws://127.0.0.1:{edge.base_url.port}{web.page}tv/live"
    with connect(url, additional_headers=headers, proxy=None) as far:
        assert qr_code(link.format(stand_in.ADDRESS)) in json.loads(far.recv(30))["welcome"]["html"]["join"]
    with web.client.websocket_connect(web.page + "tv/live", headers=headers) as near:
        assert qr_code(link.format("http://testserver")) in near.receive_json()["welcome"]["html"]["join"]


def test_newcomers_who_share_an_invite_do_not_share_a_limit(web):
    from starlette.testclient import TestClient

    web.site.throttle = Throttle(lambda: 0)
    invite = bearer(web.game.table.row.invite)
    greedy, other = (TestClient(web.client.app, client=(f"203.0.113.{n}", 1)) for n in (1, 2))
    assert [greedy.get(web.page + "rank", headers=invite).status_code for _ in range(1001)][-2:] == [200, 429]
    assert other.get(web.page + "rank", headers=invite).status_code == 200


@pytest.fixture
def remote(tmp_path):
    """A real server with its tunnel open, its demo's path, and what the stand-in was started with."""
    with Server(tmp_path / "data", "--demo", env={"PATH": stand_in.install(tmp_path / "bin")}) as server:
        page = f"/t/{server.host_link.rpartition('=')[2]}/"
        server.client.post("/tunnel", json={"task": "start", "table": page.split("/")[2]}).raise_for_status()
        until(lambda: stand_in.ADDRESS in server.client.get(page + "dialog/join").text)
        yield server, page, stand_in.started(tmp_path / "bin")


def test_a_remote_player_plays_while_the_local_address_works(remote):
    server, page, started = remote
    api = f"/api/tables/{page.split('/')[2]}/"
    key = server.client.post(api + "seats", json={"actor": "rouille"}).json()["key"]
    edge = edge_of(started)
    cookie = edge.get(f"{page}enter?key={key}").headers["set-cookie"]
    assert "Secure" in cookie
    browser = {"cookie": cookie.partition(";")[0], "origin": stand_in.ADDRESS}
    with connect(
        f"ws://127.0.0.1:{started['port']}{page}live", additional_headers=browser, proxy=None
    ) as live:
        live.recv(30)
        said = {"do": "say", "actor": "rouille", "text": "From afar"}
        assert edge.post(api + "commands", json=said, headers=browser).json()["ok"]
        assert "From afar" in json.dumps(json.loads(live.recv(30)))
    assert (
        edge.post(api + "commands", json=said, headers=browser | {"origin": "https://other.test"}).status_code
        == 403
    )
    assert "From afar" in server.client.get(page).text
    assert f"<option>{server.url}</option>" in server.client.get(page + "dialog/join").text


def test_limits_tell_remote_players_apart_whatever_they_claim(remote):
    def guess(visitor, **claimed):
        url, headers = f"http://127.0.0.1:{remote[2]['port']}/tv", {"stand-in-visitor": visitor, **claimed}
        return httpx.post(url, json={"code": "000000"}, headers=headers, trust_env=False).status_code

    wrong = guess("203.0.113.1")
    # Five tries at once, then one in ten seconds.
    assert 429 in [guess("203.0.113.1", **{"x-forwarded-for": f"198.51.100.{n}"}) for n in range(8)]
    assert guess("203.0.113.2") == wrong != 429


def test_a_restore_closes_it_only_if_its_table_is_not_in_the_backup(remote, tmp_path):
    server, page, started = remote
    server.client.post("/backups", json={"task": "make"}).raise_for_status()
    backup = next(one.id for one in backup_files.found(tmp_path / "data") if one.kind != "anarchy")
    server.client.post("/backups", json={"task": "restore", "backup": backup}).raise_for_status()
    seat = server.client.post(f"/api/tables/{page.split('/')[2]}/seats", json={"actor": "rouille"}).json()
    assert edge_of(started).get(page, headers=bearer(seat["key"])).status_code == 200

    newer = server.client.post("/api/tables", json={}).json()["id"]
    server.client.post("/tunnel", json={"task": "move", "table": newer}).raise_for_status()
    until(lambda: stand_in.ADDRESS in server.client.get(f"/t/{newer}/dialog/join").text)
    server.client.post("/backups", json={"task": "restore", "backup": backup}).raise_for_status()
    until(lambda: has_ended(stand_in.started(tmp_path / "bin")))
    assert "tunnel-news" not in server.client.get(page).text


@pytest.mark.parametrize(
    "ending", ["button", signal.SIGTERM, pytest.param(signal.SIGKILL, marks=pytest.mark.kill)]
)
def test_the_tunnel_never_outlives_the_program(remote, ending):
    server, page, started = remote
    table = page.split("/")[2]
    seat = bearer(server.client.post(f"/api/tables/{table}/seats", json={"actor": "rouille"}).json()["key"])
    with connect(f"ws://127.0.0.1:{started['port']}{page}live", additional_headers=seat, proxy=None) as live:
        live.recv(30)
        if ending == "button":
            server.client.post("/tunnel", json={"task": "stop", "table": table})
        else:
            server.process.send_signal(ending)
            server.process.wait(30)
        until(lambda: has_ended(started))
    assert server.output.read_text() == ""
