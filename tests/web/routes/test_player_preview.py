"""What players see, on the GM's screen: the same pages, with none of the GM's rights."""

import asyncio
import json
import re

import pytest
from starlette.websockets import WebSocketDisconnect

from anarchy_table.browser.adapter import Adapter
from anarchy_table.pages.dialogs import DIALOGS, FOR_EVERYONE
from anarchy_table.service.seats import seating
from anarchy_table.service.seats.player_preview import address_of
from anarchy_table.service.tv import spectators
from anarchy_table.web.app import ROUTERS
from anarchy_table.web.routes import player_preview
from tests.game import sheet
from tests.hosting import HOST_KEY, Web, bearer
from tests.moves import full_cast
from tests.pictures import plain

EVERYONE, SAM = "as/everyone/", f"as/{address_of('sam')}/"
READINGS = ("", "log", "notebook", "search?q=mark", "story", "story.md", "recap.md", "take-home.html")


@pytest.fixture
def web():
    web = Web(full_cast())
    web.gm, web.sam, do = web.game.gm_key, web.seat("sam"), web.game.do
    do("add", id="lurker", sheet=sheet("guard", name="mark-hidden"), hidden=True)
    do("say", text="mark-secret", secret=True)
    do("say", text="mark-public")
    do("say", text="mark-for-sam", to=["sam"])
    do("show", title="mark-for-mage", to=["mage"])
    web.post(web.sam, "notebook", {"actor": "sam", "notes": "mark-private"}).raise_for_status()
    return web


def marks(text):
    return set(re.findall(r"mark-([a-z-]+)", text))


def test_each_view_has_what_its_players_have_and_no_private_notes(web):
    def read(key, base):
        return marks("".join(web.get(key, base + path).raise_for_status().text for path in READINGS))

    assert read(web.gm, "") == {"hidden", "secret", "public", "for-sam", "for-mage"}
    assert read(web.sam, "") == {"public", "for-sam", "private"}
    for key in (web.gm, HOST_KEY):
        assert (read(key, EVERYONE), read(key, SAM)) == ({"public"}, {"public", "for-sam"})
    assert "<textarea" not in web.get(web.gm, SAM + "notebook").text


def test_it_is_the_phones_page_to_the_byte_with_its_loans(web):
    seating.lend(web.game.table, web.game.table.seats[0].id, "mage")
    preview, phone = web.get(web.gm, SAM).text, web.get(web.sam, "").text
    assert 'id="sheet-mage"' in phone
    assert preview.partition('<p id="offline"')[2] == phone.partition('<p id="offline"')[2] != ""
    roll = {"do": "test", "actor": "sam", "skill": "con"}
    panel = web.post(web.gm, SAM + "panel", roll).raise_for_status().text
    assert panel == web.post(web.sam, "panel", roll).text


def test_no_dialog_picture_or_sheet_of_the_gms_opens(web):
    for name in DIALOGS.keys() - FOR_EVERYONE.keys():
        assert web.get(web.gm, f"{SAM}dialog/{name}?actor=sam").status_code == 403
    assert web.get(web.gm, SAM + "sheet.yaml?actor=guard").status_code == 403
    id = web.client.post(web.api + "pictures", content=plain(), headers=bearer(web.gm)).json()["id"]
    web.game.do("show", picture=id, to=["sam"])
    assert [web.get(web.gm, f"{base}picture/{id}").status_code for base in (SAM, EVERYONE)] == [200, 404]


def test_nothing_posted_there_changes_the_table(web):
    table = web.game.table
    before = list(table.database.sql.iterdump())
    posted = {
        route.path.partition("{table_id}/")[2]
        for router in ROUTERS
        for route in router.routes
        if "POST" in getattr(route, "methods", ()) and router is not player_preview.router
    }
    assert posted >= {"commands", "pictures", "notebook", "admin", "claim"}
    for path in posted - {"", "panel", "poll"}:
        reply = web.post(web.gm, f"{SAM}{path}?lang=en", {"do": "say", "text": "Hello"})
        assert (reply.status_code, "nothing can be changed" in reply.text) == (403, True), path
    assert web.get(web.gm, SAM + "export").status_code == 403
    assert list(table.database.sql.iterdump()) == before


def test_only_the_gm_gets_in(web):
    table = web.game.table
    others = ("wrong", table.row.invite, web.sam, seating.claim(table, "mage"), spectators.admit(table))
    for key in others:
        for route in player_preview.router.routes:
            url = re.sub(r"\{.*\}", "menu", web.page + SAM + route.path.partition("{previewed}/")[2])
            for method in getattr(route, "methods", ()):
                assert web.client.request(method, url, headers=bearer(key)).status_code in (401, 403), url
        socket = web.client.websocket_connect(web.page + SAM + "live", headers=bearer(key))
        with pytest.raises(WebSocketDisconnect), socket:
            pass


def test_it_is_live_and_is_no_connected_player(web):
    table = web.game.table
    with web.client, web.client.websocket_connect(web.page + SAM + "live", headers=bearer(web.gm)) as socket:
        assert marks(socket.receive_text()) == {"public", "for-sam"}
        web.send(web.gm, {"do": "say", "text": "mark-later-secret", "secret": True})
        web.send(web.gm, {"do": "say", "text": "mark-later"})
        assert marks(socket.receive_text()) == {"later"}
        polled = web.post(web.gm, EVERYONE + "poll", {"screen": "one", "browser": "one"})
        assert marks(polled.text) == {"public", "later"}
        assert list(table.screens.values()) == [None, None]
        assert [seat["connected"] for seat in seating.overview(table)] == [False]


def test_a_character_who_has_left_or_an_address_that_names_nobody(web):
    web.game.do("remove", actor="sam")
    assert "what someone sees" in web.get(web.gm, SAM + "?lang=en").text.lower()
    assert [web.get(web.gm, f"as/{who}/").status_code for who in ("sam", "ff")] == [404, 404]


def test_in_the_browser_edition(tmp_path):
    adapter = Adapter(tmp_path, "/site/")

    def ask(method, path):
        return asyncio.run(adapter.answer({"method": method, "path": path, "headers": {}, "body": b"{}"}))

    page = json.loads(ask("POST", "/demo")["body"])["next"].removeprefix("/site")
    gm, preview = (ask("GET", page + path)["body"].decode() for path in ("dialog/menu", EVERYONE))
    refused = ask("POST", f"{page}{EVERYONE}commands")["status"]
    adapter.database.close()
    assert (f'href="{EVERYONE}"' in gm, 'class="table player"' in preview, refused) == (True, True, 403)
