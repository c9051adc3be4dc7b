"""Pictures over HTTP: who gets them, and how they travel."""

import io
import json
import zipfile

import pytest

from anarchy_table.service.contracts.shelves import Shelves
from anarchy_table.service.pictures import picture_access
from anarchy_table.storage.pictures import holders
from tests.editor import Editor
from tests.game import Game
from tests.hosting import HOST_KEY, Web, bearer
from tests.pictures import HEIC, PRIVATE, kept, opened, photo, plain, zipped

CONTRACT = """
contrat: Le tram
distribution: [{id: porteur, nom: Le porteur, portrait: porteur.png}]
scènes:
  - {nom: Le quai, décor: art/quai.png, distribution: [porteur], documents: [{titre: Plan, image: plan.png}]}
"""
FILES = {"porteur.png": plain("red"), "art/quai.png": plain("blue"), "plan.png": plain("lime")}


@pytest.fixture
def web():
    return Web(Game().add("sam", "mage", "guard"))


def upload(web, key, data):
    return web.client.post(web.api + "pictures?lang=en", content=data, headers=bearer(key))


def answer(reply):
    return reply.status_code, reply.content, dict(reply.headers)


def gets(web, key, id):
    """A refusal must be the very answer that an unknown picture gets."""
    paths = (f"picture/{id}", f"picture/{id}?small=1", f"dialog/picture?id={id}")
    replies = [web.get(key, path) for path in paths]
    if replies[0].status_code == 200:
        return all(reply.status_code == 200 for reply in replies)
    unknown = [web.get(key, path.replace(id, "pic-" + "0" * 32)) for path in paths]
    assert list(map(answer, replies)) == list(map(answer, unknown))
    assert (
        id not in web.get(key, "").text + web.get(key, web.api + "view").text + web.get(key, "notebook").text
    )
    return False


def test_a_player_sets_their_own_portrait_and_undo_brings_back_the_last(web):
    sam, mage = web.seat("sam"), web.seat("mage")
    first, second = (upload(web, sam, data).json()["id"] for data in (photo((2400, 1800)), plain()))
    assert not gets(web, mage, first)
    for id in (first, second):
        web.send(sam, {"do": "set_portrait", "actor": "sam", "picture": id}).raise_for_status()
    assert (gets(web, mage, first), gets(web, mage, second)) == (False, True)
    web.send(sam, {"do": "undo"}).raise_for_status()
    assert web.get(mage, web.api + "view").json()["actors"]["sam"]["portrait"] == first
    full, small = web.get(mage, f"picture/{first}"), web.get(mage, f"picture/{first}?small=1")
    assert (opened(full.content).size, opened(small.content).size) == ((768, 1024), (240, 320))
    assert PRIVATE not in full.content
    assert full.headers["content-type"] == "image/jpeg"
    assert full.headers["cache-control"] == "private, max-age=31536000, immutable"


def test_a_picture_is_kept_as_large_as_its_use_needs(web):
    def width(key, query):
        reply = web.client.post(f"{web.api}pictures?{query}", content=wide, headers=bearer(key))
        return opened(web.get(HOST_KEY, f"picture/{reply.json()['id']}").content).width

    wide = plain(size=(3000, 200))
    queries = ("", "use=handout", "use=backdrop", "use=portrait")
    assert [width(HOST_KEY, query) for query in queries] == [3000, 3000, 1920, 1024]
    assert width(web.seat("sam"), "use=handout") == 1024
    refused = web.client.post(web.api + "pictures?use=poster", content=wide, headers=bearer(HOST_KEY))
    assert refused.json()["error"] == "invalid"


def test_a_player_uses_no_picture_but_their_own_and_learns_of_none(web):
    sam, secret = web.seat("sam"), upload(web, HOST_KEY, plain()).json()["id"]
    tries = [web.send(sam, {"do": "set_portrait", "actor": "sam", "picture": id}) for id in (secret, "none")]
    assert (tries[0].status_code, answer(tries[0])) == (404, answer(tries[1]))
    own = upload(web, sam, plain()).json()["id"]
    assert own != secret
    assert upload(web, sam, plain()).json()["id"] == own
    assert web.send(sam, {"do": "set_portrait", "actor": "mage", "picture": own}).status_code == 403
    assert web.send(sam, {"do": "set_backdrop", "picture": own}).status_code == 403


