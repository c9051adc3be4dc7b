"""What the browser edition hides, when it asks for a copy, and the characters that it keeps."""

import re
from datetime import datetime, timedelta

import pytest
from starlette.testclient import TestClient

from anarchy_table.pages.dialogs import DIALOGS
from anarchy_table.pages.edition.edition import CLOSED_DIALOGS
from anarchy_table.service import copies
from anarchy_table.web.app import create_app
from tests.game import Game, sheet
from tests.hosting import HOST_KEY, Web, bearer

OTHER_DEVICES = re.compile(r"(?i)\b(t[ée]l[ée]|phones?|téléphones?|QR|TV|invit\w*|terminal|cloudflared)\b")


@pytest.fixture
def web(game):
    web = Web(game.add("sam", "guard"))
    web.site.in_browser = True
    web.client = TestClient(create_app(web.site), follow_redirects=False, headers=bearer(HOST_KEY))
    return web


def keep(web, written):
    paste = web.client.post("/characters", json={"way": "paste"}).json()["next"]
    return web.client.post(paste, json={"sheets": [{"sheet": written}]})


def save(web, page, file="export"):
    """As the shell does it."""
    reply = web.client.get(page + file)
    web.client.post(page + "copied", content=reply.headers["x-copy"]).raise_for_status()
    return reply


def unsaved(web):
    return [one["name"] for one in web.client.get("/unsaved").json()["tables"]]


def reminded(web, page):
    found = ["copy-due" in web.client.get(path).raise_for_status().text for path in (page, "/")]
    assert found[0] == found[1]
    return found[0]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_no_page_offers_what_needs_another_device(web, lang):
    web.client.headers["accept-language"] = lang
    demo = web.client.post("/demo", json={}).json()["next"]
    empty = f"/t/{web.client.post('/api/tables', json={'name': 'Vide'}).json()['id']}/"
    paths = [
        empty,
        *(
            demo + path
            for path in ("", "contracts", "contracts/paste", "runners", "paste", "builder", "notebook")
        ),
    ]
    others = DIALOGS.keys() - {*CLOSED_DIALOGS, "edition", "page", "oppose"}  # the last two need an entry
    guards = web.client.get(f"/api/tables/{demo.split('/')[2]}/view").json()["cast"]["vigiles"]
    web.client.post(
        f"/api/tables/{demo.split('/')[2]}/commands", json={"do": "add", "id": "rosa", "name": "Rosa"}
    )
    paths.append(f"{demo}person?who=rosa")
    paths += [f"{demo}dialog/{name}?actor=rouille&group={guards}&who=rosa" for name in sorted(others)]
    said = {}
    for path in paths:
        html = web.client.get(path).raise_for_status().text
        assert not re.search(r'dialog/(join|tv)\b|"remote|/tunnel', html), path
        if re.search(r"dialog/(someone|job)\?", path):
            continue  # made up at random, and a story may have its guests
        if words := OTHER_DEVICES.findall(re.sub(r"<[^>]*>", " ", html)):
            said[path] = words
    assert said == {}


@pytest.mark.parametrize(
    "route",
    ["POST /tunnel", "GET /tv", "POST remote", "POST remote/window", "GET dialog/join", "GET dialog/tv"],
)
def test_what_needs_another_device_says_so(web, route):
    method, path = route.split()
    reply = web.client.request(method, path if path[0] == "/" else web.page + path, json={"task": "stop"})
    assert (reply.status_code, "Ni téléphone ni télé" in reply.json()["message"]) == (403, True)


def test_the_program_keeps_no_characters_and_asks_for_no_copy():
    web = Web(Game().add("sam"))
    for _ in range(copies.ENOUGH_ENTRIES):
        web.game.do("roll", dice=1)
    assert web.post(HOST_KEY, "/characters", {}).status_code == 404
    for path in ("", "/"):
        assert not re.search("copy-due|player-door|dialog/edition", web.get(HOST_KEY, path).text)


def test_a_copy_is_asked_for_after_enough_play(web):
    save(web, web.page)
    for _ in range(copies.ENOUGH_ENTRIES - 1):
        web.game.do("roll", dice=1)
    assert not reminded(web, web.page)
    web.game.do("roll", dice=1)
    assert reminded(web, web.page)
    file = save(web, web.page).content
    assert not reminded(web, web.page)
    assert not reminded(web, web.client.post("/import", content=file).json()["next"])


