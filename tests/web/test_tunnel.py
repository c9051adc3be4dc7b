"""Remote play, against a stand-in for cloudflared. The real one is never run."""

import json
import os
import signal
import time
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from anarchy_table.service import tunnel
from anarchy_table.web.addresses import Addresses
from anarchy_table.web.throttle import Throttle
from tests import tunnel_stand_in as stand_in
from tests.hosting import HOST_KEY, Server, Web, bearer
from tests.moves import full_cast

pytestmark = pytest.mark.skipif(not Path("/proc").exists(), reason="The stand-in is watched through /proc.")


def until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("It never came to pass.")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "usual_folders", list)
    web = Web(full_cast())
    yield web
    web.site.tunnel.stop()


def start(web, phase):
    assert web.post(HOST_KEY, "/tunnel", {"task": "start"}).json() == {"ok": True}
    until(lambda: web.site.tunnel.status.phase == phase)
    return web.get(HOST_KEY, "dialog/join?lang=en").text


def test_without_the_program_the_gm_is_told_how_to_get_it_and_can_try_again(web, tmp_path):
    assert "Download cloudflared" in start(web, "missing")
    stand_in.install(tmp_path)
    assert f"{stand_in.ADDRESS}{web.page}enter?key=" in start(web, "open")


def test_it_is_found_where_an_installer_put_it_and_ignores_the_gms_other_tunnels(web, tmp_path, monkeypatch):
    stand_in.install(tmp_path / "brew")
    monkeypatch.setattr(tunnel, "usual_folders", lambda: [tmp_path / "brew"])
    monkeypatch.setenv("TUNNEL_NAME", "my-website")
    start(web, "open")
    first = stand_in.started(tmp_path / "brew")
    assert first["settings"] == []
    assert first["args"][:3] == ["tunnel", "--config", ""]
    assert first["args"][-2:] == ["--url", "http://127.0.0.1:80"]
    start(web, "open")  # a second tap
    assert stand_in.started(tmp_path / "brew") == first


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
    monkeypatch.setattr(tunnel, "PATIENCE_SECONDS", 4)
    stand_in.install(tmp_path, behaviour)
    start(web, "starting")
    assert web.send(HOST_KEY, {"do": "roll", "dice": 3}).json()["ok"]
    until(lambda: web.site.tunnel.status.phase == "silent")
    assert stand_in.ADDRESS not in web.get(HOST_KEY, "dialog/join").text
    until(lambda: not is_running(stand_in.started(tmp_path)["pid"]))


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


@pytest.mark.parametrize(
    ("host", "origin"),
    [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("192.168.1.5", "192.168.1.5")],
)
def test_the_tunnel_is_sent_where_the_server_listens(host, origin):
    assert Addresses(host, 8642).origin == f"http://{origin}:8642"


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
        server.client.post("/tunnel", json={"task": "start"}).raise_for_status()
        until(lambda: stand_in.ADDRESS in server.client.get(page + "dialog/join").text)
        yield server, page, stand_in.started(tmp_path / "bin")


def test_a_remote_player_plays_while_the_local_address_works(remote):
    server, page, started = remote
    api = f"/api/tables/{page.split('/')[2]}/"
    key = server.client.post(api + "seats", json={"actor": "rouille"}).json()["key"]
    edge = httpx.Client(base_url=f"http://127.0.0.1:{started['port']}", trust_env=False)
    cookie = edge.get(f"{page}enter?key={key}").headers["set-cookie"]
    assert "Secure" in cookie
    browser = {"cookie": cookie.partition(";")[0], "origin": stand_in.ADDRESS}
    with connect(
        f"ws://127.0.0.1:{started['port']}{page}live", additional_headers=browser, proxy=None
    ) as socket:
        socket.recv(30)
        said = {"do": "say", "actor": "rouille", "text": "From afar"}
        assert edge.post(api + "commands", json=said, headers=browser).json()["ok"]
        assert "From afar" in json.dumps(json.loads(socket.recv(30)))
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


@pytest.mark.parametrize("ending", ["button", signal.SIGTERM, signal.SIGKILL])
def test_the_tunnel_never_outlives_the_program(remote, ending):
    server, _, started = remote
    assert is_running(started["pid"])
    if ending == "button":
        server.client.post("/tunnel", json={"task": "stop"})
    else:
        server.process.send_signal(ending)
    until(lambda: not is_running(started["pid"]))