def test_a_portrait_is_served_only_if_it_is_the_face_last_seen(web):
    game, sam, face = web.game, web.seat("sam"), kept(web.game.table)
    steps = [
        ("add", {"id": "spy", "name": "Spy", "hidden": True, "picture": face}, False),
        ("set_role", {"actor": "spy", "hidden": False, "alias": "The mask"}, False),
        ("set_portrait", {"actor": "spy", "barefaced": True}, True),
        ("set_role", {"actor": "spy", "alias": "The clown"}, False),
        ("set_role", {"actor": "spy", "alias": ""}, True),
        ("set_role", {"actor": "spy", "hidden": True}, True),
        ("undo", {}, True),
        ("next_scene", {}, True),
    ]
    for do, fields, seen in steps:
        game.do(do, **fields)
        assert (gets(web, sam, face), gets(web, game.gm_key, face)) == (seen, True), (do, fields)


def test_a_portrait_given_out_of_sight_waits_until_it_is_seen(web):
    game, sam, face = web.game, web.seat("sam"), kept(web.game.table)
    game.do("next_scene")
    game.do("set_portrait", actor="guard", picture=face)
    game.do("say", text="Later.")
    assert not gets(web, sam, face)
    game.do("bring_on", person="guard")
    game.do("undo")
    assert not gets(web, sam, face)
    game.do("redo")
    game.do("remove", actor="guard")
    assert gets(web, sam, face)
    assert all(face in web.get(sam, path).text for path in ("notebook", "person?who=guard"))


def test_portraits_go_home_and_show_who_can_be_played(web):
    game = web.game
    face, other = (upload(web, HOST_KEY, plain(colour)).json()["id"] for colour in ("red", "blue"))
    game.do("set_portrait", actor="sam", picture=face)
    game.do("set_portrait", actor="guard", picture=other)
    invite = game.table.row.invite
    assert f'"claim/picture/{face}?small=1"' in web.get(invite, "").text
    assert [web.get(invite, f"claim/picture/{id}").status_code for id in (face, other)] == [200, 404]
    file = web.get(web.seat("sam"), "take-home.html").text
    assert (file.count('src="data:image/'), face in file) == (2, False)


def test_a_handout_is_served_to_its_readers_until_it_is_undone(web):
    sam, mage, map = web.seat("sam"), web.seat("mage"), kept(web.game.table)
    web.game.do("show", picture=map, to="sam")
    assert (gets(web, sam, map), gets(web, mage, map)) == (True, False)
    assert web.get(sam, web.api + "view").json()["pages"][0]["picture"] == map
    assert ["data:image/png" in web.get(key, "take-home.html").text for key in (sam, mage)] == [True, False]
    web.game.do("undo")
    assert not gets(web, sam, map)


def test_a_picture_belongs_to_its_table(web):
    other, key = web.game.tables.create("Other", "en")
    theirs = kept(other)
    assert web.get(web.game.gm_key, f"picture/{theirs}").status_code == 404
    assert web.send(web.game.gm_key, {"do": "set_backdrop", "picture": theirs}).status_code == 404
    assert web.get(key, f"/t/{other.row.id}/picture/{theirs}").status_code == 200


def test_refusals_say_what_to_do(web):
    heic, heavy = upload(web, HOST_KEY, HEIC), upload(web, HOST_KEY, bytes(26_000_000))
    assert (heic.status_code, "save it as a JPEG" in heic.json()["message"]) == (422, True)
    assert (heavy.status_code, "over 25 MB" in heavy.json()["message"]) == (413, True)
    for tail in ("-1", "999", "x", "9" * 5000):
        sent = web.client.post(f"{web.api}pictures?small={tail}", content=plain(), headers=bearer(HOST_KEY))
        assert sent.status_code == 422
    assert web.site.uploads == []


def test_a_seat_has_a_room_of_its_own(web, monkeypatch):
    monkeypatch.setattr(picture_access, "SEAT_ROOM", (2, 30_000_000))
    sam, mage = web.seat("sam"), web.seat("mage")
    keys = (HOST_KEY, sam, sam, sam, mage, HOST_KEY)
    statuses = [upload(web, key, plain(size=(n + 1, 1))).status_code for n, key in enumerate(keys)]
    assert statuses == [200, 200, 200, 413, 200, 200]
    web.game.table.fate.now = lambda: "2999-01-01T00:00:00+00:00"
    assert upload(web, sam, plain()).status_code == 200


def imported(web, data):
    reply = web.client.post(web.page + "contracts/import?name=x.zip", content=data, headers=bearer(HOST_KEY))
    return reply.json()["next"].rpartition("=")[2]


def play(web, shelf, id):
    web.post(HOST_KEY, "contracts", {"task": "play", "shelf": shelf, "id": id}).raise_for_status()


def colour(web, id):
    return opened(web.get(HOST_KEY, f"picture/{id}").content).getpixel((0, 0))


def colours_in_play(web):
    web.game.do("next_scene", name="Le quai")
    view = web.game.view()
    ids = (
        view["actors"][web.game.id("porteur")]["portrait"],
        view["backdrop"],
        view["script"]["scene"].handouts[0].picture,
    )
    return ids, [colour(web, id) for id in ids]


