"""Long polls keep a page current as a socket does: the same changes, presence, limits and revocation."""

import asyncio
import json
import os
import socket
import sys
from functools import wraps

import pytest

from anarchy_table.service.seats import seating
from anarchy_table.service.tv import spectators
from anarchy_table.web import polls
from anarchy_table.web.routes import live
from tests.hosting import HOST_KEY, Server, Web, bearer
from tests.moves import full_cast
from tests.polling import PollingPage, settle
from tests.waiting import until

# No timer of its own ends a poll, so that only what the test does can.
PATIENT_PROGRAM = (
    sys.executable,
    "-c",
    "from anarchy_table.cli import main; from anarchy_table.web import polls;"
    "from anarchy_table.web.routes import live;"
    "live.HEARTBEAT_SECONDS = polls.LINGER_SECONDS = 3600; main()",
)


@pytest.fixture
def web():
    return Web(full_cast())


def in_a_loop(test):
    return wraps(test)(lambda *args, **named: asyncio.run(test(*args, **named)))


def connected(web):
    return [seat["connected"] for seat in seating.overview(web.game.table)]


def test_a_poll_brings_what_a_socket_brings(web):
    key = web.seat("sam")
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(key)) as pushed:
        asking = {"screen": "one", "browser": "phone"}
        reply = web.post(key, "poll", asking).json()
        assert reply["changes"] == pushed.receive_json()
        web.send(HOST_KEY, {"do": "say", "text": "It rains"})
        reply = web.post(key, "poll", asking | {"drawn": reply["drawn"]}).json()
        assert reply["changes"] == pushed.receive_json()
        assert "It rains" in str(reply["changes"]["log"])
        assert "sheets" not in reply["changes"]


@pytest.mark.parametrize("failure", [RuntimeError, KeyError])
def test_a_socket_that_cannot_be_drawn_for_closes_rather_than_beat_on(web, monkeypatch, failure):
    def fail(_):
        raise failure

    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.01)
    with web.client, web.client.websocket_connect(web.page + "live", headers=bearer(HOST_KEY)) as pushed:
        assert until(pushed.receive_json, pause=0)["log"]
        assert pushed.receive_json() == {}
        monkeypatch.setattr(live, "draw", fail)
        web.send(HOST_KEY, {"do": "say", "text": "It rains"})
        assert until(lambda: pushed.receive().get("code"), pause=0) == live.FAILED


@in_a_loop
async def test_a_lost_reply_is_made_up_for(web):
    page = PollingPage(web, web.seat("sam"))
    await page.connect()
    before = page.drawn
    web.game.do("say", text="First")
    assert "First" in (await page.hear()).text
    page.drawn = before
    web.game.do("say", text="Second")
    reply = await page.hear()
    assert "First" in reply.text
    assert "Second" in reply.text


@in_a_loop
async def test_a_page_that_is_current_is_sent_nothing(web):
    key = web.seat("sam")
    first, second = PollingPage(web, key), PollingPage(web, key, screen="other")
    await first.connect()
    second.drawn = first.drawn
    assert (await second.connect()).json()["changes"] == {}


@in_a_loop
async def test_a_screen_is_present_between_polls_until_it_stops_asking(web):
    now = 0
    asyncio.get_running_loop().time = lambda: now
    page = PollingPage(web, web.seat("sam"))
    await page.connect()
    now += polls.LINGER_SECONDS + 1
    await settle()
    assert connected(web) == [True]
    web.game.do("say", text="Hello")
    await page.hear()
    now += polls.LINGER_SECONDS - 1
    await settle()
    assert connected(web) == [True]
    now += 2
    await settle()
    assert connected(web) == [False]


@in_a_loop
async def test_sockets_and_polls_share_their_places(web, monkeypatch):
    monkeypatch.setattr(live, "MAX_SCREENS_PER_SEAT", 2)
    key = web.seat("sam")
    web.game.table.screens[lambda: None] = web.game.table.seats[0].id  # as a socket does
    await PollingPage(web, key).connect()
    refused = await PollingPage(web, key, screen="third").hear()
    assert refused.json()["error"] == "limit"
    await PollingPage(web, HOST_KEY).connect()


@in_a_loop
async def test_a_screen_has_one_poll_at_a_time_and_its_id_opens_nothing(web):
    key = web.seat("sam")
    await PollingPage(web, HOST_KEY).connect()
    page = PollingPage(web, key)
    assert "gm_anarchy" not in (await page.connect()).text
    assert (await PollingPage(web, key).hear()).json()["error"] == "stale"
    web.game.do("say", text="Still there")
    assert "Still there" in (await page.hear()).text


@in_a_loop
async def test_a_browser_keeps_half_of_its_connections_free(web):
    tabs = [PollingPage(web, HOST_KEY, screen=str(tab), browser="laptop") for tab in range(7)]
    for tab in tabs:
        await tab.hear()
    replies = [await tab.hear() for tab in tabs]
    assert replies[:3] == [None] * 3
    assert [reply.json()["pause"] for reply in replies[3:]] == [True] * 4
    web.game.do("say", text="To all")
    assert all(["To all" in (await tab.hear()).text for tab in tabs])


@pytest.mark.parametrize("ending", ["seat", "tv", "bin"])
@in_a_loop
async def test_revoking_ends_a_held_poll(web, ending):
    table = web.game.table
    on_tv = ending == "tv"
    page = (
        PollingPage(web, spectators.admit(table), "tv/poll") if on_tv else PollingPage(web, web.seat("sam"))
    )
    await page.connect()
    if on_tv:
        spectators.revoke(table, table.audience.spectators[0].id)
    elif ending == "seat":
        seating.free(table, table.seats[0].id)
    else:
        web.game.tables.delete(table.row.id)
    assert (await page.hear()).status_code == 401
    assert table.screens == {}


@pytest.mark.parametrize("sent", [[], {}, {"screen": "", "browser": "b"}, {"screen": [], "browser": "b"}])
def test_a_malformed_poll_takes_no_place(web, sent):
    assert web.post(HOST_KEY, "poll", sent).json()["error"] == "invalid"
    assert web.game.table.screens == {}


def held_poll(server):
    """A connection on which a new seat's poll waits, and a way to ask if the GM sees that seat."""
    table = server.host_link.partition("table=")[2]
    key = server.client.post(f"/api/tables/{table}/seats", json={"actor": "rouille"}).json()["key"]
    asking = {"screen": "one", "browser": "phone"}
    drawn = server.client.post(f"/t/{table}/poll", json=asking, headers=bearer(key)).json()["drawn"]
    body = json.dumps(asking | {"drawn": drawn})
    phone = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    head = f"POST /t/{table}/poll HTTP/1.1\r\nHost: table.test\r\nAuthorization: Bearer {key}\r\n"
    phone.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
    return phone, lambda: 'class="badge on"' in server.client.get(f"/t/{table}/dialog/join").text


def test_a_phone_that_hangs_up_is_absent_at_once(tmp_path):
    with Server(tmp_path / "data", "--demo", program=PATIENT_PROGRAM) as server:
        phone, present = held_poll(server)
        assert present()
        phone.close()
        until(lambda: not present())


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal for a clean stop")
def test_a_server_that_stops_answers_its_polls(tmp_path):
    with Server(tmp_path / "data", "--demo", program=PATIENT_PROGRAM) as server:
        phone, present = held_poll(server)
        # Twice, since the first answer may come before the server has read the poll.
        assert [present(), present()] == [True, True]
        server.process.terminate()
        with phone:
            assert phone.recv(12) == b"HTTP/1.1 200"
        server.process.wait()
        assert server.output.read_text() == ""