def test_a_copy_is_asked_for_after_enough_writing(web):
    save(web, web.page)
    contract = "{contract: Le tram, scenes: [{name: À bord, text: %s}]}" % ("pluie " * 200)
    web.client.post(web.page + "contracts/import?name=a.yaml", content=contract).raise_for_status()
    assert reminded(web, web.page)
    save(web, web.page)
    assert not reminded(web, web.page)


def test_a_copy_is_asked_for_a_day_after_a_change(web):
    table = web.game.table

    def due(hours):
        then = datetime.fromisoformat(table.fate.now()) + timedelta(hours=hours)
        return copies.due(table.database, table.row.id, then.isoformat())

    save(web, web.page)
    assert not due(1000)
    web.game.do("roll", dice=1)
    assert (due(23), due(25)) == (False, True)


def test_a_copy_counts_once_handed_over_and_only_for_what_it_holds(web):
    name = web.game.table.row.name
    held = web.client.get(web.page + "export").headers["x-copy"]
    assert unsaved(web) == [name]
    web.game.do("roll", dice=1)
    web.client.post(web.page + "copied", content=held).raise_for_status()
    assert unsaved(web) == [name]
    save(web, web.page)
    assert unsaved(web) == []
    assert "x-copy" not in web.client.get(web.page + "sheet.yaml?actor=sam").headers


def test_the_least_change_is_unsaved_work(web):
    web.client.post("/demo", json={})
    web.client.post("/characters", json={})
    for path, change in (
        (web.api + "commands", {"do": "roll", "dice": 1}),
        (web.api + "commands", {"do": "undo"}),
        (web.page + "notebook", {"notes": "a"}),
        (web.page + "notebook", {"notes": "b", "base": "a"}),
        (web.page + "contracts", {"task": "new"}),
    ):
        save(web, web.page)
        assert unsaved(web) == []
        web.client.post(path, json=change).raise_for_status()
        assert unsaved(web) == [web.game.table.row.name], change
    page = keep(web, sheet("sam", name="Givre")).json()["next"]
    first = web.client.get("/unsaved").json()["tables"][0]
    assert (first["name"], "/" + first["table"]) == ("Givre", page)
    assert "Givre" in save(web, page, first["file"]).text
    assert unsaved(web) == [web.game.table.row.name]


def test_a_character_is_listed_once_made_and_can_be_binned(web):
    first = web.client.post("/characters", json={}).json()["next"]
    assert web.client.post("/characters", json={}).json()["next"] == first
    page = first.removesuffix("builder")
    assert (page in web.client.get("/").text, web.client.get(page).headers["location"]) == (False, "/")
    assert keep(web, sheet("sam", name="<b>Givre</b>")).json()["next"] == page
    assert keep(web, sheet("mage")).json()["next"] != page
    assert f'<a href="{page}"><b>&lt;b&gt;Givre' in web.client.get("/").text

    id = page.split("/")[2]
    for task in ("delete", "restore", "delete"):
        web.client.post("/bin", json={"task": task, "tables": [id]}).raise_for_status()
        assert "Givre" in web.client.get("/").text
    web.client.post("/bin", json={"task": "erase", "tables": [id]}).raise_for_status()
    assert "Givre" not in web.client.get("/").text
    assert web.game.tables.registry.table_setting(id, "character") is None


def test_each_change_to_a_character_asks_for_a_copy(web):
    page = keep(web, sheet("sam")).json()["next"]
    assert reminded(web, page)
    save(web, page, "sheet.yaml?actor=me")
    assert not reminded(web, page)
    web.client.post(f"/api/tables/{page.split('/')[2]}/commands", json={"do": "award", "karma": 1})
    assert reminded(web, page)


def test_only_a_character_is_kept(web):
    assert "personnage" in keep(web, {"name": "Van", "kind": "vehicle"}).json()["message"]
    assert web.client.post("/characters", json={"way": "//elsewhere"}).json()["error"] == "invalid"


def test_the_page_that_a_player_takes_home_opens_as_their_sheet(web):
    web.game.do("award", actor="sam", karma=17, reason="Le tram")
    file = web.get(web.seat("sam"), "take-home.html").content
    read = web.client.post("/characters", json={"way": "paste"}).json()["next"] + "/read"
    assert "Le tram" in web.client.post(read, content=file).text
    assert "page web" in web.client.post(read, content=b"<!DOCTYPE html><p>Sam").json()["message"]