RED_BLUE_LIME = [(255, 0, 0), (0, 0, 255), (0, 255, 0)]


def test_a_contracts_pictures_come_out_with_its_scenes(web):
    sam = web.seat("sam")
    play(web, "draft", imported(web, zipped({"tram.yaml": CONTRACT, **FILES})))
    web.game.do("brief")
    assert [gets(web, sam, id) for id, _ in web.game.table.picture_access.in_use()] == [False] * 3
    ids, colours = colours_in_play(web)
    assert (colours, [gets(web, sam, id) for id in ids]) == (RED_BLUE_LIME, [True, True, False])
    web.game.do("next_scene")
    assert [gets(web, sam, id) for id in ids] == [True, False, False]  # the notebook keeps the face


def test_a_contract_goes_out_as_a_zip_that_another_server_reads(web):
    draft = imported(web, zipped({"tram.yaml": CONTRACT, **FILES}))
    export = web.get(HOST_KEY, f"contracts/export?id={draft}")
    assert export.headers["content-disposition"].endswith('le-tram.zip"')
    assert b"pic-" not in zipfile.ZipFile(io.BytesIO(export.content)).read("contract.yaml")
    elsewhere = Web(Game())
    play(elsewhere, "draft", imported(elsewhere, export.content))
    assert colours_in_play(elsewhere)[1] == RED_BLUE_LIME
    printed = [web.get(HOST_KEY, f"contracts/print?id={draft}&secret={secret}").text for secret in (1, 0)]
    assert [page.count('src="../picture/') for page in printed] == [2, 0]


def test_an_update_changes_the_pictures_in_play(web):
    draft = imported(web, zipped({"tram.yaml": CONTRACT, **FILES}))
    play(web, "draft", draft)
    colours_in_play(web)
    rows, new = (
        Shelves(web.game.tables.access(web.game.table.row.id, [HOST_KEY])).draft(draft).rows,
        kept(web.game.table),
    )
    keys = [key for key, row in rows.items() if row.kind in ("regular", "scene")]
    edits = [{"id": f"e{key}", "step": "set", "row": key, "field": "picture", "value": new} for key in keys]
    web.post(HOST_KEY, f"contracts/edit?draft={draft}", {"edits": edits}).raise_for_status()
    assert "The backdrop changes" in Editor(web, f"{web.page}contracts/edit?draft={draft}").play()
    view = web.get(web.seat("sam"), web.api + "view?lang=en").json()
    assert (view["backdrop"], view["actors"][web.game.id("porteur")]["portrait"]) == (new, new)
    assert "New backdrop" in json.dumps(view["log"])


def test_a_name_with_no_file_is_no_picture(web):
    cast = [{"id": "porteur", "name": "Le porteur", "picture": "porteur.png"}]
    web.game.do("load_contract", contract={"contract": "Run", "scenes": [{"name": "Bar", "cast": cast}]})
    assert web.game["porteur"]["portrait"] is None


def test_the_librarys_pictures_outlast_the_table_that_they_came_from(web):
    draft, tables = imported(web, zipped({"tram.yaml": CONTRACT, **FILES})), web.game.tables
    web.post(HOST_KEY, "contracts", {"task": "keep", "id": draft}).raise_for_status()
    tables.delete(web.game.table.row.id)
    list(tables.erasing(web.game.table.row.id))
    picture_access.collect_everywhere(tables.database, "2999-01-01T00:00:00+00:00")
    web.game.table, _ = tables.create("Next year", "fr")
    later = Web(web.game)
    play(later, "library", "Le tram")
    assert colours_in_play(later)[1] == RED_BLUE_LIME


def test_an_export_holds_the_pictures_of_its_history(web):
    old, new, unused = (kept(web.game.table, colour) for colour in ("red", "blue", "lime"))
    for id in (old, new):
        web.game.do("set_backdrop", picture=id)
    export, elsewhere = web.get(HOST_KEY, "export").content, Web(Game())
    assert unused.encode() not in export
    damaged = elsewhere.client.post(
        "/import", content=export.replace(b"iVBOR", b"PHN2Z"), headers=bearer(HOST_KEY)
    )
    assert (damaged.status_code, holders(elsewhere.game.tables.database)) == (200, [])
    sent = elsewhere.client.post("/import", content=export, headers=bearer(HOST_KEY))
    elsewhere.game.table = elsewhere.game.tables.find(sent.json()["next"].split("/")[2])
    copy = Web(elsewhere.game)
    assert colour(copy, copy.game.view()["backdrop"]) == (0, 0, 255)
    copy.game.do("undo")
    assert colour(copy, copy.game.view()["backdrop"]) == (255, 0, 0)
